"""Reasons and conclusions in words, by the stances that the engine and the course list."""

from collections.abc import Iterator

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.classifier import cutoff_of
from summit_tutor.claims.judges.rulings import Ruling
from summit_tutor.claims.judges.selection import describe_cluster
from summit_tutor.claims.meaning import Meaning
from summit_tutor.claims.stances import GENERAL_STANCES


def rule_on_stance(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    kind = _as_its_figure_says(meaning, facts)
    stance = facts.stances.get(kind) or GENERAL_STANCES.get(kind)
    if stance is None or (stance.families and facts.fit.family not in stance.families):
        return
    is_of_another = meaning.subjects and all(subject.is_foreign for subject in meaning.subjects)
    if is_of_another or columns.responds(meaning, facts) == "foreign":
        return  # a reason must be about this model
    if stance.of_collinear and len(meaning.columns) > 1 and set(meaning.columns).isdisjoint(facts.cluster):
        yield Ruling(stance.fact, False, describe_cluster(facts), from_fit=False)
        return
    if stance.needs_predictors > len(facts.fit.spec.predictors):
        return
    true, explanation, fact = stance.is_sound, stance.why or "This is sound.", stance.fact
    if condition := stance.when or stance.unless:
        cutoff = cutoff_of(meaning, facts) if fact == "catch_rate" else facts.cutoff
        if (state := facts.test(condition, cutoff)) is None:
            return
        true, explanation = state[0] == (stance.when is not None), f"{stance.why} {state[1]}".strip()
        fact = fact if cutoff == facts.cutoff else "other_cutoff"
    slips = (stance.misconception,) if stance.misconception else ()
    from_fit = meaning.kind in GENERAL_STANCES
    yield Ruling(fact, true, explanation, misconceptions=slips, partial=stance.partial, from_fit=from_fit)


def _as_its_figure_says(meaning: Meaning, facts: Facts) -> str:
    """The network sees no values, so it cannot tell which way "move the cutoff to 0.3" goes."""
    proposed = [figure.share for figure in meaning.given("cutoff") if figure.share != facts.cutoff]
    if meaning.kind not in ("lower_cutoff", "raise_cutoff") or not proposed:
        return meaning.kind
    return "lower_cutoff" if proposed[0] < facts.cutoff else "raise_cutoff"
