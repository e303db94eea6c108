import pytest
from tests.scripted import ScriptedModel

from summit_tutor.classroom import Toolkit

TEXT = "Each late payment multiplies the odds by 3.1. The model catches few defaults."
EFFECT = {
    "quote": TEXT[:44],
    "kinds": ["effect_up"],
    "figures": [{"figure": "3.1", "role": "effect", "form": "factor", "scale": "odds"}],
}
MISSES = {"quote": "The model catches few defaults", "kinds": ["misses_most"]}


@pytest.fixture
def graded(grader, tutor, course):
    def graded(step):
        toolkit = Toolkit(grader, tutor, ScriptedModel(step, reads_answers=True))
        return toolkit.grade(course.exercise("odds-ratio-read"), TEXT, None)

    return graded


def test_the_checker_still_decides_the_figure(graded):
    grade = graded({"statements": [EFFECT, MISSES]})
    assert (grade.marks["odds_ratio"].verdict, grade.needs_review) == ("wrong", False)
    assert grade.tokens > 0


def test_a_disagreement_flags_the_work_and_changes_no_verdict(graded):
    grade = graded({"statements": [EFFECT, MISSES | {"kinds": ["catches_most"]}]})
    assert (grade.marks["misses_most"].verdict, grade.marks["misses_most"].second_opinion) == ("met", "wrong")
    assert grade.needs_review


def test_a_quote_that_is_not_in_the_answer_counts_for_nothing(graded):
    invented = {"quote": "all else equal", "kinds": ["holding_fixed"]}
    assert not graded({"statements": [EFFECT, MISSES, invented]}).needs_review


def test_a_failing_model_leaves_the_grade_as_it_was(graded):
    grade = graded("I would give this full marks.")
    assert (grade.score, grade.needs_review) == (2, False)
