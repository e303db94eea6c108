"""What an instructor takes away from a batch: the gradebook, a summary, and a page for each student."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from summit_tutor.classroom.batches import Outcome
from summit_tutor.course import Course
from summit_tutor.grading import word_feedback
from summit_tutor.lms import NEW_COLUMN, Column, canvas_csv
from summit_tutor.records import Person
from summit_tutor.web.rendering import TEMPLATES


def batch_files(course: Course, outcome: Outcome, column: Column = NEW_COLUMN) -> Iterator[tuple[str, bytes]]:
    """The gradebook is made at once, so that a refusal comes before any file is sent."""
    gradebook = canvas_csv(course, outcome.records, outcome.batch.exercises, column, outcome.quiz)
    return chain([("gradebook.csv", gradebook)], _pages(course, outcome))


def _pages(course: Course, outcome: Outcome) -> Iterator[tuple[str, bytes]]:
    summary, feedback = (TEMPLATES.get_template(f"files/{name}.html") for name in ("summary", "feedback"))
    yield "summary.html", summary.render(course=course, outcome=outcome, file_stem=file_stem).encode()
    for student, results in outcome.students:
        page = feedback.render(course=course, student=student, results=results, worded=partial(word_feedback, course))
        yield f"feedback/{file_stem(student)}.html", page.encode()


def file_stem(student: Person) -> str:
    number = student.canvas_id if student.canvas_id.isdecimal() else student.id[:8]
    return re.sub(r"\W+", "-", f"{student.shown_name[:50]} {number[:20]}").strip("-")
