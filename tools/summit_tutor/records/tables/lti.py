"""Courses in a learning platform that launch the tutor, and the scores that go back to them."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from summit_tutor.records.tables.base import Base, Numbered, part_of


class Platform(Numbered, Base):
    __tablename__ = "platforms"
    __table_args__ = (Index("one_platform", "issuer", "client_id", unique=True),)
    issuer: Mapped[str]
    client_id: Mapped[str]
    auth_url: Mapped[str]
    keys_url: Mapped[str]
    token_url: Mapped[str]


class LinkedCourse(Numbered, Base):
    __tablename__ = "linked_courses"
    __table_args__ = (Index("one_linked_course", "platform_id", "deployment", "context", unique=True),)
    platform_id: Mapped[int] = mapped_column(part_of("platforms"))
    deployment: Mapped[str]
    context: Mapped[str]
    title: Mapped[str]
    is_approved: Mapped[bool] = mapped_column(default=False)


class LinkedPerson(Base):
    __tablename__ = "linked_people"
    course_id: Mapped[int] = mapped_column(part_of("linked_courses"), primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(part_of("people"), index=True)


class Assignment(Numbered, Base):
    """A column in the platform's gradebook."""

    __tablename__ = "assignments"
    __table_args__ = (Index("one_assignment", "course_id", "url", unique=True),)
    course_id: Mapped[int] = mapped_column(part_of("linked_courses"))
    url: Mapped[str]
    title: Mapped[str]
    exercises: Mapped[list[str]]


class Passback(Base):
    __tablename__ = "passbacks"
    assignment_id: Mapped[int] = mapped_column(part_of("assignments"), primary_key=True)
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    sent: Mapped[str] = mapped_column(default="")  # the last score that arrived, as "4/5"
    offered: Mapped[list[str]] = mapped_column(default=list)  # that one, and any since that may have arrived
    note: Mapped[str] = mapped_column(default="")  # why the platform's grade may differ from `sent`
    failures: Mapped[int] = mapped_column(default=0)  # in a row
    error: Mapped[str] = mapped_column(default="")
    not_before: Mapped[datetime | None]  # after a failure, or while a replica is sending it


class SpentNonce(Base):
    __tablename__ = "spent_nonces"
    nonce: Mapped[str] = mapped_column(primary_key=True)
    expires_at: Mapped[datetime]
