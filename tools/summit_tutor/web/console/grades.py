"""The gradebook, close times, release and regrading."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AwareDatetime, BaseModel, Field

from summit_tutor.classroom.staff import gradebook, regrading, schedule
from summit_tutor.errors import TutorError
from summit_tutor.files import as_csv
from summit_tutor.web.console.pages import AtOffice, Count, Done, page
from summit_tutor.web.downloads import download

routes = APIRouter()
_PAGE_SIZE = 250
_Plausible = Annotated[AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))]


class Exercises(BaseModel):
    exercises: list[str] = []


class CloseForm(Exercises):
    closes_at: _Plausible | None = None
    student: str | None = None
    remove: bool = False


class ReleaseForm(Exercises):
    released: bool


@routes.get("/grades")
def grades(
    request: Request, office: AtOffice, lesson: str = "", section: str = "", q: str = "", start: Count = 0
) -> Response:
    shown = office.course.lesson_titled(lesson)
    book = gradebook.gradebook(office, shown.exercises, section)
    records = [record for record in book.records if record.is_found_by(q)]
    stale = sum(tally.stale for tally in regrading.tallies(office).values()) if office.visitor.is_instructor else 0
    values = {"records": records, "released": book.released, "stale": stale, "start": start, "size": _PAGE_SIZE}
    return page(request, office, "grades", lesson=shown, **values)


@routes.get("/grades.csv")
def grades_file(office: AtOffice, section: str = "") -> Response:
    book = gradebook.gradebook(office, list(office.course.exercises), section)
    return download(as_csv(gradebook.grade_rows(book, office.course)), "grades.csv", "text/csv")


@routes.get("/dates")
def dates(request: Request, office: AtOffice) -> Response:
    return page(request, office, "dates", deadlines=schedule.deadlines(office), releases=schedule.releases(office))


@routes.post("/dates/close")
def close(office: AtOffice, form: CloseForm) -> Done:
    office.require_instructor()
    if form.closes_at is None and not form.remove:
        raise TutorError("Choose a date and a time first.")
    schedule.set_close(office, form.exercises, None if form.remove else form.closes_at, form.student)
    return Done(said=f"The {'extension' if form.student else 'close time'} is {'removed' if form.remove else 'set'}.")


@routes.post("/dates/release")
def release(office: AtOffice, form: ReleaseForm) -> Done:
    schedule.set_released(office, form.exercises, form.released)
    return Done(said="The scores are released." if form.released else "The scores are provisional again.")


@routes.get("/regrade")
def regrade(request: Request, office: AtOffice, start: Count = 0) -> Response:
    values = {"tallies": regrading.tallies(office), "differences": regrading.differences(office, start)}
    return page(request, office, "regrade", **values, start=start, size=regrading.PAGE_SIZE)


@routes.post("/regrade/preview")
def preview(office: AtOffice, form: Exercises) -> Done:
    return Done(left=regrading.preview_some(office, form.exercises), said="The preview is ready. No score has changed.")


@routes.post("/regrade/apply")
def apply(office: AtOffice) -> Done:
    return Done(left=regrading.apply_some(office), said="The regrade is applied.")


@routes.post("/regrade/discard")
def discard(office: AtOffice) -> Done:
    regrading.discard(office)
    return Done(said="The preview is discarded.")
