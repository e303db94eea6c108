"""From the findings on a sentence to what the audit says of it. A page has many, so it takes more to accuse one."""

from collections.abc import Iterator, Sequence
from typing import Literal

from summit_tutor.claims import Finding, principle_nearest
from summit_tutor.grading.explainers.context import Judged, JudgedSentence
from summit_tutor.grading.explainers.faults import signs_of_faults
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.signs import Signs, chances_among
from summit_tutor.grading.explainers.statements import Statement

# The chance that a statement is false, at which it is each of these.
SUSPECT, ERROR, CERTAIN = 0.015, 0.5, 0.88
_WORTH_TELLING = 0.2  # of the likeliest fault's chance


def statements_of(sentences: Sequence[JudgedSentence], fits: LabFits) -> Iterator[Statement]:
    for number, sentence in enumerate(sentences):
        yield _statement(sentence, signs_of_faults(sentences, number, fits))


def _statement(sentence: JudgedSentence, signs: list[tuple[Judged, Signs]]) -> Statement:
    read = sentence.read
    if not read.asserted:
        return Statement(quote=read.text, block=read.block, status="not_asserted")
    chances = chances_among([each for _, each in signs], "fault")
    chance, least = sum(chances), _WORTH_TELLING * max(chances, default=0)
    faults = [fault for (fault, _), own in zip(signs, chances, strict=True) if chance > SUSPECT and own > least]
    right = [each for each in sentence.judged if each.finding.verdict == "met"]
    return Statement(
        quote=read.text,
        block=read.block,
        status="wrong" if chance > ERROR else "unchecked" if signs else _status_with_no_fault(sentence),
        truth=" ".join(dict.fromkeys(_truth(each.finding) for each in faults)),
        facts=tuple(dict.fromkeys(each.finding.fact for each in (*faults * (chance > ERROR), *right))),
        about=tuple(dict.fromkeys(column for each in faults for column in each.finding.about)),
        false_figures=_figures(faults),
        true_figures=_figures(right),
        chance_false=round(chance, 3),
        is_certain=chance > CERTAIN,
    )


def _status_with_no_fault(sentence: JudgedSentence) -> Literal["unchecked", "right", "no_claim"]:
    findings = (each.finding for each in sentence.judged if each.finding.from_fit or each.claim.source.figure)
    verdicts = {finding.verdict for finding in findings if not finding.is_false_as_read}
    if verdicts - {"met"} or (sentence.read.has_figure and not verdicts):
        return "unchecked"
    return "right" if verdicts else "no_claim"


def _truth(finding: Finding) -> str:
    is_theory = finding.fact == "inference" and not finding.misconceptions
    return principle_nearest(finding.quote) if is_theory else finding.explanation


def _figures(judged: list[Judged]) -> tuple[float, ...]:
    return tuple(each.claim.source.figure.value for each in judged if each.claim.source.figure)
