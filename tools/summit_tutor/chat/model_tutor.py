"""The tutor that lets a language model pick tools and word the reply."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from summit_tutor.chat.builtin import BuiltinTutor
from summit_tutor.chat.coaching import WALK_RUNG, Coach
from summit_tutor.chat.conversation import Conversation
from summit_tutor.chat.guards import CONVERSIONS, Guards
from summit_tutor.chat.replies import Block, Code, Prose, Reply, as_text
from summit_tutor.chat.tools import Tools
from summit_tutor.chat.understanding.models import ModelFinder
from summit_tutor.errors import TutorError
from summit_tutor.llm import LanguageModel, ModelFailure

_SET_BY_TOOLS = ("model", "previous_model", "case", "last_call")
# A tool call in the prose, or the prompt played back.
_NOT_FOR_THE_STUDENT = re.compile(r'</?tool_|"arguments"\s*:|\bthe (?:student|guidance)\b', re.I)
_TURNS_REMEMBERED = 4
_LONGEST_DRAFT = 2_500  # characters


@dataclass(frozen=True)
class ModelTutor:
    builtin: BuiltinTutor
    model: LanguageModel

    def respond(self, conversation: Conversation, message: str) -> Reply:
        """The built-in tutor goes first: its reply holds the findings and the hint rung, and is the fallback."""
        if (course := self.builtin.grader.course.about(conversation.exercise)) is not self.builtin.grader.course:
            return replace(self, builtin=self.builtin.on(course)).respond(conversation, message)
        before = replace(conversation, memory=conversation.memory.model_copy(deep=True))
        fallback = self.builtin.respond(conversation, message)
        if not self.builtin.reader.network:
            return fallback.model_copy(update={"events": ["built-in reply used: the guards need the text encoder"]})
        try:
            course.allowed_facts(conversation.exercise)
        except TutorError:
            return fallback.model_copy(update={"events": ["built-in reply used: the guards need this step's fit"]})
        if fallback.rung == WALK_RUNG:  # its verdict on the student's reply must reach them as it is
            return fallback
        turn = _Turn(self, before, conversation, message, fallback)
        reply = turn.drafted() or turn.drafted() or fallback
        events = turn.events + ["built-in reply used"] * (reply is fallback)
        return reply.model_copy(update={"events": events, "tokens": turn.tokens})


class _Turn:
    def __init__(
        self, tutor: ModelTutor, before: Conversation, after: Conversation, message: str, fallback: Reply
    ) -> None:
        self.model, self.grader, self.course = tutor.model, tutor.builtin.grader, tutor.builtin.grader.course
        self.reader = tutor.builtin.reader
        self.before, self.after, self.message, self.fallback = before, after, message, fallback
        self.work = (
            Coach(self.grader, after).assess(message)
            if fallback.act != "explain" and not after.exercise.explainer
            else None
        )
        self.prompt = self._first_prompt()
        self.events: list[str] = []
        self.tokens = 0

    def drafted(self) -> Reply | None:
        """One try. Its tool calls change nothing unless its draft passes."""
        trial = replace(self.before, memory=self.before.memory.model_copy(deep=True))
        results: list[Reply] = []
        try:
            draft = self._ask(_offered(Tools(self.course, trial), results))
        except ModelFailure as failure:
            self.events.append(f"model failed: {failure}")
            self.tokens += failure.tokens
            return None
        computed = any(result.act == "compute" for result in results)
        changes = {name: getattr(trial.memory, name) for name in _SET_BY_TOOLS if computed}
        on_screen = replace(self.after, memory=self.after.memory.model_copy(update=changes))
        calls = [call for result in results for call in result.tool_calls]
        cutoffs = {call.arguments.get("cutoff") for call in calls if call.name == "confusion_matrix"}
        if len(cutoffs) > 2 and "choosing_a_cutoff" in self.course.outline.postponed:
            self.events.append("leak guard stopped a draft")
            return None
        # A conversion echoes whatever figure it is given, so it vouches for none.
        shown = [self.fallback.text, *(call.result for call in calls if call.name not in CONVERSIONS)]
        guards = Guards(self.grader, self.reader, on_screen, self.message, self.fallback.act, self.work, shown)
        if objections := guards.objections(draft):
            say = self.course.prompts.say
            self.events += [f"{objection.guard} guard stopped a draft" for objection in objections]
            reasons = [say("model.objection", guard=o.guard, detail=o.detail) for o in objections]
            self.prompt = say("model.retry", turn=self.prompt, draft=draft, objections=reasons)
            return None
        for name, value in changes.items():
            setattr(self.after.memory, name, value)
        return _assembled(draft, results, self.fallback)

    def _ask(self, tools: list[Callable[..., str]]) -> str:
        answer = self.model.ask(
            self.course.prompts.say("model.tutoring", columns=self.course.table.columns),
            self.prompt,
            str,
            tokens_used_today=self.before.tokens_used_today + self.tokens,
            history=[(said, _prose(reply)) for said, reply in self.before.history[-_TURNS_REMEMBERED:]],
            tools=tools,
        )
        self.tokens += answer.tokens
        draft = answer.output.strip()
        if not draft or len(draft) > _LONGEST_DRAFT or _NOT_FOR_THE_STUDENT.search(draft):
            raise ModelFailure("malformed output")
        return draft

    def _first_prompt(self) -> str:
        criteria = self.course.exercises[self.work.exercise].criteria if self.work else {}
        findings = [
            {"label": criteria[name].label, "verdict": mark.verdict, "quote": mark.quote}
            for name, mark in (self.work.marks.items() if self.work else ())
            if mark.verdict != "missing"
        ]
        return self.course.prompts.say(
            "model.turn",
            exercise=self.before.exercise,
            model=ModelFinder(self.course, self.before).current().formula,
            findings=findings,
            guidance=_prose(self.fallback),
            act=self.fallback.act,
            rung=self.fallback.rung,
            message=self.message,
        )


def _offered(tools: Tools, results: list[Reply]) -> list[Callable[..., str]]:
    """The same typed functions, returning text for the model and keeping their blocks for the student."""

    def offered(tool: Callable[..., list[Block]]) -> Callable[..., str]:
        @functools.wraps(tool)
        def call(**arguments: Any) -> str:
            results.append(tools.call(tool, **arguments))
            return as_text([block for block in results[-1].blocks if not isinstance(block, Code)])

        return call

    return [offered(tool) for tool in tools.every_tool]


def _assembled(draft: str, results: list[Reply], fallback: Reply) -> Reply:
    """If the model ran nothing where a computation was asked for, the built-in tutor's output is shown."""
    computed = [result for result in results if result.act == "compute"]
    kept = computed or ([fallback] if fallback.act == "compute" else [])
    own_calls = [] if fallback.act == "compute" and computed else fallback.tool_calls
    return fallback.model_copy(
        update={
            "act": "compute" if computed and fallback.act == "clarify" else fallback.act,
            "blocks": [*(block for result in kept for block in result.blocks), Prose(text=draft)],
            "tool_calls": [*own_calls, *(call for result in results for call in result.tool_calls)],
            "worded_by_model": draft,
        }
    )


def _prose(reply: Reply) -> str:
    return "\n".join(block.text for block in reply.blocks if isinstance(block, Prose))
