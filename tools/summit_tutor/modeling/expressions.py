"""Arithmetic on columns, held as a tree of allowed operations, so that no text is ever evaluated.

Callers silence numpy: a value outside an operation's domain comes back as NaN or infinity.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

Shape = Literal["intercept", "plain", "log", "power", "interaction", "other"]
Values = Any  # an array with a value for each row, or one value for them all


@dataclass(frozen=True)
class Function:
    apply: Callable[[Values], Values]
    undo: Callable[[Values], Values]
    derivative: Callable[[Values], Values]
    undo_code: str  # `undo` as notebook code, around {}
    needs: str  # its domain, in words
    log_base: float | None = None


def _unsquare_root(root: Values) -> Values:
    return np.where(root < 0, np.nan, root**2)


FUNCTIONS = {
    "log": Function(np.log, np.exp, lambda x: 1 / x, "np.exp({})", "above 0", math.e),
    "log10": Function(np.log10, lambda y: 10.0**y, lambda x: 1 / (x * math.log(10)), "10 ** ({})", "above 0", 10),
    "log2": Function(np.log2, np.exp2, lambda x: 1 / (x * math.log(2)), "2 ** ({})", "above 0", 2),
    "log1p": Function(np.log1p, np.expm1, lambda x: 1 / (1 + x), "np.expm1({})", "above -1", math.e),
    "sqrt": Function(np.sqrt, _unsquare_root, lambda x: 0.5 / np.sqrt(x), "({}) ** 2", "of 0 or more"),
    "exp": Function(np.exp, np.log, np.exp, "np.log({})", "below 709"),
}
OPERATORS: dict[str, Callable[[Values, Values], Values]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "**": np.power,
}


@dataclass(frozen=True)
class Call:
    function: str  # a key of FUNCTIONS
    argument: "Expression"


@dataclass(frozen=True)
class Arithmetic:
    operator: str  # a key of OPERATORS
    left: "Expression"
    right: "Expression"


Expression = str | float | Call | Arithmetic  # a str is a column's name


def columns_in(expression: Expression) -> tuple[str, ...]:
    match expression:
        case str():
            return (expression,)
        case Call(_, argument):
            return columns_in(argument)
        case Arithmetic(_, left, right):
            return tuple(dict.fromkeys(columns_in(left) + columns_in(right)))
    return ()


def evaluate(expression: Expression, columns: Mapping[str, Values]) -> Values:
    match expression:
        case str():
            return columns[expression]
        case Call(function, argument):
            return FUNCTIONS[function].apply(evaluate(argument, columns))
        case Arithmetic(operator, left, right):
            return OPERATORS[operator](evaluate(left, columns), evaluate(right, columns))
    return np.float64(expression)


def derivative(expression: Expression, columns: Mapping[str, Values], by: str) -> Values:
    """The exact rate of change with the column `by`."""
    if by not in columns_in(expression):
        return 0.0
    if isinstance(expression, Call):
        outer = FUNCTIONS[expression.function].derivative(evaluate(expression.argument, columns))
        return outer * derivative(expression.argument, columns, by)
    if not isinstance(expression, Arithmetic):
        return 1.0
    a, b = evaluate(expression.left, columns), evaluate(expression.right, columns)
    da, db = derivative(expression.left, columns, by), derivative(expression.right, columns, by)
    match expression.operator:
        case "+" | "-":
            return OPERATORS[expression.operator](da, db)
        case "*":
            return da * b + a * db
        case "/":
            return (da * b - a * db) / b**2
    return b * a ** (b - 1) * da + (a**b * np.log(a) * db if by in columns_in(expression.right) else 0)


def undoing(expression: Expression) -> list[tuple[Callable[[Values], Values], str]] | None:
    """The steps that lead back to the column, each as a function and as code around {}; None if there are none."""
    match expression:
        case str():
            return []
        case Call(function, inner):
            step = FUNCTIONS[function].undo, FUNCTIONS[function].undo_code
        case Arithmetic("*" | "/" | "**", _, 0.0):
            return None
        case Arithmetic(operator, inner, float() as k) | Arithmetic("+" | "*" as operator, float() as k, inner):
            opposite = {"+": "-", "-": "+", "*": "/", "/": "*", "**": "**"}[operator]
            by = 1 / k if operator == "**" else k
            step = (lambda y: OPERATORS[opposite](y, by)), f"({{}}) {opposite} {by!r}"
        case Arithmetic("-" | "/" as operator, float() as k, inner):
            step = (lambda y: OPERATORS[operator](k, y)), f"{k!r} {operator} ({{}})"
        case _:
            return None
    rest = undoing(inner)
    return None if rest is None else [step, *rest]


def shape_of(expression: Expression) -> Shape:
    if len(columns_in(expression)) > 1:
        is_product = isinstance(expression, Arithmetic) and expression.operator == "*"
        return "interaction" if is_product else "other"
    match expression:
        case str():
            return "plain"
        case Call(function, argument) if shape_of(argument) == "plain":
            return "log" if FUNCTIONS[function].log_base else "power" if function == "sqrt" else "other"
        case Arithmetic("**", base, float() as power) if shape_of(base) == "plain":
            return "plain" if power == 1 else "power"
        case Arithmetic("*", str(), str()):
            return "power"
        case Arithmetic("+" | "-" | "*" | "/", inner, float()) | Arithmetic("+" | "-" | "*", float(), inner):
            return shape_of(inner)
    return "other"
