"""Reads one factor of a formula, such as np.log(a) or C(b, Treatment("x")), against an allow-list."""

import ast
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from summit_tutor.errors import TutorError
from summit_tutor.modeling.expressions import FUNCTIONS, Arithmetic, Call, Expression, columns_in, evaluate
from summit_tutor.modeling.names import quoted
from summit_tutor.modeling.tokens import Token, spaced

Value = str | int | float | bool

MAX_POWER = 10
_MOST_TOKENS = 60
_OPERATORS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}
_ALLOWED = f"columns, C(column), C(column, Treatment(level)), arithmetic inside I(), and {', '.join(FUNCTIONS)}"


@dataclass(frozen=True)
class Factor:
    """A column with a transform."""

    code: str  # as statsmodels names it
    expression: Expression
    is_category: bool = False  # written in C(); a column of text is a category without that
    reference: Value | None = None  # the level that Treatment() names

    @classmethod
    def of(cls, column: str, is_category: bool = False) -> "Factor":
        return cls(f"C({quoted(column)})" if is_category else quoted(column), column, is_category)

    @property
    def columns(self) -> tuple[str, ...]:
        return columns_in(self.expression)

    @property
    def is_transformed(self) -> bool:
        return not isinstance(self.expression, str)


class _NotAllowed(Exception):
    """Its argument, if any, is the advice to give."""


def parse_factor(tokens: Sequence[Token], find: Callable[[str], str]) -> Factor:
    """`find` gives the column that a name means. The syntax tree is walked, and never run."""
    try:
        if len(tokens) > _MOST_TOKENS:
            raise _NotAllowed("it is too long for one term")
        _require_known_calls(tokens)
        # Python sees a stand-in for each column, since a column's name need not be a Python name.
        columns = {i: find(token.name) for i, token in enumerate(tokens) if _names_column(tokens, i)}
        source = " ".join(f"_{i}" if i in columns else token.text for i, token in enumerate(tokens))
        code = spaced([_written(token, columns.get(i)) for i, token in enumerate(tokens)])
        return _factor(ast.parse(source, mode="eval").body, code, {f"_{i}": name for i, name in columns.items()})
    except (_NotAllowed, SyntaxError, OverflowError) as error:
        advice = (isinstance(error, _NotAllowed) and str(error)) or f"a formula takes {_ALLOWED}, and no other code"
        typed = spaced([token.text for token in tokens])[:60]
        raise TutorError(f'Cannot read "{typed}": {advice}.') from None


def _function_name(text: str) -> str:
    return text.removeprefix("np.").removeprefix("numpy.")


def _require_known_calls(tokens: Sequence[Token]) -> None:
    for token, after in zip(tokens, [*(token.text for token in tokens[1:]), ""], strict=True):
        if token.text == "^":
            raise _NotAllowed("a power is written with **, as in I(x**2)")
        if token.kind == "symbol" and token.text not in (*_OPERATORS.values(), "(", ")", ",", "="):
            raise _NotAllowed
        is_known = token.text in ("I", "C", "Treatment") or _function_name(token.text) in (*FUNCTIONS, "power")
        if token.kind != "symbol" and after == "(" and not is_known:
            raise _NotAllowed(f"{token.text[:30]} is not one of the functions here; a formula takes {_ALLOWED}")


def _names_column(tokens: Sequence[Token], i: int) -> bool:
    token, before = tokens[i], [token.text for token in tokens[:i]]
    if token.kind == "number":
        return before in ([], ["C", "("])  # a column named 2020
    is_code = i + 1 < len(tokens) and tokens[i + 1].text in ("(", "=")
    is_option = before[:1] == ["C"] and i > 2
    return token.kind in ("name", "quoted") and not is_code and not is_option


def _written(token: Token, column: str | None) -> str:
    """The token as statsmodels needs it, which is as typed wherever that would do."""
    if column is None:
        name = _function_name(token.text)
        return f"np.{name}" if name in (*FUNCTIONS, "power") else token.text
    return f"Q({token.text[2:-1].strip()})" if token.text[:2] == "Q(" and token.name == column else quoted(column)


def _factor(node: ast.expr, code: str, columns: dict[str, str]) -> Factor:
    match node:
        case ast.Call(ast.Name("C"), [ast.Name(name), *options], keywords) if name in columns:
            options += [keyword.value for keyword in keywords if keyword.arg == "contrast"]
            if len(options) > 1 or any(keyword.arg != "contrast" for keyword in keywords):
                raise _NotAllowed
            return Factor(code, columns[name], True, _reference(options[0]) if options else None)
    expression = _expression(node, columns)
    if not columns_in(expression):
        raise _NotAllowed("it holds no column")
    return Factor(code, expression)


def _reference(contrast: ast.expr) -> Value | None:
    match contrast:
        case ast.Name("Treatment") | ast.Call(ast.Name("Treatment"), [], []):
            return None
        case ast.Call(ast.Name("Treatment"), [level], []) | ast.Call(
            ast.Name("Treatment"), [], [ast.keyword("reference", level)]
        ):
            match level:
                case ast.Constant(str() | int() | float() as value):
                    return value
                case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
                    return -number
    raise _NotAllowed('the only contrast here is Treatment, as in C(b, Treatment("x"))')


def _expression(node: ast.expr, columns: dict[str, str]) -> Expression:
    match node:
        case ast.Name(name) if name in columns:
            return columns[name]
        case ast.Constant(int() | float() as number):
            return _folded(float(number))
        case ast.UnaryOp(ast.USub(), operand):
            return _arithmetic("*", -1.0, _expression(operand, columns))
        case ast.UnaryOp(ast.UAdd(), operand) | ast.Call(ast.Name("I"), [operand], []):
            return _expression(operand, columns)
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            return _arithmetic(_OPERATORS[type(operator)], _expression(left, columns), _expression(right, columns))
        case ast.Call(ast.Attribute(attr="power"), [left, right], []):
            return _arithmetic("**", _expression(left, columns), _expression(right, columns))
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [argument], []) if name in FUNCTIONS:
            return _folded(Call(name, _expression(argument, columns)))
    raise _NotAllowed


def _arithmetic(operator: str, left: Expression, right: Expression) -> Expression:
    if operator == "**" and isinstance(right, float) and columns_in(left) and abs(right) > MAX_POWER:
        raise _NotAllowed(f"a power may be at most {MAX_POWER}")
    return _folded(Arithmetic(operator, left, right))


def _folded(expression: Expression) -> Expression:
    """Works out a part that holds no column. It does so in floats, where 9**9**9 costs nothing."""
    if columns_in(expression):
        return expression
    with np.errstate(all="ignore"):
        value = float(evaluate(expression, {}))
    if not math.isfinite(value):
        raise _NotAllowed("part of it is not a finite number")
    return value
