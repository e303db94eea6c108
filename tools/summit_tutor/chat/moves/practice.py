"""A practice question on other numbers than the lab's, and the student's answer to it."""

from summit_tutor.chat.replies import Reply
from summit_tutor.chat.request import Request
from summit_tutor.chat.turn import Turn, move
from summit_tutor.modeling import Chance

_PROBABILITIES = (0.25, 0.6, 0.1, 0.75, 0.4)
_LONGEST_ANSWER = 12  # tokens


@move
def quiz_me(turn: Turn, request: Request) -> Reply:
    memory, screen = turn.memory, turn.screen
    count = memory.told["quiz_me"] = memory.told.get("quiz_me", 0) + 1
    probability, memory.topic = _PROBABILITIES[count % len(_PROBABILITIES)], "quiz_me"
    odds, is_of_odds = (
        Chance.from_probability(probability).odds,
        screen.course.family_of(screen.course.model_of(screen.exercise).target) == "logit",
    )
    if not is_of_odds:
        memory.practice, kind = 400 + 140 * (count + 1) - 12 * 10, "rent"
    elif count % 2:
        memory.practice, kind = odds, "odds"
    else:
        memory.practice, kind = Chance.from_odds(2 * odds).probability, "ratio"
    return turn.say("explain", "practice_question", kind=kind, probability=probability, bedrooms=count + 1)


def on_practice_answer(turn: Turn, request: Request) -> Reply | None:
    answer, turn.memory.practice = turn.memory.practice, None
    if answer is None or not request.figures or len(request.tokens) > _LONGEST_ANSWER or request.pointed_at:
        return None
    *_, before, last = [None, *request.figures]
    is_a_pair = before is not None and last.value > 0 and abs(before.value / last.value - answer) < 0.01  # "3 to 2"
    return turn.say(
        "feedback",
        "practice_marked",
        is_right=is_a_pair or last.matches(answer) or last.matches_share(answer),
        answer=answer,
    )
