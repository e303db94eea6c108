"""Claims on how an effect changes along its column or with a second one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.changes import effect_described, effect_of
from summit_tutor.claims.judges.effects import is_on_a_slope
from summit_tutor.claims.judges.rulings import Ruling, Unclear, judge, or_unsure
from summit_tutor.claims.meaning import Meaning, Referent
from summit_tutor.modeling import Change, Estimand, value_of

_FACT = "shape"
_ABOUT_ONE = 0.1  # how far an elasticity may be from 1, and still be in proportion


@judge("flattens", "steepens", "constant_slope", "peaks", "bottoms_out")
@or_unsure(_FACT)
def bend(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    column, fit = _curved_column(meaning, facts), facts.fit
    values = np.quantile(fit.arrays[column], [0.02, 0.5, 1])
    step = Change(add=float(np.ptp(values)) * 1e-4)
    on_outcome = fit.family == "ols" and not all(term.shape == "plain" for term in fit.terms_of(column))
    shifts = [effect_of(fit, column, step, ((column, float(value)),)).exact for value in values]
    low, middle, high = ((s.difference if on_outcome else s.link) / (step.add or 1) for s in shifts)
    is_straight = bool(np.isclose(low, high, rtol=1e-4, atol=0))
    true = {
        "flattens": not is_straight and abs(middle) < abs(low),
        "steepens": not is_straight and abs(middle) > abs(low),
        "constant_slope": is_straight and all(shift.is_constant for shift in shifts),
        "peaks": high < low and value_of(fit, Estimand("turning_point", column)) is not None,
        "bottoms_out": high > low and value_of(fit, Estimand("turning_point", column)) is not None,
    }[meaning.kind]
    is_by_link = is_straight and bool(facts.log_base)  # the outcome itself then does curve
    explanation = f"The slope in {column} is {low:.4g} at {values[0]:.4g}, and {high:.4g} at {values[2]:.4g}."
    yield Ruling(_FACT, None if is_by_link and not true else true, explanation, (column,))


@judge("turning_point")
@or_unsure(_FACT)
def turning_point(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    assert meaning.figure is not None
    column = _curved_column(meaning, facts)
    point = value_of(facts.fit, Estimand("turning_point", column, at=columns.conditions(meaning, facts)))
    if point is None:
        yield Ruling(_FACT, False, f"The fit has no turning point in {column}.", (column,))
        return
    scale = columns.in_units_of(column, meaning.figure, meaning.unit, facts) / (meaning.figure.value or 1)
    true = meaning.figure.scaled(scale).loosened(0.01).matches_signed(point)
    yield Ruling(_FACT, true, f"The curve turns where {column} is {point:,.4g}.", (column,))


@judge("elastic", "inelastic", "proportional")
@or_unsure(_FACT)
def proportion(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    column = _curved_column(meaning, facts)
    elasticity = (effect_of(facts.fit, column, Change(times=1.001)).exact.ratio - 1) / 0.001
    is_about_one = abs(abs(elasticity) - 1) < _ABOUT_ONE
    true = is_about_one if meaning.kind == "proportional" else (abs(elasticity) > 1) == (meaning.kind == "elastic")
    yield Ruling(_FACT, true, f"The elasticity with respect to {column} is {elasticity:.3g}.", (column,))


@judge("strengthens", "weakens")
@or_unsure(_FACT)
def moderation(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    pair = [*columns.predictors_named(meaning, facts), *filter(None, [meaning.versus])]
    if len(pair) < 2 and len(crossed := [t.columns for t in facts.fit.slopes if t.shape == "interaction"]) == 1:
        pair += [Referent(column) for column in crossed[0] if column not in [each.column for each in pair]]
    if len(pair) < 2:
        raise Unclear("It is not clear which two predictors this is about.")
    change, said = _change_in_slope(
        Meaning("effect"), columns.other_predictor(pair[1], facts), columns.other_predictor(pair[0], facts), facts
    )
    slope = effect_described(Meaning("effect"), pair[0], facts).exact.link
    true = (change > 0) == (meaning.kind == "strengthens") and change != 0
    yield Ruling(_FACT, None if slope < 0 and change and not true else true, said, meaning.columns)


@judge("effect")
@or_unsure(_FACT)
def effect_on_slope(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    if is_on_a_slope(meaning, facts) and meaning.figure:
        change, said = _change_in_slope(
            meaning, columns.one_predictor(meaning, facts), columns.other_predictor(meaning.response, facts), facts
        )
        sign = meaning.figure.sign or {"down": -1, "either": 0}.get(meaning.direction, 1)
        yield Ruling(_FACT, sign * change >= 0 and meaning.figure.loosened(0.02).matches(change), said, meaning.columns)


def _change_in_slope(meaning: Meaning, moved: Referent, sloped: Referent, facts: Facts) -> tuple[float, str]:
    moving, unit = effect_described(meaning, moved, facts), effect_described(Meaning("effect"), sloped, facts)
    change, column = moving.change, moving.column
    start = change.start if change.start is not None else float(np.median(facts.fit.arrays[column]))
    end = change.end if change.end is not None else float(start) * (change.times or 1) + (change.add or 0)
    before, after = (effect_of(facts.fit, unit.column, unit.change, ((column, at),)).exact.link for at in (start, end))
    moves = 0 if np.isclose(before, after, rtol=1e-9, atol=0) else after - before
    return moves, f"{replace(moving, at=()).describe()} changes the slope of {unit.column} by {moves:+.4g}."


def _curved_column(meaning: Meaning, facts: Facts) -> str:
    """The one named, or else the only one that does not enter in a straight line."""
    curved = {term.columns[0] for term in facts.fit.slopes if term.shape in ("log", "power")}
    is_implied = len(curved) == 1 and not columns.predictors_named(meaning, facts)
    column = curved.pop() if is_implied else columns.one_predictor(meaning, facts).column or ""
    if column in facts.fit.levels:
        raise Unclear(f"{column} holds categories, so it has no curve.", (column,))
    return column
