"""The table that a run of training lines speaks of."""

from dataclasses import dataclass

from marks import BadMarks

COURSE_TABLE = (
    "late=prior_late_count; days=days_since_last_order; orders=orders_per_year; disc=discount_rate; "
    "limit=credit_limit; bal=avg_balance; spend=annual_spend; aov=avg_order_value; noisea=noise_a; noiseb=noise_b; "
    "tenure=tenure_months; region=region; segment=segment; pay=days_to_pay; def=defaulted?"
)


@dataclass(frozen=True)
class KeyedColumn:
    key: str
    name: str
    is_binary: bool = False
    levels: tuple[str, ...] = ()

    @property
    def is_outcome(self) -> bool:
        return self.key in ("y", "pay", "def")


@dataclass(frozen=True, eq=False)
class KeyedTable:
    columns: tuple[KeyedColumn, ...]
    is_course: bool = False

    @property
    def keys(self) -> set[str]:
        sides = {f"{side}{column.key}" for column in self.columns for side in ("", "!")}
        return sides | {f"{column.key}:{level}" for column in self.columns for level in column.levels}


def parse_header(line: str) -> KeyedTable:
    is_course = line.strip() == "@course"
    pairs = [pair.partition("=") for pair in (COURSE_TABLE if is_course else line.removeprefix("@fit")).split(";")]
    if not all(is_pair for _, is_pair, _ in pairs):
        raise BadMarks("a header is @course, or @fit and key=column pairs joined by semicolons")
    return KeyedTable(tuple(_column(key.strip(), column.strip()) for key, _, column in pairs), is_course)


def _column(key: str, written: str) -> KeyedColumn:
    name, _, levels = written.partition(":")
    return KeyedColumn(key, name.rstrip("?"), name.endswith("?"), tuple(filter(None, levels.split("/"))))
