"""CSV, TSV and spreadsheet files as rows of text, and rows as a CSV file that is safe to open."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import PurePath

from summit_tutor.errors import TutorError
from summit_tutor.files.sheets import MAX_CELLS, MAX_ROWS, SPREADSHEETS, TOO_LARGE, read_sheet
from summit_tutor.files.text import MAX_FILE_BYTES, decode

SAMPLE_ROWS, _SAMPLE_LENGTH = 200, 1_000_000
# At a cell's start, or after a separator that a spreadsheet in another locale would split it at.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")

Rows = list[list[str]]

csv.field_size_limit(MAX_FILE_BYTES)  # or one long essay would stop a whole report


def parse_rows(content: bytes, file_name: str) -> tuple[Rows, str]:
    """With the separator, which hints at the decimal mark."""
    if PurePath(file_name).suffix.lower() in SPREADSHEETS:
        return read_sheet(content, file_name).rows, ","
    rows, separator = _delimited_rows(decode(content, file_name), file_name)
    return [[cell.strip() for cell in row] for row in rows], separator


def as_csv(rows: Iterable[Sequence[str | float | None]]) -> bytes:
    """No text becomes a formula. The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str | float | None) -> str:
    return "" if cell is None else _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else f"{cell:.10g}"


def _delimited_rows(text: str, file_name: str) -> tuple[Rows, str]:
    text = re.sub(r"\Asep=.\n", "\n", text)

    def rows(separator: str, limit: int | None = None) -> Rows:
        source = io.StringIO(text if limit is None else text[:_SAMPLE_LENGTH])
        return list(islice(csv.reader(source, delimiter=separator, skipinitialspace=True), limit))

    def share_in_step(separator: str) -> tuple[float, int]:
        """A share and not a count, since the wrong separator splits an essay into many rows."""
        widths = [len(row) for row in rows(separator, SAMPLE_ROWS) if any(row)]
        in_step = max(Counter(width for width in widths if width > 1).values(), default=0)
        return in_step / (len(widths) or 1), in_step

    try:
        separator = max("\t;,|", key=share_in_step)
        lines = text.count("\n")
        # Separators inside quotes count too, which only a file near the limit would notice.
        if lines > MAX_ROWS + SAMPLE_ROWS or text.count(separator) + lines > MAX_CELLS:
            raise TutorError(f"{file_name} {TOO_LARGE}")
        found = rows(separator)
    except csv.Error as error:
        raise TutorError(f"{file_name} cannot be read as a table: {error}.") from error
    if len(found) < lines or (found and "\n" in "".join(found[-1])):
        _require_closed_quotes(text, separator, file_name)
    return found, separator


def _require_closed_quotes(text: str, separator: str, file_name: str) -> None:
    """One that is left open would swallow the rows below it."""
    reader, whole_lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 0
    while True:
        try:
            next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if reader.line_num > whole_lines + 1:
                raise TutorError(
                    f"A quotation mark on line {whole_lines + 1} of {file_name} is never closed."
                ) from error
        whole_lines = reader.line_num
