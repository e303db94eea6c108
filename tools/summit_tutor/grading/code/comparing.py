"""Whether two runs gave the same, and how their printed lines differ."""

import difflib
import math
import re
from typing import Any

from summit_tutor.course import CodeRules
from summit_tutor.sandbox import Failure, Result

_NUMBER = re.compile(r"(-?\d+\.?\d*(?:e-?\d+)?)")
_EXACT, _ROUNDED, _MOST_LINES = 1e-9, 0.051, 20


def agree(rules: CodeRules, got: Result, expected: Result, is_example: bool) -> bool:
    """The example's lines must be exact. On other data 0.50 may stand for 0.5, as the example cannot rule on that."""
    if got.failure or expected.failure:
        return bool(got.failure and expected.failure and _words(got.failure) == _words(expected.failure))
    if rules.call:
        return _same(_arranged(got.value, rules), _arranged(expected.value, rules), 0)
    if is_example:
        return _lines(got.printed) == _lines(expected.printed)
    if got.afterwards not in ("", expected.afterwards):
        return False
    return _same(_words_and_numbers(got.printed), _words_and_numbers(expected.printed), 0)


def is_rounded(rules: CodeRules, got: Result, expected: Result) -> bool:
    return not got.failure and _same(_arranged(got.value, rules), _arranged(expected.value, rules), _ROUNDED)


def line_diff(got: str, expected: str) -> str:
    lines = difflib.ndiff(_lines(expected), [line[:200] for line in _lines(got)[:_MOST_LINES]])
    labels = {"-": "expected", "+": "   yours", " ": "   right", "?": "        "}
    return "\n".join(f"{labels[line[0]]} │ {line[2:].rstrip()}" for line in lines)


def _words(failure: Failure) -> tuple[str, str]:
    return failure.kind, failure.message


def _lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.strip("\n").splitlines()]


def _words_and_numbers(printed: str) -> list[str | float]:
    return [float(part) if i % 2 else part for i, part in enumerate(_NUMBER.split("\n".join(_lines(printed))))]


def _arranged(value: Any, rules: CodeRules) -> Any:
    if not rules.any_order:
        return value
    if isinstance(value, dict) and value.keys() & {"array", "Index", "Series"}:
        return {kind: _arranged(content, rules) for kind, content in value.items()}
    return sorted(map(_with_names_sorted, value), key=repr) if isinstance(value, list) else value


def _with_names_sorted(item: Any) -> Any:
    parts = item.get("tuple") if isinstance(item, dict) else None
    if not isinstance(parts, list):
        return item
    names = iter(sorted(part for part in parts if isinstance(part, str)))
    return {"tuple": [next(names) if isinstance(part, str) else part for part in parts]}


def _same(got: Any, expected: Any, within: float) -> bool:
    if type(got) in (int, float) and type(expected) in (int, float):
        return abs(got) < 1e300 and math.isclose(got, expected, rel_tol=_EXACT, abs_tol=max(within, 1e-12))
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(_same(a, b, within) for a, b in zip(got, expected, strict=True))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(_same(got[key], expected[key], within) for key in got)
    return type(got) is type(expected) and got == expected
