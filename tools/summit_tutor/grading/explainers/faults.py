"""The signs that tell an error on a page from a misreading. Most seeming errors are true figures of another kind."""

import math
from collections.abc import Sequence
from dataclasses import replace

from scipy.special import logit

from summit_tutor.claims import Figure, ParsedClaim, longest_in, values_in
from summit_tutor.grading.explainers.context import AT_A_CUTOFF, Judged, JudgedSentence
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.inventory import follows_from, is_ordinary, is_worked_out
from summit_tutor.grading.explainers.signs import Signs, is_rendering_of
from summit_tutor.modeling import QUANTITIES

_IN_VIEW = 3  # sentences on each side
_SHORT_PAGE, _LONG_PAGE = 20, 150  # sentences
_OWN_SHARE = 0.5  # so that a kind with few examples keeps near the weight of its sort
_THREE_DIGITS, _SUREST = 100, 0.999
_OF_ONE_COLUMN = ("effect", "coef", "ratio", "p_value", "std_err", "ci_low", "ci_high")
_SELDOM_THE_POINT = ("t_stat", "std_err", "ci_low", "ci_high", "min", "max", "flagged", "cleared", "rows", "events")


def signs_of_faults(sentences: Sequence[JudgedSentence], number: int, fits: LabFits) -> list[tuple[Judged, Signs]]:
    """Of each claim in one sentence that is false as it was read."""
    sentence = sentences[number]
    before, after = sentences[max(number - _IN_VIEW, 0) : number], sentences[number + 1 : number + 1 + _IN_VIEW]
    found: list[tuple[Judged, Signs]] = []
    for fault in sentence.faults:
        signs = _of_any_claim(fault, sentence, len(sentences))
        if (figure := fault.claim.source.figure) and "is_a_figure" in signs:
            signs |= _of_company(fault, sentence, [*before, *after], fits)
            signs |= {} if fault.finding.misconceptions else _of_figure(figure, fault, sentence, before, fits)
        elif "is_a_sum" not in signs:
            signs |= _of_words(sentence)
        found.append((fault, signs))
    return found


def _of_any_claim(fault: Judged, sentence: JudgedSentence, sentences: int) -> dict[str, float]:
    """A long page has no more errors than a short one, and many more chances to be misread."""
    return {
        _sort(fault): 1,
        f"reads_as_{fault.kind}": _OWN_SHARE,
        "is_a_quotation": sentence.read.text.endswith(("”", '"')),
        "confidence": float(logit(min(max(fault.finding.confidence, 0.05), _SUREST))) / 3,
        "is_a_known_slip": bool(fault.finding.misconceptions),
        "length_of_page": math.log(min(max(sentences, _SHORT_PAGE), _LONG_PAGE) / _LONG_PAGE),
    }


def _sort(fault: Judged) -> str:
    if fault.meaning is None:
        return "is_a_sum"
    if fault.finding.fact in ("held_out", "causation"):
        return "is_invented"
    if fault.claim.source.figure:
        return "is_a_figure"
    return "is_theory" if fault.finding.fact == "inference" else "is_in_words"


def _of_words(sentence: JudgedSentence) -> dict[str, float]:
    passage = sentence.read.passage
    return {
        "words_have_a_turn": bool(passage.find(range(len(passage.tokens)), "NOT", "TURN")),
        "words_beside_figures": sentence.read.has_figure,
    }


def _of_figure(
    figure: Figure, fault: Judged, sentence: JudgedSentence, before: Sequence[JudgedSentence], fits: LabFits
) -> dict[str, float]:
    """Whether something other than an error would account for it."""
    passage, kind = sentence.read.passage, fault.kind
    named, beside = passage.terms_in(range(len(passage.tokens))), list(passage.figures.values())
    columns = [*fault.finding.about, *named]
    earlier = [each for other in before for each in other.read.passage.figures.values()]
    is_exact = not figure.in_words and figure.value >= _THREE_DIGITS * figure.place
    is_given = not figure.in_words and is_ordinary(figure, fits, columns, beside)
    return {
        "names_its_quantity": _names_its_quantity(fault, passage.text),
        "is_exact": is_exact,
        "is_a_small_count": figure.in_words or (figure.place == 1 and figure.value <= 10 and not figure.mark),
        "is_given_by_a_fit": is_given,
        "is_another_cell": is_given and is_exact and kind in AT_A_CUTOFF,
        "is_worked_out": not is_given and is_worked_out(figure, fits, columns),
        "follows_from_others": follows_from(figure, [*earlier, *beside]),
        "is_seldom_the_point": kind in _SELDOM_THE_POINT,
        "is_given_for_another_step": is_given and bool(fault.meaning and fault.meaning.step),
        "names_no_column": kind in _OF_ONE_COLUMN and len(named) != 1,
    }


def _names_its_quantity(fault: Judged, text: str) -> bool:
    quantities = filter(None, map(QUANTITIES.get, (fault.kind, *fault.finding.also)))
    return any(longest_in(text, quantity.names) for quantity in quantities)


def _of_company(
    fault: Judged, sentence: JudgedSentence, around: Sequence[JudgedSentence], fits: LabFits
) -> dict[str, float]:
    """Errors come singly, among figures that hold. A table that was misread is false all through."""
    if any(_have_changed_places(fault, other, fits) for each in (sentence, *around) for other in each.faults):
        return {"is_swapped": 1}
    nearby = [each for other in around for each in other.judged if each.claim.source.figure]
    return {
        "other_figures_unsettled": math.sqrt(_unsettled_beside(fault, sentence)),
        "like_faults_nearby": math.sqrt(
            sum(each.kind == fault.kind and each.finding.is_false_as_read for each in nearby)
        ),
        "figures_unsettled_nearby": math.sqrt(sum(each.finding.verdict != "met" for each in nearby)),
        "figures_right_nearby": math.sqrt(sum(each.finding.verdict == "met" for each in nearby)),
    }


def _unsettled_beside(fault: Judged, sentence: JudgedSentence) -> int:
    """The numerals of its sentence that are neither confirmed nor part of a known slip."""
    held = (each for each in sentence.judged if each.finding.verdict == "met" or each.finding.misconceptions)
    settled = {figure.value for each in (fault, *held) for figure in _figures_in(each)}
    return sum(not (figure.in_words or figure.value in settled) for figure in sentence.read.passage.figures.values())


def _have_changed_places(first: Judged, second: Judged, fits: LabFits) -> bool:
    """Each would be true with the other's figure."""

    def is_true_with(judged: Judged, other: Judged) -> bool:
        if not (judged.meaning and other.meaning and other.meaning.figure and judged.meaning.figure):
            return False
        if not any(is_rendering_of(other.meaning.figure, truth) for truth in values_in(judged.finding.explanation)):
            return False  # which is far quicker to see
        finding = fits.judge(ParsedClaim(judged.claim.source, replace(judged.meaning, figure=other.meaning.figure)))
        return finding is not None and finding.verdict == "met"

    return first is not second and is_true_with(first, second) and is_true_with(second, first)


def _figures_in(judged: Judged) -> list[Figure]:
    """Its own, and its steps and conditions."""
    values = (meaning.step, meaning.start, meaning.end, *meaning.conditions) if (meaning := judged.meaning) else ()
    return list(filter(None, [judged.claim.source.figure, *(value.figure for value in values if value)]))
