"""False statements about regression itself, as listed in language/fallacies.yaml."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Claim, Finding, Source
from summit_tutor.claims.stances import Condition
from summit_tutor.claims.text.lexicon import language_file, stem
from summit_tutor.claims.text.passage import Passage
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.textbook.wordings import Slot, fits

FALLACIES = language_file("fallacies.yaml")
_REPORTING = {stem(word) for word in ("think", "thought", "believe", "assume", "tempting", "myth", "misconception")}
_REACH = 16  # tokens


@dataclass(frozen=True)
class Fallacy(Claim):
    kind: str
    columns: frozenset[str]  # named before its last words

    def judge(self, facts: Facts) -> Iterator[Finding]:
        entry = FALLACIES[self.kind]
        applies, figures = (facts.test(Condition(**entry["when"])) or (False, "")) if "when" in entry else (True, "")
        if applies and (not entry.get("of_noise") or self.columns <= set(facts.noise)):
            truth = f"{entry['why']} {figures}".strip()
            yield Finding("wrong", self.source.quote, truth, self.kind, is_false_as_read=True)


def read(sentence: Passage) -> Iterator[Claim]:
    tokens = sentence.tokens
    words = {word for token in tokens for word in (token.stem, token.words, *token.classes)}
    for kind, entry in FALLACIES.items():
        is_negated = "NOT" in words and not entry.get("negative")
        if is_negated or not words.isdisjoint(_exceptions(kind)):
            continue
        if end := next(filter(None, (_end_of(wording, tokens, words) for wording in entry["wordings"])), None):
            yield Fallacy(Source(sentence.text, 0), kind, frozenset(sentence.terms_in(range(len(tokens))[:end])))


@cache
def _exceptions(kind: str) -> set[str]:
    return {word if word.isupper() else stem(word) for word in FALLACIES[kind].get("unless", [])}


def _end_of(wording: str, tokens: Sequence[Token], words: set[str]) -> int | None:
    """The position just after the start of the wording's last part, if the sentence holds it."""
    if not all(choices & words for choices in _needed(wording)):
        return None
    start = 0
    for number, slots in enumerate(_parts(wording)):
        places = range(start, 2 if wording.startswith("^") and not number else len(tokens))
        found = (i for i in places[: len(tokens)] if slots[0].takes(tokens[i]) and fits(slots, tokens[i : i + _REACH]))
        if (place := next(found, None)) is None:
            return None
        if number == 0 and _is_disowned(tokens[:place]):
            return None
        if number and wording.startswith("^") and any(t.is_a("TURN") or t.words == "," for t in tokens[start:place]):
            return None  # a definition is one clause
        start = place + 1
    return start


def _is_disowned(before: Sequence[Token]) -> bool:
    """ "It is not the chance that…", "people think that…", "reducing collinearity…"."""
    is_reported = any(token.is_a("NOT") or token.stem in _REPORTING for token in before)
    return is_reported or any(token.is_a("DOWN") and token.words.endswith("ing") for token in before[-2:])


@cache
def _needed(wording: str) -> list[frozenset[str]]:
    return [slot.choices for slots in _parts(wording) for slot in slots if slot.at_least]


@cache
def _parts(wording: str) -> list[tuple[Slot, ...]]:
    return [tuple(map(Slot.parse, part.split())) for part in wording.removeprefix("^").split("…")]
