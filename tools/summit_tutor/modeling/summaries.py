"""Summaries of columns, with no model."""

from dataclasses import dataclass

from summit_tutor.errors import TutorError
from summit_tutor.files import Table
from summit_tutor.modeling.design import complete_rows, event_value, is_numeric
from summit_tutor.modeling.factors import Value

_LEVELS_SHOWN = 12
_MOST_GROUPS = 20


@dataclass(frozen=True)
class BaseRate:
    event: Value
    events: int
    rows: int

    @property
    def rate(self) -> float:
        return self.events / self.rows


@dataclass(frozen=True)
class GroupMeans:
    event: Value | None  # of a two-valued column, whose mean is the share of rows with it
    groups: dict[str, tuple[int, float]]  # rows and mean


def summarize_column(table: Table, column: str) -> dict[str, float]:
    """Count, mean, spread and quartiles of a number; the commonest levels of a category, with their counts."""
    values = complete_rows(table, [column]).iloc[:, 0]
    if not is_numeric(values) and values.nunique() > max(len(values) / 2, _LEVELS_SHOWN):
        raise TutorError(f"{column} is different in most rows, like a name or an id, so it has no useful summary.")
    summary = values.describe() if is_numeric(values) else values.value_counts().head(_LEVELS_SHOWN)
    return {str(name): float(value) for name, value in summary.items()}


def base_rate(table: Table, column: str) -> BaseRate:
    values = complete_rows(table, [column]).iloc[:, 0]
    if values.nunique() != 2:
        raise TutorError(f"A base rate needs a column with two values, and {column} has {values.nunique():,}.")
    event = event_value(values)
    return BaseRate(event, int((values == event).sum()), len(values))


def group_means(table: Table, column: str, by: str) -> GroupMeans:
    if column == by:
        raise TutorError(f"Grouping needs two columns, and both are {by}.")
    rows = complete_rows(table, [column, by])
    if rows[by].nunique() > _MOST_GROUPS:
        raise TutorError(f"{by} has {rows[by].nunique():,} values, too many to group by. A fit on it shows the trend.")
    event = event_value(rows[column]) if rows[column].nunique() == 2 else None
    if event is None and not is_numeric(rows[column]):
        raise TutorError(f"{column} is neither a number nor a yes/no, so it has no average.")
    values = rows[column] if event is None else rows[column] == event
    return GroupMeans(event, {str(name): (len(part), float(part.mean())) for name, part in values.groupby(rows[by])})
