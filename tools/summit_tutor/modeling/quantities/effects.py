"""What the fit predicts, and how that changes with a column."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from summit_tutor.modeling.contrasts import (
    Change,
    NotApplicable,
    contrast,
    require_conditions,
    require_predictor,
    starting_value,
)
from summit_tutor.modeling.expressions import derivative
from summit_tutor.modeling.fit import Fit
from summit_tutor.modeling.prediction import complete_case, predict, score_case
from summit_tutor.modeling.quantities.registry import Estimand, quantity
from summit_tutor.modeling.quantities.selection import column_of, term_of
from summit_tutor.modeling.quantities.snippets import as_in_table, mean_of, rows_with, score_of

_GRID = 41  # points at which a curve is searched for a turn


def _prediction_code(fit: Fit, asked: Estimand) -> str:
    value = {"link": score_of(fit, "case"), "odds": f"np.exp({score_of(fit, 'case')})"}.get(asked.scale or "")
    case = as_in_table(fit, complete_case(fit, asked.at))
    return f"case = pd.DataFrame([{case!r}])\nnp.asarray({value or mean_of(fit, 'case')})[0]"


@quantity(
    *("prediction", "predicted value", "predicted probability"),
    subject="predictions",
    unit="outcome",
    scales=("outcome", "link", "odds"),
    code=_prediction_code,
)
def prediction(fit: Fit, asked: Estimand) -> float:
    """At the conditions, with each other column at its median or reference level."""
    require_conditions(fit, asked.at)
    if asked.scale in (None, "outcome"):
        return predict(fit, asked.at)
    score = score_case(fit, asked.at)
    return score if asked.scale == "link" else float(np.exp(score))


def _change(fit: Fit, asked: Estimand) -> Change:
    column = column_of(fit, asked)
    if asked.change or column not in fit.levels:
        return asked.change or Change(add=1)
    if asked.term and (level := term_of(fit, asked).level):
        return Change(end=level)
    if len(fit.levels[column]) > 2:
        raise NotApplicable(f"{column} has an effect for each of its levels, so that needs a level.")
    return Change(start=fit.levels[column][0], end=fit.levels[column][1])


def _effect_code(fit: Fit, asked: Estimand) -> str:
    column, change = column_of(fit, asked), _change(fit, asked)
    start = starting_value(fit, column, change, asked.at)
    if change.end is None:
        moved = f"before[{column!r}] " + (f"* {change.times!r}" if change.add is None else f"+ {change.add!r}")
    else:
        moved = repr(as_in_table(fit, {column: change.end})[column])
    of = score_of if asked.scale in ("link", "odds_ratio") else mean_of
    compared = f"({of(fit, 'after')}) {'/' if asked.scale == 'ratio' else '-'} ({of(fit, 'before')})"
    return (
        f"before = {rows_with(fit, asked.at if start is None else {**asked.at, column: start})}\n"
        f"after = before.assign(**{{{column!r}: {moved}}})\n"
        f"np.mean({f'np.exp({compared})' if asked.scale == 'odds_ratio' else compared})"
    )


@quantity(
    "effect",
    subject="predictions",
    unit="outcome",
    scales=("difference", "link", "ratio", "odds_ratio"),
    code=_effect_code,
)
def effect(fit: Fit, asked: Estimand) -> float:
    """The difference or ratio of each row's two predictions, averaged over the rows."""
    before, after = contrast(fit, column_of(fit, asked), _change(fit, asked), asked.at)
    match asked.scale:
        case "link":
            return float(np.mean(after - before))
        case "odds_ratio":
            return float(np.mean(np.exp(after - before)))
        case "ratio":
            return float(np.mean(fit.mean(after) / fit.mean(before)))
    return float(np.mean(fit.mean(after) - fit.mean(before)))


def _numeric_column(fit: Fit, asked: Estimand) -> str:
    require_predictor(fit, column := column_of(fit, asked))
    require_conditions(fit, asked.at)
    if column in fit.levels:
        raise NotApplicable(f"{column} holds categories, so it has no slope.")
    return column


def _slope_lines(fit: Fit, asked: Estimand, of: Callable[[Fit, str], str]) -> str:
    """Defines `slope(x)`, the average rate of change when the column is x."""
    column = column_of(fit, asked)
    return (
        f"cases = {rows_with(fit, asked.at)}\n"
        "def slope(x):\n"
        f"    step = 1e-6 * np.where(x == 0, rows[{column!r}].std(), np.abs(x))\n"
        f"    low, high = (cases.assign(**{{{column!r}: x + shift}}) for shift in (-step, step))\n"
        f"    return np.mean((({of(fit, 'high')}) - ({of(fit, 'low')})) / (2 * step))\n"
    )


def _slope_code(fit: Fit, asked: Estimand) -> str:
    return f"{_slope_lines(fit, asked, score_of)}slope(cases[{column_of(fit, asked)!r}])"


@quantity("slope", subject="predictions", code=_slope_code)
def slope(fit: Fit, asked: Estimand) -> float:
    """The derivative of the linear predictor at the conditions, averaged over the rows."""
    return float(fit.slope(_numeric_column(fit, asked), asked.at).mean())


def _marginal_code(fit: Fit, asked: Estimand) -> str:
    if column_of(fit, asked) in fit.levels:
        return _effect_code(fit, replace(asked, scale="difference"))
    return f"{_slope_lines(fit, asked, mean_of)}slope(cases[{column_of(fit, asked)!r}])"


@quantity("average marginal effect", "marginal effect", subject="predictions", unit="outcome", code=_marginal_code)
def marginal_effect(fit: Fit, asked: Estimand) -> float | None:
    """The average derivative of the raw prediction in a raw column; for a level, the change from the reference."""
    if column_of(fit, asked) in fit.levels:
        return effect(fit, replace(asked, scale="difference"))
    slopes, scores = fit.slope(_numeric_column(fit, asked), asked.at), fit.score(asked.at)
    stretch = derivative(fit.spec.outcome.expression, {fit.spec.target: fit.mean(scores)}, fit.spec.target)
    return float(np.mean(slopes * fit.rules.steepness(fit.rules.inverse_link(scores)) / stretch))


def _turn(fit: Fit, asked: Estimand) -> tuple[float, float, float]:
    """Where the average slope is 0, and a value on either side of that."""
    from scipy.optimize import brentq

    column = _numeric_column(fit, asked)

    def slope_at(value: float) -> float:
        return float(fit.slope(column, {**asked.at, column: value}).mean())

    grid = np.linspace(fit.arrays[column].min(), fit.arrays[column].max(), _GRID)
    slopes = np.array([slope_at(value) for value in grid])
    bends = np.diff(slopes)
    if bends[0] and np.allclose(bends, bends[0], rtol=1e-6, atol=0):  # a parabola, which may turn beyond the data
        point = grid[0] - slopes[0] * (grid[-1] - grid[0]) / (slopes[-1] - slopes[0])
        return float(point), float(point - grid[1] + grid[0]), float(point + grid[1] - grid[0])
    crossings = np.flatnonzero(np.isfinite(bends) & (np.diff(slopes > 0) != 0))
    if len(crossings) != 1:
        raise NotApplicable(f"The fit has no single turning point in {column} within the data.")
    low, high = grid[crossings[0] : crossings[0] + 2].tolist()
    return brentq(slope_at, low, high), low, high


def _turning_code(fit: Fit, asked: Estimand) -> str:
    _, low, high = _turn(fit, asked)
    return f"from scipy.optimize import brentq\n{_slope_lines(fit, asked, score_of)}brentq(slope, {low!r}, {high!r})"


@quantity("turning point", "vertex", "peak", subject="predictions", unit="column", code=_turning_code)
def turning_point(fit: Fit, asked: Estimand) -> float:
    return _turn(fit, asked)[0]
