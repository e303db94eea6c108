"""Picks rows of a table, by conditions or by their ID."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import pandas as pd

from summit_tutor.errors import TutorError
from summit_tutor.files import Table
from summit_tutor.modeling.design import is_numeric
from summit_tutor.modeling.names import find_column

Test = Literal["==", "!=", ">", ">=", "<", "<="]
_TESTS = {
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


@dataclass(frozen=True)
class Condition:
    column: str
    test: Test
    value: float | str

    def __str__(self) -> str:
        value = self.value if isinstance(self.value, str) else f"{self.value:,.10g}"
        return f"{self.column} { {'==': '=', '!=': '≠', '>=': '≥', '<=': '≤'}.get(self.test, self.test) } {value}"

    @property
    def code(self) -> str:
        values = f"df[{self.column!r}]"
        return f"({values} {self.test} {self.value!r})" + f" & {values}.notna()" * (self.test == "!=")


def rows_meeting(table: Table, conditions: Sequence[Condition]) -> pd.DataFrame:
    frame = table.frame
    for condition in conditions:
        values = frame[find_column(condition.column, table.columns)]
        is_of_words = isinstance(condition.value, str)
        if is_numeric(values) == is_of_words or (is_of_words and condition.test not in ("==", "!=")):
            holds = "numbers" if is_numeric(values) else "categories"
            raise TutorError(f"{condition.column} holds {holds}, so {condition} cannot be tested.")
        frame = frame[values.notna() & _TESTS[condition.test](values, condition.value)]
    return frame


def row_named(table: Table, text: str, numbers: Sequence[float] = ()) -> dict[Any, Any] | None:
    """The row whose ID is a word of the text, or else ends in the first of these numbers, or else has that place."""
    if (place := place_named(table, text, numbers)) is None:
        return None
    return table.frame.iloc[[place]].to_dict("records")[0]


def place_named(table: Table, text: str, numbers: Sequence[float] = ()) -> int | None:
    ids = _ids(table)
    places = [ids[word] for word in re.findall(r"[\w-]+", text.lower()) if word in ids and not word.isdigit()]
    if places or not numbers:
        return next(iter(places), None)
    ending = (place for id_, place in ids.items() if re.sub(r"^\D*0*", "", id_) == f"{numbers[0]:.0f}")
    place = next(ending, int(numbers[0]))
    if not 0 <= place < len(table.frame):
        raise TutorError(f"The table has no row {numbers[0]:.0f}.")
    return place


@lru_cache(maxsize=16)
def _ids(table: Table) -> dict[str, int]:
    first = table.frame.iloc[:, 0]
    return {str(id_).lower(): place for place, id_ in enumerate(first)} if first.is_unique else {}
