"""Replies to messages that mean nothing without what is on the screen."""

from dataclasses import replace

from summit_tutor.chat.cells import cell_for
from summit_tutor.chat.offers import button_for, unsure
from summit_tutor.chat.replies import Code, Reply
from summit_tutor.chat.request import Request
from summit_tutor.chat.tools import TOOLS
from summit_tutor.chat.turn import ASK_STAFF, MOVES, NOTHING_FITS, Turn, move, with_lead
from summit_tutor.modeling import notebook_code

_PLAUSIBLE = 0.15  # the chance at which another guess is better than a move that has nothing to go on
_MOST_NUMBERS = 2


@move
def simpler(turn: Turn, request: Request) -> Reply:
    return _once_more(turn, request, wants_example=False)


@move
def example(turn: Turn, request: Request) -> Reply:
    return _once_more(turn, request, wants_example=True)


@move
def pushback(turn: Turn, request: Request) -> Reply:
    return _once_more(turn, request, wants_example=False)


@move
def restated(turn: Turn, request: Request) -> Reply:
    """A loose restatement cannot be checked, so the student gets the point in other words to hold theirs against."""
    if turn.memory.topic not in turn.entries or turn.memory.topic in MOVES:
        return _instead(turn, request, "restated")
    return with_lead(turn.screen.say("chat.cannot_confirm"), _once_more(turn, request, wants_example=False))


def _once_more(turn: Turn, request: Request, wants_example: bool) -> Reply:
    """The last point in a way that the student has not yet seen."""
    topic, memory = turn.memory.topic, turn.memory
    if topic == "own_answer":
        return turn.answer("what_is_missing", request)
    if memory.last_act == "hint" and topic in ("hint", "write_it_for_me", "write_my_code", None):
        return turn.coach.hint()
    topic = _explaining(turn, topic) or topic
    if topic is None or topic not in turn.entries or topic in MOVES:
        return _instead(turn, request, "simpler", "example", "pushback")
    entry = turn.entries[topic]
    ways = (entry.example, entry.again, entry.reply) if wants_example else (entry.reply, entry.again, entry.example)
    fresh = [way for way in ways if turn.filled(entry, way, request) and not turn.has_just_said(entry, way, request)]
    if not fresh:
        return unsure(turn, request, [name for name in entry.then if name in turn.topics], "no_other_words")
    return turn.tell(topic, request, fresh)


@move
def same_for(turn: Turn, request: Request) -> Reply:
    topic = turn.memory.topic
    if topic not in TOOLS and request.cells and not request.columns:
        return this_number(turn, request)
    if topic is None or topic not in turn.topics or topic in MOVES or not (request.mentions or request.figures):
        return _instead(turn, request, "same_for")
    return turn.answer(topic, replace(request, follows=True))


@move
def this_number(turn: Turn, request: Request) -> Reply:
    figures = [figure for figure in request.figures if not figure.in_words]
    found = [(f, cell) for f in figures if (cell := cell_for(f, turn.screen, request.columns, loosely=True))]
    if not found:
        return _instead(turn, request, "this_number", macro="no_such_number" if figures else "unsure")
    lead, cell = turn.screen.say("chat.these_numbers", found=found[:_MOST_NUMBERS]), found[0][1]
    topic = cell.topic or _explaining(turn, turn.memory.topic)
    turn.note_columns(cell.columns)
    return (
        with_lead(lead, turn.tell(topic, request))
        if topic and topic in turn.entries
        else Reply(act="explain", blocks=[lead])
    )


@move
def show_code(turn: Turn, request: Request) -> Reply:
    replies = (reply for _, reply in reversed(turn.conversation.history))
    code = next((block for reply in replies for block in reply.blocks if isinstance(block, Code)), None)
    code = code or Code(text=notebook_code.for_fit(turn.screen.course.table, turn.screen.fit()))
    return Reply(act="compute", blocks=[*turn.tell("show_code", request).blocks, code], topic="show_code")


@move
def recap(turn: Turn, request: Request) -> Reply:
    told = (name for name in turn.memory.told if name in turn.entries and turn.entries[name].act == "explain")
    return turn.say("explain", "recap", titles=[button_for(turn, name).label for name in told], model=turn.memory.model)


@move
def not_what_i_asked(turn: Turn, request: Request) -> Reply:
    """Offers the other guesses at the message before."""
    earlier = turn.read(turn.conversation.history[-1][0]) if turn.conversation.history else request
    others = (
        guess.topic for guess in turn.guesses(earlier) if guess.topic not in (turn.memory.topic, "not_what_i_asked")
    )
    return unsure(turn, earlier, list(others), "missed_the_question")


@move
def ask_staff(turn: Turn, request: Request) -> Reply:
    """The question is the one that the tutor could not answer, or else the words that asked for staff."""
    history, reply = turn.conversation.history, turn.tell(ASK_STAFF, request)
    if not turn.conversation.has_staff:
        return reply
    if not any(button.topic == ASK_STAFF and button.message == request.message for button in turn.memory.buttons):
        question = "\n".join([*(message for message, _ in history[-1:]), request.message])
        return unsure(turn, turn.read(question), [], "shall_i_pass_on")
    return reply.model_copy(update={"for_staff": request.message})


def _explaining(turn: Turn, tool: str | None) -> str | None:
    """The entry that explains a tool's output."""
    return next((name for name in TOOLS[tool].then if name in turn.entries), None) if tool and tool in TOOLS else None


def _instead(turn: Turn, request: Request, *failed: str, macro: str = "unsure") -> Reply:
    others = [guess for guess in turn.guesses(request) if guess.topic not in (*failed, NOTHING_FITS)]
    if others and others[0].chance > _PLAUSIBLE and others[0].topic not in MOVES:
        return turn.answer(others[0].topic, request)
    return unsure(turn, request, [guess.topic for guess in others if guess.topic not in MOVES], macro)
