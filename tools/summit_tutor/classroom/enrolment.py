"""Brings the class into line with a roster. Nobody's work is ever removed by it."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from summit_tutor.classroom.access import new_link
from summit_tutor.classroom.link_files import write_links
from summit_tutor.classroom.matching import IDENTIFIERS, Comparison, Enrolee, match
from summit_tutor.records import Database, Membership, Person, lock_class


@dataclass(frozen=True)
class Enrolment:
    students: int
    added: int
    dropped: int
    links_file: Path | None  # for those added


def enrol(database: Database, roster: Sequence[Enrolee], folder: Path) -> Enrolment:
    with database.transaction() as session:
        lock_class(session)  # replicas may start together
        known = list(
            session.scalars(select(Person).filter_by(role="student").options(selectinload(Person.memberships)))
        )
        matches, added = _matched(roster, known), []
        kept = {person.id for person in matches.values()}
        for person in (dropped := [p for p in known if p.is_enrolled and p.was_on_roster and p.id not in kept]):
            person.is_enrolled = False
        for number, entry in enumerate(roster):
            found = matches.get(number) or new_person("student")
            added += [] if found.was_on_roster else [found]
            found.name, found.section, found.is_enrolled, found.was_on_roster = entry.name, entry.section, True, True
            for field in IDENTIFIERS:
                setattr(found, field, getattr(entry, field) or getattr(found, field) or "")
            place(found, entry.sections)
            confirm(found, entry)
        session.add_all(added)
        session.flush()
        # Before the commit: a link that was stored and not written could never be read again.
        links_file = (
            write_links(folder, [(person, new_link(session, person.id)) for person in added]) if added else None
        )
    return Enrolment(len(roster), len(added), len(dropped), links_file)


def _matched(roster: Sequence[Enrolee], known: Sequence[Person]) -> dict[int, Person]:
    """IDs that only number the rows are ignored, and taken from their earlier holders."""
    renumbered = (comparison := Comparison(roster, known)).renumbered()
    comparison.require_same_students(renumbered)
    matches = comparison.matches(ignoring=renumbered)
    for field in renumbered:
        for person in (person for person in known if person.was_on_roster):
            setattr(person, field, "")
            person.before_files = person.before_files and person.before_files | {field: ""}
    return matches


def admit(session: Session, entries: Sequence[Enrolee]) -> list[Person]:
    """The student that each entry is. One who is not known is added, with no link and no details yet."""
    lock_class(session)
    known = session.scalars(select(Person).filter_by(role="student").options(selectinload(Person.memberships))).all()
    matches, people = match(entries, known), []
    taken = {person.id for person in matches.values()}
    # One who could be either of two on the roster was kept apart, and must be found again.
    apart = {Enrolee.of(p): p for p in known if not p.was_on_roster and p.id not in taken}
    for number, entry in enumerate(entries):
        if (person := matches.get(number) or apart.pop(replace(entry, section="", sections=()), None)) is None:
            session.add(person := new_person("student"))
            place(person, ())
        people.append(person)
    session.flush()
    return people


def fill_in(person: Person, entry: Enrolee) -> None:
    """Adds what is not known of them. A report, which has sections, knows their name better than a file's name does."""
    if not person.name or (entry.section and not person.was_on_roster):
        person.name, person.section = entry.name, entry.section
        place(person, entry.sections)
    for field in IDENTIFIERS:
        setattr(person, field, getattr(person, field) or getattr(entry, field))


def fill_in_from_file(person: Person, entry: Enrolee) -> None:
    if person.before_files is None:
        sections = tuple(membership.section for membership in person.memberships)
        person.before_files = asdict(replace(Enrolee.of(person), section=person.section, sections=sections))
    fill_in(person, entry)


def confirm(person: Person, entry: Enrolee) -> None:
    """What a roster or a launch says of them stays when a batch is taken back."""
    if person.before_files is not None:
        person.before_files = person.before_files | {key: value for key, value in asdict(entry).items() if value}


def refill(person: Person, entries: Sequence[Enrolee]) -> None:
    """Leaves their details as if only these entries had come in files."""
    if person.before_files is not None:
        before = Enrolee.from_stored(person.before_files)
        for field in ("name", "section", *IDENTIFIERS):
            setattr(person, field, getattr(before, field))
        place(person, before.sections)
        for entry in entries:
            fill_in(person, entry)


def new_person(role: str, **details: str) -> Person:
    return Person(id=secrets.token_hex(8), role=role, **details)


def place(person: Person, sections: Iterable[str]) -> None:
    held = {membership.section: membership for membership in person.memberships}
    person.memberships = [held.get(name) or Membership(section=name) for name in dict.fromkeys(sections) or [""]]
