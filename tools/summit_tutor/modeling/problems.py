"""Finds what makes a fit meaningless, and says so in a student's words."""

from typing import Literal

import numpy as np
import pandas as pd

from summit_tutor.errors import TutorError

ProblemKind = Literal[
    "separation",
    "exact_collinearity",
    "constant_column",
    "too_few_rows",
    "no_convergence",
    "unsuitable_column",
    "too_large",
]


class ModelProblem(TutorError):
    def __init__(self, kind: ProblemKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def require_variation(column: "pd.Series[float]") -> None:
    if column.nunique() < 2:
        raise ModelProblem(
            "constant_column",
            f"{column.name} is constant: every row used has the same value, so there is nothing to learn from it.",
        )


def require_enough_rows(rows: int, coefficients: int) -> None:
    if rows <= coefficients:
        raise ModelProblem(
            "too_few_rows",
            f"There are too few rows: {coefficients} coefficients need at least {coefficients + 1} complete rows, "
            f"and the table has {rows}, so use fewer predictors or more data.",
        )


def require_independent_columns(predictors: pd.DataFrame, has_intercept: bool = True) -> None:
    with np.errstate(all="ignore"):
        sizes = ((predictors - predictors.mean() * has_intercept) ** 2).sum(skipna=False)
    if (empty := sizes.index[sizes == 0]).size:
        raise ModelProblem(
            "constant_column",
            f"{empty[0]} is constant: it has the same value in every row used, as a level or a combination of levels "
            "with no rows does, so there is nothing to learn from it.",
        )
    if (huge := sizes.index[~np.isfinite(sizes)]).size:
        raise too_large_values(huge[0])
    if predictors.shape[1] < 2:
        return
    _, strengths, directions = np.linalg.svd(_standardized(predictors, has_intercept), full_matrices=False)
    if strengths[-1] < 1e-7 * strengths[0]:
        tied = predictors.columns[np.abs(directions[-1]) > 1e-6]
        raise ModelProblem(
            "exact_collinearity",
            f"{_listed(list(tied))} are exactly collinear: one can be worked out from the rest, "
            "so the model cannot tell their effects apart until you drop one.",
        )


def require_overlap(predictors: pd.DataFrame, outcome: "pd.Series[float]", has_intercept: bool, counts: bool) -> None:
    """Coefficients are finite only if no weighted sum of predictors splits events, or zero counts, from the rest."""
    # Which way each row's score can run off to infinity and only gain likelihood.
    sides = (0.0 if counts else 1.0) * (outcome.to_numpy() == 1) - (outcome.to_numpy() == 0)
    if not _separates(predictors, sides, has_intercept):
        return
    needed = list(predictors.columns)
    for name in reversed(predictors.columns):
        rest = [other for other in needed if other != name]
        if rest and _separates(predictors[rest], sides, has_intercept):
            needed = rest
    told = f"where {outcome.name} is 0" if counts else outcome.name
    raise ModelProblem(
        "separation",
        f"This is separation: {_listed(needed)} can tell {told} without a single mistake for some or all rows, "
        "so the coefficients would grow without end; drop or regroup that predictor, or add data.",
    )


def too_large_values(column: object) -> ModelProblem:
    return ModelProblem(
        "unsuitable_column",
        f"The values of {column} are so large beside the other columns that the arithmetic loses its precision; "
        "rescale that column and fit again.",
    )


def no_convergence() -> ModelProblem:
    return ModelProblem(
        "no_convergence",
        "The fit did not converge: the search for the best coefficients never settled, so its numbers would mean "
        "nothing; try fewer predictors, or rescale those with extreme values.",
    )


def _separates(predictors: pd.DataFrame, sides: np.ndarray, has_intercept: bool) -> bool:
    from scipy.optimize import linprog

    design = np.column_stack([np.full(len(sides), float(has_intercept)), _standardized(predictors, has_intercept)])
    margins, pinned = (np.unique(rows, axis=0) for rows in (design * sides[:, None], design * (sides == 0)[:, None]))
    best = linprog(-margins.sum(axis=0), -margins, np.zeros(len(margins)), pinned, np.zeros(len(pinned)), (-1, 1))
    return bool(best.success and -best.fun > 1e-5)


def _standardized(predictors: pd.DataFrame, centred: bool) -> np.ndarray:
    values = predictors.to_numpy(dtype=float)
    values = values - values.mean(axis=0) * centred
    return np.asarray(values / np.sqrt(np.square(values).mean(axis=0)))


def _listed(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
