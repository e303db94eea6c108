"""One objection in a critique: what it is to, and the signs of whether the student is right."""

import math
from dataclasses import dataclass
from functools import cached_property

from summit_tutor.claims import Finding, longest_in, values_in
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.signs import Signs, data_file
from summit_tutor.grading.explainers.statements import Statement

_RAISES_THE_ODDS = 30  # of an error, that a student singles the statement out
_LIKELY, _SURE_READING = 0.5, 0.8


@dataclass(frozen=True)
class Objection:
    critique: Critique
    tokens: range
    targets: dict[Statement, float]  # the chance that it is to each
    fits: LabFits

    @property
    def quote(self) -> str:
        return self.critique.quote(self.tokens)

    @property
    def likely_target(self) -> Statement | None:
        return next((statement for statement, chance in self.targets.items() if chance > _LIKELY), None)

    @property
    def faults_meant(self) -> list[Statement]:
        """The likeliest of those that seem false, and any error whose figure it cites: a swap is two errors."""
        chances = {s: chance * _if_singled_out(s) for s, chance in self.targets.items() if s.truth}
        likeliest = max(chances, key=chances.__getitem__, default=None)
        cited = {figure.value for figure in self.critique.figures(self.tokens).values()}
        swapped = (s for s in chances if s.status == "wrong" and s != likeliest and cited & set(s.false_figures))
        return [likeliest, *swapped] if likeliest and chances[likeliest] > _LIKELY / 2 else []

    @cached_property
    def truth_as_reported(self) -> str:
        """Why the fits belie a figure of the page as the student reports it, if their own correction holds.

        A term's figure is left out, since the page may give it for a step that the student has overlooked.
        """
        target, verdicts = self.likely_target, {finding.verdict for finding in self._corrections}
        if target is None or target.status == "not_asserted" or verdicts != {"met"}:
            return ""
        unconfirmed = values_in(target.quote) - set(target.true_figures)
        false = (finding for finding, value in self._reported if _is_false(finding) and value in unconfirmed)
        return next((finding.explanation for finding in false if not finding.about), "")

    @property
    def was_checked(self) -> bool:
        """The audit's silence is no proof: the claim must hold, or else the student's correction must fail."""
        if any(longest_in(self.quote, part["called"]) for part in data_file("parts.yaml") if "computes" in part):
            return False
        holds = self._share("right") > _LIKELY or any(finding.verdict == "met" for finding, _ in self._reported)
        return holds or any(map(_is_false, self._corrections))

    def signs_of_accusing(self) -> Signs:
        """Against a fair complaint, or words that were taken for an objection and are none."""
        return {
            "constant": 1,
            **{kind: self._surest(kind) for kind in ("objection", "new_objection", "calls_wrong", "page_says")},
            "approves_elsewhere": bool(self.critique.spans("all_correct")),
            "length": math.log(len(self.tokens)) - 3,
        }

    def signs_of_being_right(self) -> Signs:
        return {
            "constant": 1,
            "target_seems_false": math.fsum(chance * _if_singled_out(s) for s, chance in self.targets.items()),
            "target_is_an_error": self._share("wrong"),
            "target_is_right": self._share("right"),
            "target_has_true_figures": math.fsum(c for s, c in self.targets.items() if s.true_figures and not s.truth),
            "report_is_false": any(_is_false(finding) for finding, _ in self._reported),
            "report_is_true": any(finding.verdict == "met" for finding, _ in self._reported),
            "correction_is_false": any(map(_is_false, self._corrections)),
            "correction_is_true": any(finding.verdict == "met" for finding in self._corrections),
        }

    def _share(self, status: str) -> float:
        return math.fsum(chance for statement, chance in self.targets.items() if statement.status == status)

    def _surest(self, kind: str) -> float:
        return max((span.confidence for span in self.critique.spans(kind, within=self.tokens)), default=0)

    @cached_property
    def _reported(self) -> list[tuple[Finding, float | None]]:
        """Each with its figure."""
        judged = (
            (self.fits.judge(claim), claim.source.figure) for claim in self.critique.claims(self.tokens, "page_says")
        )
        return [
            (f, figure.value if figure else None) for f, figure in judged if f and (f.from_fit or f.is_false_as_read)
        ]

    @cached_property
    def _corrections(self) -> list[Finding]:
        reported = self.critique.claims(self.tokens, "page_says")
        own = (c for kind in ("my_result", "calls_wrong") for c in self.critique.claims(self.tokens, kind))
        judged = (self.fits.judge(claim) for claim in own if claim not in reported)
        return [finding for finding in judged if finding and (finding.from_fit or finding.is_false_as_read)]


def _if_singled_out(statement: Statement) -> float:
    """The chance that it is false."""
    chance = _RAISES_THE_ODDS * statement.chance_false
    return chance / (chance + 1 - statement.chance_false)


def _is_false(finding: Finding) -> bool:
    return finding.is_false_as_read and finding.confidence >= _SURE_READING
