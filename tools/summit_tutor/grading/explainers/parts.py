"""Whether the parts that a critique points at are on this page."""

import re
from collections.abc import Iterator
from itertools import pairwise

from summit_tutor.claims import Finding
from summit_tutor.claims.text.phrases import longest_in, stems, values_in
from summit_tutor.files.pages import Page
from summit_tutor.grading.explainers.cues import CUES, has
from summit_tutor.grading.explainers.remarks import Critique

FACT = "page_part"
_SURE_OF_SPAN = 0.9
_NUMBERED = re.compile(rf"\b(?:{'|'.join(CUES['numbered'])}) \(?(?:\d{{1,2}}|(?-i:[A-E]|I{{1,3}}|IV|V))\b", re.I)
_TITLED = re.compile(r"\b[A-Z][a-z]{2,12} (?:\d|[A-E]|I{1,3}|IV|V)\b(?![.,]\d|%)")  # "Room III"


def check_parts(critique: Critique, page: Page, lab_words: set[str]) -> Iterator[Finding]:
    """`lab_words` would be on any page about the lab, so they point at nothing."""
    text = page.text.replace("\n", " ")
    shown = f"{text} {' '.join(page.elements)} {' '.join({block.kind for block in page.blocks})}"
    words, values = set(stems(shown).split()), values_in(text)
    generic = {stems(word).strip() for word in CUES["generic"]}
    present, absent = list(_echoes(critique, text, lab_words | generic)), {}
    for span in critique.spans("names_part", "page_says", "confirms"):
        if span.kind == "names_part" and _is_wished_for(critique, span.tokens):
            continue
        quote = critique.quote(span.tokens)
        figures = {figure.value for figure in critique.figures(span.tokens).values()}
        kinds = [part for part in CUES["parts"] if longest_in(quote, part["called"])]
        own = {word for word in stems(quote).split() if len(word) > 3 and word.isalpha()} - generic
        if span.kind == "names_part" and not all(longest_in(shown, part["shown_by"]) for part in kinds):
            absent[quote] = 2
        elif figures & values or (span.kind != "confirms" and (kinds or len(own & words) >= max(len(own) / 2, 1))):
            present.append(quote)
        elif span.kind == "names_part" and span.confidence > _SURE_OF_SPAN and own and not own & words:
            absent[quote] = 1  # it may only be the student's own name for something
    if sum(absent.values()) >= max(2 * len(present), 2):
        yield Finding("wrong", next(iter(absent)), "The page has no such part.", FACT)
    elif present:
        yield Finding("met", present[0], "The page has this part.", FACT)


def _is_wished_for(critique: Critique, part: range) -> bool:
    wish = critique.span_at(part[-1], "suggests")
    return wish is not None and wish.tokens.start < part.start and has(critique.quote(wish.tokens), "wishing")


def _echoes(critique: Critique, page_text: str, common: set[str]) -> Iterator[str]:
    """Sentences that cite a numbered part, one of the page's figures, or two of its own words in a row."""
    pairs = {pair for pair in pairwise(stems(page_text).split()) if all(len(w) > 3 and w.isalpha() for w in pair)}
    own_pairs, values = {pair for pair in pairs if not set(pair) <= common}, values_in(page_text)
    for sentence in critique.passage.sentences:
        quote = critique.quote(sentence)
        cited = {figure.value for i, figure in critique.figures(sentence).items() if not critique.is_own(i)} - {100}
        is_titled = any(title.lower() in page_text.lower() for title in _TITLED.findall(quote))
        if (
            _NUMBERED.search(quote)
            or is_titled
            or cited & values
            or own_pairs.intersection(pairwise(stems(quote).split()))
        ):
            yield quote
