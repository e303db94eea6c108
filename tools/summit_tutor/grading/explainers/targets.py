"""Which statement on a page an objection is to. Each is scored by a few signs, as in a conditional logit."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from heapq import nlargest

from summit_tutor.claims import Figure, Vocabulary, parse_passage, topic_likeness, values_in
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.signs import Signs, chances_among, is_rendering_of, wording_of
from summit_tutor.grading.explainers.statements import Statement

_BY_WORDS, _MOST_FAULTS = 10, 30  # the statements that are scored
_EVERYWHERE = {0, 0.5, 1}  # figures that identify nothing


class Targets:
    def __init__(self, statements: Sequence[Statement], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        by_weight = sorted(statements, key=lambda each: (each.chance_false, each.status != "not_asserted"))
        distinct = {statement.quote: statement for statement in by_weight}.values()  # a quiz may repeat an error
        self._words = {statement: wording_of(statement.quote) for statement in distinct}
        self._values = {statement: values_in(statement.quote) - _EVERYWHERE for statement in distinct}
        counts = Counter(word for words in self._words.values() for word in words)
        self._rarity = {word: math.log((len(distinct) + 20) / count) / 5 for word, count in counts.items()}
        self._places = Counter(value for values in self._values.values() for value in values)

    def chances(self, critique: Critique, objection: range) -> dict[Statement, float]:
        """What they lack of 1 is the chance that it is to nothing on the page."""
        options = self.signs(critique, objection)
        return dict(zip(options, chances_among(list(options.values()), "target"), strict=True))

    def signs(self, critique: Critique, objection: range) -> dict[Statement, Signs]:
        quote, figures = critique.quote(objection), critique.figures(objection)
        words, columns = wording_of(quote), set(critique.passage.terms_in(objection))
        reported = [figure for i, figure in figures.items() if not critique.is_own(i)]
        own = [figure for i, figure in figures.items() if critique.is_own(i)]
        report = " ".join(critique.quote(span.tokens) for span in critique.spans("page_says", within=objection))
        reported_words, is_on_page = wording_of(report), self._citing(reported, self._places) > 0
        return {
            statement: {
                "constant": 1,
                "cites_its_figure": (cited := self._citing(reported, self._values[statement])),
                "cites_only_other_figures": is_on_page and not cited,
                "own_figure_is_in_it": self._citing(own, self._values[statement]),
                "cites_the_false_figure": self._citing(figures.values(), set(statement.false_figures)) > 0,
                "gives_the_true_figure": _gives_the_truth(figures.values(), statement),
                "shared_words": math.sqrt(self._weight(words & self._words[statement])),
                "share_of_report": self._weight(reported_words & self._words[statement])
                / (self._weight(reported_words) + 1),
                "names_another_column": self._names_another(columns, statement),
                "likeness": topic_likeness(quote, [statement.quote]),
                "likeness_to_the_truth": topic_likeness(quote, [statement.truth]) if statement.truth else 0,
                "seems_false": math.sqrt(statement.chance_false),
                "is_no_claim": statement.status in ("no_claim", "not_asserted"),
            }
            for statement in self._candidates(words, figures.values())
        }

    def _candidates(self, words: set[str], figures: Collection[Figure]) -> list[Statement]:
        def overlap(statement: Statement) -> float:
            return self._weight(words & self._words[statement]) + 2 * self._citing(figures, self._values[statement])

        faults = (statement for statement in self._words if statement.truth)
        return list(
            dict.fromkeys([*nlargest(_BY_WORDS, self._words, overlap), *nlargest(_MOST_FAULTS, faults, overlap)])
        )

    def _weight(self, words: set[str]) -> float:
        return math.fsum(self._rarity.get(word, 0) for word in words)

    def _citing(self, figures: Collection[Figure], values: Collection[float]) -> float:
        """A figure that stands in many places on the page says less about which is meant."""
        cited = [value for value in values if any(is_rendering_of(figure, value) for figure in figures)]
        return min(math.fsum(1 / math.sqrt(self._places[value] or 1) for value in cited), 1.5)

    def _names_another(self, columns: set[str], statement: Statement) -> bool:
        passage = parse_passage(statement.quote, self._vocabulary)
        own = set(passage.terms_in(range(len(passage.tokens))))
        return bool(columns and own) and columns.isdisjoint(own)


def _gives_the_truth(figures: Collection[Figure], statement: Statement) -> bool:
    truths = values_in(statement.truth) - values_in(statement.quote) - _EVERYWHERE
    return any(is_rendering_of(figure, truth) for figure in figures for truth in truths)
