"""Whether a meaning is true of a fit. No judge sees any wording."""

from dataclasses import replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import (  # noqa: F401 (each registers its judges)
    classifier,
    curves,
    effects,
    measures,
    predictions,
    selection,
    terms,
    variation,
)
from summit_tutor.claims.judges.rulings import JUDGES, Ruling
from summit_tutor.claims.judges.stances import rule_on_stance
from summit_tutor.claims.meaning import Meaning

__all__ = ["Ruling", "rule_on"]


def rule_on(meaning: Meaning, facts: Facts) -> list[Ruling]:
    """Empty if the meaning says nothing of this fit, as when it only denies what is false."""
    rulings = [ruling for judge in (rule_on_stance, *JUDGES.get(meaning.kind, ())) for ruling in judge(meaning, facts)]
    if meaning.polarity == "denied":
        return [replace(ruling, true=False, misconceptions=(), caution=None) for ruling in rulings if ruling.true]
    return rulings
