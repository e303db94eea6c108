"""What came of a batch, as it stands now, with any rulings made since."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from summit_tutor.classroom.ledger import scope_of
from summit_tutor.classroom.staff import Office, gradebook, loose_ends
from summit_tutor.classroom.staff.loose_ends import Listed
from summit_tutor.classroom.work import Work
from summit_tutor.course import Exercise
from summit_tutor.errors import NotFound, TutorError
from summit_tutor.grading import Grade
from summit_tutor.records import Attempt, Batch, BatchMember, LooseEnd, Person, now

_SILENT_FOR = timedelta(minutes=3)


@dataclass(frozen=True)
class Result:
    exercise: Exercise
    work: Work
    attempt: Attempt | None  # the best that this batch brought
    reasons: list[str]  # of its loose ends

    @property
    def grade(self) -> Grade | None:
        return self.work.grades[self.attempt.id] if self.attempt else None

    @property
    def is_held(self) -> bool:
        return bool(self.attempt and self.attempt.held_because and self.grade and self.grade.pending)


@dataclass(frozen=True)
class Quiz:
    """What a batch's report says of the points that Canvas gave."""

    out_of: float | None
    other_points: dict[str, float] | None  # by student, on the questions not graded here; None if they were not kept


@dataclass(frozen=True)
class Outcome:
    batch: Batch
    students: list[tuple[Person, list[Result]]]  # by name
    records: list[gradebook.Record]
    loose_ends: list[Listed]
    quiz: Quiz

    def grades_on(self, exercise: str) -> list[Grade]:
        results = (result for _, results in self.students for result in results if result.exercise.id == exercise)
        return [result.grade for result in results if result.grade and not result.is_held]

    @property
    def misconceptions(self) -> list[tuple[str, int]]:
        """Each with its number of students, the commonest first."""
        each = ({n for r in results if r.grade for n in r.grade.misconceptions} for _, results in self.students)
        return Counter(name for names in each for name in sorted(names)).most_common()


def batches(office: Office) -> list[Batch]:
    office.require_instructor()
    with office.database.snapshot() as session:
        return list(session.scalars(select(Batch).filter_by(**scope_of(office.course)).order_by(Batch.id.desc())))


def batch_numbered(office: Office, batch_id: int) -> Batch:
    if (batch := next((batch for batch in batches(office) if batch.id == batch_id), None)) is None:
        raise NotFound("There is no such batch of files.")
    return batch


def was_interrupted(batch: Batch) -> bool:
    return batch.students_done < batch.students and now() - batch.touched_at > _SILENT_FOR


def open_loose_ends(office: Office, batch: Batch) -> list[Listed]:
    """Its own, and any from other batches that keep its students' totals blank."""
    theirs = LooseEnd.learner_id.in_(select(BatchMember.learner_id).filter_by(batch_id=batch.id))
    return loose_ends.open_among(
        office, (LooseEnd.batch_id == batch.id) | (theirs & LooseEnd.exercise.in_(batch.exercises))
    )


def records_of(office: Office, batch: Batch) -> list[gradebook.Record]:
    if batch.students_done < batch.students:
        raise TutorError("The batch's files are not all graded yet; if that has stopped, drop them again.")
    with office.database.snapshot() as session:
        members = set(session.scalars(select(BatchMember.learner_id).filter_by(batch_id=batch.id)))
    return [record for record in gradebook.gradebook(office, batch.exercises).records if record.student.id in members]


def quiz_of(office: Office, batch: Batch) -> Quiz:
    with office.database.snapshot() as session:
        members = session.scalars(select(BatchMember).filter_by(batch_id=batch.id)).all()
    are_kept = not batch.questions or all(member.other_points is not None for member in members)
    return Quiz(batch.quiz_points, {m.learner_id: m.other_points or 0 for m in members} if are_kept else None)


def outcome_of(office: Office, batch_id: int) -> Outcome:
    batch, students = batch_numbered(office, batch_id), []
    exercises = [office.course.exercises[name] for name in batch.exercises if name in office.course.exercises]
    reasons: dict[tuple[str | None, str | None], list[str]] = {}
    ends = open_loose_ends(office, batch)
    for end in (end for listed in ends for end in listed.ends):
        reasons.setdefault((end.learner_id, end.exercise), []).append(end.why)
    with office.database.snapshot() as session:
        for member, student in session.execute(
            select(BatchMember, Person).join(Person).where(BatchMember.batch_id == batch_id)
        ):
            works = office.ledger(session, student.id).works()
            results = [
                Result(
                    e,
                    works[e.id],
                    works[e.id].best_of(member.attempts.get(e.id, [])),
                    reasons.get((student.id, e.id), []),
                )
                for e in exercises
            ]
            students.append((student, results))
    students.sort(key=lambda pair: (pair[0].name.casefold(), pair[0].canvas_id))
    return Outcome(batch, students, records_of(office, batch), ends, quiz_of(office, batch))
