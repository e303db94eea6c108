import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.formula import options
from tests.modeling.sample import FRAME, N

from summit_tutor.errors import TutorError
from summit_tutor.modeling import Estimand, describe_result, value_of

pytestmark = pytest.mark.filterwarnings("ignore")
BINOMIAL, POISSON = sm.families.Binomial(), sm.families.Poisson()
ARRAYS = sm.add_constant(FRAME[["a", "Unit Price"]])


@pytest.fixture(params=["patsy", "formulaic"])
def engine(request, monkeypatch):
    monkeypatch.setattr(options, "formula_engine", request.param)


@pytest.mark.parametrize(
    "fitting",
    [
        lambda: smf.ols("np.log(y) ~ a * C(b, Treatment('y')) + I(a**2) + gappy + t", FRAME).fit(),
        lambda: smf.ols("y ~ 0 + g:b + Q('Unit Price')", FRAME).fit(cov_type="HC3"),
        lambda: smf.ols("y ~ a", FRAME).fit(cov_type="cluster", cov_kwds={"groups": FRAME.k}, use_t=True),
        lambda: smf.ols("y ~ np.log(a) + b", FRAME.set_axis([0] * N)).fit().get_robustcov_results(),
        lambda: smf.ols("y ~ band", FRAME.assign(band=pd.cut(FRAME.a, 3))).fit(),
        lambda: smf.wls("y ~ a + C(k)", FRAME, weights=FRAME.a).fit(),
        lambda: smf.glm("y ~ a + b", FRAME).fit(),
        lambda: smf.logit("e ~ np.log(a) * g", FRAME).fit(disp=False),
        lambda: smf.glm("said ~ a", FRAME, family=BINOMIAL).fit(),
        lambda: smf.poisson("n ~ a + b", FRAME).fit(disp=False),
        lambda: smf.glm("n ~ a", FRAME, family=POISSON).fit(),
        lambda: sm.OLS(FRAME.y.to_numpy(), ARRAYS.to_numpy()).fit(),
        lambda: sm.Logit(FRAME.e, ARRAYS).fit(disp=False),
    ],
)
def test_a_result_gives_its_own_predictions_and_intervals(fitting, engine):
    result = fitting()
    fit = describe_result(result)
    from_raw_columns = fit.score({column: fit.rows[column].to_numpy() for column in fit.spec.predictors})
    assert fit.rules.inverse_link(from_raw_columns) == pytest.approx(np.asarray(result.predict()))
    assert np.array([fit.interval(term, 0.9) for term in fit.terms]) == pytest.approx(np.asarray(result.conf_int(0.1)))
    if hasattr(result, "rsquared"):
        assert (fit.r_squared, fit.adj_r_squared) == pytest.approx((result.rsquared, result.rsquared_adj))


@pytest.mark.parametrize("outcome", ["said", "C(said)", "flag", "e"])
def test_the_event_is_the_one_whose_chance_is_fitted(outcome, engine):
    frame = FRAME.assign(flag=FRAME.e == 1)
    fit = describe_result(smf.glm(f"{outcome} ~ a", frame, family=BINOMIAL).fit())
    assert fit.fitted.mean() == pytest.approx((frame[fit.spec.target] == fit.event).mean())
    assert (fit.rows[fit.spec.target] == (frame[fit.spec.target] != fit.non_event)).all()


@pytest.mark.parametrize("term", ["C(b, Treatment('z'))", "C(b, levels=['z', 'x', 'y'])", "ordered"])
def test_the_reference_is_found_however_it_was_chosen(term, engine):
    frame = FRAME.assign(ordered=pd.Categorical(FRAME.b, ["z", "y", "x"]))
    fit = describe_result(smf.ols(f"y ~ a * {term}", frame).fit())
    assert [levels[0] for levels in fit.levels.values()] == ["z"]


def test_a_logit_of_proportions_has_ratios_but_no_calls():
    fit = describe_result(smf.glm("share ~ k", FRAME.assign(share=FRAME.a / 6), family=BINOMIAL).fit())
    assert value_of(fit, Estimand("ratio", "k")) > 0
    assert [value_of(fit, Estimand(id_)) for id_ in ("auc", "accuracy", "events")] == [None] * 3


def changed_after_fitting():
    result = smf.ols("y ~ np.log(a)", frame := FRAME.copy()).fit()
    frame["a"] += 1
    return result


@pytest.mark.parametrize(
    ("fitting", "reason"),
    [
        (lambda: sm.OLS(FRAME.gappy, ARRAYS).fit(), "NaN"),
        (lambda: smf.ols("y ~ a", FRAME).fit_regularized(alpha=0.1), "regularised"),
        (lambda: smf.ols("y ~ a", FRAME).fit_regularized(alpha=0.1, refit=True), "regularised"),
        (lambda: smf.logit("e ~ a", FRAME).fit_regularized(alpha=1, disp=False), "regularised"),
        (lambda: smf.glm("y ~ a", FRAME).fit_constrained("a = 1"), "constrained"),
        (lambda: smf.probit("e ~ a", FRAME).fit(disp=False), "Probit"),
        (lambda: smf.glm("e ~ a", FRAME, family=sm.families.Binomial(sm.families.links.Probit())).fit(), "probit link"),
        (lambda: smf.ols("y ~ bs(a, df=4)", FRAME).fit(), r"bs\(a"),
        (lambda: smf.ols("y ~ C(b, Sum)", FRAME).fit(), "Sum"),
        (lambda: smf.logit("e ~ a", FRAME).fit(disp=False, maxiter=1), "did not converge"),
        (lambda: smf.glm("e ~ a", FRAME.assign(e=(FRAME.a > 3) * 1), family=BINOMIAL).fit(), "separation"),
        (lambda: smf.ols("y ~ a + I(2 * a)", FRAME).fit(), "collinear"),
        (lambda: smf.poisson("n ~ a", FRAME, exposure=FRAME.k).fit(disp=False), "an exposure"),
        (lambda: smf.glm("n ~ a", FRAME, family=POISSON, offset=FRAME.k).fit(), "an offset"),
        (lambda: smf.glm("e ~ a", FRAME, family=BINOMIAL, freq_weights=FRAME.k).fit(), "frequency weights"),
        (lambda: smf.glm("n + k ~ a", FRAME, family=BINOMIAL).fit(), "several trials"),
        (changed_after_fitting, "changed since"),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name(fitting, reason):
    result = fitting()
    with pytest.raises(TutorError, match=reason):
        describe_result(result)
