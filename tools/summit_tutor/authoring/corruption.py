"""Spoils what a solution returns, and keeps its shape. This file's text is added to the solution in the sandbox."""

from collections.abc import Callable
from typing import Any


def with_spoilt_results(function: Callable[..., Any]) -> Callable[..., Any]:
    def spoilt_function(*arguments: Any, **named: Any) -> Any:
        if (result := function(*arguments, **named)) is None:
            raise ValueError("It works in place, so there is nothing to spoil.")
        return _spoilt(result)

    return spoilt_function


def _spoilt(value: Any) -> Any:
    if hasattr(value, "iloc"):
        return value.map(_spoilt)
    if hasattr(value, "tolist"):
        import numpy

        return numpy.array(_spoilt(value.tolist()))[()]
    if isinstance(value, dict):
        return {key: _spoilt(item) for key, item in value.items()}
    for kind in (list, tuple, set):
        if isinstance(value, kind):
            return kind(map(_spoilt, value))
    if isinstance(value, bool):
        return not value
    return value + abs(value) + 1 if isinstance(value, int | float) else f"not {value}"
