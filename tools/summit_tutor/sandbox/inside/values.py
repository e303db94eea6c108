"""Describes what a function returned, whole, as JSON that can be compared outside."""

import json
from collections.abc import Mapping
from typing import Any

_LONGEST_VALUE, _MOST_SHOWN = 300_000, 100
# Classes whose repr holds all of their value.
_SPELT_OUT = {"bytes", "complex", "Decimal", "Fraction", "date", "time", "timedelta", "Enum"}
_SPELT_OUT |= {"Interval", "Period", "NAType"}


class CannotCompare(Exception):
    pass


class TooLargeToCompare(Exception):
    pass


def described(value: Any) -> Any:
    """A list, a text, a number or None is itself. Anything else is {its kind: its content}."""
    plain = _plain(value)
    if len(json.dumps(plain)) > _LONGEST_VALUE:
        raise TooLargeToCompare(f"it is over {_LONGEST_VALUE:,} characters when written out")
    return plain


def shown(plain: Any) -> str:
    """On one line, much as Python would show it."""
    if isinstance(plain, list):
        return f"[{', '.join(map(shown, plain[:_MOST_SHOWN]))}]"
    if not isinstance(plain, dict):
        return repr(float(f"{plain:.10g}") if isinstance(plain, float) else plain)
    [(kind, content)] = plain.items()
    if isinstance(content, str):
        return content
    if kind in ("tuple", "set"):
        return ("({})" if kind == "tuple" else "{{{}}}").format(shown(content)[1:-1])
    if kind in ("array", "Index"):
        return f"{kind}({shown(content)})"
    pairs = ", ".join(f"{shown(key)}: {shown(item)}" for key, item in content[:_MOST_SHOWN])
    return f"{{{pairs}}}" if kind == "dict" else f"{kind}({{{pairs}}})"


def _plain(value: Any) -> Any:
    if getattr(value, "ndim", None) == 0:  # a numpy scalar stands for the Python one
        value = value.item()
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, int | float):
        return value if abs(value) < 1e300 else {"number": repr(value)}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return None if value is None else _tagged(value)


def _tagged(value: Any) -> dict[str, Any]:
    kinds = {kind.__name__ for kind in type(value).__mro__}  # by name, since importing pandas takes a while
    if isinstance(value, tuple):
        return {"tuple": _plain(list(value))}
    if isinstance(value, set | frozenset):
        return {"set": sorted(_plain(list(value)), key=shown)}
    if isinstance(value, Mapping):
        return {"dict": sorted(_pairs(value), key=lambda pair: shown(pair[0]))}
    if "DataFrame" in kinds:
        return {"DataFrame": [[_plain(name), {"dict": _pairs(column)}] for name, column in value.items()]}
    if "Series" in kinds:
        return {"Series": _pairs(value)}
    if kinds & {"ndarray", "ExtensionArray", "Index"}:
        return {"Index" if "Index" in kinds else "array": _plain(value.tolist())}
    if kinds & _SPELT_OUT:
        return {type(value).__name__: _plain(repr(value))}
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):  # of a class in the submitted code
        return {"object": sorted(_pairs(vars(value)), key=lambda pair: shown(pair[0]))}
    raise CannotCompare(f"it returned a {type(value).__name__}")


def _pairs(labelled: Any) -> list[list[Any]]:
    return [[_plain(key), _plain(item)] for key, item in labelled.items()]
