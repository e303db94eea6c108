"""Units of measure: which one follows a figure, and how one converts to another."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from summit_tutor.claims.text.lexicon import by_stem, language_file, phrase_of, stem
from summit_tutor.claims.text.tokens import Token

_LISTED = language_file("units.yaml")
_BETWEEN = {stem(word) for word in _LISTED.pop("between")}
_ONE_OF = {stem(word) for word in _LISTED.pop("one_of")}
_MULTIPLES = by_stem("magnitudes") | {
    "100": 100,
    "1000": 1000,
    "1,000": 1000,
    "000": 1000,
    "10,000": 1e4,
    "100,000": 1e5,
}
_REACH = 4  # tokens
_ANY = "any"  # the dimension of a bare "in thousands"


@dataclass(frozen=True)
class UnitOfMeasure:
    name: str
    dimension: str
    size: float
    multiple: float = 1  # 1000 for thousands of dollars; the size includes it


UNITS = {
    stem(word): UnitOfMeasure(words.split()[0], dimension, size)
    for dimension, sizes in _LISTED.items()
    for words, size in sizes.items()
    for word in words.split()
}


def unit_named(words: str | None, own_units: Collection[str] = ()) -> UnitOfMeasure | None:
    """The first unit among the words, times any multiple. `own_units` are the stems of units that only a course has."""
    stems = phrase_of(re.sub(r"(?<=\d)'?s\b", "", words or "").replace("$", " dollars ").partition(" per ")[0])
    multiple = next((_MULTIPLES[word] for word in stems if word in _MULTIPLES), 1)
    known = (UNITS.get(word) or (UnitOfMeasure(word, word, 1) if word in own_units else None) for word in stems)
    unit = next(filter(None, known), UnitOfMeasure(_ANY, _ANY, 1) if multiple > 1 else None)
    return unit and replace(unit, size=unit.size * multiple, multiple=multiple)


def own_unit_in(words: str) -> str | None:
    """The stem of the last word of a dictionary's unit, if it is none that we know: the "feet" of "square feet"."""
    stems = [
        word for word in phrase_of(words.partition(" per ")[0]) if word.isalpha() and word not in (*_MULTIPLES, "in")
    ]
    is_known = words in ("count", "rate", "times") or "$" in words or any(word in UNITS for word in stems)
    return None if is_known or not stems else stems[-1]


def in_unit(value: float, own: UnitOfMeasure, said: UnitOfMeasure | None) -> list[float]:
    """The numbers that give this many of `own` in the unit that was said. With no unit, the multiple may be left in."""
    if said is None:
        return [value, value * own.multiple]
    if _ANY in (said.dimension, own.dimension):
        return [value * own.multiple / said.multiple]
    return [value * own.size / said.size] if said.dimension == own.dimension else []


def unit_of_token(token: Token) -> UnitOfMeasure | None:
    """The "days" of wait_days is part of a name, and no unit."""
    if token.is_a("DEVIATION"):
        return UNITS["sd"]
    return (
        UNITS.get(token.stem.rpartition(" ")[2]) if not token.is_a("TERM", "OUTCOME") or " " not in token.stem else None
    )


def unit_of_figure(tokens: Sequence[Token], position: int, own_units: Collection[str] = ()) -> str | None:
    """With any multiple that follows it apart, as in "4.2 dollars (in thousands)"."""
    after = tokens[position + 1 : position + 2 + _REACH]
    leads = [token for token, following in pairwise(after) if token.words in ("(", "in") and following.stem == "#"]
    multiple = next((after[after.index(lead) + 1].words for lead in leads), "")
    is_a_multiple = stem(multiple) in _MULTIPLES and multiple.isalpha()
    return " ".join(filter(None, [multiple * is_a_multiple, _unit_after(tokens, position, own_units)])) or None


def _unit_after(tokens: Sequence[Token], position: int, own_units: Collection[str]) -> str | None:
    figure = tokens[position].figure
    if figure and figure.mark in ("money", "points"):
        return "dollar" if figure.mark == "money" else "point"
    skipped = {*_BETWEEN, *(("a", "an", "of") if figure and figure.mark == "fraction" else ())}
    for token in tokens[position + 1 : position + _REACH]:
        if unit := unit_of_token(token) or UNITS.get(token.stem.partition(" ")[0]):
            return unit.name
        if token.stem in own_units:
            return token.words
        if token.stem not in skipped:
            break
    return None


def unit_taken_singly(tokens: Sequence[Token], position: int) -> str | None:
    """The unit of "each extra week" or "one more point", where no larger numeral counts it."""
    before = tokens[max(position - 2, 0) : position]
    counts = [token.figure.value for token in before if token.figure]
    is_a_rate = bool(before) and before[-1].stem in _ONE_OF and before[-1].stem not in _BETWEEN  # "2.7% per point"
    is_single = counts == [1] or is_a_rate or (not counts and any(token.stem in _ONE_OF for token in before))
    return unit.name if is_single and (unit := unit_of_token(tokens[position])) else None
