"""What an instructor can mark with course data alone. The right values are worked out apart, with statsmodels."""

import re

import numpy as np
import pytest
import statsmodels.formula.api as smf
import yaml
from tests.authoring.houses import EXTRAS, PAGE, houses, write_example
from tests.known_misses import LEFT_UNSURE

from summit_tutor.authoring import validate
from summit_tutor.claims import FACT_NAMES
from summit_tutor.classroom import Toolkit
from summit_tutor.course import Pin, load_course
from summit_tutor.course.models import Choices
from summit_tutor.modeling import QUANTITIES

pytestmark = pytest.mark.usefixtures("reader")
HOUSES = houses()
TEST = HOUSES.iloc[np.random.RandomState(1).permutation(400)[:100]]
TRAIN = HOUSES.drop(TEST.index)
SIMPLE, FULL = (smf.ols(formula, TRAIN).fit() for formula in ("price ~ area", "price ~ area + age + garage"))
COTTAGE = FULL.predict({"area": 900, "age": 60, "garage": 0}).item()
ROW = HOUSES[HOUSES.id == 1042]


def error_of(guesses):
    return np.sqrt(((TEST.price - guesses) ** 2).mean())


SIMPLE_ERROR, FULL_ERROR, NAIVE_ERROR = map(error_of, (SIMPLE.predict(TEST), FULL.predict(TEST), TRAIN.price.mean()))
EQUATION = "price = {:.1f} + {:.3f}*area - {:.2f}*age + {:.1f}*garage".format(*FULL.params.abs())


def course_with(folder, criterion, model=(), **exercise):
    outline_file = write_example(folder) / "rubrics/course.yaml"
    outline = yaml.safe_load(outline_file.read_text("utf-8"))
    outline["models"]["main"].update(model)
    outline["lessons"][0]["parts"][0]["exercises"].append("own")
    outline_file.write_text(yaml.safe_dump(outline), "utf-8")
    own = {"label": "Own", "title": "Own", "model": "main", "compares": ["simple"], "task": "Say."} | exercise
    own["criteria"] = {"own": {"label": "It", "points": 1} | criterion}
    (folder / "rubrics/exercises/own.yaml").write_text(yaml.safe_dump(own), "utf-8")
    return load_course(folder)


def verdicts(course, texts, pin=None):
    toolkit = Toolkit.without_llm(course)
    return [toolkit.grade(course.exercises["own"], text, pin).marks["own"].verdict for text in texts]


def test_the_manuals_worked_example_is_sound_and_passes_a_right_answer(tmp_path):
    assert validate(write_example(tmp_path)).faults == []
    course = load_course(tmp_path)
    answer = (
        f"The simple model has a test RMSE of {SIMPLE_ERROR:.1f}, and the full model has a test RMSE of "
        f"{FULL_ERROR:.1f}. I would use the full model. It predicts ${COTTAGE * 1000:,.0f} for the cottage."
    )
    grade = Toolkit.without_llm(course).grade(course.exercises["two-models"], answer, None)
    assert grade.with_verdict("met") == list(grade.marks)


@pytest.mark.parametrize(
    ("criterion", "right", "wrong"),
    [
        (
            {"needs": ["rmse"], "rows": "held_out", "of": "naive"},
            f"Guessing the mean gives a test RMSE of {NAIVE_ERROR:.1f}.",
            f"Guessing the mean gives a test RMSE of {FULL_ERROR:.1f}.",
        ),
        (
            {"needs": ["benchmark"]},
            "The full model beats the naive benchmark.",
            "It is worse than the naive benchmark.",
        ),
        pytest.param(
            {"needs": ["better_fit"]}, "The full model is better.", "The simple model is better.", marks=LEFT_UNSURE
        ),
        (
            {"needs": ["slope"], "about": "age"},
            f"Each year of age lowers the price by about ${-FULL.params.age * 1000:.0f}.",
            f"Each year of age lowers the price by about ${-FULL.params.age:.2f}.",
        ),
        (
            {"needs": ["prediction"], "of": "cottage"},
            f"The small house should sell for {COTTAGE:.1f} thousand dollars.",
            f"The small house should sell for {COTTAGE:.1f} dollars.",
        ),
        ({"needs": ["equation"]}, EQUATION, EQUATION.replace("0.121", "0.212")),
        ({"needs": ["linearity"]}, "The residuals show no pattern.", "The residuals show a clear curve."),
    ],
)
def test_a_criterion_is_judged_from_the_fit(tmp_path, criterion, right, wrong):
    assert verdicts(course_with(tmp_path, criterion), [right, wrong]) == ["met", "wrong"]


def test_a_right_figure_that_is_not_read_waits_and_one_of_other_rows_is_wrong(tmp_path):
    course = course_with(tmp_path, {"needs": ["rmse"], "rows": "held_out"}, compares=[])
    texts = [f"> score(fit)\n[1] {FULL_ERROR:.3f}", f"The RMSE is {np.sqrt(FULL.ssr / FULL.nobs):.2f}.", "I ran it."]
    unread, other, silent = verdicts(course, texts)
    assert (unread in ("met", "unsure"), other, silent) == (True, "wrong", "missing")


def test_a_list_of_guesses_is_not_met(tmp_path):
    course = course_with(tmp_path, {"needs": ["rmse"], "rows": "held_out"}, compares=[])
    guesses = " ".join(f"The RMSE is {FULL_ERROR + step:.1f}." for step in (-4, 0, 4))
    assert verdicts(course, [guesses, f"The RMSE is {FULL_ERROR:.1f}."]) == ["unsure", "met"]


def test_the_r_squared_of_a_logged_outcome_settles_no_comparison(tmp_path):
    course = course_with(tmp_path, {"needs": ["better_fit"]}, {"formula": "np.log(price) ~ area", "judged_by": "r2"})
    mark = Toolkit.without_llm(course).grade(course.exercises["own"], "The full model is better.", None).marks["own"]
    assert ("RMSE" in mark.explanation, "R²" in mark.explanation) == (True, False)


@pytest.mark.parametrize(
    ("rule", "predictors", "breaches"),
    [
        ({"may_drop": ["b"]}, ["a"], []),
        ({"may_drop": ["b"]}, ["b"], ["a is required"]),
        ({"may_add_one": ["c", "d"]}, ["a", "b", "c", "d"], ["it may add only one of c, d"]),
        ({"banned": ["c"], "at_most": 1}, ["a", "c"], ["c is not allowed", "it may have at most 1 predictors"]),
    ],
)
def test_a_rule_says_how_it_is_broken(rule, predictors, breaches):
    assert Choices(**rule).breaches(predictors, ["a", "b"]) == breaches


def test_a_row_is_looked_up_by_its_id(tmp_path):
    cases = {"cases": {"cottage": {"row_number": 1}, "elm": {"row": "id = 1042", "called": ["Elm Street house"]}}}
    course = course_with(tmp_path, {"needs": ["residual"], "of": "elm"}, cases)
    residual = (ROW.price - FULL.predict(ROW)).item()
    texts = [f"The residual of the Elm Street house is {value:.1f}." for value in (residual, residual * 2)]
    assert verdicts(course, texts) == ["met", "wrong"]


def test_an_authors_own_figure_is_computed_in_the_sandbox(tmp_path, sandbox):
    figure = {"code": "(residuals.abs() > 25).sum()", "called": ["large misses"]}
    course = course_with(tmp_path, {"needs": ["large"], "rows": "held_out"}, {"figures": {"large": figure}})
    count = ((TEST.price - FULL.predict(TEST)).abs() > 25).sum()
    texts = [f"The number of large misses is {value}." for value in (count, count + 7)]
    assert verdicts(course, texts) == ["met", "wrong"]


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        ("price ~ area + extra_a + extra_i", "met"),
        ("price ~ area + extra_a", "wrong"),
        ("price ~ area + extra_a + extra_b + extra_i", "wrong"),
    ],
)
def test_a_choice_of_predictors_is_held_to_a_rule(tmp_path, formula, verdict):
    rule = {"choices": {"required": ["area", "extra_i"], "allowed": EXTRAS, "at_most": 3}}
    course = course_with(tmp_path, {"needs": ["model_follows_rule"]}, rule, hands_in="model", compares=[])
    assert verdicts(course, [""], Pin(formula)) == [verdict]


def test_with_too_many_models_to_try_an_unmatched_figure_waits_until_one_is_pinned(tmp_path):
    rule = {"choices": {"required": ["area"], "allowed": EXTRAS}}
    course = course_with(tmp_path, {"needs": ["adj_r2"]}, rule, compares=[])
    text = "The adjusted R-squared is 0.41."
    assert [*verdicts(course, [text]), *verdicts(course, [text], Pin("price ~ area + extra_c"))] == ["unsure", "wrong"]


def test_each_fact_and_quantity_in_the_manual_exists(course):
    page = PAGE.with_name("rubrics.md").read_text("utf-8")
    facts, quantities = (page.split(heading)[1].split("\n## ")[0] for heading in ("## Facts", "## Quantities"))
    cells = [row.split("|")[1] for row in facts.split("The rest are")[0].splitlines() if row.startswith("| `")]
    cells += [row.split("|")[2] for row in quantities.splitlines() if row.startswith("| ")]
    names = {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}
    assert len(names) > 100
    assert sorted(names - {*FACT_NAMES, *QUANTITIES, *(stance.fact for stance in course.stances.values())}) == []


def test_a_summary_can_be_of_one_group(tmp_path):
    course = course_with(tmp_path, {"needs": ["mean"], "about": "price", "among": {"garage": 1}, "rows": "training"})
    with_one, without = (TRAIN.price[TRAIN.garage == side].mean() for side in (1, 0))
    texts = [f"Houses with a garage have a mean price of {value:.1f}." for value in (with_one, without)]
    texts += [f"Houses without a garage have a mean price of {without:.1f}."]
    assert verdicts(course, texts) == ["met", "wrong", "missing"]


def test_two_figures_can_share_a_name(tmp_path):
    course = course_with(tmp_path, {"needs": ["f_stat", "model_df", "residual_df"]}, compares=[])
    right, wrong = (f"F = {FULL.fvalue:.1f} on 3 and {rows} degrees of freedom." for rows in (296, 299))
    assert [verdict == "met" for verdict in verdicts(course, [right, wrong])] == [True, False]


@pytest.mark.parametrize(("view", "expected"), [("violated", ["wrong", "met"]), ("either", ["met", "met"])])
def test_an_author_can_overrule_a_diagnostic(tmp_path, view, expected):
    course = course_with(tmp_path, {"needs": ["normality"]}, {"assumptions": {"normality": view}}, compares=[])
    assert verdicts(course, ["The residuals look normal.", "The residuals are not normal."]) == expected


@pytest.mark.parametrize(
    "criterion",
    [
        {"needs": ["slope"], "about": "C(garage)[T.1]"},
        {"needs": ["intercept"]},
        {"needs": ["rows"], "among": {"garage": 0}},
        {"needs": ["parameters"]},
    ],
)
def test_a_model_with_groups_passes_validation(tmp_path, criterion):
    course_with(tmp_path, criterion, {"formula": "price ~ area + C(garage)"}, compares=[])
    assert [fault.problem for fault in validate(tmp_path).faults if fault.file.name == "own.yaml"] == []
