"""Code that came in a notebook or a quiz, whose author ran it somewhere else and cannot try again here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from summit_tutor.course import Course, Exercise
from summit_tutor.grading.code.checking import check_code
from summit_tutor.grading.grade import Grade
from summit_tutor.sandbox import Outcome, Sandbox

# What right code raises under another Python or library, without its other cells, or once Canvas has flattened it.
_NOT_AS_IT_RAN = re.compile(
    r"(Syntax|Indentation|Tab|Name|Import|ModuleNotFound|Permission|FileNotFound|EOF)Error:"
    r"|TooMuchOutput:|FunctionMissing:"
    r"|AttributeError: (module |`np\.|'(DataFrame|Series|Index|numpy\.\w+)' object)"
    r"|TypeError: .*(unexpected keyword|takes no keyword)|RuntimeError: can't start new thread"
)


@dataclass(frozen=True)
class GradedCode:
    code: str
    grade: Grade
    doubt: str  # why it may have worked where it was written


def grade_best_version(course: Course, exercise: Exercise, versions: Sequence[str], sandbox: Sandbox) -> GradedCode:
    """`versions` are those that may be the student's last, the likeliest first."""
    tried = []
    for code in versions:
        grade, outcome = check_code(course, exercise, code, sandbox)
        tried.append(GradedCode(code, grade, _doubt(course, outcome)))
        if grade.score == grade.max_score:
            break
    return max(tried, key=lambda each: (each.grade.passed, bool(each.doubt), each.grade.score))


def _doubt(course: Course, outcome: Outcome) -> str:
    if outcome.stopped == "time":  # a notebook has no limit, and a busy computer can use up ours
        return course.prompts.say("notebook.out_of_time")
    if (failure := outcome.failure) and _NOT_AS_IT_RAN.match(f"{failure.kind}: {failure.message}"):
        return course.prompts.say("notebook.not_as_it_ran", kind=failure.kind, message=failure.message)
    return ""
