"""Finds a piece of arithmetic in a message, and works it out without running it."""

import ast
import math
import operator
import re
from collections.abc import Callable

from summit_tutor.errors import TutorError

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?"
_SPELLINGS = {
    r"(?<=\d),(?=\d{3})|\$|\b(?:np|math)\.": "",
    r"[−–]": "-",
    rf"({_NUMBER})\s*%\s*of\b": r"(\1 / 100) *",
    rf"({_NUMBER})\s*%": r"(\1 / 100)",
    r"\btimes\b|\bmultiplied by\b|[×·]|(?<=[\d\s)])x(?=[\s\d(.])": "*",
    r"\bdivided by\b|\bover\b|\bout of\b|÷": "/",
    r"\bplus\b": "+",
    r"\bminus\b|\bnegative\b": "-",
    r"\s*(?:squared\b|²)": " ** 2",
    r"\s*cubed\b": " ** 3",
    r"\^|\b(?:raised )?to the(?: power(?: of)?)?\b": "**",
    r"(?<=\d)(?:nd|rd|th)(?: power)?\b": "",
    r"\bsquare root\b": "sqrt",
    r"\bnatural log\b|\bln\b": "log",
    r"\blog ?base 10\b": "log10",
    r"\be\s*\*\*": "exp ",
    rf"\b(exp|log|log10|sqrt)\s+(?:of\s+)?(-?\s*{_NUMBER})": r"\1(\2)",
}
_RUN = re.compile(rf"(?:\b(?:exp|log10|log|sqrt)\s*\(|{_NUMBER}|[-+*/() ])+")
_CUT_OFF = re.compile(r"^(?:[+*/]|- )|[+*/]$")
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "exp": math.exp,
    "log": math.log,
    "log10": math.log10,
    "sqrt": math.sqrt,
}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_LONGEST = 200  # characters


def sum_in(text: str) -> str | None:
    """The longest one, as Python writes it."""
    text = text.lower()
    for spelling, symbol in _SPELLINGS.items():
        text = re.sub(spelling, symbol, text)
    runs = [run.strip() for run in _RUN.findall(text) if any(map(str.isdigit, run))]
    if len(runs) > 1 and any(map(_CUT_OFF.search, runs)):
        return None  # words have broken it, and a part is not the answer
    for run in sorted((run.strip(" +*/") for run in runs), key=len, reverse=True):
        tree = _parsed(run)
        if isinstance(tree, ast.BinOp | ast.Call):
            return ast.unparse(tree)
    return None


def worked_out(expression: str) -> float:
    try:
        if not math.isfinite(value := _value(_parsed(expression))):
            raise OverflowError
    except (ArithmeticError, ValueError):
        raise TutorError(f"{expression} has no value that I can give: it is undefined, or too large.") from None
    return value


def _parsed(expression: str) -> ast.expr | None:
    try:
        return ast.parse(expression, mode="eval").body if len(expression) <= _LONGEST else None
    except (SyntaxError, ValueError):
        return None


def _value(node: ast.expr | None) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            return -_value(operand) if isinstance(sign, ast.USub) else _value(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument))
    raise TutorError("I can work out numbers with + - * / ** and exp, log, log10 and sqrt, and nothing else.")
