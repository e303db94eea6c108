"""A language model as a reader. It only says what the words mean; the judges still decide every figure."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from summit_tutor.claims import ParsedClaim, Reading, Source, Vocabulary
from summit_tutor.course import Course, Criterion
from summit_tutor.llm.client import LanguageModel, ModelFailure
from summit_tutor.llm.markup import MarkedCriterion, Markup, meanings_of


@dataclass
class ModelReader:
    """Serves one piece of work. It asks only about a text that is not among its `readings`."""

    model: LanguageModel | None
    course: Course
    readings: dict[str, Any] = field(default_factory=dict)  # each text's markup, by the text's digest
    tokens_used_today: int = 0
    criteria: Mapping[str, Criterion] = field(default_factory=dict)  # that it is to judge, being given by examples
    tokens: int = 0  # that it has spent
    limitation: str | None = None
    version: str = "language model"

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        """Raises ModelFailure if the model does not answer."""
        marked = self.markup(text, vocabulary).claims
        found = [(claim.quote, meaning) for claim in marked for meaning in meanings_of(claim, vocabulary)]
        kinds = [meaning.kind for _, meaning in found]
        claims = (
            ParsedClaim(
                Source(quote, max(text.find(quote), 0), meaning.figure),
                replace(meaning, said_with=frozenset(kinds[:number] + kinds[number + 1 :])),
            )
            for number, (quote, meaning) in enumerate(found)
        )
        return Reading(tuple(claims), self.version, reads_any_language=True)

    def markup(self, text: str, vocabulary: Vocabulary) -> Markup:
        """With only what it quotes from the text."""
        key = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        if key not in self.readings:
            self.readings[key] = self._asked(text, vocabulary).model_dump(mode="json", exclude_defaults=True)
        return Markup.model_validate(self.readings[key])

    def _asked(self, text: str, vocabulary: Vocabulary) -> Markup:
        if not text.strip():
            return Markup(claims=[])
        if self.model is None:
            raise ModelFailure("no model is on")
        say, sent = self.course.prompts.say, self.model.as_sent(text)
        instructions = say("model.marking_up", columns=vocabulary.columns, criteria=self.criteria)
        try:
            answer = self.model.ask(instructions, sent, Markup, tokens_used_today=self.tokens_used_today + self.tokens)
        except ModelFailure as failure:
            self.tokens += failure.tokens
            raise
        self.tokens += answer.tokens
        claims = [claim for claim in answer.output.claims if claim.quote.strip() and claim.quote in sent]
        criteria = [each for each in answer.output.criteria if _is_borne_out(each, sent)]
        return answer.output.model_copy(update={"claims": claims, "criteria": criteria})


def _is_borne_out(criterion: MarkedCriterion, text: str) -> bool:
    return criterion.verdict == "missing" or (bool(criterion.quote.strip()) and criterion.quote in text)
