"""Parses a whole text, a window at a time, so that the work is linear in its length."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

import numpy as np

from summit_tutor.claims.meaning import Value
from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.inputs import LONGEST_WINDOW, SORTS, Unit, token_pieces
from summit_tutor.claims.parser.network import Network, TokenChances
from summit_tutor.claims.parser.readings import ClaimOptions, LinkedMention, mentions_of, readings_of
from summit_tutor.claims.parser.schema import schema_of
from summit_tutor.claims.parser.spans import Span, faint_spans_in, mentions_in, spans_in
from summit_tutor.claims.parser.window import Window
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.text.vocabulary import Vocabulary

_LONGEST_CONTEXT = 50  # word pieces of the window before, for "it" and "that one"
_MOST_STATEMENTS = 60  # in a window


@dataclass(frozen=True, eq=False)
class Parse:
    """All that the network finds in a text, asserted or not. Positions count the passage's tokens."""

    passage: Passage
    spans: list[Span] = field(default_factory=list)
    mentions: list[LinkedMention] = field(default_factory=list)
    readings: list[ClaimOptions] = field(default_factory=list)
    suspected: list[ClaimOptions] = field(default_factory=list)  # too faint to count, but not to raise a doubt
    values: dict[int, Value] = field(default_factory=dict)  # each figure in its likeliest role
    roles: dict[int, dict[str, float]] = field(default_factory=dict)  # and the chance of each role

    def doubts(self, kinds: Collection[str] = labels.UNASSERTED) -> dict[int, float]:
        """By position, the chance that the writer does not stand by a token."""
        spans = sorted((span for span in self.spans if span.kind in kinds), key=lambda span: span.confidence)
        return {i: span.confidence for span in spans for i in span.tokens}


@lru_cache(maxsize=32)  # one chat turn reads its message as a request and as an answer
def parse(network: Network | None, text: str, vocabulary: Vocabulary) -> Parse:
    """With no network, only the passage."""
    parsed = Parse(parse_passage(text, vocabulary))
    for seen, own in _windows(parsed.passage) if network else ():
        assert network is not None
        _add_window(parsed, network, vocabulary, seen, own)
    parsed.spans.sort(key=lambda span: span.tokens.start)
    return parsed


def _windows(passage: Passage) -> Iterator[tuple[range, list[range]]]:
    """The tokens that the network sees, and the sentences among them that are this window's to report."""
    ends = np.cumsum([0, *(len(token_pieces(token)) for token in passage.tokens)])
    start, own = 0, list[range]()
    for sentence in (part for whole in passage.sentences for part in _cut(whole, ends)):
        if own and ends[sentence.stop] - ends[start] > LONGEST_WINDOW:
            yield range(start, sentence.start), own
            near = (s.start for s in own if ends[sentence.start] - ends[s.start] <= _LONGEST_CONTEXT)
            start, own = next(near, sentence.start), []
        own.append(sentence)
    if own:
        yield range(start, own[-1].stop), own


def _cut(sentence: range, ends: np.ndarray) -> list[range]:
    """In parts that each fit a window. `ends` counts the word pieces before each token."""
    parts = groupby(sentence, key=lambda i: (ends[i] - ends[sentence.start]) // LONGEST_WINDOW)
    return [range(part[0], part[-1] + 1) for _, tokens in parts for part in [list(tokens)]]


def _add_window(parsed: Parse, network: Network, vocabulary: Vocabulary, seen: range, own: list[range]) -> None:
    chances = network.tag(parsed.passage.tokens[seen.start : seen.stop], vocabulary)
    sentences = [_moved(sentence, -seen.start) for sentence in own]
    spans = [span for sentence in sentences for span in spans_in(sentence, chances.kinds[sentence])]
    faint = [span for sentence in sentences for span in faint_spans_in(sentence, chances.kinds[sentence])]
    parsed.spans.extend(replace(span, tokens=_moved(span.tokens, seen.start)) for span in spans)
    if window := _linked(parsed.passage, seen, [*spans, *faint], chances, network, vocabulary):
        _add_links(parsed, window, seen.start, sentences[0].start, {(span.kind, span.tokens) for span in faint})


def _add_links(parsed: Parse, window: Window, offset: int, first: int, faint: set[tuple[str, range]]) -> None:
    """From the window's `first` token on, since what comes before is only its context."""
    mentions = (mention for mention in mentions_of(window) if mention.tokens.start >= first)
    parsed.mentions.extend(replace(mention, tokens=_moved(mention.tokens, offset)) for mention in mentions)
    for reading in (reading for reading in readings_of(window) if reading.tokens.start >= first):
        found = parsed.suspected if (reading.meaning.kind, reading.tokens) in faint else parsed.readings
        found.append(replace(reading, tokens=_moved(reading.tokens, offset)))
    for unit in (unit for unit in window.figures if window.units[unit].tokens.start >= first):
        position = offset + window.units[unit].tokens.start
        parsed.values[position] = window.values[unit]
        parsed.roles[position] = dict(zip(labels.ROLES, window.chances.traits["role"][unit].tolist(), strict=True))


def _moved(tokens: range, by: int) -> range:
    return range(tokens.start + by, tokens.stop + by)


def _linked(
    passage: Passage, seen: range, spans: list[Span], chances: TokenChances, network: Network, vocabulary: Vocabulary
) -> Window | None:
    tokens, schema = passage.tokens[seen.start : seen.stop], schema_of(vocabulary)
    things = {
        _moved(named, -seen.start): phrase
        for named, phrase in passage.things.items()
        if named[0] in seen and named[-1] in seen
    }
    mentions = _outside(
        things, mentions_in(chances.edges, np.array([t.is_a("TERM", "OUTCOME", "EVENT") for t in tokens]))
    )
    statements = [span for span in spans if span.kind in labels.STATEMENTS][:_MOST_STATEMENTS]
    units = _units(tokens, mentions, statements, list(things))
    if not units or not schema.entries:
        return None
    evidence = schema.evidence([tokens[mention.start : mention.stop] for mention in mentions])
    linked = network.link(units, chances.states, passage.sentence_numbers[seen], schema, evidence)
    return Window(tokens, units, statements, list(things.values()), range(len(mentions)), linked, schema)


def _outside(names: Collection[range], mentions: list[range]) -> list[range]:
    """The "TV" of "the TV model" is no mention of a column."""
    named = {i for name in names for i in name}
    return [mention for mention in mentions if mention in names or not named.issuperset(mention)]


def _units(tokens: Sequence[Token], mentions: list[range], statements: list[Span], names: list[range]) -> list[Unit]:
    """In the order that a Window has them."""
    figures = [i for i, token in enumerate(tokens) if token.figure and not any(i in name for name in names)]
    return [
        *(Unit(SORTS.index("mention"), mention) for mention in mentions),
        *(Unit(SORTS.index("figure"), range(i, i + 1)) for i in figures),
        *(Unit(SORTS.index("statement"), span.tokens, labels.KINDS.index(span.kind) + 1) for span in statements),
        *(Unit(SORTS.index("name"), name) for name in names),
    ]
