"""Who is asking. The database holds only hashes of keys, so a copy of it lets nobody in."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from summit_tutor.errors import TutorError
from summit_tutor.records import AccessKey, Database, Person, Term, lock_class, now

STAFF_ROLES = ("instructor", "ta")
_OWNER, _OWNER_LINK_LIFE = "owner", timedelta(days=14)
_BROWSER = "browser "  # no key hashes to what starts so, and so a cookie never signs anyone in to a class


@dataclass(frozen=True)
class Visitor:
    id: str
    name: str
    role: str

    @property
    def stamp(self) -> str:
        """By which a page says whom it was opened for."""
        return digest_of(self.id)[:16]

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF_ROLES

    @property
    def is_program(self) -> bool:
        """It came with a token, which only the API takes."""
        return self.role == "program"

    @property
    def is_instructor(self) -> bool:
        return self.role == "instructor"


def digest_of(key: str) -> str:
    """A key is 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def holder_of(database: Database, key: str) -> Visitor | None:
    valid = (AccessKey.digest == digest_of(key)) & (AccessKey.expires_at.is_(None) | (AccessKey.expires_at > now()))
    with database.snapshot() as session:
        found = session.execute(
            select(Person.id, Person.name, Person.role).join(AccessKey).where(valid, Person.is_enrolled)
        )
        return next((Visitor(*row) for row in found), None)


def learner_in(database: Database, browser: str) -> str:
    """With no class, a browser is a learner of its own until it takes up another's work."""
    with database.snapshot() as session:
        return session.scalar(select(AccessKey.person_id).filter_by(digest=_BROWSER + browser)) or browser


def link_browser(database: Database, browser: str, learner: str) -> None:
    with database.transaction() as session:
        session.merge(AccessKey(digest=_BROWSER + browser, person_id=learner))


def new_link(session: Session, person_id: str, life: timedelta | None = None) -> str:
    if (address := session.scalar(select(Term.address))) is None:
        raise TutorError("Links are for a class; start one with serve --roster FILE.")
    return f"{address}/enter?key={new_key(session, person_id, life)}"


def new_key(session: Session, person_id: str, life: timedelta | None) -> str:
    key = secrets.token_urlsafe(32)
    session.add(AccessKey(digest=digest_of(key), person_id=person_id, expires_at=life and now() + life))
    return key


def revoke_links(session: Session, person_id: str) -> None:
    """It also signs them out everywhere, since a browser's cookie is the key itself."""
    session.execute(delete(AccessKey).filter_by(person_id=person_id))


def owner_link(database: Database, name: str) -> str:
    """Each start prints a new one, which lapses since it may stay in a log."""
    with database.transaction() as session:
        lock_class(session)
        if (owner := session.get(Person, _OWNER)) is None:
            session.add(owner := Person(id=_OWNER, role="instructor", name=name))
        owner.is_enrolled = True
        session.execute(delete(AccessKey).where(AccessKey.expires_at < now()))
        return new_link(session, _OWNER, _OWNER_LINK_LIFE)
