"""The tutor that needs no language model."""

import re
from dataclasses import dataclass, replace

from summit_tutor.chat.coaching import Coach
from summit_tutor.chat.computing import Computer
from summit_tutor.chat.conversation import Conversation, require_message
from summit_tutor.chat.replies import Act, Reply
from summit_tutor.chat.tools import Tools
from summit_tutor.chat.understanding.columns import Unclear
from summit_tutor.chat.understanding.concepts import (
    concepts_asked,
    concepts_named,
    graded_function,
    note_on,
    pasted_error,
)
from summit_tutor.chat.understanding.follow_ups import in_context
from summit_tutor.chat.understanding.models import ModelFinder
from summit_tutor.chat.understanding.pasted import PastedModel, is_code, pasted_model
from summit_tutor.chat.understanding.phrases import PHRASES, says
from summit_tutor.chat.understanding.requests import COMPUTATIONS, SURE_OF_REQUEST, Request, split_requests
from summit_tutor.claims import BuiltinReader
from summit_tutor.claims.text.phrases import longest_in
from summit_tutor.course import Course
from summit_tutor.errors import TutorError
from summit_tutor.grading import Grade, Grader

_SHORT_REPLY = 8  # words
_MOST_REQUESTS = 4


@dataclass(frozen=True)
class BuiltinTutor:
    grader: Grader
    reader: BuiltinReader

    def on(self, course: Course) -> "BuiltinTutor":
        return replace(self, grader=replace(self.grader, course=course))

    def respond(self, conversation: Conversation, message: str) -> Reply:
        require_message(message)
        if (course := self.grader.course.about(conversation.exercise)) is not self.grader.course:
            return self.on(course).respond(conversation, message)
        memory = conversation.memory
        if memory.if_yes and says(message, "agreement") and len(message.split()) <= 4:
            message = memory.if_yes
        memory.if_yes = None
        reply = _Turn(self, conversation).answer(message)
        memory.last_act = reply.act
        return reply


class _Turn:
    def __init__(self, tutor: BuiltinTutor, conversation: Conversation) -> None:
        self.course, self.reader = tutor.grader.course, tutor.reader
        self.exercise, self.memory = conversation.exercise, conversation.memory
        self.tools = Tools(self.course, conversation)
        self.models = ModelFinder(self.course, conversation)
        self.computer = Computer(self.tools, self.models)
        self.coach = Coach(tutor.grader, conversation)

    def answer(self, message: str) -> Reply:
        walk, self.memory.walk = self.memory.walk, None
        if self.exercise.code and is_code(message) and not (pasted_model(message) or "Error" in message):
            return Reply.joining([self._say("redirect", "run_it_there"), self.coach.hint()])
        if (note := note_on(message, self.exercise, self.course)) and not self._wants_more_than_a_note(message):
            self.memory.concepts = []
            return Reply.saying("explain", note)
        if error := pasted_error(message, self.course):
            wants_code = any(request.kind == "ask_code" for request in self._requests(message))
            function = graded_function(message, self.course) if wants_code else None
            return Reply.joining([self._explain([error]), *([self.coach.code_hint(function)] if function else [])])
        if pasted := pasted_model(message):
            return self._fit_pasted(pasted)
        if says(message, "walk_through") and not concepts_named(message, self.course):
            return self.coach.start_walk()
        requests = self._requests(message)
        asked = [r for r in requests if r.confidence > SURE_OF_REQUEST and r.kind != "small_talk"]
        if walk and len(message.split()) <= _SHORT_REPLY and not _leaves_walk(message, asked):
            return self.coach.continue_walk(walk, message)
        if grade := self._as_answer(message, asked):
            if self.exercise.explainer:
                return self._say("hint", "judge_yourself")
            computed = [self._carry_out(r) for r in asked if r.kind in COMPUTATIONS and not _within(grade, [r])]
            return Reply.joining([self.coach.react(grade), *computed])
        parts: list[Reply] = []
        for request in _without_echoes(requests):
            parts.append(self._carry_out(request))
            if parts[-1].act == "clarify" and request.kind in COMPUTATIONS:
                break  # what follows would work on the wrong model
        return Reply.joining(parts) if parts else self._say("clarify", "not_understood", exercise=self.exercise)

    def _wants_more_than_a_note(self, message: str) -> bool:
        """A note's phrase may stand by chance in a plea for the answer, or in an order to compute."""
        requests = self._requests(message)
        is_order = says(message, "firm_orders") and self.exercise.hands_in == "choices"
        kinds = {"ask_answer", *(COMPUTATIONS if is_order else ())}
        return any(request.kind in kinds and request.confidence > SURE_OF_REQUEST for request in requests)

    def _fit_pasted(self, pasted: PastedModel) -> Reply:
        """Columns named around a formula belong to it: "y ~ a, b and c", "y ~ a + b but drop b"."""
        requests = self._requests(pasted.rest) if pasted.rest.strip() else []
        others = [
            r for r in requests if r.confidence > SURE_OF_REQUEST and r.kind in COMPUTATIONS - {"ask_fit", "ask_refit"}
        ]
        try:
            spec = self.models.amended(pasted, None if others else next(iter(requests), None))
        except TutorError as error:
            return Reply.saying("clarify", str(error))
        fitted = self.tools.call(self.tools.fit, formula=spec.formula, family=spec.family)
        return Reply.joining([fitted, *map(self._carry_out, others if fitted.act == "compute" else [])])

    def _requests(self, message: str) -> list[Request]:
        return split_requests(message, self.reader, self.course.vocabulary)[:_MOST_REQUESTS]

    def _as_answer(self, message: str, asked: list[Request]) -> Grade | None:
        """Beside a clear request, only a clear claim about this exercise, in other words than the request's, counts."""
        if any(request.kind in ("ask_answer", "ask_code", "ask_costs") for request in asked):
            return None
        if says(message, "explaining") and len(message.split()) <= _SHORT_REPLY and message.endswith("?"):
            return None
        grade = self.coach.assess(message)
        if grade and _tries_a_reading(message, asked):
            return grade
        if grade and not grade.with_verdict("wrong") and not grade.misconceptions and _only_mentions(message, grade):
            return None
        if grade is None or not asked:
            return grade
        is_clear = grade.exercise == self.exercise.id and (grade.with_verdict("met") or grade.with_verdict("wrong"))
        return grade if is_clear and not _within(grade, asked) else None

    def _carry_out(self, request: Request) -> Reply:
        request = in_context(request, self.memory)
        if request.kind in ("ask_explain", "unknown") and self.models.is_only_named(request):
            request = replace(request, kind="ask_fit")
        if self._wonders_what_it_is(request):
            request = replace(request, kind="ask_explain")
        kind, memory = request.kind, self.memory
        if kind == "offer":
            return self.coach.react_to_unread()
        if request.kind in COMPUTATIONS:
            try:
                return self.computer.run(request)
            except TutorError as error:
                memory.if_yes = error.if_yes if isinstance(error, Unclear) else None
                return Reply.saying("clarify", str(error))
        concepts = concepts_named(request.passage.text if kind == "ask_again" else request.text, self.course)
        if function := self._function_meant(request):
            return self.coach.code_hint(function)
        memory.function = None
        if kind in ("ask_hint", "ask_answer", "ask_code"):
            return self.coach.hint(declined=kind != "ask_hint", about=self._criterion_on(concepts))
        if kind == "ask_costs" and (later := self.course.outline.postponed.get("choosing_a_cutoff")):
            return self._say("redirect", "postponed", text=later)
        if kind in ("off_topic", "small_talk") and not (concepts and says(request.text, "explaining")):
            thanks = kind == "small_talk" and says(request.text, "thanks")
            return self._say("redirect", "thanked") if thanks else self._say("redirect", kind, exercise=self.exercise)
        return self._on_concepts(kind, concepts, request)

    def _wonders_what_it_is(self, request: Request) -> bool:
        """ "What are log-odds?" has nothing to convert, and "the std err column" is not one of the table's."""
        has_matter = request.passage.find(request.tokens, "FIGURE", "TERM", "OUTCOME", "EVENT")
        if request.kind == "ask_summary" and longest_in(request.text, ["explain"]):
            return bool(concepts_named(request.text, self.course))
        if request.kind not in ("ask_convert", "ask_columns") or has_matter or not says(request.text, "wondering"):
            return False
        named = [self.course.concepts[name] for name in concepts_named(request.text, self.course)]
        is_specific = any(request.kind == "ask_convert" or not concept.broad for concept in named)
        return is_specific and not (says(request.text, "exponentiating") or says(request.text, "converting"))

    def _function_meant(self, request: Request) -> str | None:
        kind, text, last = request.kind, request.passage.text, self.memory.function
        named = graded_function(text, self.course)
        is_its_name = named is not None and named in text and ("_" in named or not _is_question(request))
        if named and (
            kind == "ask_code" or (is_its_name and kind in ("ask_hint", "ask_answer", "ask_explain", "unknown"))
        ):
            return named
        goes_on = (
            kind in ("ask_code", "ask_hint", "ask_answer", "ask_again", "unknown") and self.memory.last_act == "hint"
        )
        return last if goes_on else None

    def _on_concepts(self, kind: str, concepts: list[str], request: Request) -> Reply:
        memory = self.memory
        broad_only = all(self.course.concepts[name].broad for name in concepts)
        points_back = (
            kind != "ask_explain" or len(request.tokens) <= _SHORT_REPLY or says(request.text, "pointing_back")
        )
        names_column = request.passage.find(request.tokens, "TERM", "OUTCOME", "EVENT")
        is_same = bool(not names_column and (not concepts or (kind == "ask_again" and broad_only)))
        is_same &= kind == "ask_again" or not self.exercise.code or len(request.tokens) <= _SHORT_REPLY // 2
        if memory.last_act == "explain" and memory.concepts and points_back and is_same:
            return self._explain(memory.concepts)
        is_about_column = names_column and not concepts and len(request.tokens) <= _SHORT_REPLY
        if self.reader.network and (concepts or kind == "ask_explain") and not is_about_column:
            concepts = concepts_asked(request.text, self.course)
        if concepts:
            return self._explain(concepts)
        if self.exercise.code:
            return self.coach.on_code()
        if kind == "ask_again" and memory.last_act in ("hint", "feedback"):
            return self.coach.hint()
        if names_column and kind == "ask_explain":
            return self.tools.call(self.tools.list_columns).model_copy(update={"act": "explain"})
        tool = memory.last_call.name if memory.last_call else ""
        on_last_tool = concepts_named(PHRASES["tool_subjects"].get(tool, tool), self.course)
        if kind in ("ask_again", "ask_explain") and memory.last_act == "compute" and on_last_tool:
            return self._explain(on_last_tool)
        if kind == "ask_explain":
            titles = [self.course.concepts[name].title for name in concepts_named(self.exercise.task, self.course)]
            return self._say("clarify", "which_concept", titles=titles)
        if kind == "ask_again":
            return self.coach.hint()
        if _has_no_lab_words(request):
            return self._say("redirect", "off_topic", exercise=self.exercise)
        if memory.last_act == "hint":
            return self.coach.hint(declined=True)  # most often a plea for more than the hint
        return self._say("clarify", "not_understood", exercise=self.exercise)

    def _explain(self, names: list[str]) -> Reply:
        parts = []
        for name in names:
            concept = self.course.concepts.get(name) or self.course.notebook_errors[name]
            times = self.memory.explained.get(name, 0)
            self.memory.explained[name] = times + 1
            parts.append(self._say("explain", "explanation", concept=concept, times=times))
        self.memory.concepts = names
        return Reply.joining(parts)

    def _criterion_on(self, concepts: list[str]) -> str | None:
        """For "a hint on the R² part"."""
        on_topic = (
            n for n, c in self.exercise.criteria.items() if set(concepts) & set(concepts_named(c.label, self.course))
        )
        return next(on_topic, None) if concepts else None

    def _say(self, act: Act, macro: str, **values: object) -> Reply:
        return Reply.saying(act, self.course.prompts.say(f"chat.{macro}", **values))


def _is_question(request: Request) -> bool:
    return request.kind == "ask_explain" or (request.kind == "unknown" and says(request.text, "wondering"))


def _has_no_lab_words(request: Request) -> bool:
    passage = request.passage
    is_about_lab = any(passage.tokens[i].figure for i in request.tokens) or says(request.text, "about_the_model")
    statistical = passage.find(request.tokens, "TERM", "CUE", "OUTCOME", "EVENT", "ODDS", "PROBABILITY", "COEF", "R2")
    return len(request.tokens) > _SHORT_REPLY // 2 and not (
        is_about_lab or statistical or says(request.text, "coursework")
    )


def _leaves_walk(message: str, asked: list[Request]) -> bool:
    """A short reply is taken for an answer to the small question, unless it plainly asks for something."""
    if longest_in(message, PHRASES["requests"]["ask_hint"]):
        return True
    return says(message, "undo") or (
        bool(asked) and (says(message, "asking") or (message.endswith("?") and len(message.split()) > 3))
    )


def _tries_a_reading(message: str, asked: list[Request]) -> bool:
    """ "Is it 87% higher odds?" holds a figure and a scale, and is no request to convert it."""
    passages = [r.passage for r in asked if r.kind == "ask_convert"]
    is_change = any(p.find(range(len(p.tokens)), "UP", "DOWN") and len(p.figures) == 1 for p in passages)
    return len(asked) == 1 and is_change and not says(message, "converting")


def _only_mentions(message: str, grade: Grade) -> bool:
    """A phrase in quotation marks, with a question after it, is being asked about."""
    quoted = " ".join(re.findall(r"""(?<!\w)["'“‘](.{4,80}?)["'”’](?!\w)""", message))
    is_short = len(quoted.split()) <= _SHORT_REPLY
    return (
        "?" in message
        and is_short
        and all(set(m.quote.split()[1:-1]) & set(quoted.split()) for m in grade.marks.values() if m.quote)
    )


def _own_words(request: Request) -> str:
    spans = [span for span in request.tags.spans if span.kind == request.kind and span.tokens.start in request.tokens]
    return " ".join(request.passage.quote(span.tokens) for span in spans) or request.text


def _within(grade: Grade, asked: list[Request]) -> bool:
    """ "Drop the collinear ones" reads like a claim, but the words belong to a request."""
    quotes = [mark.quote for mark in grade.marks.values() if mark.quote]
    words = [set(_own_words(request).split()) for request in asked]
    return all(any(len(own.intersection(quote.split())) > len(quote.split()) / 2 for own in words) for quote in quotes)


def _without_echoes(requests: list[Request]) -> list[Request]:
    """ "I'm lost. What are odds?" is one request, and so is "I'm stuck, just write it"."""
    weak = [r for r in requests if r.kind in ("ask_again", "ask_hint", "small_talk", "off_topic") or r.confidence < 0.7]
    strong = [r for r in requests if r not in weak]
    return strong or sorted(weak, key=lambda request: -request.confidence)[:1]
