"""The columns that say who a row is about, in a roster or a report."""

import re

from summit_tutor.classroom import IDENTIFIERS, Enrolee
from summit_tutor.files import name_key

MAX_STUDENTS, LONGEST_CELL, TITLE_ROWS = 10_000, 300, 20
_HEADINGS = {
    "name": ("student", "name", "studentname", "fullname", "sortablename"),
    "first": ("firstname", "givenname", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "canvas_id": ("id", "canvasid", "canvasuserid", "userid"),
    "sis_id": ("sisuserid", "sisid", "studentid", "studentnumber"),
    "login": ("sisloginid", "loginid", "login", "username", "netid"),
    "email": ("email", "emailaddress", "mail"),
    "section": ("section", "sections", "sectionname", "sectionnames"),
}
_FIELD_OF = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_TEST_STUDENT = ("studenttest", "teststudent")
_NOT_STUDENTS = ("pointspossible", "total", *_TEST_STUDENT)
ADDRESS = re.compile(r"[^@\s<>,;]+@[^@\s<>,;]+")


def identity_columns(header: list[str]) -> dict[str, int]:
    """The first of each, since an assignment further right may have any title."""
    keys = [name_key(cell) for cell in header]
    if {"starttime", "completiontime"} <= set(keys):  # Microsoft Forms, whose ID is the row's number
        keys = ["" if key == "id" else key for key in keys]
    return {_FIELD_OF[key]: i for i, key in reversed(list(enumerate(keys))) if key in _FIELD_OF}


def enrolee_in(row: list[str], columns: dict[str, int]) -> Enrolee:
    return enrolee(**{field: "".join(row[i : i + 1]) for field, i in columns.items()})


def is_student(entry: Enrolee) -> bool:
    return bool(entry.name) and name_key(entry.name) not in _NOT_STUDENTS


def is_test_student(name: str) -> bool:
    return name_key(name) in _TEST_STUDENT


def enrolee(name: str = "", first: str = "", last: str = "", **fields: str) -> Enrolee:
    name = name or ", ".join(filter(None, [last, first]))
    name = name[2:-1] if name.startswith('="') and name.endswith('"') else name  # how Canvas guards a leading "="
    for field in fields.keys() & {"canvas_id", "sis_id"}:  # a column with a gap may have been saved as decimals
        fields[field] = re.sub(r"^(\d+)\.0$", r"\1", fields[field])
    if not fields.get("email"):
        fields["email"] = next((text for text in (fields.get("login", ""), name) if ADDRESS.fullmatch(text)), "")
    name = name or next(filter(None, (fields.get(field) for field in reversed(IDENTIFIERS))), "")
    return Enrolee(" ".join(name.split()), sections=(), **{key: " ".join(text.split()) for key, text in fields.items()})
