"""Whether a critique shows something that only a reader of this page could write.

What it shares with the page counts for more the fewer other pages have it. What the page lacks counts against it.
"""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from summit_tutor.claims import Figure, Finding, Span, longest_in, values_in
from summit_tutor.files.pages import Page
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.signs import Signs, data_file, is_rendering_of, score, usual_wording, wording_of

FACT = "page_part"
_ENOUGH, _NONE_AT_ALL, _FOR_A_CATCH = -1.1, -3.0, 1.2  # log-odds that the critique is of this page
_UNHEARD_OF, _IF_HANDED_OUT = 0.01, 0.3  # shares of pages
_USUAL_LENGTH = 6_000  # characters of text


def check_parts(critique: Critique, page: Page, handed_out: str, catches: list[str]) -> Iterator[Finding]:
    """`handed_out` is the lab's text and the student's own results, which any page might hold.

    `catches` are the words that catch its errors. They count, but other pages make the same errors.
    """
    comparison = Comparison(critique, page, handed_out, usual_wording())
    if not (quotes := [*catches, *(critique.quote(span.tokens) for span in comparison.pointers)]):
        return
    odds = score(comparison.signs(), "specific") + _FOR_A_CATCH * bool(catches)
    best = max(quotes, key=lambda quote: comparison.rarity_found(wording_of(quote)))
    if odds > _ENOUGH:
        yield Finding("met", best, "The page has this part.", FACT)
    elif odds < _NONE_AT_ALL and comparison.lacking:
        yield Finding("wrong", comparison.lacking[0], "The page has no such part.", FACT)
    else:
        yield Finding("unsure", best, "Nothing in it was found on this page that most others lack.", FACT)


@dataclass(frozen=True)
class Comparison:
    critique: Critique
    page: Page
    handed_out: str
    usual: Mapping[str, float]  # the share of pages that have each wording

    @cached_property
    def pointers(self) -> list[Span]:
        """Where it names a part or reports a claim. A part that is only wished for is not said to be there."""
        spans = self.critique.spans("names_part", "page_says")
        return [s for s in spans if s.kind == "page_says" or not self._is_wished_for(s)]

    @cached_property
    def lacking(self) -> list[str]:
        """The words for each kind of part that it names and the page has not."""
        return [quote for quote, is_there in self._kinds_named if not is_there]

    def signs(self) -> Signs:
        pointed = {word for span in self.pointers for word in wording_of(self.critique.quote(span.tokens))}
        rest = wording_of(self.critique.passage.text) - pointed
        amounts = {
            "words_pointed_at": self.rarity_found({each for each in pointed if " " not in each}),
            "pairs_pointed_at": self.rarity_found({each for each in pointed if " " in each}),
            "other_words": self.rarity_found({each for each in rest if " " not in each}),
            "other_pairs": self.rarity_found({each for each in rest if " " in each}),
            "words_not_found": sum(" " not in each for each in pointed - self._wording),
            "kinds_of_part_found": len(self._kinds_named) - len(self.lacking),
            "kinds_of_part_not_found": len(self.lacking),
            "points_at": len(self.pointers),
            **self._of_figures(),
        }
        return {"constant": 1} | {name: math.sqrt(amount) for name, amount in amounts.items()}

    def rarity_found(self, wording: set[str]) -> float:
        return math.fsum(max(-math.log(self._chance_of(each)) - 1, 0) for each in wording & self._wording)

    def _chance_of(self, wording: str) -> float:
        """That another page of this length has it."""
        share = max(self.usual.get(wording, _UNHEARD_OF), _IF_HANDED_OUT * (wording in self._handed_out_wording))
        return float(1 - (1 - min(share, 0.99)) ** (len(self._text) / _USUAL_LENGTH))

    def _of_figures(self) -> dict[str, float]:
        figures = self.critique.figures(range(len(self.critique.passage.tokens)))
        reported = {figure for i, figure in figures.items() if not self.critique.is_own(i)}
        on_page, everywhere = values_in(self._text), values_in(self.handed_out)
        found = [figure for figure in reported if _is_among(figure, on_page)]
        return {
            "own_figures_found": sum(not _is_among(figure, everywhere) for figure in found),
            "figures_not_found": len(reported) - len(found),
        }

    @cached_property
    def _kinds_named(self) -> list[tuple[str, bool]]:
        shown = " ".join([self._text, *self.page.elements, *{block.kind for block in self.page.blocks}])
        quotes = [self.critique.quote(span.tokens) for span in self.pointers if span.kind == "names_part"]
        return [
            (named[0], bool(longest_in(shown, part["shown_by"])))
            for part in data_file("parts.yaml")
            if (named := [quote for quote in quotes if longest_in(quote, part["called"])])
        ]

    def _is_wished_for(self, span: Span) -> bool:
        wish = self.critique.span_at(span.tokens[-1], "suggests")
        is_there = wording_of(self.critique.quote(span.tokens)) <= self._wording
        return wish is not None and wish.tokens.start < span.tokens.start and not is_there

    @cached_property
    def _text(self) -> str:
        return "\n".join([self.page.text, *(constant.source for run in self.page.constants for constant in run)])

    @cached_property
    def _wording(self) -> set[str]:
        return wording_of(self._text)

    @cached_property
    def _handed_out_wording(self) -> set[str]:
        return wording_of(self.handed_out)


def _is_among(figure: Figure, values: Collection[float]) -> bool:
    return any(is_rendering_of(figure, value) for value in values)
