"""A language model as a second reader. It only says what the words mean; the judges still decide every figure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import BaseModel

from summit_tutor.claims import ROLES, STATEMENTS, Meaning, ParsedClaim, Reading, Referent, Source, Value, Vocabulary
from summit_tutor.claims.paraphrase import WORDINGS
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.text.units import unit_of_figure
from summit_tutor.course import Course
from summit_tutor.llm.client import LanguageModel


class MarkedFigure(BaseModel):
    figure: str
    role: str
    form: str = "plain"
    scale: str = "outcome"


class MarkedStatement(BaseModel):
    quote: str
    kinds: list[str] = []
    columns: list[str] = []
    figures: list[MarkedFigure] = []


class MarkedAnswer(BaseModel):
    statements: list[MarkedStatement]


@dataclass(frozen=True)
class ModelReader:
    model: LanguageModel
    course: Course
    tokens_used_today: int = 0
    limitation: str | None = None
    version: str = "language model"

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        """Raises ModelFailure if the model does not answer."""
        instructions = self.course.prompts.say("model.reading")
        instructions += f"\n\nColumns: {', '.join(column.name for column in vocabulary.columns)}."
        answer = self.model.ask(instructions, text, MarkedAnswer, tokens_used_today=self.tokens_used_today)
        found = [
            (statement.quote.strip(), meaning)
            for statement in answer.output.statements
            if statement.quote.strip() and statement.quote.strip() in text
            for meaning in _meanings(statement, vocabulary)
        ]
        kinds = [meaning.kind for _, meaning in found]
        claims = (
            ParsedClaim(
                Source(quote, text.index(quote), meaning.figure),
                replace(meaning, said_with=frozenset(kinds[:number] + kinds[number + 1 :])),
            )
            for number, (quote, meaning) in enumerate(found)
        )
        return Reading(tuple(claims), self.version, answer.tokens)


def _meanings(statement: MarkedStatement, vocabulary: Vocabulary) -> Iterator[Meaning]:
    if not {"withdrawn", "to_grader"}.isdisjoint(statement.kinds):
        return
    known = {column.name for column in vocabulary.columns}
    subjects = tuple(Referent(name) for name in statement.columns if name in known)
    values = list(_values(statement, vocabulary))
    yield Meaning("named", subjects=subjects)
    yield from (Meaning(kind, subjects=subjects) for kind in statement.kinds if kind in STATEMENTS)
    for marked, value in (pair for pair in values if pair[1].role in WORDINGS):
        yield Meaning(
            value.role,
            value.figure,
            value.unit,
            marked.form,
            marked.scale,
            direction="down" if "effect_down" in statement.kinds else "unstated",
            subjects=subjects,
            step=next((other for _, other in values if other.role == "step"), None),
            beside=tuple(other for _, other in values if other is not value),
        )


def _values(statement: MarkedStatement, vocabulary: Vocabulary) -> Iterator[tuple[MarkedFigure, Value]]:
    """Only the figures that really are in the quote."""
    passage = parse_passage(statement.quote, vocabulary)
    for marked in statement.figures:
        start = statement.quote.find(marked.figure) if marked.figure and marked.role in ROLES else -1
        for i, figure in passage.figures.items():
            if start >= 0 and start < passage.tokens[i].end and passage.tokens[i].start < start + len(marked.figure):
                yield marked, Value(figure, marked.role, unit=unit_of_figure(passage.tokens, i))
                break
