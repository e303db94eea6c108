"""The claims that a writer stands by, and makes about this table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from summit_tutor.claims.findings import Source
from summit_tutor.claims.meaning import Meaning, Value
from summit_tutor.claims.parser.labels import STATEMENTS, UNASSERTED
from summit_tutor.claims.parser.parsing import Parse
from summit_tutor.claims.parser.readings import ClaimOptions
from summit_tutor.claims.text.lexicon import WORDS
from summit_tutor.claims.text.numbers import is_in_a_row, is_operand
from summit_tutor.claims.text.vocabulary import Vocabulary
from summit_tutor.claims.weighing import ParsedClaim, SuspectedClaim

SURELY_UNASSERTED, _SURELY_FOREIGN, _ONLY_WORKING = 0.65, 0.75, 0.5
_SIZED, _DIRECTIONS = ("effect", "result"), ("effect_up", "effect_down")


@dataclass(frozen=True)
class Assertions:
    parsed: Parse
    vocabulary: Vocabulary
    with_unasserted: bool = False  # what is only supposed or rejected too, but never an order to the grader

    def claims(self) -> Iterator[ParsedClaim]:
        sentence_of = self.parsed.passage.sentence_of
        standing = [claim for claim in self._asserted if sentence_of(claim.tokens.start) not in self._foreign]
        kinds = Counter(claim.meaning.kind for claim in standing)
        for claim in standing:
            yield self._in_context(claim, said_with=frozenset(kinds - Counter([claim.meaning.kind])))
        beside = {sentence_of(claim.tokens.start) for claim in standing}
        for claim in self.parsed.suspected:
            if sentence_of(claim.tokens.start) in beside and self._doubt(claim.tokens) < _ONLY_WORKING:
                yield SuspectedClaim(self._source(claim.tokens), self._in_context(claim, frozenset(kinds)).meaning)
        for sentence in dict.fromkeys(sentence_of(claim.tokens.start) for claim in self._asserted):
            if sentence in self._foreign:
                yield ParsedClaim(self._source(sentence), Meaning("elsewhere"))
        for mention in self.parsed.mentions:
            if self._doubt(mention.tokens) < SURELY_UNASSERTED and mention.referents[0].column:
                named = Meaning("named", subjects=mention.referents)
                yield ParsedClaim(self._source(sentence_of(mention.tokens.start)), named)

    @cached_property
    def _asserted(self) -> list[ClaimOptions]:
        """A row of pasted output asserts nothing, and an effect with a size has its direction in it."""
        tokens, readings = self.parsed.passage.tokens, self.parsed.readings
        sized = {mark for claim in readings if claim.meaning.kind in _SIZED for mark in self._marks_of(claim)}
        return [
            claim
            for claim in readings
            if self._doubt(claim.tokens) < SURELY_UNASSERTED
            and not (claim.meaning.figure and claim.meaning.kind != "corr" and is_in_a_row(tokens, claim.tokens.start))
            and (claim.meaning.kind not in _DIRECTIONS or sized.isdisjoint(self._marks_of(claim)))
        ]

    def _marks_of(self, claim: ClaimOptions) -> list[object]:
        """Two claims that share any of these are about one effect: a token, or a subject within a sentence."""
        sentence = self.parsed.passage.sentence_of(claim.tokens.start)
        return [*claim.tokens, *((sentence, column) for column in claim.meaning.columns or [None])]

    @cached_property
    def _foreign(self) -> set[range]:
        """Sentences that claim something of a thing outside the table, and name nothing in it.

        In a text that names nothing in the table at all, one such sentence sets the subject of them all.
        """
        passage, mentions = self.parsed.passage, self.parsed.mentions
        stems = {m: frozenset(passage.tokens[i].stem for i in m.tokens) for m in mentions}
        # A word that is foreign in one place is so in another, unless the dictionary has it.
        strange = {stems[m] for m in mentions if m.foreignness >= _SURELY_FOREIGN and not passage.columns_at(m.tokens)}
        known = (m for m in mentions if m.foreignness < _SURELY_FOREIGN and stems[m] not in strange)
        ours = {passage.sentence_of(m.tokens.start) for m in known}
        theirs = {passage.sentence_of(claim.tokens.start) for claim in self._asserted if claim.meaning.is_of_another}
        if self.vocabulary.is_anonymous or not theirs:
            return set()
        return theirs - ours if ours else set(passage.sentences)

    def _doubt(self, tokens: range) -> float:
        """The chance that the writer does not stand by these words."""
        return sum(self._doubts.get(i, 0) for i in tokens) / len(tokens)

    @cached_property
    def _doubts(self) -> dict[int, float]:
        return self.parsed.doubts(["to_grader"] if self.with_unasserted else UNASSERTED)

    @cached_property
    def _clauses(self) -> dict[int, range]:
        """The shortest statement that holds each token."""
        spans = sorted((s.tokens for s in self.parsed.spans if s.kind in STATEMENTS), key=len, reverse=True)
        return {i: tokens for tokens in spans for i in tokens}

    def _in_context(self, claim: ClaimOptions, said_with: frozenset[str]) -> ParsedClaim:
        passage, position, figure = self.parsed.passage, claim.tokens.start, claim.meaning.figure
        beside, doubt = self._figures_beside(claim), self._doubt(claim.tokens)
        if figure and is_operand(passage.tokens, position):
            doubt = max(doubt, _ONLY_WORKING)
        sentence = passage.sentence_of(position)
        named = tuple(phrase for tokens, phrase in passage.things.items() if tokens.start in sentence)

        def placed(meaning: Meaning) -> Meaning:
            return replace(meaning, beside=beside, things_beside=named, said_with=said_with)

        rivals = [(rival and placed(rival), chance) for rival, chance in claim.rivals]
        words = self._clauses.get(position, passage.clause_of(position)) if figure else claim.tokens
        meaning = _on_the_rows_named(placed(claim.meaning), {passage.tokens[i].words for i in sentence})
        if self.with_unasserted and meaning.figure:  # to deny a true figure still shows it
            meaning = replace(meaning, polarity="asserted")
        return ParsedClaim(replace(self._source(words), figure=figure), meaning, (*rivals, (None, doubt)))

    def _figures_beside(self, claim: ClaimOptions) -> tuple[Value, ...]:
        """The nearest first."""
        position, values = claim.tokens.start, self.parsed.values
        others = [i for i in self.parsed.passage.sentence_of(position) if i in values]
        others = [i for i in others if i != position or claim.meaning.figure is None]
        return tuple(values[i] for i in sorted(others, key=lambda i: abs(i - position)))

    def _source(self, tokens: range) -> Source:
        return Source(self.parsed.passage.quote(tokens), self.parsed.passage.tokens[tokens.start].start)


def _on_the_rows_named(meaning: Meaning, words: set[str]) -> Meaning:
    """If a sentence names only one set of rows, and has no other such figure, this one is not of the other set."""
    named = [rows for rows, terms in WORDS["sets_of_rows"].items() if words.intersection(terms)]
    is_alone = all(value.role not in (meaning.kind, "test_share", "train_share") for value in meaning.beside)
    return replace(meaning, rows=named[0]) if meaning.rows != "unsaid" and len(named) == 1 and is_alone else meaning
