"""What a mention may refer to in one table, and the evidence for each choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np
from rapidfuzz import fuzz

from summit_tutor.claims.parser.encoder import WIDTH, embed
from summit_tutor.claims.text.lexicon import phrase_of
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.text.vocabulary import ColumnWords, Vocabulary, spaced

EVIDENCE = 19  # how many numbers describe one mention against one entry
_MOST_REMEMBERED = 50_000
_remembered: dict[str, np.ndarray] = {}


@dataclass(frozen=True)
class Entry:
    """A column, the other side of it ("non-smokers"), or one of its levels."""

    column: str
    side: Literal["itself", "opposite", "level"] = "itself"
    level: str | None = None


@dataclass(frozen=True, eq=False)
class Schema:
    vocabulary: Vocabulary

    @cached_property
    def phrases(self) -> dict[Entry, list[str]]:
        """The words for each entry, its own name first."""
        return {entry: words for column in self.vocabulary.columns for entry, words in _entries(column).items()}

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self.phrases)

    @cached_property
    def vectors(self) -> np.ndarray:
        """The mean meaning of each entry's phrases."""
        totals = np.add.reduceat(self._phrase_vectors, self._first_phrases)
        return np.asarray(totals / np.linalg.norm(totals, axis=1, keepdims=True))

    def evidence(self, mentions: Sequence[Sequence[Token]]) -> np.ndarray:
        """For each mention and entry: how alike they are in meaning and spelling, and what the dictionary says."""
        if not mentions:
            return np.zeros((0, len(self.entries), EVIDENCE), np.float32)
        wordings = [words_of(mention) for mention in mentions]
        cosines = np.einsum("ij,kj", remembered_vectors(wordings), self._phrase_vectors)
        nearest = np.maximum.reduceat(cosines, self._first_phrases, axis=1)
        leads = nearest - nearest.max(axis=1, keepdims=True)
        by_meaning = np.stack([nearest, leads, cosines[:, self._first_phrases]], axis=-1)
        by_spelling = [self._spelling(words) for words in wordings]
        by_dictionary = [[_dictionary_says(mention, entry) for entry in self.entries] for mention in mentions]
        sorts = np.broadcast_to(self._sorts, (len(mentions), *self._sorts.shape))
        return np.concatenate([by_meaning, by_spelling, by_dictionary, sorts], axis=-1, dtype=np.float32)

    def _spelling(self, words: str) -> list[list[float]]:
        stems = set(phrase_of(words)) or {""}
        initials = "".join(word[0] for word in words.split())
        return [
            [
                len(stems & known) / len(stems),
                len(stems & own) / len(own),
                fuzz.ratio(words, name) / 100,
                sum(any(_abbreviates(part, word) for word in words.split()) for part in name.split()) / len(own),
                len(initials) > 1 and any(part in initials for part in name.split() if len(part) > 1),
            ]
            for name, own, known in self._spellings
        ]

    @cached_property
    def _spellings(self) -> list[tuple[str, set[str], set[str]]]:
        """Each entry's name, the stems of that, and the stems of all its phrases."""
        return [
            (words[0], set(phrase_of(words[0])) or {""}, {stem for phrase in words for stem in phrase_of(phrase)})
            for words in self.phrases.values()
        ]

    @cached_property
    def _sorts(self) -> np.ndarray:
        columns = [self.vocabulary.about(entry.column) for entry in self.entries]
        return np.array(
            [
                [
                    entry.side == "opposite",
                    entry.side == "level",
                    column.is_binary,
                    bool(column.values) and entry.side == "itself",
                    column.outcome is not None,
                    len(self.phrases[entry]) > 2,
                ]
                for entry, column in zip(self.entries, columns, strict=True)
            ]
        )

    @cached_property
    def _phrase_vectors(self) -> np.ndarray:
        return remembered_vectors([phrase for words in self.phrases.values() for phrase in words])

    @cached_property
    def _first_phrases(self) -> np.ndarray:
        counts = np.array([len(words) for words in self.phrases.values()])
        return np.asarray(np.cumsum(counts) - counts)


@lru_cache(maxsize=32)
def schema_of(vocabulary: Vocabulary) -> Schema:
    return Schema(vocabulary)


def words_of(mention: Sequence[Token]) -> str:
    return " ".join(token.words for token in mention)[:200]


def remembered_vectors(phrases: Sequence[str]) -> np.ndarray:
    """A class names the same few columns in the same few ways."""
    known = {phrase: vector for phrase in phrases if (vector := _remembered.get(phrase)) is not None}
    if new := list(set(phrases) - known.keys()):
        known |= dict(zip(new, embed(new), strict=True))
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        _remembered.update(known)
    return np.array([known[phrase] for phrase in phrases]).reshape(-1, WIDTH)


def _entries(column: ColumnWords) -> dict[Entry, list[str]]:
    name = spaced(column.name) or column.name
    entries = {Entry(column.name): [name, *map(str.lower, filter(None, [*column.aliases, column.meaning]))]}
    if column.is_binary or column.opposites:
        entries[Entry(column.name, "opposite")] = [f"not {name}", *map(str.lower, column.opposites)]
    for level in dict.fromkeys([*column.values, *column.levels]):
        called = [spaced(level) or level, f"{name} {spaced(level)}", *map(str.lower, column.levels.get(level, ()))]
        entries[Entry(column.name, "level", level)] = called
    return entries


def _abbreviates(short: str, word: str) -> bool:
    """Whether the word starts like `short` and holds its letters in order, as "weight" does "wt"."""
    letters = iter(word)
    return len(short) > 1 and word[0] == short[0] and all(letter in letters for letter in short)


def _dictionary_says(mention: Sequence[Token], entry: Entry) -> list[float]:
    named = [token.mention for token in mention if token.mention and not token.is_a("CUE")]
    of_column = [name for name in named if entry.column in name.columns]
    exactly = any(name.level == entry.level and name.opposite == (entry.side == "opposite") for name in of_column)
    hinted = any(token.is_a("CUE") and token.mention and entry.column in token.mention.columns for token in mention)
    return [bool(of_column), exactly, exactly and len(mention) == 1, hinted, bool(named) and not of_column]
