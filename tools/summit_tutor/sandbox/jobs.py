"""What goes into the sandbox, and what comes out."""

from typing import Annotated

from pydantic import BaseModel, Field, JsonValue

_Short = Annotated[str, Field(max_length=500)]


class Trial(BaseModel, frozen=True):
    setup: str  # defines the inputs, and may draw on `rng`, a random.Random
    seed: int = 0


class Job(BaseModel, frozen=True):
    programs: tuple[str, ...]  # each runs afresh on every trial
    trials: tuple[Trial, ...]
    function: str | None = None
    afterwards: str = ""  # runs after the program, on every trial but the first
    call: str | None = None  # an expression on the inputs; with none, a program sees the inputs as its own variables


class Failure(BaseModel, frozen=True):
    kind: _Short  # an exception's class
    message: _Short = ""
    line: int | None = None


class Result(BaseModel, frozen=True):
    printed: str = ""
    afterwards: _Short = ""  # what that code printed
    value: JsonValue = None  # what JSON has no form for is {its kind: its content}, such as {"tuple": [1, 2]}
    shown: _Short = ""  # the value as Python would show it
    repeats: bool = True  # a second call on the same inputs gave the same value
    failure: Failure | None = None


class Outcome(BaseModel, frozen=True):
    results: list[Result] = []  # up to the first trial that fails
    docstring: str = ""
    stopped: str | None = None  # why the process gave no results

    @property
    def failure(self) -> Failure | None:
        return self.results[-1].failure if self.results else None
