"""Claims on how one effect compares with another, or changes along its column or with a second one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.changes import effect_described, effect_of
from summit_tutor.claims.judges.effects import is_on_a_slope
from summit_tutor.claims.judges.rulings import Judge, Ruling, Unclear, judge
from summit_tutor.claims.meaning import Meaning, Referent
from summit_tutor.modeling import Change, Estimand, value_of

_FACT = "shape"


def _or_unsure(rule: Judge) -> Judge:
    def ruling(meaning: Meaning, facts: Facts) -> list[Ruling]:
        try:
            return list(rule(meaning, facts))
        except Unclear as unclear:
            return [Ruling(_FACT, None, str(unclear), unclear.about)]

    return ruling


@judge("bigger_effect", "biggest_effect")
@_or_unsure
def ranking(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    subject = _subject(meaning, facts)
    others = [Referent(column) for column in facts.fit.spec.predictors if column != subject.column]
    if meaning.kind == "bigger_effect":
        others = [_second(meaning.versus, facts)]
    sizes = [abs(effect_described(Meaning("effect"), each, facts).exact.link) for each in (subject, *others)]
    shown = ", ".join(f"{each.column} {size:.4g}" for each, size in zip((subject, *others), sizes, strict=True))
    spreads = [size * _spread(each, facts) for each, size in zip((subject, *others), sizes, strict=True)]
    is_biggest, in_spreads = sizes[0] == max(sizes), spreads[0] == max(spreads)
    # The biggest of all may well mean for a standard deviation, since the columns have different units.
    true = is_biggest if is_biggest == in_spreads or meaning.kind == "bigger_effect" else None
    yield Ruling(_FACT, true, f"For each unit, the sizes of the effects are: {shown}.", meaning.columns)


@judge("flattens", "steepens", "constant_slope", "peaks", "bottoms_out")
@_or_unsure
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
@_or_unsure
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


@judge("elastic", "inelastic")
@_or_unsure
def proportion(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    column = _curved_column(meaning, facts)
    elasticity = (effect_of(facts.fit, column, Change(times=1.001)).exact.ratio - 1) / 0.001
    true = (abs(elasticity) > 1) == (meaning.kind == "elastic")
    yield Ruling(_FACT, true, f"The elasticity with respect to {column} is {elasticity:.3g}.", (column,))


@judge("strengthens", "weakens")
@_or_unsure
def moderation(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    pair = [*columns.predictors_named(meaning, facts), *filter(None, [meaning.versus])]
    if len(pair) < 2 and len(crossed := [t.columns for t in facts.fit.slopes if t.shape == "interaction"]) == 1:
        pair += [Referent(column) for column in crossed[0] if column not in [each.column for each in pair]]
    if len(pair) < 2:
        raise Unclear("It is not clear which two predictors this is about.")
    change, said = _change_in_slope(Meaning("effect"), _second(pair[1], facts), _second(pair[0], facts), facts)
    slope = effect_described(Meaning("effect"), pair[0], facts).exact.link
    true = (change > 0) == (meaning.kind == "strengthens") and change != 0
    yield Ruling(_FACT, None if slope < 0 and change and not true else true, said, meaning.columns)


@judge("effect")
@_or_unsure
def effect_on_slope(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    if is_on_a_slope(meaning, facts) and meaning.figure:
        change, said = _change_in_slope(meaning, _subject(meaning, facts), _second(meaning.response, facts), facts)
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


def _subject(meaning: Meaning, facts: Facts) -> Referent:
    if not (named := columns.predictors_named(meaning, facts)):
        raise Unclear("It is not clear which predictor this is about.")
    return named[0]


def _second(referent: Referent | None, facts: Facts) -> Referent:
    if referent is None or referent.column not in facts.fit.spec.predictors:
        raise Unclear("It is not clear which other predictor this is about.")
    return referent


def _curved_column(meaning: Meaning, facts: Facts) -> str:
    """The one named, or else the only one that does not enter in a straight line."""
    curved = {term.columns[0] for term in facts.fit.slopes if term.shape in ("log", "power")}
    is_implied = len(curved) == 1 and not columns.predictors_named(meaning, facts)
    column = curved.pop() if is_implied else _subject(meaning, facts).column or ""
    if column in facts.fit.levels:
        raise Unclear(f"{column} holds categories, so it has no curve.", (column,))
    return column


def _spread(referent: Referent, facts: Facts) -> float:
    column = referent.column or ""
    return 0.5 if column in facts.fit.levels else float(facts.fit.arrays[column].std())
