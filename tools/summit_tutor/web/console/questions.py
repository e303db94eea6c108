"""Students' questions, and the answers that staff have added to the bank."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from summit_tutor.classroom.staff import questions
from summit_tutor.web.console.pages import AtOffice, Done, Number, page

routes = APIRouter()


class AnswerForm(BaseModel):
    questions: list[Annotated[int, Field(ge=0, lt=2**31)]] = Field([], max_length=questions.MOST_SHOWN)
    text: str = ""
    title: str = ""
    bank: Literal["no", "here", "everywhere"] = "no"


@routes.get("/questions")
def waiting(request: Request, office: AtOffice) -> Response:
    return page(request, office, "questions", groups=questions.waiting(office), added=questions.added(office))


@routes.post("/questions")
def answer(office: AtOffice, form: AnswerForm) -> Done:
    addition = None if form.bank == "no" else questions.Addition(form.title, on_every_step=form.bank == "everywhere")
    students = questions.answer(office, form.questions, form.text, addition)
    whom = "the student" if students == 1 else f"{students} students"
    return Done(said=f"Sent to {whom}{', and added to the bank' if addition else ''}.")


@routes.post("/questions/bank/{reply_id}/remove")
def remove(office: AtOffice, reply_id: Number) -> Done:
    questions.remove(office, reply_id)
    return Done(said="The tutor will no longer give that answer.")
