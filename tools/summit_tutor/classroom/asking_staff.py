"""A student's side of asking the staff."""

from collections import defaultdict

from sqlalchemy import select

from summit_tutor.classroom.ledger import Ledger
from summit_tutor.course import BankEntry, Exercise
from summit_tutor.errors import TutorError
from summit_tutor.records import Question, StaffReply

_MOST_WAITING, _MOST_WAYS = 10, 6


def pass_on(ledger: Ledger, exercise: Exercise, text: str) -> None:
    waiting = ledger.rows(Question, is_answered=False)
    if any((question.exercise, question.text) == (exercise.id, text) for question in waiting):
        return
    if len(waiting) >= _MOST_WAITING:
        raise TutorError(f"You have {_MOST_WAITING} questions waiting for the staff, so this one was not sent.")
    ledger.add(Question, exercise=exercise.id, text=text)


def staff_entries(ledger: Ledger) -> dict[str, BankEntry]:
    """What staff have added to the bank."""
    own = select(StaffReply, Question.text).outerjoin(Question).where(StaffReply.course_id == ledger.course.outline.id)
    ways = defaultdict[StaffReply, list[str]](list)
    for reply, question in ledger.session.execute(own.order_by(StaffReply.id, Question.id)):
        ways[reply] += filter(None, [question])
    return {
        f"staff {reply.id}": BankEntry(
            title=reply.title,
            asked=tuple(asked[:_MOST_WAYS]),
            steps=tuple(reply.steps),
            reply=(reply.text,),
            template=False,
        )
        for reply, asked in ways.items()
    }
