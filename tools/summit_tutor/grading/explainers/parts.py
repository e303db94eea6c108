"""Whether a critique shows something that only a reader of this page could write."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from summit_tutor.claims import Finding, Span, is_everyday
from summit_tutor.claims.text.phrases import longest_in, stems, values_in
from summit_tutor.files.pages import Page
from summit_tutor.grading.explainers.cues import CUES
from summit_tutor.grading.explainers.remarks import Critique

FACT = "page_part"
_SURE_OF_SPAN, _SAME_PHRASE = 0.7, 4  # a chance; words in a row
_GENERIC = {stems(word).strip() for word in CUES["generic"]}


@dataclass
class _Evidence:
    """Quotes from the critique, by what each shows."""

    only_here: list[str] = field(default_factory=list)  # a word, phrase or figure that is this page's own
    usual_parts: list[str] = field(default_factory=list)  # such as "the quiz", which it has
    unknown_names: list[str] = field(default_factory=list)  # which may only be the student's own words for something
    absent_parts: list[str] = field(default_factory=list)


def check_parts(critique: Critique, page: Page, handed_out: str) -> Iterator[Finding]:
    """`handed_out` is the lab's text and the student's own results, which any page might hold."""
    found = _Comparison(critique, page, handed_out).evidence()
    against = 2 * len(found.absent_parts) + len(found.unknown_names)
    if against >= 2 and against >= 2 * len(found.only_here) + len(found.usual_parts):
        quote = [*found.absent_parts, *found.unknown_names][0]
        yield Finding("wrong" if found.absent_parts else "unsure", quote, "The page has no such part.", FACT)
    elif found.only_here or len(found.usual_parts) > against:
        yield Finding("met", [*found.only_here, *found.usual_parts][0], "The page has this part.", FACT)


class _Comparison:
    def __init__(self, critique: Critique, page: Page, handed_out: str) -> None:
        text = " ".join([page.text.replace("\n", " "), *(group.source for group in page.constants)])
        self.critique, self.page_stems, self.common_stems = critique, stems(text), stems(handed_out)
        self.shown = f"{text} {' '.join(page.elements)} {' '.join({block.kind for block in page.blocks})}"
        self.page_words, self.common_words = set(self.page_stems.split()), {*self.common_stems.split(), *_GENERIC}
        self.page_values, self.common_values = values_in(text), values_in(handed_out)

    def evidence(self) -> _Evidence:
        found = _Evidence()
        for span in self.critique.spans("names_part", "page_says", "confirms", "learned"):
            if not self._is_wished_for(span):
                self._add(found, span)
        return found

    def _add(self, found: _Evidence, span: Span) -> None:
        quote, names_a_part = self.critique.quote(span.tokens), span.kind == "names_part"
        kinds = [part for part in CUES["parts"] if longest_in(quote, part["called"])] if names_a_part else []
        own = self._own_words(span)
        here = own & self.page_words
        if not all(longest_in(self.shown, part["shown_by"]) for part in kinds):
            found.absent_parts.append(quote)
        elif (here and 2 * len(here) >= len(own) and span.kind != "confirms") or self._repeats_the_page(span):
            found.only_here.append(quote)
        elif names_a_part and own and not here and span.confidence > _SURE_OF_SPAN:
            found.unknown_names.append(quote)
        elif names_a_part and span.confidence > _SURE_OF_SPAN:
            found.usual_parts.append(quote)

    def _own_words(self, span: Span) -> set[str]:
        tokens = self.critique.passage.tokens[span.tokens.start : span.tokens.stop]
        words = (word for token in tokens if not token.mention for word in token.words.split() if word.isalpha())
        return {stems(word).strip() for word in words if len(word) > 3 and not is_everyday(word)} - self.common_words

    def _repeats_the_page(self, span: Span) -> bool:
        figures = [figure for i, figure in self.critique.figures(span.tokens).items() if not self.critique.is_own(i)]
        if any(
            figure.value in self.page_values
            and not any(figure.matches(value) or figure.matches_share(value) for value in self.common_values)
            for figure in figures
        ):
            return True
        words = stems(self.critique.quote(span.tokens)).split() if span.kind == "page_says" else []
        phrases = (f" {' '.join(words[i : i + _SAME_PHRASE])} " for i in range(len(words) - _SAME_PHRASE + 1))
        return any(phrase in self.page_stems and phrase not in self.common_stems for phrase in phrases)

    def _is_wished_for(self, span: Span) -> bool:
        wish = self.critique.span_at(span.tokens[-1], "suggests")
        is_there = self._own_words(span) & self.page_words
        return wish is not None and wish.tokens.start < span.tokens.start and not is_there
