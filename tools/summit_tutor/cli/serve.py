"""The `serve` command."""

import re
import secrets
import socket
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from summit_tutor.classroom import Classroom, Enrolee, Toolkit, course_in_use, enrol, hold_class, owner_link, term_of
from summit_tutor.cli.listening import LOOPBACK, USUAL_PORT, is_loopback, listen, local_address, serve
from summit_tutor.cli.output import emit
from summit_tutor.course import Course
from summit_tutor.errors import TutorError
from summit_tutor.lms import read_roster
from summit_tutor.records import Database, Term, home_folder, open_database
from summit_tutor.sandbox import NoIsolation, Sandbox, why_not_isolated

_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?", re.ASCII)


def run(options: Namespace) -> None:
    roster, database = read_roster(options.roster) if options.roster else None, open_database()
    term, course = term_of(database), course_in_use(database, options.course, options.data)
    if roster or term:  # so a forgotten --roster never opens a class's console to everyone
        _serve_class(options, database, course, term, roster)
    elif options.url or not is_loopback(options.host or LOOPBACK):
        raise TutorError("With no sign-in the tutor stays on this computer; to let others in, add --roster FILE.")
    else:
        _serve_one_person(options, database, course)


def _serve_one_person(options: Namespace, database: Database, course: Course) -> None:
    listener = listen(LOOPBACK, options.port)
    with ThreadPoolExecutor() as meanwhile:
        toolkit, no_isolation = meanwhile.submit(Toolkit.for_course, course), meanwhile.submit(why_not_isolated)
        from summit_tutor.web.app import create_app
    # With no isolation, code runs as this user, so nobody else on the computer may reach the app.
    token = secrets.token_urlsafe(32) if no_isolation.result() else None
    sandbox = Sandbox(runs_own_code_only=token is not None)
    app = create_app(Classroom(replace(toolkit.result(), sandbox=sandbox), database, home_folder()), token)
    url = f"{local_address(listener)}/" + (f"?token={token}" if token else "")
    emit(options.json, {"url": url}, f"Summit Tutor is at {url} (Ctrl+C stops it).")
    serve(app, listener, url if options.browser else None)


def _serve_class(
    options: Namespace, database: Database, course: Course, term: Term | None, roster: list[Enrolee] | None
) -> None:
    remembered = re.fullmatch(r"http://127\.0\.0\.1:(\d+)", term.address) if term else None
    port = options.port if options.port is not None else int(remembered[1]) if remembered else USUAL_PORT
    listener = listen(options.host or LOOPBACK, port)  # never another, since links name it
    address = _address(options, listener, None if remembered or not term else term.address)
    hold_class(database, course, options.course, address)
    enrolment = enrol(database, roster, home_folder()) if roster else None
    with ThreadPoolExecutor() as meanwhile:
        toolkit, no_code = meanwhile.submit(Toolkit.for_course, course), meanwhile.submit(_code_limitation, course)
        from summit_tutor.web.app import create_app
    app = create_app(Classroom(replace(toolkit.result(), code_limitation=no_code.result()), database, home_folder()))
    link = owner_link(database, "Instructor")
    fields: dict[str, object] = {"url": f"{address}/", "instructor_url": link}
    lines = [f"The class is at {address}/, on the table {course.table.name} (Ctrl+C stops it)."]
    if limitation := no_code.result():
        fields["warning"] = limitation
        lines.append(limitation)
    if enrolment:
        fields |= vars(enrolment) | {"links_file": enrolment.links_file and str(enrolment.links_file)}
        lines.append(f"Students: {enrolment.students} ({enrolment.added} new, {enrolment.dropped} no longer listed).")
        lines += [f"Mail the new students their links from {enrolment.links_file}"] * bool(enrolment.links_file)
    emit(options.json, fields, "\n".join([*lines, f"Your link to the console, which is for you alone: {link}"]))
    serve(app, listener, link if options.browser and address == local_address(listener) else None)


def _code_limitation(course: Course) -> str | None:
    with suppress(NoIsolation):  # too busy to tell, so each run will try again
        if any(exercise.code for exercise in course.exercises.values()) and (reason := why_not_isolated()):
            return f"Students' code will not be run, since {reason}. Each code answer waits in Needs me for your mark."
    return None


def _address(options: Namespace, listener: socket.socket, remembered: str | None) -> str:
    if options.url and not _ADDRESS.fullmatch(options.url.rstrip("/").lower()):
        raise TutorError("--url takes an address with no path, such as https://tutor.example.edu.")
    if address := (options.url or "").rstrip("/").lower() or remembered:
        return address
    if not is_loopback(options.host or LOOPBACK):
        raise TutorError("Say with --url at what address students reach the tutor, since their links must name it.")
    return local_address(listener)
