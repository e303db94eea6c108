"""Matches the wordings of language/fallacies.yaml against tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

from summit_tutor.claims.text.lexicon import stem
from summit_tutor.claims.text.tokens import Token

_FILLERS = ("THE", "HEDGE", "ONLY", "AT_LEAST", "AT_MOST")
_CLAUSE_ENDS = ("FIGURE", "TURN", "PAUSE", "JOIN")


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
