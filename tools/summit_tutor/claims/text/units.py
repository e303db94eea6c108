"""Units of measure: which one follows a figure, and how one converts to another."""

from collections.abc import Sequence
from dataclasses import dataclass

from summit_tutor.claims.text.lexicon import language_file, phrase_of, stem
from summit_tutor.claims.text.tokens import Token

_LISTED = language_file("units.yaml")
_BETWEEN = {stem(word) for word in _LISTED.pop("between")}
_ONE_OF = {stem(word) for word in _LISTED.pop("one_of")}
_REACH = 4  # tokens


@dataclass(frozen=True)
class UnitOfMeasure:
    name: str
    dimension: str
    size: float


UNITS = {
    stem(word): UnitOfMeasure(words.split()[0], dimension, size)
    for dimension, sizes in _LISTED.items()
    for words, size in sizes.items()
    for word in words.split()
}


def unit_named(words: str | None) -> UnitOfMeasure | None:
    """The first unit among the words, as in a dictionary's "days" or a column's name."""
    return next((UNITS[word] for word in phrase_of(words or "") if word in UNITS), None)


def unit_of_token(token: Token) -> UnitOfMeasure | None:
    """The "days" of wait_days is part of a name, and no unit."""
    if token.is_a("DEVIATION"):
        return UNITS["sd"]
    return (
        UNITS.get(token.stem.rpartition(" ")[2]) if not token.is_a("TERM", "OUTCOME") or " " not in token.stem else None
    )


def unit_of_figure(tokens: Sequence[Token], position: int) -> str | None:
    figure = tokens[position].figure
    if figure and figure.mark in ("money", "points"):
        return "dollar" if figure.mark == "money" else "point"
    for token in tokens[position + 1 : position + _REACH]:
        if unit := unit_of_token(token) or UNITS.get(token.stem.partition(" ")[0]):
            return unit.name
        if token.stem not in _BETWEEN and not (
            figure and figure.mark == "fraction" and token.stem in ("a", "an", "of")
        ):
            break
    return None


def unit_taken_singly(tokens: Sequence[Token], position: int) -> str | None:
    """The unit of "each extra week" or "one more point", where no larger numeral counts it."""
    before = tokens[max(position - 2, 0) : position]
    counts = [token.figure.value for token in before if token.figure]
    is_single = counts == [1] or (not counts and any(token.stem in _ONE_OF for token in before))
    return unit.name if is_single and (unit := unit_of_token(tokens[position])) else None
