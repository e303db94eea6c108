"""The class: who is in it, how they get in, and its dates."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column, relationship

from summit_tutor.records.tables.base import Base, Dated, Numbered, part_of


class Term(Numbered, Dated, Base):
    """At most one row, which makes the database a class's."""

    __tablename__ = "terms"
    course_id: Mapped[str]
    course_folder: Mapped[str | None]  # None: the built-in course
    table_name: Mapped[str]
    table_digest: Mapped[str]
    address: Mapped[str]  # at which students reach it
    is_own_table: Mapped[bool]
    signing_key: Mapped[str | None] = mapped_column(deferred=True)  # private, for LTI
    table_csv: Mapped[str] = mapped_column(deferred=True)


class Person(Dated, Base):
    __tablename__ = "people"
    id: Mapped[str] = mapped_column(primary_key=True, sort_order=-2)
    role: Mapped[str] = mapped_column(default="guest")  # who is not in the class; else student, ta or instructor
    name: Mapped[str] = mapped_column(default="")
    email: Mapped[str] = mapped_column(default="")
    canvas_id: Mapped[str] = mapped_column(default="")
    sis_id: Mapped[str] = mapped_column(default="")
    login: Mapped[str] = mapped_column(default="")
    section: Mapped[str] = mapped_column(default="")  # as the roster has it, which may list several
    is_enrolled: Mapped[bool] = mapped_column(default=True)
    was_on_roster: Mapped[bool] = mapped_column(default=False)  # and not only in a quiz report or a launch
    last_exercise: Mapped[str | None]
    before_files: Mapped[dict[str, Any] | None]  # their details without what batches of files added
    memberships: Mapped[list["Membership"]] = relationship(cascade="all, delete-orphan", passive_deletes=True)

    @property
    def shown_name(self) -> str:
        return self.name or f"Browser {self.id[:4]}"

    @property
    def name_and_id(self) -> str:
        return self.shown_name + f" ({self.canvas_id})" * (self.canvas_id not in ("", self.name))


class Membership(Base):
    __tablename__ = "memberships"
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    section: Mapped[str] = mapped_column(primary_key=True)


class AccessKey(Dated, Base):
    __tablename__ = "access_keys"
    digest: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(part_of("people"), index=True)
    expires_at: Mapped[datetime | None]


class ApiToken(Numbered, Dated, Base):
    __tablename__ = "api_tokens"
    name: Mapped[str] = mapped_column(unique=True)
    digest: Mapped[str] = mapped_column(unique=True)


class Deadline(Numbered, Base):
    __tablename__ = "deadlines"
    exercise: Mapped[str]
    person_id: Mapped[str | None] = mapped_column(part_of("people"), index=True)  # set for an extension
    closes_at: Mapped[datetime]


class Release(Dated, Base):
    __tablename__ = "releases"
    exercise: Mapped[str] = mapped_column(primary_key=True)
    made_by: Mapped[str]
