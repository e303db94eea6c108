"""What is made from a student's own fits: the prompt for an outside AI, and pages with planted errors."""

import random

from summit_tutor.claims import Facts
from summit_tutor.course import Course, Exercise
from summit_tutor.grading.explainers.fits import LabFits, Pins
from summit_tutor.modeling import Case, Fit, complete_case


def outside_prompt(course: Course, exercise: Exercise, pins: Pins) -> str:
    """How to prune is graded work, so the prompt holds only a pruned model that the student has handed in."""
    is_pruned = any(course.outline.models[name].baseline for name in pins if name in course.outline.models)
    facts = lab_facts(course, exercise, pins)
    logit = facts["logit"]
    cases = {name: _as_fitted(logit.fit, case) for name, case in logit.examples.items()} if logit else {}
    return course.prompts.say("explainer.prompt", exercise=exercise, is_pruned=is_pruned, cases=cases, **facts)


def _as_fitted(fit: Fit, case: Case) -> dict[str, float | str]:
    """The values that its prediction rests on."""
    full = complete_case(fit, {column: value for column, value in case.items() if column in fit.spec.predictors})
    return {column: full[column] for column in fit.spec.predictors}


def practice_page(course: Course, exercise: Exercise, pins: Pins, seed: str) -> tuple[str, list[str]]:
    """The page, and the names of the errors planted in it."""
    chance = random.Random(seed)
    on_offer = exercise.explainer.practice_errors if exercise.explainer else ()
    planted = chance.sample(on_offer, min(chance.randint(2, 4), len(on_offer)))
    values = {"planted": planted, "skew": chance.choice([0.6, 0.7, 1.3, 1.4]), "wording": chance.randrange(2)}
    return course.prompts.say("practice.page", **values, **lab_facts(course, exercise, pins)), planted


def lab_facts(course: Course, exercise: Exercise, pins: Pins) -> dict[str, Facts | None]:
    facts = LabFits.of(course, exercise, pins).facts
    return {
        "full": next((f for f in facts if f.fit.family == "ols" and not f.baseline), None),
        "pruned": next((f for f in facts if f.baseline), None),
        "logit": next((f for f in facts if f.fit.family == "logit"), None),
    }
