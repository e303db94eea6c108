"""Sums that are right or wrong whatever the fit. Pages and a language model's drafts are held to them."""

from summit_tutor.claims.findings import Claim
from summit_tutor.claims.sums import arithmetic, conversion
from summit_tutor.claims.text.passage import Passage

__all__ = ["read_sums"]


def read_sums(sentence: Passage) -> list[Claim]:
    return [*arithmetic.read(sentence), *conversion.read(sentence)]
