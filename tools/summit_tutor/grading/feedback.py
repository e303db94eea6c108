"""Words a grade for the student: what is right, then the one problem that matters most, and a hint."""

from collections.abc import Collection
from dataclasses import dataclass

from summit_tutor.course import Course, Exercise
from summit_tutor.grading.grade import Grade

_URGENCY = {"wrong": 0, "unsure": 1, "missing": 2}


@dataclass(frozen=True)
class Hint:
    criterion: str
    ladder: str
    rung: int  # 1 is a question, 2 the idea, 3 a worked example
    text: str

    @property
    def key(self) -> str:
        return f"{self.ladder}/{self.rung}"


@dataclass(frozen=True)
class Feedback:
    text: str
    hint: Hint | None = None
    referred: tuple[str, ...] = ()  # criteria that now wait for staff


def open_criteria(grade: Grade) -> list[str]:
    """The most important first: a misconception, any other error, then what is unclear or absent."""
    marks = {name: mark for name, mark in grade.marks.items() if mark.verdict != "met"}
    return sorted(marks, key=lambda name: (_URGENCY[marks[name].verdict], not marks[name].misconceptions))


def next_hint(
    course: Course, exercise: Exercise, criterion: str, slips: Collection[str], given: Collection[str]
) -> Hint | None:
    """The lowest rung not yet given: of the misconception's ladder, then of the criterion's."""
    ladders = {name: course.misconceptions[name].rungs for name in slips if name in course.misconceptions}
    ladders[criterion] = course.ladder(exercise, criterion).rungs
    hints = (Hint(criterion, name, rung, text) for name, rungs in ladders.items() for rung, text in enumerate(rungs, 1))
    return next((hint for hint in hints if hint.key not in given), None)


def word_feedback(
    course: Course,
    grade: Grade,
    previous: Grade | None = None,
    given: Collection[str] = (),
    handed_in: bool = True,
    held_because: str = "",
) -> Feedback:
    """A remark made in passing, and not handed in, is not faulted for what it leaves out."""
    exercise = course.exercises[grade.exercise]
    labels = {name: criterion.label for name, criterion in exercise.criteria.items()}
    if held_because:
        return Feedback(course.prompts.say("notebook.held", why=held_because))
    if exercise.explainer:
        return Feedback(course.prompts.say("explainer.result", grade=grade, labels=labels))
    if exercise.code:
        referred = tuple(grade.with_verdict("unsure"))
        return Feedback(course.prompts.say("code.result", grade=grade, labels=labels), referred=referred)
    met = grade.with_verdict("met")
    mended = [name for name in met if previous and name in previous.marks and previous.marks[name].verdict != "met"]
    unsure_before = previous.with_verdict("unsure") if previous and handed_in else []
    referred = tuple(name for name in grade.with_verdict("unsure") if name in unsure_before)
    todo = [name for name in open_criteria(grade) if handed_in or grade.marks[name].verdict != "missing"]
    todo = [name for name in todo if name not in referred]
    problem, hint = None, None
    if todo:
        mark = grade.marks[todo[0]]
        slips = [name for name in mark.misconceptions if name in course.misconceptions]
        hint = next_hint(course, exercise, todo[0], slips[:1], given) if mark.verdict != "unsure" else None
        problem = {
            "verdict": mark.verdict,
            "label": labels[todo[0]],
            "quote": mark.quote,
            "reading": mark.reading,
            "lacking": mark.lacking,
            "says": course.misconceptions[slips[0]].says if slips else None,
            "hint": hint.text if hint else course.prompts.say("feedback.offer_walk_through"),
        }
    asides = [{"quote": r.quote, "text": r.text or _on_misconception(course, r.misconception)} for r in grade.remarks]
    text = course.prompts.say(
        "feedback.on_work",
        grade=grade,
        right=[labels[name] for name in met if name not in mended],
        quotes=[] if handed_in or todo else list(dict.fromkeys(grade.marks[name].quote for name in met)),
        mended=[labels[name] for name in mended],
        referred=[labels[name] for name in referred],
        problem=problem,
        others=len(todo[1:]),
        asides=asides,
        handed_in=handed_in,
    )
    return Feedback(text, hint, referred)


def _on_misconception(course: Course, name: str | None) -> str:
    misconception = course.misconceptions[name or ""]
    return f"{misconception.says} {misconception.question}"
