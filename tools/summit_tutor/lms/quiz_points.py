"""The points that Canvas itself gave in a quiz, from its report."""

import re
from collections.abc import Collection

from summit_tutor.lms.reports import Question, Report, Row

_NUMBER = re.compile(r"-?\d{1,9}([.,]\d+)?")


def points_possible(report: Report) -> float | None:
    """New Quizzes has a column for them. A classic report heads each question's scores with its points."""
    if "pointspossible" in report.headings:
        column = report.headings.index("pointspossible")
        return max((_number(row.cells[column]) for row in report.rows), default=0) or None
    return sum(_number(report.header[column]) for column in _score_columns(report, ())) or None


def other_points(report: Report, row: Row, graded: Collection[Question]) -> float:
    """What the row earned on the questions that the tutor does not grade."""
    return sum(_number(row.cells[column]) for column in _score_columns(report, graded))


def _score_columns(report: Report, besides: Collection[Question]) -> list[int]:
    beside = [question.column + 1 for question in report.questions if question not in besides]
    return [
        column
        for column in beside
        if column < len(report.header)
        if report.headings[column].startswith("earnedpoints") or _NUMBER.fullmatch(report.header[column])
    ]


def _number(cell: str) -> float:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else 0
