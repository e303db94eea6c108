"""One student's work, and the search of everyone's transcripts."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from summit_tutor.classroom.staff import dossier, findings, search
from summit_tutor.web.batch_files import file_stem
from summit_tutor.web.console.exports import transcript_page
from summit_tutor.web.console.pages import AtOffice, Done, Number, page
from summit_tutor.web.downloads import download
from summit_tutor.web.frame import framed

routes = APIRouter()


@routes.get("/transcripts")
def transcripts(
    request: Request,
    office: AtOffice,
    q: Annotated[str, Query(max_length=200)] = "",
    exercise: str = "",
    section: str = "",
    having: str = "",
    before: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    hits = search.search(office, q, exercise, section, having, before)
    return page(request, office, "transcripts", hits=hits, terms=search.terms_in(q), size=search.PAGE_SIZE)


@routes.get("/students/{student}")
def overview(request: Request, office: AtOffice, student: str) -> Response:
    return page(request, office, "student", dossier=dossier.dossier(office, student))


@routes.get("/students/{student}/transcript.html")
def transcript(office: AtOffice, student: str) -> Response:
    found = dossier.dossier(office, student)
    return download(transcript_page(office, found), f"{file_stem(found.student)}.html", "text/html")


@routes.get("/students/{student}/work/{exercise}")
def work(request: Request, office: AtOffice, student: str, exercise: str) -> Response:
    found, shown = dossier.dossier(office, student), office.course.exercise(exercise)
    twins = dossier.twins(office, found.works[shown.id].best)
    return page(request, office, "work", dossier=found, exercise=shown, twins=twins)


class FindingForm(BaseModel):
    attempt: Annotated[int, Field(ge=0, lt=2**31)]
    statement: Annotated[int, Field(ge=0)]
    ruling: Literal["right", "wrong", "as_audited"]


@routes.post("/findings")
def rule_on_finding(office: AtOffice, form: FindingForm) -> Done:
    is_right = None if form.ruling == "as_audited" else form.ruling == "right"
    grade = findings.rule_on_statement(office, form.attempt, form.statement, is_right)
    return Done(said=f"Marked again: {grade.score:g} of {grade.max_score:g}.")


@routes.get("/explainers/{page_id}")
def explainer(request: Request, office: AtOffice, page_id: Number) -> Response:
    return framed(request, dossier.explainer_source(office, page_id))
