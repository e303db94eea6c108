"""Summaries of columns, with no model."""

import math
from dataclasses import dataclass

import pandas as pd

from summit_tutor.errors import TutorError
from summit_tutor.files import Table
from summit_tutor.modeling.design import complete_rows, event_value, is_numeric
from summit_tutor.modeling.factors import Value

_LEVELS_SHOWN = 12
_MOST_GROUPS = 20
BANDS = 5  # of equal size, into which a number with many values is grouped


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
    groups = pd.qcut(table.frame[by], BANDS, duplicates="drop") if is_banded(table, by) else rows[by]
    if groups.nunique() > _MOST_GROUPS:
        raise TutorError(f"{by} has {groups.nunique():,} values, too many to group by.")
    event = event_value(rows[column]) if rows[column].nunique() == 2 else None
    if event is None and not is_numeric(rows[column]):
        raise TutorError(f"{column} is neither a number nor a yes/no, so it has no average.")
    values = rows[column] if event is None else rows[column] == event
    return GroupMeans(event, {str(name): (len(part), float(part.mean())) for name, part in values.groupby(groups)})


def handy_step(table: Table, column: str) -> float:
    """A round change that is easier to picture than one unit: a hundredth of a fraction, or $1,000 of a large sum."""
    if not is_numeric(values := table.frame[column].dropna()):
        raise TutorError(f"{column} holds categories, so it has no steps.")
    if values.between(0, 1).all() and values.nunique() > 2:
        return 0.01
    return float(10 ** max(math.floor(math.log10(values.std() or 1)) - 1, 0))


def is_banded(table: Table, column: str) -> bool:
    return is_numeric(table.frame[column]) and table.frame[column].nunique() > _MOST_GROUPS
