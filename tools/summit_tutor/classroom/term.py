"""A class remembers its course and table, so that it is never graded against others by mistake."""

from dataclasses import replace
from pathlib import Path

from sqlalchemy import exists, select

from summit_tutor.course import Course, load_course
from summit_tutor.errors import TutorError
from summit_tutor.files import Table
from summit_tutor.records import Attempt, Database, Person, Term, Turn, lock_class


def term_of(database: Database) -> Term | None:
    with database.snapshot() as session:
        return session.scalar(select(Term))


def course_in_use(database: Database, folder: Path | None, data: Path | None) -> Course:
    """Whatever is not named is the class's, if there is a class."""
    with database.snapshot() as session:
        if (term := session.scalar(select(Term))) is None:
            return load_course(folder, data)
        content = term.table_csv
    remembered = Path(term.course_folder) if term.course_folder else None
    if folder is None and remembered and not remembered.is_dir():
        raise TutorError(f"The class's course is no longer in {remembered}; say where it is with --course.")
    if data or (folder and load_course(folder).outline.id != term.course_id):
        return load_course(folder or remembered, data)
    table = Table.restored(term.table_name, term.table_digest, content)
    return replace(load_course(folder or remembered, table), is_own_table=term.is_own_table)


def hold_class(database: Database, course: Course, folder: Path | None, address: str) -> None:
    """Starts the class or carries it on. Its course and table can change only until a student has worked."""
    with database.transaction() as session:
        lock_class(session)
        if (term := session.scalar(select(Term))) is None:
            term = Term(id=1)
        elif (term.course_id, term.table_digest) != (course.outline.id, course.table.digest):
            students = select(Person.id).filter_by(role="student")
            if any(session.scalar(select(exists().where(t.learner_id.in_(students)))) for t in (Turn, Attempt)):
                raise TutorError(
                    f"This class has worked on the course {term.course_id} with the table {term.table_name}, and this "
                    "is another; leave out --course and --data, or start a new class in another SUMMIT_TUTOR_HOME."
                )
        if term.table_digest != course.table.digest:
            course.table.require_clear(course.table.columns)  # what is stored is taken as it is from then on
            term.table_name, term.table_digest = course.table.name, course.table.digest
            term.table_csv, term.is_own_table = course.table.to_csv(), course.is_own_table
        term.course_id, term.address = course.outline.id, address
        term.course_folder = str(folder.resolve()) if folder else term.course_folder
        session.add(term)
