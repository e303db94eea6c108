"""Holds each claim on a page against the lab's fits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from summit_tutor.claims import BuiltinReader
from summit_tutor.course import Course, Exercise
from summit_tutor.files.pages import Page
from summit_tutor.grading.explainers.context import JudgedSentence, judged_in_context
from summit_tutor.grading.explainers.fits import LabFits, Pins
from summit_tutor.grading.explainers.page_claims import read_page_claims
from summit_tutor.grading.explainers.sliders import on_constants
from summit_tutor.grading.explainers.statements import Audit
from summit_tutor.grading.explainers.subject import is_about_table
from summit_tutor.grading.explainers.topics import topics_taught
from summit_tutor.grading.explainers.weighing import statements_of


@dataclass(frozen=True)
class Auditor:
    course: Course
    reader: BuiltinReader
    exercise: Exercise
    pins: Pins = field(default_factory=dict)
    later_pins: Pins = field(default_factory=dict)  # the student's since the page was made; either will do
    rulings: Mapping[str, bool] = field(default_factory=dict)  # whether staff found a statement right, by its quote

    def audit(self, page: Page) -> tuple[Audit, LabFits]:
        """Where its words leave the subject in doubt, a page is about this table if most of its claims hold."""
        subject = is_about_table(page, self.course)
        if subject != "no":
            audit, fits = self._audit(page, self.reader)
            right, wrong = ([s for s in audit.with_status(status) if not s.is_ruled] for status in ("right", "wrong"))
            if subject == "surely" or len(right) + len(self.rulings) >= max(len(wrong), 2):
                return audit, fits
        return self._audit(page, None)

    def judged(self, page: Page, reader: BuiltinReader | None) -> tuple[list[JudgedSentence], LabFits]:
        sentences = read_page_claims(page, self.course.vocabulary, reader)
        fits = LabFits.of(self.course, self.exercise, self.pins, [c for sentence in sentences for c in sentence.claims])
        fits = fits.with_pins(self.course, self.exercise, self.later_pins)
        return list(judged_in_context(sentences, fits)), fits

    def _audit(self, page: Page, reader: BuiltinReader | None) -> tuple[Audit, LabFits]:
        sentences, fits = self.judged(page, reader)
        in_text = list(statements_of(sentences, fits))
        in_scripts = on_constants(page.constants if reader else (), fits, len(page.blocks))
        audit = Audit(
            outside=page.outside,
            topics=topics_taught([s.read for s in sentences], [s.facts for s in in_text], self.exercise, self.course),
            about_this_table=reader is not None,
            statements=tuple(
                s.as_ruled(self.rulings[s.quote]) if s.quote in self.rulings else s for s in (*in_text, *in_scripts)
            ),
        )
        return audit, fits
