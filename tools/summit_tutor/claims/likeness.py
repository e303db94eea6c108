"""How like some example statements a text is. This is weak evidence: it sees the topic better than the point."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from summit_tutor.claims.parser.encoder import EncoderUnavailable, embed, pieces_of
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.vocabulary import Vocabulary

_PLAIN = Vocabulary(())
_FEWEST_WORDS, _MOST_TOKENS = 4, 100
_MUCH_THE_SAME = 0.6  # a cosine
_EVERYDAY_PIECES = 3_500


def closest_sentence(text: str, examples: Sequence[str]) -> tuple[float, str]:
    """The highest cosine between a sentence of the text and an example that is negated alike, and that sentence."""
    pairs = [
        (float(vector @ example_vector) * (1 if negated == example_negated else 0.8), sentence)
        for sentence, negated, vector in _sentences(text)
        for example in examples
        for _, example_negated, example_vector in _sentences(example)
    ]
    return max(pairs, default=(0.0, ""))


def topic_likeness(text: str, examples: Sequence[str]) -> float:
    """The highest cosine between the whole text and a whole example."""
    return max(float(_whole(text) @ _whole(example)) for example in examples)


def is_everyday(word: str) -> bool:
    """The encoder's word pieces are numbered from the commonest."""
    try:
        pieces = pieces_of(word)
    except EncoderUnavailable:
        return True
    return len(pieces) == 1 and pieces[0] < _EVERYDAY_PIECES


def grouped_by_likeness(texts: Sequence[str]) -> list[list[int]]:
    """Their places, in groups. Each text joins the group whose first it is most like, if it is like enough."""
    groups: list[list[int]] = []
    try:
        vectors = np.array([_whole(text) for text in texts])
    except EncoderUnavailable:
        return [[place] for place in range(len(texts))]
    for place, vector in enumerate(vectors):
        likeness = vectors[[group[0] for group in groups]] @ vector
        if groups and likeness.max() >= _MUCH_THE_SAME:
            groups[int(likeness.argmax())].append(place)
        else:
            groups.append([place])
    return groups


@lru_cache(maxsize=1024)
def _whole(text: str) -> np.ndarray:
    passage = parse_passage(text, _PLAIN)
    return _vector(passage, range(min(len(passage.tokens), _MOST_TOKENS)))


@lru_cache(maxsize=256)
def _sentences(text: str) -> list[tuple[str, bool, np.ndarray]]:
    passage = parse_passage(text, _PLAIN)
    return [
        (passage.quote(sentence), bool(passage.find(sentence, "NOT")), _vector(passage, sentence))
        for sentence in passage.sentences
        if len(passage.quote(sentence).split()) >= _FEWEST_WORDS
    ]


def _vector(passage: Passage, sentence: range) -> np.ndarray:
    return np.asarray(embed([" ".join(passage.tokens[i].words for i in sentence)])[0])
