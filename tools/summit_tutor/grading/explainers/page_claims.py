"""Reads a page's prose, cards and rows into claims."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import accumulate

from summit_tutor.claims import BuiltinReader, Claim, ParsedClaim, Vocabulary
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.textbook import read_textbook
from summit_tutor.course import Course
from summit_tutor.files.pages import COMPUTED, Block, Page, is_value
from summit_tutor.grading.explainers.assertions import Sentence, is_myth_column, sentences_by_block
from summit_tutor.grading.explainers.labelled import read_labelled
from summit_tutor.modeling import Family

MOST_READ = 150_000  # characters of prose; what lies beyond is listed as unchecked
_LONGEST_TERM, _LONGEST_LABEL = 4, 10  # words
_LONGEST_RUN = 2_000  # characters
_LABELLED = re.compile(
    r"(?P<label>[^:=]{1,70}(?=\s*[:=])|(?:[^\s\d,]{1,20} ){0,2}[^\s\d,]{1,20})\s*[:=, ]\s*(?P<value>[^:=]{1,20}?)\.?"
    r"|(?P<first>\S{1,10}) (?P<rest>\D{3,40})"
)
_PRODUCT = re.compile(r"([-+−–]) ?(\d*\.?\d+(?:e-?\d+)?) ?(?:[×·*⋅] ?\(?|\()([a-z][a-z_ ]{0,40})", re.I)
_TEX_TIMES = re.compile(r"(?:\\(?:,|cdot|times) ?)+(?:\\(?:text|mathrm|mathit)\{)?")
_LOGIT_WORDS = ("ODDS", "LOG_ODDS", "RATIO", "CHANCE", "EVENT")
_WORTH_READING = (
    *("TERM", "OUTCOME", "EVENT", "CUE", "R2", "CUTOFF", "ACCURACY", "CATCH", "MISS", "CORRELATION", "ODDS", "COEF"),
    *("FALSE_POSITIVE", "FALSE_NEGATIVE", "PREDICTOR", "MODEL", "TABLE", "INTERCEPT", "BASE_RATE", "RATIO"),
    *("RECALL", "PRECISION", "VARIATION", "LOG_ODDS"),
)

# Under a header that we do not know, a rate is a group's, and a figure beside a predictor may be anything.
_NOT_FROM_A_CELL = ("base_rate", "non_event_rate", "coef", "effect")

Column = tuple[tuple[str, ...], int]  # a table's header, and a place in it


@dataclass(frozen=True)
class Guess:
    """What a cell would claim if its column were headed `label`."""

    column: Column
    label: str
    claim: Claim


@dataclass(frozen=True)
class ReadSentence:
    text: str
    block: int
    kind: str  # of its block
    asserted: bool
    family: Family | None  # that its words speak of
    has_figure: bool
    claims: tuple[tuple[Claim, Family | None], ...] = ()
    guesses: tuple[Guess, ...] = ()

    def with_claims(self, more: Iterable[tuple[Claim, Family | None]]) -> "ReadSentence":
        return replace(self, claims=(*self.claims, *more))


def read_page_claims(page: Page, course: Course, reader: BuiltinReader | None) -> list[ReadSentence]:
    """With no reader, sentences are only sorted into asserted or not."""
    budget, keys = MOST_READ, []
    distinct: dict[tuple[object, ...], _Block] = {}
    for block, before, sentences in zip(
        page.blocks, (None, *page.blocks), sentences_by_block(page.blocks), strict=False
    ):
        label = _label_of(block, before)
        keys.append((*sentences, block.header, label))
        if keys[-1] not in distinct:
            budget -= len(block.text)
            distinct[keys[-1]] = _Block(block, sentences, label, course.vocabulary, reader if budget > 0 else None)
    with ThreadPoolExecutor(3) as pool:  # Python works on one block while the network runs on another
        read = dict(zip(distinct, pool.map(_Block.read, distinct.values()), strict=True))
    return [replace(sentence, block=number) for number, key in enumerate(keys) for sentence in read[key]]


def kind_of(claim: Claim) -> str | None:
    return claim.meaning.kind if isinstance(claim, ParsedClaim) else None


def _label_of(block: Block, before: Block | None) -> str:
    """The name that a definition follows: a heading or term above it, or its key in a script."""
    if before and len(before.text.split()) <= _LONGEST_TERM and not before.text.endswith((".", "!", "?")):
        return before.text[:100]
    return block.tags[:100] if "/" not in block.tags and " " in block.tags else ""


@dataclass(frozen=True)
class _Block:
    block: Block
    sentences: list[Sentence]
    label: str
    vocabulary: Vocabulary
    reader: BuiltinReader | None

    def read(self) -> list[ReadSentence]:
        read = [self._described(sentence) for sentence in self.sentences]
        if self.reader is None:
            return read
        for number, sentence in enumerate(read):
            if sentence.asserted and self.block.kind != "heading":
                general = read_textbook(sentence.text, self.vocabulary, "" if number else self.label)
                read[number] = sentence.with_claims((claim, None) for claim in general)
        return self._with_claims_on_fits(read)

    def _with_claims_on_fits(self, plain: list[ReadSentence]) -> list[ReadSentence]:
        if self.block.kind in ("card", "row"):
            parts = self._card() if self.block.kind == "card" else self._row()
            return (
                [replace(plain[0].with_claims(parts), guesses=tuple(self._guesses()))] if plain[0].asserted else plain
            )
        asserted = [s.text if s.asserted and COMPUTED not in s.text else "" for s in plain]
        labelled = [self._equation(text) or self._inline_label(text) for text in asserted]
        if len(plain) == 1 and labelled[0] is not None:
            return [plain[0].with_claims((claim, plain[0].family) for claim in labelled[0])]
        runs = [asserted] if sum(map(len, asserted)) <= _LONGEST_RUN else [[text] for text in asserted]
        found = [claims for run in runs for claims in self._prose(run)]
        return [
            s.with_claims((claim, s.family) for claim in (claims if by_label is None else by_label))
            for s, claims, by_label in zip(plain, found, labelled, strict=True)
        ]

    def _described(self, sentence: Sentence) -> ReadSentence:
        family = self._family(" ".join([sentence.text, *self.block.header])) if self.reader else None
        has_figure = bool(re.search(r"\d[.,%]\d|\d%|\d\d", sentence.text))
        return ReadSentence(sentence.text, 0, self.block.kind, sentence.asserted, family, has_figure)

    def _family(self, text: str) -> Family | None:
        tokens = parse_passage(text[:_LONGEST_RUN], self.vocabulary).tokens
        logit = any(token.is_a(*_LOGIT_WORDS) or token.stem == "logistic" for token in tokens)
        linear = any(token.is_a("OUTCOME", "R2") or token.stem in ("ols", "linear") for token in tokens)
        return None if logit == linear else "logit" if logit else "ols"

    def _card(self) -> Iterator[tuple[Claim, Family | None]]:
        at = next(i for i, cell in enumerate(self.block.cells) if is_value(cell))
        value, words = self.block.cells[at], [cell for i, cell in enumerate(self.block.cells) if i != at]
        labels = [cell for cell in words if len(cell.split()) <= _LONGEST_LABEL]
        tries = [" ".join(labels[:count]) for count in range(1, len(labels) + 1)]
        claims = next(
            (c for label in tries if (c := read_labelled(label, "", value, self.vocabulary)) is not None), None
        )
        if claims is None:
            yield from self._cell_prose(f"{value} {'. '.join(words)}" if at == 0 else ": ".join(self.block.cells))
            return
        yield from ((claim, self._family(self.block.text)) for claim in claims)
        yield from (pair for cell in words if len(cell.split()) > 4 for pair in self._cell_prose(cell))

    def _row(self) -> Iterator[tuple[Claim, Family | None]]:
        cells = list(zip(self.block.header, self.block.cells, strict=True))
        first_value = next((i for i, (_, cell) in enumerate(cells) if i and is_value(cell)), 1)
        label = " ".join(f"{cells[0][0]} {cell}" if is_value(cell) else cell for _, cell in cells[:first_value])[:200]
        for column, (header, cell) in enumerate(cells):
            if is_myth_column(header) or (len(cell.split()) > 3 and is_myth_column(cell)):
                continue
            if column and is_value(cell):
                claims = read_labelled(label, header[:200], cell, self.vocabulary)
                if claims is None and header:
                    found = self._cell_prose(f"{label}: {header[:200]} {cell}")
                    yield from (pair for pair in found if kind_of(pair[0]) not in _NOT_FROM_A_CELL)
                yield from ((claim, self._family(f"{label} {header}")) for claim in claims or ())
            elif column and (claims := self._inline_label(cell)) is not None:
                yield from ((claim, None) for claim in claims)
            elif len(cell.split()) > 2:
                is_name = column and len(cells[0][1].split()) <= _LONGEST_LABEL
                yield from self._cell_prose(f"{cells[0][1]}: {cell}" if is_name else cell)

    def _guesses(self) -> Iterator[Guess]:
        name = self.block.cells[0][:200] if self.block.cells else ""
        if not any(token.is_a("TERM") for token in parse_passage(name, self.vocabulary).tokens):
            return
        headers = self.block.header or ("",) * len(self.block.cells)  # a page's cards count as one column
        for column, (header, cell) in enumerate(zip(headers, self.block.cells, strict=True)):
            if column and is_value(cell) and read_labelled(name, header[:200], cell, self.vocabulary) is None:
                for label in ("coefficient", "odds ratio"):
                    claims = read_labelled(name, label, cell, self.vocabulary) or ()
                    yield from (Guess((self.block.header, column), label, c) for c in claims if c.source.figure)

    def _inline_label(self, text: str) -> tuple[Claim, ...] | None:
        """ "Recall: 16%" and "16% recall" are cards in all but layout."""
        match = _LABELLED.fullmatch(text)
        if match is None or not is_value(value := match["value"] or match["first"]):
            return None
        label = match["label"] or match["rest"]
        if re.fullmatch(r"\w+ \d\.?", text):
            return None  # "Finding 2."
        return read_labelled(label, "", value, self.vocabulary) if len(label.split()) <= 6 else None

    def _equation(self, text: str) -> tuple[Claim, ...]:
        """Each product in "y = 2.1 + 0.8 × age − 0.3 × weight" gives a coefficient."""
        products = _PRODUCT.findall(_TEX_TIMES.sub("×", text.partition("=")[2]))
        found = (read_labelled(name, "coefficient", sign + value, self.vocabulary) for sign, value, name in products)
        return tuple(claim for claims in found for claim in claims or ()) if len(products) > 1 else ()

    def _cell_prose(self, text: str) -> Iterator[tuple[Claim, Family | None]]:
        return ((claim, self._family(text)) for claim in self._prose([text[:_LONGEST_RUN]])[0])

    def _prose(self, sentences: list[str]) -> list[list[Claim]]:
        """The claims of each sentence, read in the company of the others."""
        text, ends = " ".join(sentences), list(accumulate(len(sentence) + 1 for sentence in sentences))
        found: list[list[Claim]] = [[] for _ in sentences]
        tokens = parse_passage(text, self.vocabulary).tokens
        is_worth_it = any(t.is_a(*_WORTH_READING, "PERCENT") or (t.figure and t.figure.whole) for t in tokens)
        if self.reader and is_worth_it and len(tokens) > 3:
            for claim in self.reader.read(text, self.vocabulary).claims:
                found[next(i for i, end in enumerate(ends) if claim.source.start < end)].append(claim)
        return found
