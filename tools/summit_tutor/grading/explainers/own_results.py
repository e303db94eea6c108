"""Whether the figures that a critique gives as the student's own really come from their fits."""

from collections.abc import Iterator

from summit_tutor.claims import Finding
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.inventory import is_ordinary
from summit_tutor.grading.explainers.remarks import Critique

FACT = "own_comparison"
_SURE_OF_SPAN, _SURE_OF_ROLE = 0.85, 0.97
_NO_RESULT = ("none", "input", "other_figure")
_OF_ANY_CASE = ("prediction", "prob_low", "prob_high")  # that the student may have tried


def check_own_results(critique: Critique, fits: LabFits, on_page: set[float]) -> Iterator[Finding]:
    figures = critique.passage.figures
    for sentence in critique.passage.sentences:
        if not (spans := critique.spans("my_result", within=sentence)):
            continue
        quote, own = critique.quote(sentence), [i for i in critique.figures(sentence) if critique.is_own(i)]
        if not own and critique.spans("confirms", within=sentence):  # "its 4.18 is what I got" makes the figure theirs
            own = list(critique.figures(sentence))
        found = {i: finding for i in own if (finding := _on_figure(critique, i, quote, fits))}
        is_set_beside = any(finding.verdict == "met" for finding in found.values()) or critique.objects(sentence)
        yield from (
            f for i, f in found.items() if f.verdict == "met" or not (is_set_beside and figures[i].value in on_page)
        )
        if not own and any(span.confidence > _SURE_OF_SPAN for span in spans):
            yield from _in_words(critique, sentence, fits)


def _in_words(critique: Critique, sentence: range, fits: LabFits) -> Iterator[Finding]:
    for claim in critique.claims(sentence, "my_result"):
        if (finding := fits.judge(claim)) and finding.verdict == "met":
            yield Finding(
                "met", critique.quote(sentence), "It compares the page with the student's fit or the lab.", FACT
            )


def _on_figure(critique: Critique, position: int, quote: str, fits: LabFits) -> Finding | None:
    passage, figure = critique.passage, critique.passage.figures[position]
    point = next(point for point in critique.points if position in point)
    claims = (
        claim for claim in critique.all_claims if claim.source.figure and claim.source.figure.value == figure.value
    )
    finding = next(filter(None, (fits.judge(claim) for claim in claims)), None)
    is_false = finding is not None and finding.verdict == "wrong"
    is_surely_false = (
        finding is not None and is_false and finding.confidence >= _SURE_OF_ROLE and not finding.misconceptions
    )
    beside = [other for i, other in passage.figures.items() if i in point]
    is_given = is_ordinary(figure, fits, passage.terms_in(point), beside)
    if (finding and finding.verdict == "met") or (is_given and not is_surely_false):
        return Finding("met", quote, "The figure is in the student's fit.", FACT)
    if critique.role_at(position)[0] in _NO_RESULT:
        return None
    why = f"No fit gives {passage.tokens[position].words} for that."
    is_false = is_false and not is_given and critique.role_at(position)[0] not in _OF_ANY_CASE
    return Finding("wrong" if is_false else "unsure", quote, why, FACT)
