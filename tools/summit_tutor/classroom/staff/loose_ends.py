"""What was unmatched, empty or unreadable in a batch of files, until an instructor has seen to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, func, select, update

from summit_tutor.classroom.lateness import LATE
from summit_tutor.classroom.ledger import scope_of
from summit_tutor.classroom.staff.office import Office
from summit_tutor.records import Attempt, Batch, LooseEnd, Person, Standing


@dataclass(frozen=True)
class Listed:
    """One cause, which may bear on several exercises."""

    student: Person | None
    source: str
    why: str
    ends: list[LooseEnd]

    @property
    def exercises(self) -> list[str]:
        return list(dict.fromkeys(end.exercise for end in self.ends if end.exercise))


def is_open(office: Office) -> ColumnElement[bool]:
    same_work = (Standing.learner_id == LooseEnd.learner_id) & (Standing.exercise == LooseEnd.exercise)
    has_attempt = exists().where(office.is_current(Standing), same_work, Standing.attempt_id.is_not(None))
    theirs = (Attempt.learner_id == LooseEnd.learner_id) & (Attempt.exercise == LooseEnd.exercise)
    is_mended = exists().where(
        office.is_current(Attempt), theirs, Attempt.source != "", Attempt.id > LooseEnd.after_attempt
    )
    is_closed = (LooseEnd.why != LATE) & ((LooseEnd.is_absence & has_attempt) | is_mended)
    return _is_current(office) & ~LooseEnd.is_dismissed & ~is_closed


def open_by_batch(office: Office) -> dict[int, int]:
    causes = select(LooseEnd.batch_id, LooseEnd.learner_id, LooseEnd.source, LooseEnd.why).where(is_open(office))
    batch_id = causes.distinct().subquery().c.batch_id
    counts = select(batch_id, func.count()).group_by(batch_id)
    with office.database.snapshot() as session:
        return dict(session.execute(counts).all()) if office.visitor.is_instructor else {}


def open_among(office: Office, where: ColumnElement[bool]) -> list[Listed]:
    """By student."""
    query = select(LooseEnd, Person).outerjoin(Person).where(is_open(office), where).order_by(LooseEnd.id)
    found: dict[tuple[str | None, str, str], Listed] = {}
    with office.database.snapshot() as session:
        for end, student in session.execute(query):
            found.setdefault(
                (end.learner_id, end.source, end.why), Listed(student, end.source, end.why, [])
            ).ends.append(end)
    return sorted(found.values(), key=lambda listed: listed.student.name.casefold() if listed.student else "")


def dismiss(office: Office, ids: Sequence[int]) -> None:
    """The scores then stand as they are, so work that is absent earns nothing."""
    office.require_instructor()
    with office.database.transaction() as session:
        session.execute(update(LooseEnd).where(_is_current(office), LooseEnd.id.in_(ids)).values(is_dismissed=True))


def _is_current(office: Office) -> ColumnElement[bool]:
    return LooseEnd.batch_id.in_(select(Batch.id).filter_by(**scope_of(office.course)))
