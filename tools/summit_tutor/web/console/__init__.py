"""The instructor's console: pages drawn on the server, apart from Gradio and its routes."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse

from summit_tutor.classroom import Classroom
from summit_tutor.errors import TutorError
from summit_tutor.web.console import batches, connections, grades, people, questions, reviewing, students, teaching
from summit_tutor.web.notices import refusal
from summit_tutor.web.rendering import static_text


def console_app(classroom: Classroom, is_demo: bool) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.classroom, app.state.is_demo = classroom, is_demo
    for module in (reviewing, questions, students, teaching, grades, people, batches, connections):
        app.include_router(module.routes)

    @app.get("/console.css")
    def styles() -> Response:
        return Response(static_text("page.css", "console.css"), media_type="text/css")

    @app.get("/console.js")
    def scripts() -> Response:
        return Response(static_text("connection.js", "common.js", "console.js"), media_type="text/javascript")

    app.add_exception_handler(TutorError, refusal)

    @app.exception_handler(RequestValidationError)
    def refuse_form(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "request")
        return PlainTextResponse(f"{field.replace('_', ' ').capitalize()}: {first['msg']}.", 400)

    return app
