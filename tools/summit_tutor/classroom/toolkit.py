"""Puts a course's grader and tutor together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from summit_tutor.chat import BuiltinTutor, ModelTutor, Tutor
from summit_tutor.claims import builtin_reader
from summit_tutor.course import Course, Exercise, Pin
from summit_tutor.grading import Grade, Grader, grade_code, with_second_opinion
from summit_tutor.grading.explainers import Auditor
from summit_tutor.llm import LanguageModel, ModelSettings
from summit_tutor.sandbox import Sandbox


@dataclass(frozen=True)
class Toolkit:
    grader: Grader
    tutor: Tutor
    model: LanguageModel | None = None
    sandbox: Sandbox = field(default_factory=Sandbox)
    code_limitation: str | None = None  # why a class's code cannot be run, if that was found at the start

    @classmethod
    def for_course(cls, course: Course) -> "Toolkit":
        if (settings := ModelSettings.from_environment()) is None:
            return cls.without_model(course)
        grader, model = Grader(course, builtin_reader()), LanguageModel(settings)
        return cls(grader, ModelTutor(BuiltinTutor(grader, builtin_reader()), model), model)

    @classmethod
    def without_model(cls, course: Course) -> "Toolkit":
        grader = Grader(course, builtin_reader())
        return cls(grader, BuiltinTutor(grader, builtin_reader()))

    def for_others(self) -> "Toolkit":
        """For work that came from someone else, whose code never runs without isolation."""
        return replace(self, sandbox=Sandbox())

    def auditor(self, exercise: Exercise, pins: Mapping[str, Pin] | None = None) -> Auditor:
        return Auditor(self.grader.course, builtin_reader(), exercise, pins or {})

    def grade(
        self, exercise: Exercise, text: str, pin: Pin | None, taught: Iterable[str] = (), tokens_used_today: int = 0
    ) -> Grade:
        if exercise.code:
            return grade_code(self.grader.course, exercise, text, self.sandbox)
        grade = self.grader.grade(exercise, text, pin, taught)
        return with_second_opinion(grade, self.grader, self.model, text, pin, tokens_used_today)
