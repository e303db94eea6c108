"""A sum that is written out with its result: "362 × $2,000 = $724,000"."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Claim, Finding, Source
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.passage import Passage
from summit_tutor.claims.text.tokens import Token

_OPERATORS = {"+": "+", "-": "-", "−": "-", "×": "*", "*": "*", "/": "/", "÷": "/"}
_OPENINGS = {"=", "≈", ":", ";", ",", "\n"}
_ROUNDING = 0.02  # of the largest term, since the terms were rounded too


@dataclass(frozen=True)
class Sum(Claim):
    terms: tuple[float, ...]  # that are added up
    result: Figure

    def judge(self, facts: Facts) -> Iterator[Finding]:
        """A sum that is right may still be of the wrong figures, so it vouches for nothing."""
        total, slack = math.fsum(self.terms), _ROUNDING * max(map(abs, self.terms))
        scales = (1, 100, 0.01)  # percent signs come and go in working
        if not any(
            self.result.matches(total * scale) or abs(self.result.value - abs(total) * scale) <= slack * scale
            for scale in scales
        ):
            said = f"That sum comes to {total:,.6g}."
            yield Finding("wrong", self.source.quote, said, "arithmetic", is_false_as_read=True)


def read(sentence: Passage) -> Iterator[Claim]:
    tokens = sentence.tokens
    for place, token in enumerate(tokens[:-1]):
        result, following = tokens[place + 1].figure, tokens[place + 2 : place + 3]
        goes_on = any(each.words in (*_OPERATORS, "^", ":", "to", "in", "of") for each in following)
        if token.words in ("=", "≈") and result and not goes_on and (terms := _terms(_sum_before(tokens[:place]))):
            result = replace(result, hedged=False, bound=None, whole=None)
            yield Sum(Source(sentence.text, 0, figure=result), terms, result)


def _sum_before(tokens: Sequence[Token]) -> Sequence[Token]:
    """Numerals and operators in turn. None if it may be only the tail of a longer sum."""
    start = len(tokens) - 1
    while start >= 2 and tokens[start].figure and tokens[start - 1].words in _OPERATORS and tokens[start - 2].figure:
        start -= 2
    before = tokens[max(start - 2, 0) : max(start, 0)]
    is_whole = not before or before[-1].words in _OPENINGS
    is_whole = is_whole or all(token.words.replace(" ", "").isalpha() and token.words != "x" for token in before)
    return tokens[start:] if start < len(tokens) - 1 and is_whole and _has_one_meaning(tokens[start:]) else ()


def _has_one_meaning(tokens: Sequence[Token]) -> bool:
    """ "100 + 10%" may add a tenth, and "1-5" may be a range."""
    adding = [i for i in range(1, len(tokens) - 1, 2) if _OPERATORS[tokens[i].words] in "+-"]
    in_percent = {token.figure.mark == "percent" for token in tokens if token.figure}
    return not (adding and len(in_percent) > 1) and all(tokens[i - 1].end < tokens[i].start for i in adding)


def _terms(tokens: Sequence[Token]) -> tuple[float, ...]:
    terms: list[float] = []
    operators = ["+", *(_OPERATORS[token.words] for token in tokens[1::2])]
    for operator, figure in zip(operators, (token.figure for token in tokens[::2]), strict=False):
        if figure is None or figure.in_words or (operator == "/" and not figure.value):
            return ()
        value = figure.value * (figure.sign or 1) / (100 if figure.mark == "percent" else 1)
        if operator in "+-":
            terms.append(-value if operator == "-" else value)
        else:
            terms[-1] = terms[-1] * value if operator == "*" else terms[-1] / value
    return tuple(terms) if all(map(math.isfinite, terms)) else ()
