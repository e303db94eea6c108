"""Can I forget them? Everything that is stored about a student, to take away or to delete."""

from typing import Any

from sqlalchemy import Delete, Update, delete, select, update
from sqlalchemy.orm import Session

from summit_tutor.classroom.link_files import keep_only
from summit_tutor.classroom.matching import IDENTIFIERS
from summit_tutor.classroom.staff.office import Office
from summit_tutor.errors import TutorError
from summit_tutor.files.folding import folded_words
from summit_tutor.records import (
    AccessKey,
    Attempt,
    Base,
    Batch,
    BatchMember,
    Deadline,
    Explainer,
    LinkedCourse,
    LooseEnd,
    Person,
    Release,
)

WHOLE_TERM = "delete the term"
_SHORTEST_TELLING = 3  # characters of a name or an id


def everyone(office: Office) -> list[str]:
    office.require_instructor()
    with office.database.snapshot() as session:
        return list(session.scalars(office.students(dropped_too=True)))


def stored_about(office: Office, student_id: str) -> dict[str, list[dict[str, Any]]]:
    """By table, on any course and data."""
    office.require_instructor()
    owners = {
        key.parent.table: key.parent
        for table in Base.metadata.sorted_tables
        for key in table.foreign_keys
        if key.target_fullname == "people.id" and table is not AccessKey.__table__
    }
    owners[Base.metadata.tables["people"]] = Base.metadata.tables["people"].c.id
    with office.database.snapshot() as session:
        office.student(session, student_id)
        return {
            table.name: [dict(row) for row in session.execute(select(table).where(column == student_id)).mappings()]
            for table, column in owners.items()
        }


def delete_student(office: Office, student_id: str, typed_name: str) -> None:
    office.require_instructor()
    with office.database.snapshot() as session:
        student = office.student(session, student_id)
        name, renamings = student.shown_name, _without_their_name(session, student)
    if typed_name.casefold().split() != name.casefold().split():
        raise TutorError(f"Nothing was deleted; to confirm, type the name as it is shown: {name}")
    theirs_alone = Batch.id.in_(select(BatchMember.batch_id).filter_by(learner_id=student_id)) & (Batch.students == 1)
    _erase(office, *renamings, delete(Batch).where(theirs_alone), delete(Person).filter_by(id=student_id))


def delete_term(office: Office, typed: str) -> None:
    """The instructors stay, so that they can start the next."""
    office.require_instructor()
    if typed.strip().casefold() != WHOLE_TERM:
        raise TutorError(f"Nothing was deleted; to confirm, type: {WHOLE_TERM}")
    _erase(
        office,
        delete(Person).where(Person.role != "instructor"),
        *map(delete, (Deadline, Release, Batch, LinkedCourse)),
    )


def _without_their_name(session: Session, student: Person) -> list[Update]:
    """A batch's title is its files' names, and a file that could not be matched is listed by its name."""
    names = set(folded_words(student.name))
    ids = {"".join(folded_words(getattr(student, field).partition("@")[0])) for field in IDENTIFIERS}
    ids = {text for text in ids if len(text) >= _SHORTEST_TELLING}
    tables = (Attempt, Attempt.source), (LooseEnd, LooseEnd.source), (Explainer, Explainer.name)
    files = {name for t, column in tables for name in session.scalars(select(column).where(t.learner_id == student.id))}
    theirs = set(session.scalars(select(BatchMember.batch_id).filter_by(learner_id=student.id)))

    def names_them(text: str, in_part: bool = False) -> bool:
        words = folded_words(text)
        found = {n for n in names | ids if n in words or (len(n) >= _SHORTEST_TELLING and n in "".join(words))}
        return bool(found & ids or (found and (in_part or found >= names)))

    changes = [
        update(Batch).filter_by(id=batch.id).values(title=f"Batch {batch.id}", touched_at=batch.touched_at)
        for batch in session.scalars(select(Batch))
        if names_them(batch.title, batch.id in theirs)
        or (batch.id in theirs and any(name and name in batch.title for name in files))
    ]
    unowned = session.scalars(select(LooseEnd).filter_by(learner_id=None))
    ends = [end.id for end in unowned if names_them(end.source)]
    return [
        *changes,
        update(LooseEnd).where(LooseEnd.id.in_(ends)).values(source="A file named after a deleted student"),
    ]


def _erase(office: Office, *changes: Delete | Update) -> None:
    with office.database.transaction() as session:
        for change in changes:
            session.execute(change)
        digests = set(session.scalars(select(AccessKey.digest)))
    office.database.purge_log()
    if office.classroom.links_folder:
        keep_only(office.classroom.links_folder, digests)
