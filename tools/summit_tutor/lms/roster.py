"""Reads a Canvas gradebook export, or a plain list of names and email addresses."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import product
from pathlib import Path

from summit_tutor.classroom import IDENTIFIERS, Enrolee
from summit_tutor.errors import TutorError
from summit_tutor.files import parse_rows, read_bytes
from summit_tutor.lms.identity import (
    ADDRESS,
    LONGEST_CELL,
    MAX_STUDENTS,
    TITLE_ROWS,
    enrolee,
    enrolee_in,
    identity_columns,
    is_student,
)

_BETWEEN_SECTIONS = "(?:, and |, | and )"


def read_roster(path: Path) -> list[Enrolee]:
    rows, separator = parse_rows(read_bytes(path), path.name)
    lines = {line: row for line, row in enumerate(rows, 1) if any(row) and not row[0].startswith(("#", "```"))}
    if len(lines) > MAX_STUDENTS + TITLE_ROWS:
        raise TutorError(f"{path.name} is over the limit of {MAX_STUDENTS:,} students.")
    entries = _under_headings(lines) or _without_headings(lines, separator, path.name)
    entries = {line: entry for line, entry in entries.items() if is_student(entry)}
    if not entries:
        raise TutorError(f"{path.name} lists no students.")
    _check(entries, path.name)
    sections = _sections_in({entry.section for entry in entries.values()})
    return _once_each([replace(entry, sections=sections[entry.section]) for entry in entries.values()])


def _under_headings(lines: dict[int, list[str]]) -> dict[int, Enrolee] | None:
    for line, header in list(lines.items())[:TITLE_ROWS]:
        columns = identity_columns(header)
        # One heading alone may be somebody's name.
        is_first, filled = line == min(lines) and 0 in columns.values(), sum(map(bool, header))
        if columns.keys() - {"section"} and (len(columns) >= min(filled, 2) or is_first):
            body = {number: row for number, row in lines.items() if number > line and row != header}
            return {number: enrolee_in(row, columns) for number, row in body.items()} or {line: Enrolee("")}
    return None


def _without_headings(lines: dict[int, list[str]], separator: str, file_name: str) -> dict[int, Enrolee]:
    entries = {}
    for line, row in lines.items():
        text = f"{separator} ".join(filter(None, row))
        addresses = ADDRESS.findall(text)
        words = [cell for cell in row if cell and not ADDRESS.fullmatch(cell)]
        if len(addresses) > 1 or len(words) > 2 or (len(words) == 2 and any(map(str.isdigit, "".join(words)))):
            raise TutorError(
                f"Line {line} of {file_name} holds more than one student's name and email address; "
                "put one student on each line, under a row of headings such as Name, Email, ID and Section."
            )
        name = ", ".join(words)
        if "<" in name and addresses:  # as a mail program copies it
            name = name.partition("<")[0].strip(' "')
        entries[line] = enrolee(name=ADDRESS.sub("", name).strip(" ()"), email="".join(addresses))
    return entries


def _check(entries: dict[int, Enrolee], file_name: str) -> None:
    """Two people behind one link would read each other's work."""
    seen: dict[tuple[str, str], int] = {}
    for line, entry in entries.items():
        if any(len(text) > LONGEST_CELL for text in vars(entry).values()):
            raise TutorError(f"Line {line} of {file_name} has a cell of more than {LONGEST_CELL} characters.")
        fields = [field for field in IDENTIFIERS if getattr(entry, field)]
        for field in fields or ["name"]:
            first = seen.setdefault((field, getattr(entry, field).casefold()), line)
            if first != line and not (fields and _identity(entries[first]) == _identity(entry)):
                shared = f"Lines {first} and {line} of {file_name} both have {getattr(entry, field)}"
                raise TutorError(f"{shared}; give each student an ID or email address of their own.")


def _once_each(entries: list[Enrolee]) -> list[Enrolee]:
    """A list may have a row for each of a student's sections."""
    merged: dict[Enrolee, Enrolee] = {}
    for entry in entries:
        if earlier := merged.get(_identity(entry)):
            sections = tuple(dict.fromkeys(earlier.sections + entry.sections))
            entry = replace(entry, section=" and ".join(sections), sections=sections)
        merged[_identity(entry)] = entry
    return list(merged.values())


def _identity(entry: Enrolee) -> Enrolee:
    return replace(entry, section="", sections=())


def _sections_in(cells: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Canvas joins a student's sections with "and", which a name may also hold, so only known names are split off.

    What is left of a cell is a section too, and is known from then on.
    """
    found: dict[str, tuple[str, ...]] = {cell: (cell,) if cell else () for cell in cells}
    while True:
        known = {name for names in found.values() for name in names}
        parts = {name: _split_at_known(name, known) for name in known}
        if all(len(pieces) == 1 for pieces in parts.values()):
            return found
        found = {cell: tuple(sorted({p for name in names for p in parts[name]})) for cell, names in found.items()}


def _split_at_known(text: str, known: Collection[str]) -> list[str]:
    joins = [join.span() for join in re.finditer(_BETWEEN_SECTIONS, text)]
    starts, ends = [(0, 0), *joins], [*joins, (len(text), len(text))]
    for (before, start), (end, after) in product(starts, ends):
        if (name := text[start:end]) != text and name in known:
            return [part for part in (text[:before], name, text[after:]) if part]
    return [text]
