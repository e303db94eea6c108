"""Whether a meaning is true of a fit. No judge sees any wording."""

from dataclasses import replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import (  # noqa: F401 (each registers its judges)
    classifier,
    coefficients,
    curves,
    effects,
    measures,
    predictions,
    rankings,
    selection,
    terms,
    variation,
)
from summit_tutor.claims.judges.rulings import JUDGES, Ruling
from summit_tutor.claims.judges.stances import rule_on_stance
from summit_tutor.claims.meaning import Meaning

__all__ = ["Ruling", "rule_on"]

_OF_THE_EVENT = ("base_rate", "catch_rate", "precision", "flagged", "other_cutoff", "shape")
_WELL_PUT_AS_BOUNDS = ("p_value", "model_p", "caught", "missed", "r2_change")
_NEAR_A_BOUND = 0.33


def rule_on(meaning: Meaning, facts: Facts) -> list[Ruling]:
    """Empty if the meaning says nothing of this fit, as when it only denies what is false."""
    rulings = _rulings(meaning, facts)
    if meaning.polarity == "denied":
        return [replace(ruling, true=False, misconceptions=(), caution=None) for ruling in rulings if ruling.true]
    if facts.is_mirrored:
        said = f'This fit counts "{facts.fit.event}" as the event, so recode the outcome as 0 and 1 to check this.'
        rulings = [replace(r, true=None, explanation=said) if r.fact in _OF_THE_EVENT else r for r in rulings]
    if meaning.figure and meaning.figure.bound and meaning.kind not in _WELL_PUT_AS_BOUNDS:
        near = replace(meaning, figure=replace(meaning.figure, bound=None, hedged=False, tolerance=_NEAR_A_BOUND))
        if not any(ruling.true for ruling in _rulings(near, facts)):  # "more than double" says little of ten times
            return [replace(ruling, partial=True) for ruling in rulings]
    return rulings


def _rulings(meaning: Meaning, facts: Facts) -> list[Ruling]:
    return [ruling for judge in (rule_on_stance, *JUDGES.get(meaning.kind, ())) for ruling in judge(meaning, facts)]
