import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_tutor.classroom import Enrolee
from summit_tutor.errors import TutorError
from summit_tutor.files import as_csv
from summit_tutor.lms import read_roster

GRADEBOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Email (301),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,100.00,(read only)
"Öne, Student",101,00017,s1@x.test,Data and Decisions 1,,
"Two, Student",102,,s2,Data and Decisions 1 and Data and Decisions 2,,
"Three, Student",103,,s3,Data and Decisions 2,,
"Student, Test",999,,a1b2,Data and Decisions 1,,
"""


def read(folder, text, encoding="utf-8"):
    (folder / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(folder / "roster.csv")


@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16"), (",", "cp1252")]
)
def test_a_canvas_gradebook(tmp_path, separator, encoding):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(csv.reader(GRADEBOOK.splitlines()))
    one, two, _ = read(tmp_path, text.getvalue(), encoding)
    first = "Data and Decisions 1"
    assert one == Enrolee("Öne, Student", "101", "00017", "s1@x.test", "s1@x.test", first, (first,))
    assert two.sections == (first, "Data and Decisions 2")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Student One\n\nTwo, Student\n", [("Student One", ""), ("Two, Student", "")]),
        ("s1@x.test\ns2@x.test", [("s1@x.test", "s1@x.test"), ("s2@x.test", "s2@x.test")]),
        (
            'Student One <s1@x.test>\n"Two, Student" <s2@x.test>',
            [("Student One", "s1@x.test"), ("Two, Student", "s2@x.test")],
        ),
        ("s1@x.test;Student One", [("Student One", "s1@x.test")]),
        ("Fall list\n\nFirst name,Last name,E-mail\nStudent,One,s1@x.test", [("One, Student", "s1@x.test")]),
        ("LastName,FirstName,ID\n    Points Possible,,\nOne,Student,1\nStudent,Test,2", [("One, Student", "")]),
    ],
)
def test_a_plain_list(tmp_path, text, expected):
    assert [(entry.name, entry.email) for entry in read(tmp_path, text)] == expected


def test_a_student_with_a_row_for_each_section_is_one_student(tmp_path):
    [only] = read(tmp_path, "Name,ID,Section\nOne,1,A\nOne,1,B")
    assert only.sections == ("A", "B")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no students"),
        ("Name,Email\n", "lists no students"),
        ("Student One\nstudent one", "Lines 1 and 2 .* both have"),
        ("Name,ID\nOne,5\nTwo,5", "Lines 2 and 3 .* both have 5"),
        ("a@x.test, b@x.test", "Line 1 .* more than one"),
        ("income,debt,score\n1,2,3", "row of headings"),
        ("x" * 301, "more than 300"),
        ("s\n" * 20_000, "limit of 10,000"),
    ],
    ids=range(8),
)
def test_a_roster_that_could_mix_students_up_is_refused(tmp_path, text, cause):
    with pytest.raises(TutorError, match=cause):
        read(tmp_path, text)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("aé李'\"-,; .<=", min_size=1, max_size=12), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_any_names_come_back_with_their_own_ids(tmp_path_factory, names, separator):
    rows = [[" ".join(f"N{name}".split()), str(number)] for number, name in enumerate(names)]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([["Student", "ID"], *rows])
    assert [[e.name, e.canvas_id] for e in read(tmp_path_factory.mktemp("roster"), text.getvalue())] == rows


@settings(derandomize=True, max_examples=200)
@given(st.text('=+-@ \t\r\n;,"a1', max_size=8), st.sampled_from(",;\t"))
def test_no_text_is_written_as_a_formula_whatever_separator_opens_it(text, separator):
    written = as_csv([["first", text]]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(written, newline=""), delimiter=separator) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    "sections",
    [
        {"Lab A and Lecture": ("Lab A", "Lecture"), "Lab B and Lecture": ("Lab B", "Lecture"), "Lecture": ("Lecture",)},
        {
            "Art and Data": ("Art and Data",),
            "Art and Data and Lab A": ("Art and Data", "Lab A"),
            "Art and Data, Lab A, and Lab B": ("Art and Data", "Lab A", "Lab B"),
        },
    ],
)
def test_lab_sections_are_kept_beside_a_shared_lecture(tmp_path, sections):
    rows = "".join(f'S{number},"{cell}"\n' for number, cell in enumerate(sections))
    assert {entry.section: entry.sections for entry in read(tmp_path, f"Name,Section\n{rows}")} == sections
