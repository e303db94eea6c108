"""Cells that stand for something other than what they say: -999, "unknown", or 5% beside 0.05."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd

_NINES = [float(10**digits - 1) for digits in range(2, 11)] + [99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
_NEIGHBOURS = [float(10**digits - less) for digits in range(2, 11) for less in (2, 3, 4)]  # 98 for "don't know"
_USUAL_CODES = [-1.0, -9.0, *_NINES, *(-code for code in _NINES)]
_MOST_WORDS, _FEW_VALUES = 3, 5


@dataclass(frozen=True)
class Codes:
    """What a table's owner has said of its values."""

    missing: tuple[str, ...] = ()
    real: tuple[str, ...] = ()  # that only look like codes

    def __add__(self, other: "Codes") -> "Codes":
        return Codes(self.missing + other.missing, self.real + other.real)


@dataclass(frozen=True)
class Note:
    """How a file was read, where its owner might expect otherwise."""

    text: str
    column: str | None = None
    is_doubt: bool = False  # the column cannot be used until it is settled


def as_numbers(values: Iterable[str]) -> list[float]:
    numbers = []
    for value in values:
        with suppress(ValueError):
            numbers.append(float(value))
    return numbers


def how_to_say(key: str, value: str) -> str:
    """`key` is missing or real."""
    return f"list it under `{key}` in the course's dictionary (for fit or new, give --{key} {value})"


def numeric_code(name: str, numbers: "pd.Series[float]", codes: Codes) -> Note | None:
    """A value that is spelt like a code for "missing", and lies apart from all the others."""
    values = numbers.dropna()
    if not (suspects := set(values[values.isin(_USUAL_CODES)]) - set(as_numbers(codes.real))):
        return None
    others = values[~np.isin(values.abs(), [*_NINES, *_NEIGHBOURS]) & (values != -9)]
    for code in sorted(suspects):
        count = int((values == code).sum())
        if _lies_apart(code, count, others[others != code]):
            said = f"{code:.12g}"
            problem = f'{name} has {said} in {_rows(count)}, far from its other values, like a code for "missing"'
            remedy = f"empty those cells or {how_to_say('missing', said)}, or use `real` (--real) if it is a true value"
            return Note(f"{problem}; {remedy}.", name, is_doubt=True)
    return None


def stray_word(name: str, cells: "pd.Series[str]", words: list[str], codes: Codes) -> Note | None:
    """`words` are all that keep the column from being numbers."""
    if len(words) > _MOST_WORDS or not (unknown := [word for word in words if word not in codes.real]):
        return None
    lines, word = cells.index[cells == unknown[0]], unknown[0][:60]
    problem = f'{name} holds numbers, but has "{word}" in {_rows(len(lines))}, first on line {lines[0]}'
    remedy = how_to_say("missing", f'"{word}"')
    return Note(
        f"{problem}; correct or empty those cells, or {remedy}, or use `real` (--real) for groups.", name, is_doubt=True
    )


def mixed_units(name: str, values: "pd.Series[str]") -> Note | None:
    """`values` are numbers as they were written. Zero is the same in any unit."""
    text = "\n".join(values.tolist())
    if "%" in text:
        is_percent = values.str.contains("%")
        spellings = [*values[is_percent][:1], *values[~is_percent & values.str.contains("[1-9]")][:1]]
    else:
        spellings = [values[values.str.contains(re.escape(sign))].iloc[0] for sign in "$€£" if sign in text]
    if len(spellings) < 2:
        return None
    problem = f"{name} has both {spellings[0]} and {spellings[1]}, which may not be on one scale"
    return Note(f"{problem}; write every value in that column the same way.", name, is_doubt=True)


def _lies_apart(code: float, count: int, others: "pd.Series[float]") -> bool:
    if (distinct := others.nunique()) < 2:
        return False
    low, high = others.min(), others.max()
    if code == -1:  # too common as a true value to go by its sign alone
        return bool(count > 1 and low >= _FEW_VALUES)
    if code < 0 <= low and distinct >= _FEW_VALUES:
        return True
    is_price_list = (others % 10).round(2).isin([9, 9.9, 9.99]).mean() > 0.5
    return bool(max(low - code, code - high) > 2 * (high - low) and not is_price_list)


def _rows(count: int) -> str:
    return f"{count:,} row{'s' * (count != 1)}"
