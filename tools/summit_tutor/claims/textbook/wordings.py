"""Matches the patterns of language/grammar.yaml against the words around a figure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from summit_tutor.claims.text.lexicon import language_file, stem
from summit_tutor.claims.text.passage import Passage
from summit_tutor.claims.text.tokens import Token

_FILLERS = ("THE", "HEDGE", "ONLY", "AT_LEAST", "AT_MOST")
_CLAUSE_ENDS = ("FIGURE", "TURN", "PAUSE", "JOIN")
_REACH = 14


@dataclass(frozen=True)
class Slot:
    choices: frozenset[str]  # classes and stems; none for a gap
    at_least: int
    at_most: int

    @classmethod
    def parse(cls, text: str) -> "Slot":
        if text.startswith("~"):
            return cls(frozenset(), 0, int(text[1:]))
        choices = frozenset(word if word.isupper() else stem(word) for word in text.rstrip("?").split("|"))
        return cls(choices, 0 if text.endswith("?") else 1, 1)

    def takes(self, token: Token) -> bool:
        if not self.choices:
            return token.classes.isdisjoint(_CLAUSE_ENDS)
        word = token.words if token.figure else token.stem
        return word in self.choices or not token.classes.isdisjoint(self.choices)


@dataclass(frozen=True)
class Pattern:
    role: str
    figure_class: str
    before: tuple[Slot, ...]  # outward from the figure
    after: tuple[Slot, ...]

    @cached_property
    def needed(self) -> list[frozenset[str]]:
        return [slot.choices for slot in (*self.before, *self.after) if slot.at_least]


def role_of(passage: Passage, position: int) -> str | None:
    sentence, tokens = passage.sentence_of(position), passage.tokens
    before = tokens[max(sentence.start, position - _REACH) : position][::-1]
    after = tokens[position + 1 : min(sentence.stop, position + _REACH)]
    if tokens[position].words == "one" and any(token.is_a("THE") for token in before[:1]):
        return None  # a pronoun
    nearby = {word for token in (*before, *after) for word in (token.stem, token.words, *token.classes)}
    for pattern in patterns():
        is_possible = tokens[position].is_a(pattern.figure_class) and not any(map(nearby.isdisjoint, pattern.needed))
        if is_possible and fits(pattern.before, before) and fits(pattern.after, after):
            return pattern.role
    return None


@cache
def patterns() -> list[Pattern]:
    listed = language_file("grammar.yaml").items()
    return [_pattern(heading.split()[0], text) for heading, texts in listed for text in texts]


def _pattern(role: str, text: str) -> Pattern:
    parts = text.split()
    anchor = next(i for i, part in enumerate(parts) if part.startswith("#"))
    before, after = (tuple(map(Slot.parse, side)) for side in (parts[:anchor][::-1], parts[anchor + 1 :]))
    return Pattern(role, parts[anchor][1:] or "FIGURE", before, after)


def fits(slots: Sequence[Slot], tokens: Sequence[Token], taken: int = 0) -> bool:
    if not slots:
        return True
    if taken >= slots[0].at_least and fits(slots[1:], tokens):
        return True
    if not tokens:
        return False
    if taken < slots[0].at_most and slots[0].takes(tokens[0]) and fits(slots, tokens[1:], taken + 1):
        return True
    return taken == 0 and tokens[0].is_a(*_FILLERS) and fits(slots, tokens[1:])
