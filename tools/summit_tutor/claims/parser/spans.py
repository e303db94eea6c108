"""From the network's chances for each token to runs of tokens."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from summit_tutor.claims.parser.labels import CONTRARIES, KINDS

_IN_SPAN, _ASSERTED, _IN_MENTION = 0.3, 0.5, 0.45
_CONTRARIES = {kind: {other for group in CONTRARIES if kind in group for other in group} - {kind} for kind in KINDS}


@dataclass(frozen=True)
class Span:
    """Words that make a statement, a remark on a page, or a request."""

    kind: str
    tokens: range
    confidence: float
    rivals: tuple[tuple[str, float], ...] = ()  # contrary kinds that the same words may have, with their chances


def spans_in(sentence: range, chances: np.ndarray) -> Iterator[Span]:
    """`chances` has a row for each token of the sentence, and a column for each kind."""
    for column in np.flatnonzero(chances.max(axis=0) > _ASSERTED):
        kind = KINDS[column]
        for run in _runs(chances[:, column]):
            confidence = _strength(chances[run, column])
            rivals = {other: _strength(chances[run, KINDS.index(other)], 0) for other in sorted(_CONTRARIES[kind])}
            is_beaten = any(chances[run, KINDS.index(other)].sum() > chances[run, column].sum() for other in rivals)
            if confidence > _ASSERTED and not is_beaten:
                likely = tuple((other, chance) for other, chance in rivals.items() if chance > 0.05)
                yield Span(kind, range(sentence[run[0]], sentence[run[-1]] + 1), confidence, likely)


def mentions_in(edges: np.ndarray) -> list[range]:
    mentions: list[range] = []
    for i in np.flatnonzero(1 - edges[:, 0] > _IN_MENTION).tolist():
        if mentions and mentions[-1].stop == i and edges[i, 2] > edges[i, 1]:
            mentions[-1] = range(mentions[-1].start, i + 1)
        else:
            mentions.append(range(i, i + 1))
    return mentions


def _runs(chances: np.ndarray) -> Iterator[list[int]]:
    inside = chances > _IN_SPAN
    inside[1:-1] |= inside[:-2] & inside[2:] & (chances[1:-1] > _IN_SPAN / 3)
    return (list(run) for is_inside, run in groupby(range(len(chances)), key=lambda i: bool(inside[i])) if is_inside)


def _strength(chances: np.ndarray, padding: float = _IN_SPAN) -> float:
    """The best few tokens count, padded with doubt, so that a stray word or two is no statement."""
    return float(np.mean([*np.sort(chances)[::-1], padding][:3]))
