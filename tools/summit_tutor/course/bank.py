"""The bank of replies: what students ask, and what the tutor says to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from summit_tutor.course.entry import Entry
from summit_tutor.course.schema import Concept, Note

Paragraphs = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class BankEntry(Entry):
    """docs/replies.md describes each key."""

    title: str  # the question, as a button puts it; {x} stands for the column in question
    asked: tuple[str, ...] = ()  # other ways of asking it
    called: tuple[str, ...] = ()  # phrases that bring this reply on its steps, whatever else the message says
    steps: tuple[str, ...] = ()  # the exercises on which it holds; none means all
    about: Literal["number", "event"] | None = None  # the outcome of the fit that fills it; None takes the current fit
    reply: Paragraphs = ()  # each is a template, and one that needs what the fit lacks is left out
    again: Paragraphs = ()  # for a student who did not follow, or who pushes back
    example: Paragraphs = ()
    then: tuple[str, ...] = ()  # entries and tools that tend to follow
    corrects: tuple[str, ...] = ()  # misconceptions
    act: Literal["explain", "hint", "redirect", "clarify"] = "explain"
    is_template: bool = Field(True, alias="template")  # if not, braces in it are only text

    def holds_on(self, exercise: str) -> bool:
        return not self.steps or exercise in self.steps


def entry_for_concept(concept: Concept) -> BankEntry:
    return BankEntry(
        title=concept.title,
        asked=(*concept.asked_as, *(f"What does {phrase} mean?" for phrase in concept.called if not concept.broad)),
        reply=(concept.plain, f"For example: {concept.example}"),
        again=(concept.another,),
        example=(concept.example,),
        template=False,
    )


def entries_for(concepts: Mapping[str, Concept], notes: Sequence[Note]) -> Iterator[tuple[str, BankEntry]]:
    """concepts.yaml and notes.yaml are shorter ways to write an entry."""
    yield from ((name, entry_for_concept(concept)) for name, concept in concepts.items())
    for number, note in enumerate(notes, start=1):
        title = f"What about {next(iter(note.called), 'this step')}?"
        entry = BankEntry(title=title, called=note.called, steps=note.steps, reply=(note.says,), template=False)
        yield f"note {number}", entry
