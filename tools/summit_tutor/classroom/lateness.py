"""Lists late work from files for staff, as the dates stand now."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from summit_tutor.classroom.work import Work
from summit_tutor.records import BatchMember, LooseEnd

LATE = "It came after the close, so it is practice unless an extension is given."  # also marks its loose ends


def list_late_work(session: Session, learner: str, exercise: str, work: Work) -> None:
    """One loose end for each batch whose late work could score more than what counts. A dismissal stands."""
    if not any(attempt.submitted_at for attempt in work.attempts):
        return
    to_beat = work.grade.score if work.grade else -1
    late = {
        attempt.id: attempt
        for attempt in work.attempts
        if attempt.source and not attempt.is_practice and work.is_late(attempt)
        if work.grades[attempt.id].score + work.grades[attempt.id].pending > to_beat
    }
    about = {"learner_id": learner, "exercise": exercise, "why": LATE}
    ends = session.scalars(select(LooseEnd).filter_by(**about)).all()
    own_ids = {attempt.id for attempt in work.attempts}
    members = session.scalars(select(BatchMember).filter_by(learner_id=learner)).all()
    dismissed_in = {end.batch_id for end in ends if end.is_dismissed}
    dismissed = {number for m in members if m.batch_id in dismissed_in for number in m.attempts.get(exercise, ())}
    for member in (member for member in members if own_ids.intersection(member.attempts.get(exercise, ()))):
        listed = [end for end in ends if end.batch_id == member.batch_id]
        numbers = [number for number in member.attempts[exercise] if number in late]
        if numbers and not listed:
            end = LooseEnd(batch_id=member.batch_id, **about, source=late[numbers[-1]].source, after_attempt=0)
            end.is_dismissed = dismissed.issuperset(numbers)
            session.add(end)
        for end in (end for end in listed if not (numbers or end.is_dismissed)):
            session.delete(end)
