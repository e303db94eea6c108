"""Replies about a student's own code, and the errors that it raises."""

import ast
import re

from summit_tutor.chat.replies import Reply
from summit_tutor.chat.request import Request
from summit_tutor.chat.turn import MOVES, Turn, move, with_lead
from summit_tutor.grading import grade_code

_SURE = 0.8
_ERROR_LINE = re.compile(r"\b\w*(?:Error|Warning|Exception)\b[^\n]*")


@move
def this_error(turn: Turn, request: Request) -> Reply:
    """The one that is pasted, or else the one that the last Run or Submit raised."""
    memory, message = turn.memory, request.message
    for text in (message, memory.last_run):
        lines = _ERROR_LINE.findall(text)
        known = (
            e for e in turn.screen.course.notebook_errors.values() if any(p.lower() in text.lower() for p in e.called)
        )
        error = next(known, None) if lines or text is message else None
        if error is None or (not lines and error.broad):
            continue
        line = lines[-1][:300] if lines and text is not message else ""
        lead = turn.screen.say("chat.error_explained", error=error, line=line)
        best = next(iter(turn.guesses(turn.read(line))), None) if line else None
        if best and best.topic not in MOVES and best.topic in turn.entries and best.chance > _SURE:
            return with_lead(turn.screen.say("chat.error_raised", line=line), turn.tell(best.topic, request))
        memory.topic = "this_error"
        return Reply(act="explain", blocks=[lead], topic="this_error")
    return _checked(turn, request) or turn.tell("this_error", request)


@move
def code_fails(turn: Turn, request: Request) -> Reply:
    return _checked(turn, request) or turn.tell("code_fails", request)


@move
def output_format(turn: Turn, request: Request) -> Reply:
    said = turn.tell("output_format", request)
    return checked.after(said) if (checked := _checked(turn, request)) else said


def _checked(turn: Turn, request: Request) -> Reply | None:
    """What the checks find in the code that is pasted, or else in the last that was run. It is no attempt."""
    exercise = turn.conversation.exercise
    if exercise.code is None:
        return None
    message, function = request.message, exercise.code.function
    pasted = _definition_in(message, function) if function else _script_in(message)
    if not (code := pasted or turn.memory.last_code):
        return None
    grade = grade_code(turn.screen.course, exercise, code, turn.sandbox)
    turn.memory.topic = "hint"
    return turn.say("feedback", "code_checked", grade=grade, is_pasted=bool(pasted))


def _script_in(message: str) -> str | None:
    """The whole message, if it is Python that prints, as the answer to such an exercise must."""
    try:
        nodes = ast.walk(ast.parse(message))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return message if any(isinstance(node, ast.Name) and node.id == "print" for node in nodes) else None


def _definition_in(message: str, function: str) -> str | None:
    """The function's lines and any imports, without the words around them."""
    found = re.search(rf"\bdef {re.escape(function)}\(.*(?:\n(?:[ \t]+.*|(?=\n)))*", message)
    imports = re.findall(r"(?m)^(?:import|from) [\w., ]+$", message)
    return "\n".join([*imports, found[0]]) if found else None
