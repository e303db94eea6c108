"""From the network's chances for each token to runs of tokens."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from summit_tutor.claims.parser.labels import CONTRARIES, KINDS, STATEMENTS

_IN_SPAN, _ASSERTED, _IN_MENTION, _IF_A_NAME = 0.3, 0.5, 0.35, 0.03
_FAINT = 0.15
_FEWEST_TOKENS = 4  # of a faint statement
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
            own = chances[run, column].sum()
            rivals = {other: float(chances[run, KINDS.index(other)].sum()) for other in sorted(_CONTRARIES[kind])}
            confidence, total = _strength(chances[run, column]), own + sum(rivals.values())
            if confidence > _ASSERTED and own >= max(rivals.values(), default=0):
                likely = tuple((other, mass / total) for other, mass in rivals.items() if mass > 0.05 * total)
                yield Span(kind, range(sentence[run[0]], sentence[run[-1]] + 1), confidence, likely)


def faint_spans_in(sentence: range, chances: np.ndarray) -> Iterator[Span]:
    """Statements that the network suspects, in words where it finds none."""
    of_statements = chances[:, : len(STATEMENTS)]
    unread = of_statements * (of_statements.max(axis=1, keepdims=True) <= _ASSERTED)
    strengths = np.sort(unread, axis=0)[-_FEWEST_TOKENS:].mean(axis=0)
    if len(sentence) > _FEWEST_TOKENS and strengths.max() > _FAINT:
        column = int(strengths.argmax())
        inside = np.flatnonzero(unread[:, column] > _FAINT / 2)
        yield Span(KINDS[column], range(sentence[inside[0]], sentence[inside[-1]] + 1), float(strengths.max()))


def mentions_in(edges: np.ndarray, is_a_name: np.ndarray) -> list[range]:
    """A name from the dictionary needs little more to count. Whether it is an argument is decided later."""
    mentions: list[range] = []
    for i in np.flatnonzero(1 - edges[:, 0] > np.where(is_a_name, _IF_A_NAME, _IN_MENTION)).tolist():
        if mentions and mentions[-1].stop == i and edges[i, 2] > edges[i, 1]:
            mentions[-1] = range(mentions[-1].start, i + 1)
        else:
            mentions.append(range(i, i + 1))
    return mentions


def _runs(chances: np.ndarray) -> Iterator[list[int]]:
    inside = chances > _IN_SPAN
    inside[1:-1] |= inside[:-2] & inside[2:] & (chances[1:-1] > _IN_SPAN / 3)
    return (list(run) for is_inside, run in groupby(range(len(chances)), key=lambda i: bool(inside[i])) if is_inside)


def _strength(chances: np.ndarray) -> float:
    """The best few tokens count, padded with doubt, so that a stray word or two is no statement."""
    return float(np.mean([*np.sort(chances)[::-1], _IN_SPAN][:3]))
