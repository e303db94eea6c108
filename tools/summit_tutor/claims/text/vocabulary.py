"""The words in which people speak of one table's columns."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from summit_tutor.claims.text.lexicon import WORDS, Phrase, PhraseBook, phrase_of, stem, word_classes
from summit_tutor.claims.text.spelling import Speller
from summit_tutor.claims.text.tokens import Mention

_CLASS_OF_OUTCOME = {None: "TERM", "number": "OUTCOME", "event": "EVENT"}


@dataclass(frozen=True)
class ColumnWords:
    name: str
    aliases: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    opposites: tuple[str, ...] = ()
    levels: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the phrases for each
    unit: str | None = None
    outcome: Literal["number", "event"] | None = None
    known_in_advance: bool = True
    meaning: str = ""
    is_binary: bool = False  # yes or no, however that is coded
    values: tuple[str, ...] = ()  # of any other category, as the table has them


@dataclass(frozen=True, eq=False)
class Vocabulary:
    columns: tuple[ColumnWords, ...]

    def about(self, name: str) -> ColumnWords:
        return next((column for column in self.columns if column.name == name), ColumnWords(name))

    @cached_property
    def is_anonymous(self) -> bool:
        """Whether its predictors are only numbered, as in a fit to bare arrays. Words then cannot miss them."""
        return all(re.fullmatch(r"x?\d*", c.name, re.I) and not c.meaning for c in self.columns if not c.outcome)

    @cached_property
    def names(self) -> dict[Phrase, tuple[str, Mention]]:
        """Each phrase that names columns, with its word class."""
        names: dict[Phrase, tuple[str, Mention]] = {}
        for column in self.columns:
            word_class = _CLASS_OF_OUTCOME[column.outcome]
            texts = (column.name, spaced(column.name), *column.aliases)
            for phrase in {phrase_of(form) for text in texts for form in (text, text.replace(" ", "-"))}:
                others = names[phrase][1].columns if phrase in names else ()
                names[phrase] = word_class, Mention((*others, column.name))
            for text in column.opposites:
                names.setdefault(phrase_of(text), (word_class, Mention((column.name,), opposite=True)))
            for level, texts in column.levels.items():
                for text in texts:
                    names.setdefault(phrase_of(text), (word_class, Mention((column.name,), level)))
        return names

    @cached_property
    def by_word_of_name(self) -> dict[str, ColumnWords]:
        """The stem of each word in a column's name or levels. A word that the outcome shares is the outcome's."""
        columns = sorted(self.columns, key=lambda column: column.outcome is not None)
        named = ((column, spaced(" ".join([column.name, *column.values]))) for column in columns)
        return {word: column for column, name in named for word in phrase_of(name) if len(word) > 2}

    @cached_property
    def cues(self) -> dict[str, Mention]:
        cues: dict[str, Mention] = {}
        for column in self.columns:
            for cue in set(map(stem, column.cues)):
                cues[cue] = Mention((*(cues[cue].columns if cue in cues else ()), column.name))
        return cues

    @cached_property
    def phrase_book(self) -> PhraseBook:
        return PhraseBook.of({*word_classes(), *self.names})

    @cached_property
    def speller(self) -> Speller:
        phrases = [*word_classes(), *self.names, tuple(self.cues), tuple(WORDS["uninflected"])]
        return Speller(word for phrase in phrases for word in phrase)


def spaced(name: str) -> str:
    """ "BloodPressure", "blood.pressure" and "blood_pressure" are all two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+|(?<=[a-z]{2})(?=\d)", " ", name).strip().lower()
