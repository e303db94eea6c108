"""Statements in words whose truth is data: sound or not, or sound under a condition on the fit."""

from pydantic import BaseModel, ConfigDict, Field

from summit_tutor.claims.text.lexicon import language_file


class Condition(BaseModel, frozen=True, extra="forbid"):
    """A quantity lies above or below a number, or another quantity."""

    quantity: str
    above: float | str | None = None
    below: float | str | None = None


class Stance(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    fact: str  # that it speaks to
    is_sound: bool | None = Field(None, alias="is")  # whatever the fit; None if no fit can settle it
    when: Condition | None = None  # it is sound just when this holds
    unless: Condition | None = None  # or just when this does not
    why: str = ""  # for staff
    misconception: str | None = None
    partial: bool = False  # it can be false, but being true does not meet a criterion
    families: tuple[str, ...] = ()  # of which alone it can be said
    needs_predictors: int = 0  # the fewest that a fit must have for it to be said
    of_collinear: bool = False  # it is false of columns that are not collinear


GENERAL_STANCES = {kind: Stance.model_validate(entry) for kind, entry in language_file("stances.yaml").items()}
