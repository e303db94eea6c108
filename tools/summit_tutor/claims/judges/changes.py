"""What the fit says of the change that some words describe."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.rulings import Unclear
from summit_tutor.claims.meaning import Meaning, Referent, Value
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.units import unit_named
from summit_tutor.claims.text.vocabulary import spaced
from summit_tutor.modeling import Change, Fit, NotApplicable, contrast

_NUDGE = 1e-4  # of a step, for the slope where it starts
_SMALL_SHARE = 0.25  # a relative change up to which textbooks use the slope in place of the exact effect

Conditions = tuple[tuple[str, float | str], ...]


@dataclass(frozen=True)
class Shift:
    """How a prediction moves, on average over the rows."""

    link: float  # on the scale of the linear predictor
    difference: float  # on the outcome's own scale
    ratio: float
    spread: tuple[float, float]  # of `link`, over the middle nine tenths of the rows

    @property
    def is_constant(self) -> bool:
        return math.isclose(*self.spread, rel_tol=1e-6, abs_tol=1e-12)

    def times(self, factor: float) -> "Shift":
        low, high = sorted(end * factor for end in self.spread)
        return Shift(self.link * factor, self.difference * factor, 1 + (self.ratio - 1) * factor, (low, high))


@dataclass(frozen=True)
class Effect:
    """A change in one predictor, and what follows from it."""

    column: str
    change: Change
    at: Conditions
    exact: Shift
    by_slope: Shift | None  # where it is also fair to multiply the step by the slope at its start

    @property
    def steps(self) -> float:
        """How many of the column's units the change is, or 1 if it has none."""
        start, end = self.change.start, self.change.end
        is_span = isinstance(start, float) and isinstance(end, float)
        return self.change.add or (float(end or 0) - float(start or 0) if is_span else 0) or 1

    def describe(self) -> str:
        change = self.change
        if change.end is not None:
            moved = f"Going from {_shown(change.start)} to {_shown(change.end)} in {self.column}"
        elif change.times is not None:
            moved = f"Multiplying {self.column} by {change.times:.4g}"
        else:
            moved = f"A {'rise' if (change.add or 0) > 0 else 'fall'} of {abs(change.add or 0):,.4g} in {self.column}"
        held = " and ".join(f"{column} at {_shown(value)}" for column, value in self.at)
        return f"{moved}, with {held}," if held else moved


def effect_described(meaning: Meaning, subject: Referent, facts: Facts) -> Effect:
    column = subject.column or ""
    if column not in facts.fit.spec.predictors:
        raise Unclear(f"{column or 'That'} is not a predictor in this model.", (column,))
    at = columns.conditions(meaning, facts)
    change = _change(meaning, subject, facts)
    if change.end is not None or not any(term.shape != "plain" for term in facts.fit.terms_of(column)):
        at.pop(column, None)
    return effect_of(facts.fit, column, change, tuple(sorted(at.items())))


@lru_cache(maxsize=2048)
def effect_of(fit: Fit, column: str, change: Change, at: Conditions = ()) -> Effect:
    exact, by_slope = _shift(fit, column, change, at), None
    if change.add is not None:
        by_slope = _shift(fit, column, replace(change, add=change.add * _NUDGE), at).times(1 / _NUDGE)
    elif change.times is not None and abs(change.times - 1) <= _SMALL_SHARE:
        by_slope = _shift(fit, column, replace(change, times=1 + (change.times - 1) * _NUDGE), at).times(1 / _NUDGE)
    return Effect(column, change, at, exact, by_slope)


def _shift(fit: Fit, column: str, change: Change, at: Conditions) -> Shift:
    try:
        before, after = contrast(fit, column, change, dict(at))
    except NotApplicable as error:
        raise Unclear(str(error), (column,)) from None
    if not (known := np.isfinite(before) & np.isfinite(after)).any():
        raise Unclear(f"The model has no prediction for that value of {column}.", (column,))
    before, after = before[known], after[known]
    means, moves = (float(fit.mean(before).mean()), float(fit.mean(after).mean())), after - before
    low, high = np.quantile(moves, [0.05, 0.95]).tolist()
    return Shift(float(moves.mean()), means[1] - means[0], means[1] / means[0] if means[0] else math.nan, (low, high))


def _change(meaning: Meaning, subject: Referent, facts: Facts) -> Change:
    column = subject.column or ""
    if meaning.kind == "result":  # whose start is a value of the response
        meaning = replace(meaning, start=None)
    if meaning.start and meaning.end:
        start, end = (columns.input_value(value, column, facts) for value in (meaning.start, meaning.end))
        return Change(start=start, end=end)
    if column in facts.fit.levels or columns.is_two_valued(column, facts):
        return _between_groups(meaning, subject, facts)
    is_a_fall = (meaning.change == "less") != (subject.side == "opposite")
    return _by_step(meaning.step or _one_unit(meaning, column, facts), -1 if is_a_fall else 1, subject, facts)


def _one_unit(meaning: Meaning, column: str, facts: Facts) -> Value:
    """Of the units that stand alone near the claim: the column's own, else one of its kind, else one of money."""
    own, said = unit_named(columns.unit_of_column(column, facts)), list(filter(None, map(unit_named, meaning.singly)))
    kinds = {own.dimension if own else None, "spread", "share" if columns.holds_percentages(column, facts) else None}
    fitting = [unit for unit in said if unit.dimension in kinds or (unit.name == "decade" and not own)]
    unit = own if own in said else next(iter(fitting), next((unit for unit in said if unit.dimension == "money"), None))
    return Value(Figure(1), "step", unit=unit.name if unit else None)


def _by_step(step: Value, sign: int, subject: Referent, facts: Facts) -> Change:
    column = subject.column or ""
    is_logged = any(term.shape == "log" for term in facts.fit.terms_of(column))
    if factor := _factor_of(step, sign, column, is_logged, facts):
        was_logged = not {"log", "ln"}.isdisjoint(spaced(column).split()) and not is_logged
        return Change(add=math.log(factor)) if was_logged else Change(times=factor)
    if subject.state == "log" and is_logged:
        return Change(times=math.exp(min(sign * step.figure.value, 50)))
    return Change(add=sign * columns.in_units_of(column, step.figure, step.unit, facts))


def _factor_of(step: Value, sign: int, column: str, is_logged: bool, facts: Facts) -> float | None:
    """What a relative step multiplies the column by. In a column of percentages, "1% more" is a point."""
    figure = step.figure
    if figure.value and (step.form == "factor" or figure.mark == "times"):
        return figure.value if sign > 0 or figure.value < 1 else 1 / figure.value
    is_in_points = columns.may_be_in_percent(column, facts)
    if (figure.mark == "percent" or step.form == "percent") and (is_logged or not is_in_points):
        return max(1 + sign * figure.value / (1 if figure.mark == "fraction" else 100), 1e-9)
    return None


def _between_groups(meaning: Meaning, subject: Referent, facts: Facts) -> Change:
    column = subject.column or ""
    end = _group(subject, [*meaning.conditions, meaning.end], column, facts)
    if end is None:
        raise Unclear(f"{column} has several levels, and the words do not say which is meant.", (column,))
    start = _group(meaning.versus, [meaning.start], column, facts)
    if start == end and subject.side == "itself":
        raise Unclear(f"The words seem to compare one side of {column} with itself.", (column,))
    if start is None or start == end:
        others = columns.sides(column, facts) if columns.is_two_valued(column, facts) else facts.fit.levels[column][:1]
        start = next((other for other in others if other != end), None)
    if start is None:
        raise Unclear(f"{end} is the reference level, and the words do not say what it is compared with.", (column,))
    is_reversed = meaning.change == "less" and subject.side == "itself"
    return Change(start=end, end=start) if is_reversed else Change(start=start, end=end)


def _group(named: Referent | None, values: list[Value | None], column: str, facts: Facts) -> float | str | None:
    """The level that a mention names, or else a figure does, as in "rank 2"."""
    level = columns.group_value(named, facts) if named and named.column == column else None
    given = [value for value in values if value and value.column == column and value.role != "step"]
    return columns.input_value(given[0], column, facts) if level is None and given else level


def _shown(value: float | str | None) -> str:
    return value if isinstance(value, str) else f"{value or 0:,.4g}"
