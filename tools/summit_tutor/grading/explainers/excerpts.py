"""Cuts a page into the short texts that the reader is given. Its weights must be rebuilt if their form changes.

An excerpt is a card, a row, or prose that shares a box, under the heading that governs it. So the reader sees
"Myth" above a claim and "False!" below it, and no figure meets the label of the card next door.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from summit_tutor.claims import split_sentences
from summit_tutor.files.pages import Block

_MOST_WORDS, _LONGEST_HEADING, _FEWEST_WORDS = 90, 10, 4
_LONGEST_EXCERPT, _LONGEST_LINE, _LONGEST_CELL, _LONGEST_QUESTION = 3_000, 1_500, 300, 300  # characters
_STANDING_ALONE = ("card", "row", "label")

Numbered = tuple[int, Block]


@dataclass(frozen=True)
class Piece:
    """A sentence, card, row or keyed answer."""

    quote: str  # as the page has it
    block: int
    place: range  # in its excerpt's text; empty if the reader is not shown it


@dataclass(frozen=True)
class Excerpt:
    text: str
    pieces: tuple[Piece, ...]

    @property
    def may_claim(self) -> bool:
        lines = (self.text[piece.place.start : piece.place.stop] for piece in self.pieces)
        return any(len(line.split()) >= _FEWEST_WORDS or _is_labelled_figure(line) for line in lines)


def excerpts_of(blocks: Sequence[Block]) -> Iterator[Excerpt]:
    headings: list[Block] = []
    for group in _groups(list(enumerate(blocks)), 0):
        first = group[0][1]
        headings = [heading for heading in headings[-5:] if _governs(heading, first)]
        yield from _cut(_excerpt(group, headings[-1].text if headings and first.kind != "heading" else "", blocks))
        headings += [block for _, block in group if block.kind == "heading" and _words(block) <= _LONGEST_HEADING]


def _cut(excerpt: Excerpt) -> list[Excerpt]:
    """A very long paragraph is read a sentence at a time."""
    if len(excerpt.text) <= _LONGEST_EXCERPT:
        return [excerpt]
    return [
        Excerpt(excerpt.text[piece.place.start : piece.place.stop], (replace(piece, place=range(len(piece.place))),))
        for piece in excerpt.pieces
    ]


def _groups(blocks: list[Numbered], depth: int) -> Iterator[list[Numbered]]:
    """The largest boxes that are short enough. Loose blocks side by side are packed, and a heading starts anew."""
    if len(blocks) == 1 or _fit_together(blocks):
        yield blocks
        return
    loose: list[Numbered] = []
    for _, found in groupby(blocks, key=lambda each: each[1].within[depth : depth + 1] or each[0]):
        box = list(found)
        is_loose = len(box) == 1 or all(block.kind in ("option", "answer") for _, block in box)
        if loose and not (is_loose and box[0][1].kind != "heading" and _fit_together(loose + box)):
            yield loose
            loose = []
        if is_loose:
            loose += box
        else:
            yield from _groups(box, depth + 1)
    yield from [loose] * bool(loose)


def _fit_together(blocks: list[Numbered]) -> bool:
    is_prose = len(blocks) <= _MOST_WORDS and all(block.kind not in _STANDING_ALONE for _, block in blocks)
    return is_prose and sum(_words(block) for _, block in blocks if block.kind != "option") <= _MOST_WORDS


def _excerpt(group: list[Numbered], heading: str, blocks: Sequence[Block]) -> Excerpt:
    text, pieces, tags = heading, [], ""
    for number, block in group:
        if block.kind == "option" and not (_words(block) == 1 and block.text.isalpha()):  # "True" shows a quiz
            pieces.append(Piece(block.text, number, range(0)))
            continue
        previous_tags, tags = tags, _tags(block)
        text += "\n" * bool(text) + f"({tags})" * (tags not in ("", previous_tags))
        for quote, line in _lines(block, number, blocks, is_first=number == group[0][0]):
            text += " " * (text[-1:] not in "\n") + line
            pieces.append(Piece(quote, number, range(len(text) - len(line), len(text))))
    return Excerpt(text, tuple(pieces))


def _lines(block: Block, number: int, blocks: Sequence[Block], is_first: bool) -> list[tuple[str, str]]:
    """The words of each piece, as the page has them and as the reader is shown them."""
    text = block.text[:_LONGEST_LINE]
    if block.kind == "answer":
        question = _question_before(number, blocks)
        return [(f"{question} {text}".strip(), f"{question} {text}" if is_first else text)]
    if block.kind == "card":
        return [(text, ": ".join(cell[:_LONGEST_CELL] for cell in block.cells))]
    if block.kind == "row":
        return [(text, _row(block))]
    return [(sentence[:_LONGEST_LINE],) * 2 for sentence in split_sentences(block.text)]


def _row(block: Block) -> str:
    headers = block.header if len(set(block.header)) > 1 else ("",) * len(block.cells)
    parts = (
        ": ".join(words[:_LONGEST_CELL] for words in (header, cell) if words)
        for header, cell in zip(headers, block.cells, strict=True)
        if cell
    )
    return "; ".join(parts)[:_LONGEST_LINE]


def _question_before(number: int, blocks: Sequence[Block]) -> str:
    earlier = (
        block.text for block in blocks[max(number - 8, 0) : number][::-1] if block.kind not in ("option", "answer")
    )
    question = next(earlier, "")
    return split_sentences(question)[-1][:_LONGEST_QUESTION] if len(question) > _LONGEST_QUESTION else question


def _tags(block: Block) -> str:
    """The nearest class or key, which may say "myth" where no words do."""
    if block.kind in ("option", "answer"):
        return block.kind
    nearest = next(filter(None, map(str.split, block.tags.split("/")[:-3:-1])), [])
    return "" if block.kind in _STANDING_ALONE else " ".join([word for word in nearest if len(word) > 2][-2:])


def _governs(heading: Block, block: Block) -> bool:
    box = heading.within[:-1]
    return bool(box) and block.within[: len(box)] == box


def _words(block: Block) -> int:
    return len(block.text.split())


def _is_labelled_figure(line: str) -> bool:
    return any(map(str.isdigit, line)) and any(map(str.isalpha, line))
