"""Whether the figures that a critique gives as the student's own really come from their fits."""

from collections.abc import Iterator
from dataclasses import replace

from summit_tutor.claims import Finding, Verdict
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.inventory import is_ordinary
from summit_tutor.grading.explainers.remarks import Critique

FACT = "own_comparison"
_SURE_OF_SPAN, _MAY_BE_FALSE, _SURE_OF_ROLE = 0.85, 0.75, 0.97
_NO_RESULT = ("none", "input", "other_figure")
_OF_ANY_CASE = ("prediction", "prob_low", "prob_high")  # that the student may have tried


def check_own_results(critique: Critique, fits: LabFits, on_page: set[float]) -> Iterator[Finding]:
    for sentence in critique.passage.sentences:
        if not (spans := critique.spans("my_result", within=sentence)):
            continue
        if own := _own_figures(critique, sentence):
            yield from _in_figures(critique, sentence, own, fits, on_page)
        elif any(span.confidence > _SURE_OF_SPAN for span in spans):
            yield from _in_words(critique, sentence, fits)


def _own_figures(critique: Critique, sentence: range) -> list[int]:
    """ "Its 4.18 is what I got" makes the page's figure theirs."""
    own = [i for i in critique.figures(sentence) if critique.is_own(i)]
    return own or (list(critique.figures(sentence)) if critique.spans("confirms", within=sentence) else [])


def _in_figures(
    critique: Critique, sentence: range, own: list[int], fits: LabFits, on_page: set[float]
) -> Iterator[Finding]:
    """A figure from the page, set beside a true one or an objection, is only being quoted.

    A false one among true ones may be a step in their working.
    """
    found = {i: finding for i in own if (finding := _on_figure(critique, i, critique.quote(sentence), fits))}
    objects = critique.point_at(own[0]) in critique.objections
    true = sum(finding.verdict == "met" for finding in found.values())
    is_set_beside = objects or true > 0
    for position, finding in found.items():
        if finding.verdict == "met" or not (is_set_beside and critique.passage.figures[position].value in on_page):
            is_in_good_company = finding.verdict == "wrong" and 2 * true >= len(found)
            yield replace(finding, verdict="unsure") if is_in_good_company else finding


def _in_words(critique: Critique, sentence: range, fits: LabFits) -> Iterator[Finding]:
    for claim in critique.claims(sentence, "my_result"):
        if (finding := fits.judge(claim)) and finding.verdict == "met":
            yield Finding(
                "met", critique.quote(sentence), "It compares the page with the student's fit or the lab.", FACT
            )


def _on_figure(critique: Critique, position: int, quote: str, fits: LabFits) -> Finding | None:
    """A figure that a fit gives in another role may have been misread, so it is false only on a surer reading."""
    finding, role = _as_a_claim(critique, position, fits), critique.role_at(position)[0]
    is_given = _is_given_by_a_fit(critique, position, fits)
    chance_false = finding.confidence if finding and finding.is_false_as_read else 0
    if (finding and finding.verdict == "met") or (is_given and chance_false < _MAY_BE_FALSE):
        return Finding("met", quote, "The figure is in the student's fit.", FACT)
    if role in _NO_RESULT:
        return None
    is_easily_misread = role in _OF_ANY_CASE or bool(is_given and finding and finding.about)
    is_false = chance_false >= (_SURE_OF_ROLE if is_given else _MAY_BE_FALSE) and not is_easily_misread
    why = f"No fit gives {critique.passage.tokens[position].words} for that."
    verdict: Verdict = "wrong" if is_false else "unsure"
    return Finding(verdict, quote, why, FACT, confidence=chance_false, is_false_as_read=chance_false > 0)


def _as_a_claim(critique: Critique, position: int, fits: LabFits) -> Finding | None:
    """The nearest with that figure, which the page may be said to give for something else."""
    value, start = critique.passage.figures[position].value, critique.passage.tokens[position].start
    claims = (claim for claim in critique.all_claims if claim.source.figure and claim.source.figure.value == value)
    nearest = sorted(claims, key=lambda claim: (claim.source.start > start, abs(start - claim.source.start)))
    return next(filter(None, map(fits.judge, nearest)), None)


def _is_given_by_a_fit(critique: Critique, position: int, fits: LabFits) -> bool:
    passage, point = critique.passage, critique.point_at(position)
    beside = [other for i, other in passage.figures.items() if i in point]
    return is_ordinary(passage.figures[position], fits, passage.terms_in(point), beside)
