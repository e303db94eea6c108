"""An effect as two predictions for every row: one before a change in a column, and one after."""

from dataclasses import dataclass
from types import MappingProxyType

import numpy as np

from summit_tutor.errors import TutorError
from summit_tutor.modeling.fit import Fit
from summit_tutor.modeling.prediction import Case, require_valid


class NotApplicable(TutorError):
    """What was asked for does not exist for this fit. The message says why."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """One of `add`, `times` and `end`."""

    add: float | None = None
    times: float | None = None
    start: float | str | None = None  # None: each row's own value, or a category's reference level
    end: float | str | None = None

    def __post_init__(self) -> None:
        if sum(way is not None for way in (self.add, self.times, self.end)) != 1:
            raise ValueError("A change has exactly one of add, times and end.")


def contrast(fit: Fit, column: str, change: Change, at: Case = MappingProxyType({})) -> tuple[np.ndarray, np.ndarray]:
    """The linear predictor of each fitted row, with the conditions `at`, before the change and after it."""
    start = starting_value(fit, column, change, at)
    before = fit.arrays[column] if start is None else start
    if change.end is not None:
        require_conditions(fit, {column: change.end})
        after: np.ndarray | float | str = change.end
    elif isinstance(before, str) or column in fit.levels:
        raise NotApplicable(f"{column} holds categories, so it changes from one level to another, not by an amount.")
    else:
        after = before + change.add if change.add is not None else before * (change.times or 0)
    return fit.score({**at, column: before}), fit.score({**at, column: after})


def starting_value(fit: Fit, column: str, change: Change, at: Case) -> float | str | None:
    """None where each row starts from its own value."""
    require_predictor(fit, column)
    start = change.start if change.start is not None else at.get(column, fit.levels.get(column, (None,))[0])
    require_conditions(fit, at if start is None else {**at, column: start})
    return start


def require_predictor(fit: Fit, column: str) -> None:
    if column not in fit.arrays or column == fit.spec.target:
        raise NotApplicable(f"{column} is not a predictor in {fit.spec.formula}.")


def require_conditions(fit: Fit, at: Case) -> None:
    for column in at:
        require_predictor(fit, column)
    try:
        require_valid(fit, at)
    except TutorError as error:
        raise NotApplicable(str(error)) from None
