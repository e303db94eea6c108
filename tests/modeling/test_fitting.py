import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from summit_tutor import modeling
from summit_tutor.errors import TutorError
from summit_tutor.files import Table

random = np.random.default_rng(1)
FRAME = pd.DataFrame({"x": random.normal(size=300), "z": random.normal(size=300), "g": random.choice(list("abc"), 300)})
FRAME["y"] = 2 * FRAME.x + (FRAME.g == "b") + random.normal(size=300)
FRAME["e"] = (FRAME.x + random.logistic(size=300) > 1).astype(int)


def fit(formula, **columns):
    table = Table.of("t", FRAME.assign(**columns))
    return modeling.fit_model(table, modeling.parse_formula(formula, table.columns))


def test_a_logit_agrees_with_statsmodels():
    ours, theirs = fit("e ~ x + z"), smf.logit("e ~ x + z", FRAME).fit(disp=False)
    assert [t.std_err for t in ours.terms] == pytest.approx(list(theirs.bse))
    assert [t.marginal_effect for t in ours.slopes] == pytest.approx(list(theirs.get_margeff().margeff))
    assert ours.pseudo_r_squared == pytest.approx(theirs.prsquared)


@pytest.mark.parametrize(("no", "yes"), [("No", "Yes"), (False, True), (1, 2), ("paid", "bad"), ("not late", "late")])
def test_a_two_valued_target_works_however_it_is_coded(no, yes):
    recoded = fit("e ~ x", e=FRAME.e.map({0: no, 1: yes}))
    assert recoded.event == yes
    assert recoded.slopes[0].coef == pytest.approx(fit("e ~ x").slopes[0].coef)


def test_incomplete_rows_are_dropped_and_counted():
    fitted = fit("y ~ x", x=FRAME.x.mask(FRAME.index < 7))
    assert (fitted.n, fitted.rows_dropped) == (293, 7)


@pytest.mark.parametrize(
    ("formula", "columns", "kind"),
    [
        ("e ~ x", {"e": (FRAME.x > 0).astype(int)}, "separation"),
        ("e ~ x + g", {"e": FRAME.e.where(FRAME.g != "c", 0)}, "separation"),
        ("y ~ x + z + w", {"w": FRAME.x - 2 * FRAME.z}, "exact_collinearity"),
        ("y ~ x + w", {"w": 5}, "constant_column"),
        ("y ~ x + z", {"x": FRAME.x.where(FRAME.index < 3)}, "too_few_rows"),
        ("g ~ x", {}, "unsuitable_column"),
    ],
)
def test_a_meaningless_fit_is_named_and_not_shown(formula, columns, kind):
    with pytest.raises(modeling.ModelProblem) as problem:
        fit(formula, **columns)
    assert problem.value.kind == kind


def test_a_fit_that_does_not_settle_says_so(monkeypatch):
    monkeypatch.setattr("summit_tutor.modeling.families.MAX_ITERATIONS", 1)
    with pytest.raises(modeling.ModelProblem, match="did not converge"):
        fit("e ~ x + z + y")


def test_a_formula_is_never_evaluated(tmp_path):
    with pytest.raises(TutorError, match="open is not one of the functions"):
        fit(f"y ~ x + I(open({str(tmp_path / 'made')!r}, 'w'))")
    assert not (tmp_path / "made").exists()


def test_a_row_exactly_at_the_cutoff_is_flagged():
    fitted = fit("e ~ x")
    assert modeling.confusion_matrix(fitted, float(fitted.fitted.max())).flagged == 1


def test_auc_is_the_share_of_pairs_in_order():
    fitted = fit("e ~ g")
    gaps = fitted.fitted[fitted.outcome == 1][:, None] - fitted.fitted[fitted.outcome == 0]
    assert modeling.roc_curve(fitted).auc == pytest.approx((gaps > 0).mean() + (gaps == 0).mean() / 2)
