"""Scores one case from a fit."""

import math
from collections.abc import Mapping

import numpy as np

from summit_tutor.errors import TutorError
from summit_tutor.modeling.fit import Fit

Case = Mapping[str, float | str]


def complete_case(fit: Fit, case: Case) -> dict[str, float | str]:
    """A value for each predictor: the case's own, else the median or the reference level."""

    def typical(column: str) -> float | str:
        return fit.levels[column][0] if column in fit.levels else float(np.median(fit.arrays[column]))

    return {column: case[column] if column in case else typical(column) for column in fit.spec.predictors}


def require_valid(fit: Fit, case: Case) -> None:
    """Refuses an unknown level, and text where a number belongs."""
    for column, value in case.items():
        if column in fit.levels and fit.level_named(column, value) is None:
            raise TutorError(f"{column} is one of {', '.join(fit.levels[column])}, not {value}.")
        if column not in fit.levels and isinstance(value, str):
            raise TutorError(f"{column} takes a number, not {value}.")


def score_case(fit: Fit, case: Case) -> float:
    """The linear predictor."""
    values = complete_case(fit, case)
    require_valid(fit, values)
    if math.isnan(score := float(fit.score(values)[0])):
        raise TutorError(f"{fit.spec.formula} has no prediction there: a value is outside what its term can take.")
    return score


def predict(fit: Fit, case: Case) -> float:
    """The predicted outcome on its raw scale, or for a logit the probability of the event."""
    if math.isnan(value := float(fit.mean(np.array(score_case(fit, case))))):
        raise TutorError(f"No value of {fit.spec.target} gives the {fit.spec.outcome.code} that is predicted there.")
    return value
