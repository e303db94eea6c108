"""Words, their stems and their classes."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

Phrase = tuple[str, ...]

NUMERAL = (
    r"(?:(?<![\w%)])[-−–+])?[$€£]?"
    r"(?:[1-9]\d{0,2}(?:,\d{3}){1,5}(?:\.\d{1,20})?(?!\d)|\d{1,20}(?:[.,]\d{1,20})?|(?<![\w.])\.\d{1,20})"
    r"(?:e[-−+]?\d{1,2}(?!\d))?"
)
# The x of "x1.5" is a times sign; that of "x1" belongs to a name.
WORD = re.compile(
    rf"(?P<numeral>{NUMERAL})|x(?=\d+[.,]\d)|[^\W\d_][^\W_]*(?:['’][^\W\d_]+)?|[<>]=|[-=]+>|\n|[^\s_`]", re.I
)
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|(?<!e)ed|es|(?<!s)s|e|(?<![aeou])ys?)$")


def language_file(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.safe_load((files("summit_tutor.claims") / "language" / name).read_text("utf-8"))
    return loaded


WORDS = language_file("words.yaml")
_UNINFLECTED = frozenset(WORDS["uninflected"])
_IRREGULAR: dict[str, str] = WORDS["irregular"]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    bare = word.casefold().replace("'", "").replace("’", "")
    bare = _IRREGULAR.get(bare, bare)
    if bare in _UNINFLECTED or not bare.isalpha():
        return bare
    root = _ENDING.sub("", bare)
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


def phrase_of(text: str) -> Phrase:
    return tuple(stem(match[0]) for match in WORD.finditer(text))


def by_stem(table: str) -> dict[str, float]:
    return {stem(word): value for word, value in WORDS[table].items()}


@dataclass(frozen=True)
class PhraseBook:
    """Finds the longest known phrase at a position."""

    phrases: frozenset[Phrase]
    longest: dict[str, int]  # by first word

    @classmethod
    def of(cls, phrases: "set[Phrase] | dict[Phrase, Any]") -> "PhraseBook":
        return cls(frozenset(phrases), {phrase[0]: len(phrase) for phrase in sorted(phrases, key=len) if phrase})

    def at(self, stems: list[str], position: int) -> Phrase:
        for length in range(self.longest.get(stems[position], 0), 0, -1):
            if (phrase := tuple(stems[position : position + length])) in self.phrases:
                return phrase
        return ()


@cache
def word_classes() -> dict[Phrase, frozenset[str]]:
    classes: dict[Phrase, frozenset[str]] = {}
    for name, entries in WORDS["classes"].items():
        for phrase in map(phrase_of, entries):
            classes[phrase] = classes.get(phrase, frozenset()) | {name}
    return classes
