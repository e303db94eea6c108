"""`summit_tutor.check`, on fits that have nothing to do with the course."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import given, settings
from hypothesis import strategies as st

import summit_tutor
from summit_tutor.claims import Facts, Meaning, Referent, rule_on

pytestmark = [pytest.mark.usefixtures("reader"), pytest.mark.filterwarnings("ignore:Perfect separation")]

random = np.random.default_rng(3)
N = 3000
PEOPLE = pd.DataFrame(
    {
        "age": random.uniform(20, 80, N),
        "income": random.normal(50_000, 12_000, N),
        "visits": random.poisson(3, N),
        "smoker": random.integers(0, 2, N),
        "sex": random.choice(["female", "male"], N),
        "city": random.choice(["Leeds", "Perth", "Quito"], N),
        "shoe_size": random.normal(40, 3, N),
    }
)
# Outcomes with no scatter give these very coefficients.
SCORE = (
    -2 + 0.03 * PEOPLE.age - 2e-5 * PEOPLE.income + np.log(0.4) * (PEOPLE.visits - 3) + np.log(2.5) * PEOPLE.smoker
    + np.log(1.6) * (PEOPLE.sex == "male") + 0.7 * (PEOPLE.city == "Perth") - 0.5 * (PEOPLE.city == "Quito")
    + 0.005 * PEOPLE.shoe_size
)  # fmt: skip
LOGIT = smf.logit(
    "stroke ~ age + income + visits + smoker + sex + city + shoe_size", PEOPLE.assign(stroke=1 / (1 + np.exp(-SCORE)))
).fit(disp=False)
POINTS_PER_YEAR = 100 * LOGIT.get_margeff().summary_frame().loc["age", "dy/dx"]
DESIGN = sm.add_constant(PEOPLE[["age", "income", "smoker"]])
SCATTER = sm.OLS(random.normal(size=N), DESIGN).fit().resid
SIGNAL = DESIGN @ [900, 25, -0.012, 340]
OLS = sm.OLS((SIGNAL + SCATTER / SCATTER.std() * SIGNAL.std() * 0.75).rename("premium"), DESIGN).fit()  # R² is 0.64


def verdicts(text, result):
    return {finding.verdict for finding in summit_tutor.check(text, result)}


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Smokers have 2.5 times the odds of a stroke.", LOGIT),
        ("The odds of stroke are 150% higher for smokers than for non-smokers.", LOGIT),
        ("Non-smokers have 60% lower odds of stroke.", LOGIT),
        ("Each extra visit lowers the odds of stroke by 60%.", LOGIT),
        ("Each extra visit multiplies the odds by 0.4.", LOGIT),
        ("Each visit divides the odds of a stroke by 2.5.", LOGIT),
        ("Two more visits multiply the odds by 0.16.", LOGIT),
        ("One fewer visit multiplies the odds by 2.5.", LOGIT),
        ("The odds of stroke fall by 2% per $1,000 of income.", LOGIT),
        ("Each decade of age raises the odds of stroke by 35%.", LOGIT),
        ("Going from 2 to 4 visits multiplies the odds of stroke by 0.16.", LOGIT),
        ("Each extra visit lowers the odds of a stroke versus no stroke by 60%.", LOGIT),
        ("Each year of age adds 0.03 to the log-odds of stroke.", LOGIT),
        ("Men have 60% higher odds than women.", LOGIT),
        ("Women have 37.5% lower odds of stroke than men.", LOGIT),
        ("People in Perth have twice the odds of stroke of those in Leeds.", LOGIT),
        ("Compared with Quito, the odds in Perth are 3.3 times as high.", LOGIT),
        ("It is the odds, not the probability, that smoking multiplies by 2.5.", LOGIT),
        (f"Each year of age raises the probability of stroke by {POINTS_PER_YEAR:.2f} percentage points.", LOGIT),
        ("Each year of age adds $25 to the premium.", OLS),
        ("Preventing one visit multiplies the odds of stroke by 2.5.", LOGIT),
        ("Age is highly significant.", LOGIT),
        ("Smokers pay $340 more than non-smokers.", OLS),
        ("Every extra $1,000 of income lowers the premium by $12.", OLS),
        ("The model explains 64% of the variance in premiums.", OLS),
    ],
)
def test_a_right_reading_is_met(text, result):
    assert verdicts(text, result) == {"met"}


@pytest.mark.parametrize(
    ("text", "result", "misconception"),
    [
        ("Smokers are 2.5 times more likely to have a stroke.", LOGIT, "odds_as_probability"),
        ("Smoking raises the odds of stroke by 250%.", LOGIT, "percent_slip"),
        ("Each visit reduces the odds of stroke by 40%.", LOGIT, "percent_slip"),
        ("Smoking multiplies the odds of stroke by 0.92.", LOGIT, "coef_as_ratio"),
        ("The odds ratio for smoker is 0.916.", LOGIT, "coef_as_ratio"),
        ("Being a smoker adds 2.5 to the odds of stroke.", LOGIT, "additive"),
        ("Each visit raises the odds of stroke by 60%.", LOGIT, "wrong_direction"),
        ("Women have 1.6 times the odds of men.", LOGIT, "wrong_direction"),
        ("Each year of age lowers the premium by $25.", OLS, "wrong_direction"),
        ("Each year of age adds $340 to the premium.", OLS, None),
        ("With an R² of 0.64, the model is 64% accurate.", OLS, "r2_as_accuracy"),
        ("R-squared is 0.64, so 64% of the data points fit the line.", OLS, "r2_as_rows"),
    ],
)
def test_a_wrong_reading_is_named(text, result, misconception):
    wrong = [finding for finding in summit_tutor.check(text, result) if finding.verdict == "wrong"]
    assert [finding.misconception for finding in wrong][:1] == [misconception]
    assert wrong[0].quote in text


def test_an_effect_that_names_no_column_belongs_to_the_only_term_it_can_mean():
    bare = sm.Logit(LOGIT.model.endog, LOGIT.model.exog).fit(disp=False)
    assert verdicts("One more unit multiplies the odds by 2.5.", bare) == {"met"}
    assert verdicts("One more unit multiplies the odds by 7.7.", bare) == {"unsure"}


def test_a_ratio_whose_interval_covers_one_is_pointed_out():
    (finding,) = summit_tutor.check("Each extra shoe size raises the odds of stroke by 0.5%.", LOGIT)
    assert finding.verdict == "met"
    assert "covers 1" in finding.explanation


def test_findings_render_in_a_notebook_with_the_text_escaped():
    html = summit_tutor.check("Smokers <b>have 2.5 times the odds of a stroke.", LOGIT)._repr_html_()
    assert "<table" in html
    assert "&lt;b&gt;" in html


@pytest.mark.parametrize("result", [LOGIT.model, smf.probit("smoker ~ age", PEOPLE).fit(disp=False), None])
def test_anything_but_a_fitted_model_of_a_known_family_is_refused(result):
    with pytest.raises(summit_tutor.TutorError, match="fitted statsmodels OLS, WLS, logit or Poisson"):
        summit_tutor.check("text", result)


def test_text_over_the_limit_is_refused():
    with pytest.raises(summit_tutor.TutorError, match="limit of 20,000"):
        summit_tutor.check("a" * 20_001, LOGIT)


WORDINGS = [
    "Each extra {name} multiplies the odds by {ratio:.2f}.",
    "Holding the rest fixed, one more {name} {verb} the odds of relapse by {percent:.1f}%.",
    "The odds of relapse are {percent:.1f}% {comparative} per {name}.",
    "A one-unit increase in {name} {verb} the log-odds by {size:.3f}.",
    "For every additional {name} the odds change by a factor of {ratio:.3f}.",
]


def statement(wording, name, coef, size):
    ratio, up = np.exp(size), coef > 0
    return wording.format(
        name=name, ratio=ratio, percent=abs(100 * (ratio - 1)), size=abs(size),
        verb="raises" if up else "lowers", comparative="higher" if up else "lower",
    )  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(WORDINGS),
    st.sampled_from(["dose", "night shift", "referral"]),
    st.floats(0.15, 1.5),
    st.sampled_from([1, -1]),
    st.sampled_from([0.4, 1.7]),
)
def test_a_true_statement_is_met_and_a_clearly_different_figure_is_not(wording, name, size, sign, distortion):
    design = sm.add_constant(pd.DataFrame({name.replace(" ", "_"): PEOPLE.visits[:200] - 3, "age": PEOPLE.age[:200]}))
    result = sm.Logit((1 / (1 + np.exp(-(design @ [0, sign * size, 0.001])))).rename("relapse"), design).fit(disp=False)
    assert verdicts(statement(wording, name, sign, sign * size), result) == {"met"}
    assert "met" not in verdicts(statement(wording, name, sign, sign * size * distortion), result)


@pytest.mark.parametrize(("percent", "expected"), [("3%", "met"), ("9%", "wrong")])
def test_a_span_of_time_after_per_is_the_step_and_not_the_unit_of_the_effect(percent, expected):
    assert verdicts(f"With age, the odds of stroke go up {percent} per year.", LOGIT) == {expected}


def test_an_interaction_with_a_column_outside_the_fit_is_unsure(course):
    facts = Facts(course.fit("days_to_pay ~ discount_rate * orders_per_year"), course.vocabulary)
    meaning = Meaning("strengthens", subjects=(Referent("prior_late_count"),), versus=Referent("discount_rate"))
    reversed_roles = Meaning("strengthens", versus=Referent("prior_late_count"))
    assert {ruling.true for each in (meaning, reversed_roles) for ruling in rule_on(each, facts)} == {None}
