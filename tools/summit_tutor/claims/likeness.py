"""How like some example statements a text is. This is weak evidence: it sees the topic better than the point."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from summit_tutor.claims.parser.encoder import EncoderUnavailable, embed, pieces_of
from summit_tutor.claims.text.lexicon import language_file
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.vocabulary import Vocabulary

_PLAIN = Vocabulary(())
_FEWEST_WORDS, _MOST_TOKENS = 4, 100
_MUCH_THE_SAME = 0.6  # a cosine
_EVERYDAY_PIECES = 3_500


def sentences_like(text: str, examples: Sequence[str]) -> list[tuple[float, str]]:
    """Each sentence of the text, after its highest cosine with an example's. Unlike negation lowers it."""
    theirs = [sentence for example in examples for sentence in _sentences(example)]
    return [
        (max(float(vector @ other) * (1 if is_negated == other_is else 0.8) for _, other_is, other in theirs), sentence)
        for sentence, is_negated, vector in (_sentences(text) if theirs else ())
    ]


def topic_likeness(text: str, examples: Sequence[str]) -> float:
    """The highest cosine between the whole text and a whole example."""
    return max(float(_whole(text) @ _whole(example)) for example in examples)


def principle_nearest(statement: str) -> str:
    principles, vectors = _principles()
    return principles[int((vectors @ _whole(statement)).argmax())]


def is_everyday(word: str) -> bool:
    """The encoder's word pieces are numbered from the commonest."""
    try:
        pieces = pieces_of(word)
    except EncoderUnavailable:
        return True
    return len(pieces) == 1 and pieces[0] < _EVERYDAY_PIECES


def grouped_by_likeness(
    texts: Sequence[str], sorts: Sequence[object] = (), like_enough: float = _MUCH_THE_SAME
) -> list[list[int]]:
    """Their places, in groups. Each text joins the group whose first it is most like, if it is like enough.

    `sorts` has one for each text, and texts of different sorts are kept apart.
    """
    groups: list[list[int]] = []
    try:
        vectors = np.array([_whole(text) for text in texts])
    except EncoderUnavailable:
        return [[place] for place in range(len(texts))]
    for place, vector in enumerate(vectors):
        likeness = vectors[[group[0] for group in groups]] @ vector
        likeness *= [not sorts or sorts[group[0]] == sorts[place] for group in groups]
        if groups and likeness.max() >= like_enough:
            groups[int(likeness.argmax())].append(place)
        else:
            groups.append([place])
    return groups


@cache
def _principles() -> tuple[list[str], np.ndarray]:
    principles = language_file("principles.yaml")["principles"]
    return principles, embed(principles)


@lru_cache(maxsize=4096)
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
