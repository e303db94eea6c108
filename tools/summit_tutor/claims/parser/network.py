"""Runs the trained network on one window of a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit, softmax

from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.encoder import FIRST, LAST, open_session, require_encoder, word_vectors
from summit_tutor.claims.parser.inputs import Unit, averaging, placements, token_hint, token_pieces
from summit_tutor.claims.parser.schema import Schema
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.text.vocabulary import Vocabulary

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
TAGGER_FILE, LINKER_FILE = "tagger.onnx", "linker.onnx"
_TRAIT_ENDS = list(accumulate(map(len, labels.TRAITS.values())))


@dataclass(frozen=True)
class TokenChances:
    """A row for each token."""

    states: np.ndarray
    kinds: np.ndarray  # that it lies in a span of each kind
    edges: np.ndarray  # that it is outside any mention, begins one, or continues one


@dataclass(frozen=True)
class UnitChances:
    """A row for each unit."""

    traits: dict[str, np.ndarray]
    singles: np.ndarray  # for each argument: that it has none, and then that it is each unit
    plurals: np.ndarray  # for each argument and unit: that it is among them
    links: np.ndarray  # that it refers to each special referent, and then to each entry


class Network:
    def __init__(self) -> None:
        require_encoder()
        self._tagger, self._linker = (open_session(WEIGHTS_FOLDER / name) for name in (TAGGER_FILE, LINKER_FILE))

    @cached_property
    def version(self) -> str:
        """It changes whenever the weights do. The linker is never trained without the tagger."""
        return sha256((WEIGHTS_FOLDER / LINKER_FILE).read_bytes()).hexdigest()[:8]

    def tag(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> TokenChances:
        pieces = [token_pieces(token) for token in tokens]
        hints = [token_hint(token, vocabulary) for token, own in zip(tokens, pieces, strict=True) for _ in own]
        spans = [range(*ends) for ends in pairwise(accumulate(map(len, pieces), initial=1))]
        states, kinds, edges = _run(
            self._tagger,
            words=word_vectors()[[FIRST, *(piece for own in pieces for piece in own), LAST]],
            hints=np.array([0, *hints, 0], np.int64),
            token_pieces=averaging(spans, len(hints) + 2),
        )
        return TokenChances(states, expit(kinds), softmax(edges, axis=-1))

    def link(
        self, units: Sequence[Unit], states: np.ndarray, sentences: np.ndarray, schema: Schema, evidence: np.ndarray
    ) -> UnitChances:
        """The mentions come first among the units, and `evidence` has a row for each of them."""
        traits, singles, plurals, links = _run(
            self._linker,
            units=np.stack([states[unit.tokens].mean(axis=0) for unit in units]),
            sorts=np.array([unit.sort for unit in units], np.int64),
            unit_kinds=np.array([unit.kind for unit in units], np.int64),
            placements=placements(units, sentences).astype(np.int64),
            entry_vectors=schema.vectors,
            evidence=np.pad(evidence, [(0, len(units) - len(evidence)), (0, 0), (0, 0)]),
        )
        by_trait = zip(labels.TRAITS, np.split(traits, _TRAIT_ENDS[:-1], axis=-1), strict=True)
        return UnitChances(
            {name: softmax(scores, axis=-1) for name, scores in by_trait},
            softmax(singles, axis=-1),
            expit(plurals),
            softmax(links, axis=-1),
        )


def _run(session: Any, **inputs: np.ndarray) -> list[np.ndarray]:
    return [output[0] for output in session.run(None, {name: value[None] for name, value in inputs.items()})]
