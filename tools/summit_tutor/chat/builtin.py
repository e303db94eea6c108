"""The tutor that needs no language model."""

from dataclasses import dataclass, field, replace
from functools import cache

from summit_tutor.chat.conversation import Conversation, require_message
from summit_tutor.chat.matching import Matcher
from summit_tutor.chat.offers import with_next_questions
from summit_tutor.chat.replies import Reply
from summit_tutor.chat.routing import Router
from summit_tutor.chat.turn import Turn
from summit_tutor.claims import BuiltinReader
from summit_tutor.grading import Grader
from summit_tutor.sandbox import Sandbox


@dataclass(frozen=True)
class BuiltinTutor:
    grader: Grader
    reader: BuiltinReader
    sandbox: Sandbox = field(default_factory=Sandbox)

    def respond(self, conversation: Conversation, message: str) -> Reply:
        require_message(message)
        turn = self.turn(conversation)
        router = Router(turn, message)
        runners_up = router.runners_up  # before the reply moves the topic on
        return with_next_questions(turn, router.reply(), message, runners_up)

    def turn(self, conversation: Conversation) -> Turn:
        """On the table that the step is about."""
        grader = replace(self.grader, course=self.grader.course.about(conversation.exercise))
        return Turn(grader, self.reader, _matcher() if self.reader.network else None, self.sandbox, conversation)


@cache
def _matcher() -> Matcher:
    return Matcher()
