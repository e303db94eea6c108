"""How much a message's words and pairs of words are like each topic's. It knows rare words better than the encoder."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix

_PIECES, _LEVELS, _FEWEST_USES = 2**15, 255, 2


def keyword_tables(messages: Sequence[Sequence[int]], weights: np.ndarray) -> dict[str, np.ndarray]:
    """From each message's word pieces, and its weight for each topic."""
    keys, uses = np.unique(np.concatenate([_keys(pieces) for pieces in messages]), return_counts=True)
    keys, rarity = keys[uses >= _FEWEST_USES], np.log(len(messages) / uses[uses >= _FEWEST_USES])
    places, values = zip(*(_vector(pieces, keys, rarity) for pieces in messages), strict=True)
    starts = np.cumsum([0, *map(len, places)])
    vectors = csr_matrix((np.concatenate(values), np.concatenate(places), starts), shape=(len(messages), len(keys)))
    centres = np.sqrt(vectors.T @ weights)
    stored = csr_matrix(np.round(_LEVELS * centres / np.linalg.norm(centres, axis=0)).astype(np.uint8))
    return {
        "keys": keys.astype(np.int32),
        "rarity": rarity.astype(np.float16),
        "key_starts": stored.indptr,
        "key_topics": stored.indices.astype(np.uint16),
        "key_weights": stored.data,
    }


class Keywords:
    def __init__(self, tables: Mapping[str, np.ndarray]) -> None:
        self._keys, self._rarity = tables["keys"], tables["rarity"]
        parts = tables["key_weights"] / _LEVELS, tables["key_topics"], tables["key_starts"]
        self._centres = csr_matrix(parts, shape=(len(self._keys), len(tables["names"])))

    def likeness(self, pieces: Sequence[int]) -> np.ndarray:
        """A cosine for each topic."""
        places, values = _vector(pieces, self._keys, self._rarity)
        return np.asarray(values @ self._centres[places])


def _keys(pieces: Sequence[int]) -> np.ndarray:
    return np.unique([*pieces, *(_PIECES * first + second for first, second in pairwise(pieces))])


def _vector(pieces: Sequence[int], keys: np.ndarray, rarity: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    own = _keys(pieces)
    places = np.searchsorted(keys, own).clip(max=len(keys) - 1)
    places = places[keys[places] == own]
    return places, rarity[places] / max(np.linalg.norm(rarity[places]), 1e-9)
