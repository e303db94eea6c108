"""One value given on two scales: "a probability of 0.2 is odds of 0.25", "sigmoid(0) = 0.5"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Claim, Finding, Source
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.passage import Passage
from summit_tutor.modeling import Chance, sigmoid

_CHANGES = ("RATIO", "MULTIPLY", "TIMES", "UP", "DOWN", "TERM", "NOT", "THAN", "CUTOFF", "COEF", "AT_LEAST", "AT_MOST")
_MULTIPLYING = ("RATIO", "MULTIPLY", "TIMES", "TERM", "NOT")
_SCALES = {"CHANCE": "probability", "ODDS": "odds", "LOG_ODDS": "log-odds"}
_NAMES_OF_SCORE = ("z", "score", "sigmoid")
_RANGES = ("to", "and", "or", "-", "–")
_LABEL_REACH, _NEAR_EXTREME = 4, 0.05


@dataclass(frozen=True)
class Conversion(Claim):
    chance: Figure
    other: Figure
    scale: str

    def judge(self, facts: Facts) -> Iterator[Finding]:
        value = self.other.value * (self.other.sign or 1)
        truth = (value and Chance.from_odds(value).probability) if self.scale == "odds" else sigmoid(value)
        given = round(self.chance.value / (100 if self.chance.mark == "percent" else 1), 9)
        if given in (0, 1):  # which is no fair rounding of a half
            is_right = abs(given - truth) < _NEAR_EXTREME
        else:
            is_right = replace(self.chance, hedged=True).matches_share(truth)
            is_right |= (
                self.scale == "odds" and 0 < given < 1 and self.other.matches(Chance.from_probability(given).odds)
            )
        if self.scale != "odds" and 0 < value == given:
            return  # a "score" that is the probability itself
        said = f"With {self.scale} of {value:g}, the probability is {truth:.3g}."
        yield Finding(
            "met" if is_right else "wrong", self.source.quote, said, "conversion", is_false_as_read=not is_right
        )


@dataclass(frozen=True)
class BettingOdds(Claim):
    chance: Figure
    sides: tuple[float, float]  # which may be for the event, or against it

    def judge(self, facts: Facts) -> Iterator[Finding]:
        if not any(self.chance.loosened(0.06).matches_share(side / sum(self.sides)) for side in self.sides):
            odds = Chance.from_probability(self.chance.share).odds
            sides = f"{odds:.3g} to 1" if odds > 1 else f"1 to {1 / odds:.3g}"
            said = f"A probability of {self.chance.share:.3g} is odds of {sides}."
            yield Finding("wrong", self.source.quote, said, "conversion", is_false_as_read=True)


def _betting_odds(sentence: Passage) -> Iterator[Claim]:
    """From a sentence on odds, in which nothing changes, with just one probability and one "1 to 4"."""
    everything, numerals = range(len(sentence.tokens)), [f for f in sentence.figures.values() if not f.in_words]
    if len(numerals) != 3 or not sentence.find(everything, "ODDS") or sentence.find(everything, *_MULTIPLYING):
        return
    chances = [figure for figure in numerals if figure.is_share and 0 < figure.share < 1]
    for first, second in _pairs(sentence) if len(chances) == 1 else ():
        source = Source(sentence.text, 0, figure=max(first, second, key=lambda side: side.value))
        yield BettingOdds(source, chances[0], (first.value, second.value))


def _pairs(sentence: Passage) -> Iterator[tuple[Figure, Figure]]:
    tokens, plain = sentence.tokens, {i: f for i, f in sentence.figures.items() if not f.mark and f.value >= 1}
    for i, figure in plain.items():
        if i + 2 in plain and tokens[i + 1].words in ("to", ":") and tokens[i - 1].words != "from":
            yield figure, plain[i + 2]


def read(sentence: Passage) -> Iterator[Claim]:
    yield from _betting_odds(sentence)
    by_scale = _two_figures(sentence)
    if "log-odds" in by_scale and None in by_scale and any(token.stem == "sigmoid" for token in sentence.tokens):
        by_scale["probability"] = by_scale.pop(None)
    chance = by_scale.pop("probability", None)
    if chance is None or not (chance.mark == "percent" or chance.value <= 1):
        return
    for scale, other in by_scale.items():
        if scale and other.mark is None and (scale != "odds" or other.sign >= 0):
            yield Conversion(
                Source(sentence.text, 0, figure=other if scale == "odds" else chance), chance, other, scale
            )


def _two_figures(sentence: Passage) -> dict[str | None, Figure]:
    """By their scales. Only from a sentence of just those two, in which nothing changes."""
    reason = min(sentence.find(range(1, len(sentence.tokens)), "BECAUSE"), default=len(sentence.tokens))
    figures = {i: figure for i, figure in sentence.figures.items() if not figure.in_words and i < reason}
    if len(figures) != 2 or sentence.find(range(len(sentence.tokens)), *_CHANGES):
        return {}
    first, second = figures
    is_a_range = second == first + 2 and sentence.tokens[first + 1].stem in _RANGES
    return {} if is_a_range else {_scale(sentence, i): figure for i, figure in figures.items()}


def _scale(sentence: Passage, position: int) -> str | None:
    """By the word just after the figure, or the nearest before it."""
    before = range(position - 1, max(position - _LABEL_REACH, 0) - 1, -1)
    for i in (*range(position + 1, min(position + 2, len(sentence.tokens))), *before):
        token = sentence.tokens[i]
        if i < position and (token.figure or token.is_a("JOIN") or token.words in ",)"):
            break
        if token.stem in _NAMES_OF_SCORE or token.words in _NAMES_OF_SCORE:
            return "log-odds" if i < position and token.words != "scores" else None
        if scale := next((name for word_class, name in _SCALES.items() if token.is_a(word_class)), None):
            return scale
    return None
