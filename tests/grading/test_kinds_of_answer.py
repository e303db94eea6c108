"""Kinds of answer that have the shape of a right one and are not, and right ones in unusual shapes."""

import pytest
from tests.lab_answers import ANSWERS

from summit_tutor.course import Criterion, Pin
from summit_tutor.grading import word_feedback

PIZZA = (
    "Each slice of pizza multiplies the odds of rain by 1.87, holding the others fixed. "
    "My cat misses most mice, so I would not trust him as is"
)
RATIO = "Each late payment multiplies the odds of default by 1.87"
ODDS, DAYS = ("odds-ratio-read", "odds_ratio"), ("ols-interpret", "late_coef")


def mark(grader, exercise, criterion, text, pin=None):
    return grader.grade(grader.course.exercise(exercise), text, pin).marks[criterion]


def test_an_answer_about_something_else_earns_nothing_and_is_told_why(grader, course):
    grade = grader.grade(course.exercise("odds-ratio-read"), PIZZA)
    assert (grade.score, grade.pending) == (0, 0)
    assert "does not seem to be about this model" in word_feedback(course, grade).text


@pytest.mark.parametrize(
    ("exercise", "criterion", "text"),
    [
        (*ODDS, "Each late payment multiplies the odds of getting a discount by 1.87."),
        (*ODDS, "Each default multiplies the odds of a late payment by 1.87."),
        (*ODDS, "It is false that each late payment multiplies the odds of default by 1.87."),
        (*ODDS, "The odds ratio is 1, so each late payment multiplies the odds of default by 1."),
        (*ODDS, "Customers who have ever been late have 1.87 times the odds of default of those who never were."),
        (*ODDS, f"{RATIO} (95% CI 0.9 to 3.1)."),
        (*ODDS, f"{RATIO} (p = 0.4)."),
        (*ODDS, f"{RATIO}, so two multiply it by 3.74."),
        (*DAYS, "Each late payment adds 3.4 minutes to the time to pay."),
        ("odds-ratio-read", "holding_fixed", f"{RATIO}, when the other predictors are zero."),
        ("cutoff-read", "why_high_bar", "It misses most defaults because unicorns are rare."),
        ("logit-interpret", "why_probabilities", "Probabilities let the manager rank customers alphabetically."),
        ("negative-probability", "why_line", "It goes negative because the slope is negative."),
    ],
)
def test_these_are_not_met(grader, exercise, criterion, text):
    assert mark(grader, exercise, criterion, text).verdict != "met"


@pytest.mark.parametrize(
    ("exercise", "criterion", "text"),
    [
        (*ODDS, r"Since $e^{0.624} \approx 1.87$, each late payment multiplies the **odds** of default by $1.87$."),
        (*ODDS, "With one more late payment, odds of default of 0.2 become 0.37."),
        (*ODDS, "One fewer late payment multiplies the odds of default by 0.54."),
        (*ODDS, "Each late payment cuts the odds of not defaulting by 46%."),
        (*DAYS, "Each late payment means that they pay 3 and a half days later."),
        ("ols-interpret", "second_coef", "For every day a customer hasn't ordered, they pay 0.06 days later."),
        (*DAYS, "I looked at prior_late_count first. One more of those adds 3.4 days to the wait."),
    ],
)
def test_these_are_met(grader, exercise, criterion, text):
    assert mark(grader, exercise, criterion, text).verdict == "met"


def test_a_fitted_equation_is_not_wrong(grader, course):
    fit = course.allowed_facts(course.exercise("ols-interpret"))[0].fit
    late, orders = (fit.term(name).coef for name in ("prior_late_count", "orders_per_year"))
    text = (
        f"days_to_pay = {fit.terms[0].coef:.1f} + {late:.2f} * prior_late_count - {-orders:.2f} * orders_per_year + ..."
    )
    assert not grader.grade(course.exercise("ols-interpret"), text).with_verdict("wrong")


def test_that_the_past_repeats_is_a_reason_and_no_claim_of_cause(grader, course):
    text, pin = (
        "I chose prior_late_count. If they paid late before they will probably do it again.",
        Pin("defaulted ~ prior_late_count"),
    )
    grade = grader.grade(course.exercise("predictor-choice"), text, pin)
    assert (grade.marks["why_belongs"].verdict, grade.misconceptions) == ("met", [])


@pytest.mark.parametrize(
    ("fact", "column", "text"),
    [
        ("direction", "prior_late_count", "Customers with more late payments take longer to pay."),
        ("direction", "orders_per_year", "The more orders per year, the sooner they pay."),
        ("not_established", "noise_a", "noise_a is not significant."),
    ],
)
def test_a_direction_or_a_doubt_can_meet_a_criterion(grader, course, fact, column, text):
    criteria = {"it": Criterion(label="It", points=1, needs=(fact,), about=column)}
    assert grader.grade(course.exercise("ols-interpret").model_copy(update={"criteria": criteria}), text).passed


def test_a_student_sees_how_a_wrong_answer_was_read_and_not_the_answer(grader, course):
    grade = grader.grade(course.exercise("odds-ratio-read"), "Each late payment multiplies the odds of default by 2.9.")
    said = word_feedback(course, grade).text
    assert "a rise of 1 in prior_late_count multiplies the odds of defaulted by 2.9" in said
    assert "1.8" not in said
    assert "1.8" in " ".join(grade.marks["odds_ratio"].trace)


def test_a_student_is_told_which_column_is_lacking(grader, course):
    pin, text = Pin("defaulted ~ prior_late_count + discount_rate"), "My model uses prior_late_count."
    grade = grader.grade(course.exercise("predictor-choice"), text, pin)
    assert "(nothing yet on discount_rate)" in word_feedback(course, grade).text


def test_the_rest_of_a_cluster_is_counted_and_not_named(grader):
    found = mark(grader, "collinearity-justify", "names_cluster", "credit_limit and avg_balance are collinear.")
    assert found.lacking == ("1 more of that group",)


def test_a_grade_records_its_reader(grader, course):
    assert grader.grade(course.exercise("cutoff-read"), ANSWERS["cutoff-read"]).reader == grader.reader.version
