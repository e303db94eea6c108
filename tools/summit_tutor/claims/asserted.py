"""The claims that a writer stands by, and makes about this table."""

from collections.abc import Iterator
from dataclasses import replace

from summit_tutor.claims.findings import Source
from summit_tutor.claims.meaning import Meaning, Value
from summit_tutor.claims.parser.labels import STATEMENTS, UNASSERTED
from summit_tutor.claims.parser.parsing import Parse
from summit_tutor.claims.parser.readings import ClaimOptions
from summit_tutor.claims.text.vocabulary import Vocabulary
from summit_tutor.claims.weighing import ParsedClaim

_SURELY_UNASSERTED, _SURELY_FOREIGN = 0.7, 0.75
_SIZED = ("effect", "result")


def asserted_claims(parsed: Parse, vocabulary: Vocabulary, with_unasserted: bool = False) -> Iterator[ParsedClaim]:
    """`with_unasserted` keeps what is only supposed or rejected, but never an order to the grader."""
    dropped = ["to_grader"] if with_unasserted else UNASSERTED
    doubts = {
        i: s.confidence for s in sorted(parsed.spans, key=lambda s: s.confidence) if s.kind in dropped for i in s.tokens
    }
    foreign = set() if vocabulary.is_anonymous else _foreign_sentences(parsed)
    asserted = [
        (reading, doubt)
        for reading in _without_repeats(parsed)
        if (doubt := sum(doubts.get(i, 0) for i in reading.tokens) / len(reading.tokens)) < _SURELY_UNASSERTED
    ]
    sentences = [parsed.passage.sentence_of(reading.tokens.start) for reading, _ in asserted]
    standing = [pair for pair, sentence in zip(asserted, sentences, strict=True) if sentence not in foreign]
    yield from (_on_sentence(parsed, s, Meaning("elsewhere")) for s in dict.fromkeys(sentences) if s in foreign)
    kinds = [reading.meaning.kind for reading, _ in standing]
    every, repeated = frozenset(kinds), {kind for kind in set(kinds) if kinds.count(kind) > 1}
    clauses = {
        i: s.tokens
        for s in sorted(parsed.spans, key=lambda s: -len(s.tokens))
        if s.kind in STATEMENTS
        for i in s.tokens
    }
    for reading, doubt in standing:
        kind = reading.meaning.kind
        yield _claim(parsed, reading, doubt, every if kind in repeated else every - {kind}, clauses)
    yield from _namings(parsed, doubts)


def _claim(
    parsed: Parse, reading: ClaimOptions, doubt: float, said_with: frozenset[str], clauses: dict[int, range]
) -> ParsedClaim:
    passage, position = parsed.passage, reading.tokens.start
    beside = _figures_beside(parsed, reading)

    def in_context(meaning: Meaning) -> Meaning:
        return replace(meaning, beside=beside, said_with=said_with)

    words = clauses.get(position, passage.clause_of(position)) if reading.meaning.figure else reading.tokens
    rivals = [(meaning and in_context(meaning), chance) for meaning, chance in reading.rivals]
    source = Source(passage.quote(words), passage.tokens[words.start].start, figure=reading.meaning.figure)
    return ParsedClaim(source, in_context(reading.meaning), (*rivals, *[(None, doubt)] * (doubt > 0)))


def _figures_beside(parsed: Parse, reading: ClaimOptions) -> tuple[Value, ...]:
    """The nearest first."""
    position = reading.tokens.start
    others = [i for i in parsed.passage.sentence_of(position) if i in parsed.values]
    others = [i for i in others if i != position or reading.meaning.figure is None]
    return tuple(parsed.values[i] for i in sorted(others, key=lambda i: abs(i - position)))


def _without_repeats(parsed: Parse) -> Iterator[ClaimOptions]:
    """An effect with a size has its direction in it."""
    sized = {reading.tokens.start for reading in parsed.readings if reading.meaning.kind in _SIZED}
    for reading in parsed.readings:
        if reading.meaning.kind not in ("effect_up", "effect_down") or sized.isdisjoint(reading.tokens):
            yield reading


def _foreign_sentences(parsed: Parse) -> set[range]:
    """Those that speak only of things outside the table. In a text that names nothing in it, that is all of them."""
    sentence_of = parsed.passage.sentence_of
    ours = {sentence_of(m.tokens.start) for m in parsed.mentions if m.foreignness < _SURELY_FOREIGN}
    theirs = {sentence_of(m.tokens.start) for m in parsed.mentions} - ours
    return set(parsed.passage.sentences) if theirs and not ours else theirs


def _namings(parsed: Parse, doubts: dict[int, float]) -> Iterator[ParsedClaim]:
    for mention in parsed.mentions:
        if doubts.get(mention.tokens.start, 0) < _SURELY_UNASSERTED and mention.referents[0].column:
            sentence = parsed.passage.sentence_of(mention.tokens.start)
            yield _on_sentence(parsed, sentence, Meaning("named", subjects=mention.referents))


def _on_sentence(parsed: Parse, sentence: range, meaning: Meaning) -> ParsedClaim:
    return ParsedClaim(Source(parsed.passage.quote(sentence), parsed.passage.tokens[sentence.start].start), meaning)
