"""Holds the constants in a page's scripts against the fits, wherever several of one fit's stand together."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from summit_tutor.claims import Figure
from summit_tutor.files.pages import Constant, Constants
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.statements import Statement
from summit_tutor.modeling import Fit, Term, format_figure

_SCALES = (1, 0.01)  # per unit and per percentage point
_SCALES_OF_MONEY, _TINY = (100, 1000, 10_000), 0.001  # for a coefficient as small as one per dollar is
_FEWEST_RIGHT, _FEWEST_DIGITS, _LIKE_A_NAME = 2, 3, 90
_INTERCEPT = re.compile(r"(?i).?|.*(?:intercept|const|base|bias|0).*|int|icpt|score|logit")


def on_constants(runs: Sequence[Constants], fits: LabFits, first_block: int) -> Iterator[Statement]:
    for block, run in enumerate(runs, start=first_block):
        placed = {facts.fit: _placed(run, facts.fit) for facts in fits.facts}
        present = [fit for fit, terms in placed.items() if len(terms) >= _FEWEST_RIGHT]
        strays = [c for c in run if len(_digits(c.numeral)) > 1 and not any(_placed((c,), fit) for fit in present)]
        closest_last = sorted(present, key=lambda fit: (len(placed[fit]), -len(fit.terms)))
        for fit in {fit.family: fit for fit in closest_last}.values():
            yield from _statements(run, block, strays, fit, [term for term in fit.terms if term not in placed[fit]])


def _statements(
    run: Constants, block: int, strays: list[Constant], fit: Fit, absent: list[Term]
) -> Iterator[Statement]:
    """`strays` are the constants that are no term's, and `absent` the terms that have none."""
    faults = {constant: term for constant in strays if (term := _meant_for(constant, absent, len(strays) == 1))}
    for constant, term in faults.items():
        yield Statement(
            quote=constant.source,
            block=block,
            status="wrong",
            truth=f"The script has {constant.numeral} for {term.name}; its coefficient is {format_figure(term.coef)}.",
            about=term.columns,
            false_figures=(abs(float(constant.numeral)),),
            chance_false=1,
            is_certain=_is_a_slip(constant, term) or any(constant.source == c.source for c in run if c != constant),
        )
    sound = [c for c in run if _placed((c,), fit) and c.source not in {stray.source for stray in strays}]
    if sound:
        quote, figures = " ".join(dict.fromkeys(c.source for c in sound)), tuple(abs(float(c.numeral)) for c in sound)
        yield Statement(quote=quote, block=block, status="right", true_figures=figures)


def _placed(run: Constants, fit: Fit) -> list[Term]:
    return [term for term in fit.terms if any(_is_of(constant, term) for constant in run)]


def _is_of(constant: Constant, term: Term) -> bool:
    """One digit, as in a slider's step, matches too much by chance."""
    figure = Figure.of_numeral(constant.numeral).loosened(0.02)
    is_signed = (figure.sign < 0) == (term.coef < 0) and len(_digits(constant.numeral)) > 1
    scales = (*_SCALES, *_SCALES_OF_MONEY * (abs(term.coef) < _TINY)) if term.parts else (1,)
    return is_signed and any(figure.matches(term.coef * scale) for scale in scales)


def _meant_for(constant: Constant, absent: list[Term], is_the_only_stray: bool) -> Term | None:
    """An intercept that goes with only some of the slopes may hold the others at their means."""
    slopes = [term for term in absent if term.parts]
    if slipped := [term for term in slopes or absent if _is_a_slip(constant, term)]:
        return slipped[0]
    if not is_the_only_stray:
        return None
    words = [word.lower() for word in re.findall(r"[A-Za-z][a-z]{2,}", constant.name)]
    named = [term for term in slopes if any(fuzz.partial_ratio(w, term.name.lower()) >= _LIKE_A_NAME for w in words)]
    if len(absent) == 1 and (constant.name if slopes else _INTERCEPT.fullmatch(constant.name)):
        return absent[0]
    return named[0] if len(named) == 1 else None


def _is_a_slip(constant: Constant, term: Term) -> bool:
    """The term's digits with another sign or point, or its size with one digit changed or two swapped."""
    digits = _digits(constant.numeral)
    right = _digits(f"{term.coef:.{len(digits) - 1}e}")
    is_of_that_size = 0.1 < float(constant.numeral) / (term.coef or 1) < 10
    is_near = is_of_that_size and len(digits) > _FEWEST_DIGITS and OSA.distance(digits, right) == 1
    may_be_multiplied_out = not constant.name and bool(term.parts)  # as for a case whose value is 0.1
    return len(digits) >= _FEWEST_DIGITS and (is_near or (digits == right and not may_be_multiplied_out))


def _digits(numeral: str) -> str:
    return re.sub(r"e.*|\D", "", numeral).lstrip("0")
