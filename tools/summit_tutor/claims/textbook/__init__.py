"""What a sentence says about regression itself. Pages and a language model's drafts are held to it; answers are not."""

from summit_tutor.claims.findings import Claim
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.text.vocabulary import Vocabulary
from summit_tutor.claims.textbook import conversion, fallacy
from summit_tutor.claims.textbook.fallacy import FALLACIES

__all__ = ["FALLACIES", "read_textbook"]


def read_textbook(sentence: str, vocabulary: Vocabulary) -> list[Claim]:
    passage = parse_passage(sentence, vocabulary)
    return [*fallacy.read(passage), *conversion.read(passage)]
