"""The `replay` command."""

from argparse import Namespace
from typing import Any

from summit_tutor.chat import Script, replay
from summit_tutor.classroom import Toolkit
from summit_tutor.cli.choosing import chosen_course
from summit_tutor.cli.lines import for_each_line, validated
from summit_tutor.cli.output import emit

_NOT_FIELDS = {"blocks", "worded_by_model", "buttons"}


def run(options: Namespace) -> None:
    course = chosen_course(options)
    tutor = Toolkit.for_course(course).tutor

    def handle(record: dict[str, Any]) -> None:
        script = validated(Script, record)
        replies = replay(script, tutor, course)
        fields = [
            {"text": r.text, **r.model_dump(mode="json", exclude=_NOT_FIELDS, exclude_none=True), "buttons": r.labels}
            for r in replies
        ]
        lines = [f"{script.id} ({script.exercise})"]
        for message, reply in zip(script.turns, replies, strict=True):
            lines += [f"Student: {message}", f"Tutor ({'; '.join([reply.act, *reply.events])}): {reply.text}"]
        emit(options.json, {"id": script.id, "replies": fields}, "\n\n".join(lines) + "\n")

    for_each_line(options.file, handle, options.json, {"replies": []})
