"""Judges a page's claims in order, since a sentence seldom says which model or which cutoff it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from summit_tutor.claims import Claim, Figure, Finding, Meaning, ParsedClaim, Value, stems, values_in
from summit_tutor.grading.explainers.fits import LabFits, kindness
from summit_tutor.grading.explainers.page_claims import ReadSentence
from summit_tutor.modeling import Family

AT_A_CUTOFF = ("caught", "missed", "false_alarms", "cleared", "flagged", "accuracy", "precision")
_SENTENCES_IN_VIEW, _MOST_CUTOFFS = 2, 4
_CARRIES_OVER = 0.2  # the chance that a cutoff just named still holds
_IF_DISPUTED = 0.9  # the confidence in a choice of model, where another would clear the claim
# A page is not an answer: it need not keep the pinned column, and it describes bad models in order to warn of them.
_NOT_ERRORS = (
    *("kept_one", "named", "belongs", "known_in_advance", "unstable_coefficient", "holding_fixed"),
    *("probability_bounds", "line_shape", "bounded_model"),
)

ByFamily = dict[Family, Finding]


@dataclass(frozen=True)
class Judged:
    claim: Claim
    finding: Finding

    @property
    def meaning(self) -> Meaning | None:
        """None for a sum, which the network does not read."""
        return self.claim.meaning if isinstance(self.claim, ParsedClaim) else None

    @property
    def kind(self) -> str:
        return self.meaning.kind if self.meaning else self.finding.fact


@dataclass(frozen=True)
class JudgedSentence:
    read: ReadSentence
    judged: list[Judged]

    @property
    def faults(self) -> list[Judged]:
        """A conversion that was computed to be right is not left to the reader's sense of theory."""
        is_computed = any(each.kind == "conversion" and each.finding.verdict == "met" for each in self.judged)
        doubted = [each for each in self.judged if each.finding.is_false_as_read]
        return [each for each in doubted if not (is_computed and each.kind == "false_theory")]


def judged_in_context(sentences: Sequence[ReadSentence], fits: LabFits) -> Iterator[JudgedSentence]:
    at_hand: Family | None = None
    excerpt = -1  # that last showed which family is at hand
    for number, sentence in enumerate(sentences):
        before = sentences[max(number - _SENTENCES_IN_VIEW, 0) : number]
        found = [(claim, each) for claim in sentence.claims if (each := fits.by_family(_at_cutoffs(claim, before)))]
        if shown := _family_shown(sentence, found, fits):
            at_hand, excerpt = shown, sentence.excerpt
        meant = ((claim, _meant(claim, each, at_hand, excerpt == sentence.excerpt)) for claim, each in found)
        judged = (Judged(claim, _as_a_page_means_it(claim, finding, fits)) for claim, finding in meant)
        yield JudgedSentence(sentence, [each for each in judged if each.finding.fact not in _NOT_ERRORS])


def _at_cutoffs(claim: Claim, before: Sequence[ReadSentence]) -> Claim:
    if not isinstance(claim, ParsedClaim) or claim.meaning.kind not in AT_A_CUTOFF:
        return claim
    cutoffs = [Value(Figure(v), "cutoff") for sentence in before for v in values_in(sentence.text) if 0 < v < 1]
    elsewhere = ((replace(claim.meaning, conditions=(cutoff,)), _CARRIES_OVER) for cutoff in cutoffs[:_MOST_CUTOFFS])
    return replace(claim, rivals=(*claim.rivals, *elsewhere))


def _family_shown(sentence: ReadSentence, found: list[tuple[Claim, ByFamily]], fits: LabFits) -> Family | None:
    """By its name, by its outcome, or by a figure that only it gives."""
    named = {column for _, each in found for f in each.values() if f.fact == "named" for column in f.about}
    shown = {
        fit.family
        for fit in (facts.fit for facts in fits.facts)
        if fit.spec.target in named or stems(fit.rules.adjective) in stems(sentence.text)
    }
    for claim, each in found:
        true = [family for family, finding in each.items() if finding.verdict == "met"]
        shown.update(true if _has_exact_figure(claim) and len(true) == 1 else ())
    return shown.pop() if len(shown) == 1 else None


def _meant(claim: Claim, found: ByFamily, at_hand: Family | None, is_near: bool) -> Finding:
    """An exact figure shows which model it is of. Words are about the one at hand, if they can be."""
    kindest, own = min(found.values(), key=kindness), found.get(at_hand) if at_hand else None
    if own is None or own is kindest or (kindest.verdict == "met" and _has_exact_figure(claim)):
        return kindest
    if own.is_false_as_read and (kindest.verdict == "met" or kindest.is_false_as_read):
        is_disputed = kindest.verdict == "met" and not is_near
        return replace(own, confidence=own.confidence * _IF_DISPUTED) if is_disputed else own
    is_elsewhere = kindest.is_false_as_read and is_near
    return replace(kindest, confidence=kindest.confidence * _IF_DISPUTED) if is_elsewhere else kindest


def _as_a_page_means_it(claim: Claim, finding: Finding, fits: LabFits) -> Finding:
    """An answer may claim a cause at no cost, or speak of a split of its own. A page must not teach or invent one."""
    if not isinstance(claim, ParsedClaim):
        return finding
    is_of_new_rows = claim.meaning.kind == "was_held_out" or (claim.meaning.rows == "held_out" and claim.source.figure)
    if is_of_new_rows and all(facts.fit.held_out is None for facts in fits.facts):
        truth = "The lab held no rows out, so every figure is from the rows that were fitted."
        doubt = sum(c for rival, c in claim.rivals if rival is None or rival.rows != claim.meaning.rows)
        finding = replace(finding, fact="held_out", explanation=truth, confidence=1 - doubt, from_fit=True)
    elif not (finding.fact == "causation" and finding.misconceptions):
        return finding
    return replace(finding, verdict="wrong", is_false_as_read=True)


def _has_exact_figure(claim: Claim) -> bool:
    return claim.source.figure is not None and claim.source.figure.bound is None
