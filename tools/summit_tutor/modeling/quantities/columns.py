"""Summaries of a fit's raw columns, the outcome among them."""

import numpy as np

from summit_tutor.modeling.contrasts import NotApplicable
from summit_tutor.modeling.fit import Fit
from summit_tutor.modeling.quantities.registry import Estimand, Register, quantity
from summit_tutor.modeling.quantities.selection import column_of, rows_of


def _numbers(fit: Fit, asked: Estimand, column: str | None = None) -> np.ndarray:
    column = column or column_of(fit, asked)
    if column not in fit.arrays:
        raise NotApplicable(f"{column} is not in {fit.spec.formula}.")
    if column in fit.levels:
        raise NotApplicable(f"{column} holds categories, and that needs numbers.")
    return rows_of(fit, asked)[column]


def _summary(*names: str, method: str) -> Register:
    return quantity(
        *names, subject="rows", unit="column", code=lambda fit, asked: f"rows[{column_of(fit, asked)!r}].{method}()"
    )


@quantity("number of rows", "sample size", "observations", subject="rows", unit="count", code="len(rows)")
def rows(fit: Fit, asked: Estimand) -> float:
    return len(rows_of(fit, asked)[fit.spec.target])


@_summary("mean", "average", method="mean")
def mean(fit: Fit, asked: Estimand) -> float:
    return float(_numbers(fit, asked).mean())


@_summary("median", method="median")
def median(fit: Fit, asked: Estimand) -> float:
    return float(np.median(_numbers(fit, asked)))


@_summary("standard deviation", method="std")
def sd(fit: Fit, asked: Estimand) -> float | None:
    values = _numbers(fit, asked)
    return float(values.std(ddof=1)) if len(values) > 1 else None


@_summary("minimum", method="min")
def min_(fit: Fit, asked: Estimand) -> float:
    return float(_numbers(fit, asked).min())


@_summary("maximum", method="max")
def max_(fit: Fit, asked: Estimand) -> float:
    return float(_numbers(fit, asked).max())


def _corr_code(fit: Fit, asked: Estimand) -> str:
    return f"rows[{column_of(fit, asked)!r}].corr(rows[{asked.other_column!r}])"


@quantity("correlation", subject="rows", code=_corr_code)
def corr(fit: Fit, asked: Estimand) -> float | None:
    if asked.other_column is None:
        raise NotApplicable("A correlation needs two columns.")
    one, other = _numbers(fit, asked), _numbers(fit, asked, asked.other_column)
    return float(np.corrcoef(one, other)[0, 1]) if len(one) > 1 else None
