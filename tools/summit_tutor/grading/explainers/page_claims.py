"""Reads a page's prose, cards, rows and quiz keys into claims."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from summit_tutor.claims import (
    SURELY_UNASSERTED,
    BuiltinReader,
    Claim,
    ParsedClaim,
    Passage,
    Referent,
    Vocabulary,
    parse_passage,
    read_sums,
)
from summit_tutor.files.pages import COMPUTED, Block, Page
from summit_tutor.grading.explainers.excerpts import Excerpt, Piece, excerpts_of

MOST_READ = 150_000  # characters of prose; what lies beyond is listed as unchecked
_OF_ONE_COLUMN = ("coef", "effect", "ratio")


@dataclass(frozen=True)
class ReadSentence:
    text: str
    block: int
    kind: str  # of its block
    excerpt: int  # which of the page's it was read in
    asserted: bool
    passage: Passage  # as the reader saw it: a row has its headers
    claims: tuple[Claim, ...] = ()

    @property
    def has_figure(self) -> bool:
        return bool(re.search(r"\d[.,%]\d|\d%|\d\d", self.text))


@dataclass(frozen=True)
class _Reading:
    claims: tuple[Claim, ...]
    doubts: tuple[float, ...]  # for each character, the chance that the page does not stand by it


def read_page_claims(page: Page, vocabulary: Vocabulary, reader: BuiltinReader | None) -> list[ReadSentence]:
    """With no reader, the page is only cut into sentences."""
    excerpts = list(excerpts_of(page.blocks))
    readings = _readings(_to_be_read(excerpts), reader, vocabulary) if reader else {}
    return [
        _sentence(piece, page.blocks[piece.block], number, excerpt, readings.get(excerpt.text), vocabulary)
        for number, excerpt in enumerate(excerpts)
        for piece in excerpt.pieces
    ]


def _to_be_read(excerpts: list[Excerpt]) -> list[str]:
    budget, texts = MOST_READ, []
    for text in dict.fromkeys(excerpt.text for excerpt in excerpts if excerpt.may_claim):
        if (budget := budget - len(text)) > 0:
            texts.append(text)
    return texts


def _readings(texts: list[str], reader: BuiltinReader, vocabulary: Vocabulary) -> dict[str, _Reading]:
    with ThreadPoolExecutor(3) as pool:  # Python works on one excerpt while the network runs on another
        return dict(zip(texts, pool.map(partial(_read, reader, vocabulary), texts), strict=True))


def _read(reader: BuiltinReader, vocabulary: Vocabulary, text: str) -> _Reading:
    parsed, doubts = reader.parse(text, vocabulary), [0.0] * len(text)
    for position, doubt in parsed.doubts().items():
        token = parsed.passage.tokens[position]
        doubts[token.start : token.end + 1] = [doubt] * (token.end + 1 - token.start)
    return _Reading(reader.read(text, vocabulary).claims, tuple(doubts))


def _sentence(
    piece: Piece, block: Block, number: int, excerpt: Excerpt, reading: _Reading | None, vocabulary: Vocabulary
) -> ReadSentence:
    line = excerpt.text[piece.place.start : piece.place.stop] if reading else ""
    doubt = sum(reading.doubts[piece.place.start : piece.place.stop]) / len(line) if reading and line else 0
    asserted = block.kind != "option" and not piece.quote.rstrip('"”').endswith("?") and doubt < SURELY_UNASSERTED
    passage, claims = parse_passage(line, vocabulary), []
    if reading and asserted and COMPUTED not in line:
        own = (claim for claim in reading.claims if claim.source.start + len(claim.source.quote) - 1 in piece.place)
        whole = parse_passage(piece.quote, vocabulary) if block.kind == "answer" else passage
        claims = [*read_sums(whole), *(_about_its_row(claim, block, vocabulary) for claim in own)]
    return ReadSentence(piece.quote, piece.block, block.kind, number, asserted, passage, tuple(claims))


def _about_its_row(claim: Claim, block: Block, vocabulary: Vocabulary) -> Claim:
    """A header such as "Days" may be taken for a column, but a row's figures are of the one that it starts with."""
    if block.kind != "row" or not (isinstance(claim, ParsedClaim) and claim.meaning.kind in _OF_ONE_COLUMN):
        return claim
    label = parse_passage(block.cells[0] if block.cells else "", vocabulary)
    columns, response = label.terms_in(range(len(label.tokens))), claim.meaning.response
    if len(columns) != 1 or vocabulary.about(columns[0]).outcome:
        return claim
    subjects = claim.meaning.subjects if columns[0] in claim.meaning.columns else (Referent(columns[0]),)
    is_a_predictor = response and response.column and not vocabulary.about(response.column).outcome
    meaning = replace(claim.meaning, subjects=subjects, response=None if is_a_predictor else response)
    return replace(claim, meaning=meaning)
