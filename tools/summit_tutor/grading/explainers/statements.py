"""What an audit finds."""

from typing import Literal

from pydantic import BaseModel


class Statement(BaseModel, frozen=True):
    """One sentence, card, row, quiz key or group of constants."""

    quote: str
    block: int
    status: Literal["right", "wrong", "unchecked", "no_claim", "not_asserted"]
    truth: str = ""
    facts: tuple[str, ...] = ()  # that it makes claims about
    about: tuple[str, ...] = ()  # columns
    false_figures: tuple[float, ...] = ()
    true_figures: tuple[float, ...] = ()
    chance_false: float = 0  # an unchecked one may seem false too, and then the fields above tell how
    is_certain: bool = False  # so surely wrong that a student who passes over it is wrong too
    is_ruled: bool = False  # by staff

    def as_ruled(self, is_right: bool) -> "Statement":
        ruling = {
            "is_ruled": True,
            "is_certain": not is_right,
            "chance_false": float(not is_right),
        }
        if is_right:
            return self.model_copy(update=ruling | {"status": "right", "truth": "", "false_figures": ()})
        return self.model_copy(
            update=ruling | {"status": "wrong", "truth": self.truth or "Staff ruled that it is false."}
        )


class Audit(BaseModel, frozen=True):
    outside: tuple[str, ...]
    topics: tuple[str, ...]
    about_this_table: bool
    statements: tuple[Statement, ...]

    @property
    def errors(self) -> list[Statement]:
        return self.with_status("wrong")

    def with_status(self, status: str) -> list[Statement]:
        return list({s.quote: s for s in self.statements if s.status == status}.values())
