"""What students asked the staff, and the answers that staff added to the bank."""

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from summit_tutor.records.tables.base import Base, Dated, Numbered, Scoped


class StaffReply(Numbered, Dated, Base):
    """Its ways of asking are the questions that it answered, so a student's words go when the student is deleted."""

    __tablename__ = "staff_replies"
    course_id: Mapped[str]
    made_by: Mapped[str]
    title: Mapped[str]
    text: Mapped[str]
    steps: Mapped[list[str]]  # none means all


class Question(Scoped, Dated, Base):
    __tablename__ = "questions"
    __table_args__ = (Index("questions_of_learner", "learner_id", "exercise"),)
    exercise: Mapped[str]
    text: Mapped[str]
    is_answered: Mapped[bool] = mapped_column(default=False, index=True)
    is_read: Mapped[bool] = mapped_column(default=False)  # its answer
    reply_id: Mapped[int | None] = mapped_column(ForeignKey("staff_replies.id", ondelete="SET NULL"), index=True)
