"""Turns a formula's terms into the columns of a design matrix, coded and named as statsmodels does."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from itertools import product as cartesian

import numpy as np

from summit_tutor.modeling.expressions import Expression, Values, evaluate
from summit_tutor.modeling.factors import Factor, Value
from summit_tutor.modeling.names import INTERCEPT
from summit_tutor.modeling.problems import ModelProblem
from summit_tutor.modeling.spec import ModelSpec, Product

MOST_COEFFICIENTS = 1_000

Categories = dict[str, dict[str, Value]]  # for each categorical column, its levels as text and as the table has them
_Coding = dict[Factor, bool]  # some categorical factors, each with whether it keeps its reference level


@dataclass(frozen=True)
class Part:
    """One multiplicand of a column of the design: a number worked out from raw columns, or 1 for rows of a level."""

    expression: Expression
    level: str | None = None

    def values(self, columns: Mapping[str, Values]) -> Values:
        values = evaluate(self.expression, columns)
        return values if self.level is None else values == self.level


def multiplied(parts: tuple[Part, ...], columns: Mapping[str, Values], rows: int) -> np.ndarray:
    """A column of the design."""
    with np.errstate(all="ignore"):
        return np.asarray(math.prod((part.values(columns) for part in parts), start=np.ones(rows)))


def design_columns(spec: ModelSpec, categories: Categories) -> dict[str, tuple[Part, ...]]:
    """By name, in the formula's order. `categories` has each column's levels in sorted order."""
    codings = _codings(spec, categories)
    columns: dict[str, tuple[Part, ...]] = {INTERCEPT: ()} if spec.has_intercept else {}
    for product in spec.products:
        for coding in codings[product]:
            choices = [
                _choices(f, coding, categories) for f in product if f in coding or f.expression not in categories
            ]
            if len(columns) + math.prod(map(len, choices)) > MOST_COEFFICIENTS:
                raise ModelProblem("too_large", f"That model has more than {MOST_COEFFICIENTS:,} coefficients.")
            for chosen in cartesian(*reversed(choices)):  # the leftmost level changes fastest
                columns[":".join(name for name, _ in chosen[::-1])] = tuple(part for _, part in chosen[::-1])
    return columns


def reference_level(factor: Factor, levels: Mapping[str, Value]) -> str:
    """Treatment() takes a level, or failing that a level's position."""
    if factor.reference is None:
        return next(iter(levels))
    named = next((text for text, value in levels.items() if value == factor.reference), None)
    if named is None and isinstance(factor.reference, int) and -len(levels) <= factor.reference < len(levels):
        return list(levels)[factor.reference]
    if named is None:
        known = ", ".join(map(repr, levels.values()))
        raise ModelProblem(
            "unsuitable_column", f"{factor.columns[0]} has no level {factor.reference!r}; its levels are {known}."
        )
    return named


def _choices(factor: Factor, coding: _Coding, categories: Categories) -> list[tuple[str, Part]]:
    if factor not in coding:
        return [(factor.code, Part(factor.expression))]
    levels = categories[factor.columns[0]]
    left_out, mark = (None, "") if coding[factor] else (reference_level(factor, levels), "T.")
    return [(f"{factor.code}[{mark}{level}]", Part(factor.expression, level)) for level in levels if level != left_out]


def _codings(spec: ModelSpec, categories: Categories) -> dict[Product, list[_Coding]]:
    """A category loses its reference level only where simpler terms already span that level."""
    spanned: set[frozenset[Expression]] = {frozenset()} if spec.has_intercept else set()
    codings = {}
    for product in sorted(spec.products, key=len):
        groups = [factor for factor in product if factor.expression in categories]
        numbers = [factor for factor in product if factor not in groups]
        needed = []
        for subset in (subset for size in range(len(groups) + 1) for subset in combinations(groups, size)):
            if (key := frozenset(factor.expression for factor in (*numbers, *subset))) not in spanned:
                spanned.add(key)
                needed.append(dict.fromkeys(subset, False))
        codings[product] = _merged(needed)
    return codings


def _merged(codings: list[_Coding]) -> list[_Coding]:
    """A coding, and the same with one more factor's contrasts, together are that factor with all of its levels."""
    for (i, short), (j, long) in combinations(enumerate(codings), 2):
        if len(long) == len(short) + 1 and short.items() <= long.items():
            whole = {factor: short.get(factor, True) for factor in long}
            return _merged([whole if k == j else coding for k, coding in enumerate(codings) if k != i])
    return codings
