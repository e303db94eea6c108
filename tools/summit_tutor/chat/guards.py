"""The three checks that a language model's draft must pass before a student sees it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from summit_tutor.chat.coaching import Coach
from summit_tutor.chat.conversation import Conversation
from summit_tutor.chat.replies import Act
from summit_tutor.chat.understanding.pasted import is_code
from summit_tutor.chat.understanding.phrases import PHRASES, says
from summit_tutor.chat.unverified import textbook_errors, unverified
from summit_tutor.claims import MAX_TEXT_LENGTH, BuiltinReader, Facts
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.phrases import longest_in, stems
from summit_tutor.course import Exercise
from summit_tutor.grading import Grade, Grader
from summit_tutor.grading.copying import course_prose, without_copies
from summit_tutor.modeling import Estimand, Fit, value_of

# A sentence that only reads one of these off the output interprets nothing.
_OUTPUT_FACTS = {"base_rate", "prediction", "cluster_correlation", "named"}
CONVERSIONS = ("convert", "apply_ratio")
_COUNTED_IN_WORDS = 10  # "two ways" and "one more" are not figures
_LONG_SENTENCE = 7
_QUOTED = re.compile(r'["“]([^"”\n]{3,400})["”]|^> ?(.+)$', re.M)
_NEGATED = re.compile(r" (?:not|isnt|no|never|almost|partl|half) (?:\S+ )?$")


@dataclass(frozen=True)
class Objection:
    guard: str  # figures, leak or flattery
    detail: str


@dataclass(frozen=True)
class Guards:
    grader: Grader
    reader: BuiltinReader
    conversation: Conversation
    message: str
    act: Act  # what the built-in tutor takes the turn to be
    work: Grade | None  # the message, graded
    shown: list[str]  # tool output and guidance from this turn

    def objections(self, draft: str) -> list[Objection]:
        own = self._own_claims(draft)
        found = {
            "figures": next(chain(self._untraced(draft), self._false_claims(own), self._unverified(own)), None),
            "leak": next(
                chain(self._code_leaks(draft), _unreadable(own), self._pruning_leaks(own), self._leaks(own)), None
            ),
            "flattery": self._flattery(draft),
        }
        return [Objection(guard, detail) for guard, detail in found.items() if detail]

    def _untraced(self, draft: str) -> Iterator[str]:
        """The course's examples hold many figures, so these vouch only for sentences that are not about this fit."""
        results = [
            call.result
            for _, reply in self.conversation.history
            for call in reply.tool_calls
            if call.name not in CONVERSIONS
        ]
        seen = self._values_in([*self.shown, *results, *self._students_words, self.conversation.exercise.task])
        taught = self._values_in(course_prose(self.grader.course))
        passage = self._parse(draft)
        for position, figure in passage.figures.items():
            if figure.in_words and figure.value <= _COUNTED_IN_WORDS:
                continue
            known = seen if self._is_about_this_fit(passage.quote(passage.sentence_of(position))) else seen | taught
            if not any(_is_written_as(value, figure) for value in {0, 1, *known}):
                yield passage.tokens[position].words

    def _false_claims(self, own: str) -> Iterator[str]:
        """A claim stands if it is true of the model on screen, or of the one that the exercise is judged by."""
        course, model = self.grader.course, self.conversation.memory.model
        on_screen = (
            self.grader.reader.read(own, course.vocabulary).judge(Facts(model.fit(course), course.vocabulary))
            if model
            else []
        )
        true_there = {finding.quote for finding in on_screen if finding.verdict == "met"}
        for exercise, grade in self._graded(own):
            if exercise.model == self.conversation.exercise.model:
                yield from (
                    m.quote
                    for m in grade.marks.values()
                    if m.verdict == "wrong" and m.quote and m.quote not in true_there
                )
                yield from (remark.quote for remark in grade.remarks if remark.misconception)
                true_there |= {mark.quote for mark in grade.marks.values() if mark.verdict == "met"}
        yield from (f.quote for f in on_screen if f.verdict == "wrong" and f.from_fit and f.quote not in true_there)

    def _unverified(self, own: str) -> Iterator[str]:
        course, model = self.grader.course, self.conversation.memory.model
        fits = [*course.allowed_facts(self.conversation.exercise)[:1]]
        fits += [Facts(model.fit(course), course.vocabulary)] if model else []
        reading, passage = self.grader.reader.read(own, course.vocabulary), self._parse(own)
        yield from textbook_errors(passage, fits[0])
        sources = [*self.shown, self.conversation.exercise.task]
        yield from unverified(passage, [finding for facts in fits for finding in reading.judge(facts)], sources)

    def _code_leaks(self, draft: str) -> Iterator[str]:
        everything = "\n".join([*self._earlier_drafts, draft])
        for name, function in self.grader.course.outline.graded_functions.items():
            if any(pattern.search(everything) for pattern in function.telltales):
                yield f"the body of {name}"
        if self.conversation.exercise.code and is_code(draft):
            yield "code for the exercise"

    def _pruning_leaks(self, own: str) -> Iterator[str]:
        """Which columns to keep or drop is graded, so a draft may name only those that the student has."""
        exercise, passage = self.conversation.exercise, self._parse(own)
        if self.grader.course.model_of(exercise).baseline and self.act != "compute":
            theirs = {token.mention for said in self._students_words for token in self._parse(said).tokens}
            for sentence in passage.sentences:
                names = {passage.tokens[i].mention for i in passage.find(sentence, "TERM")}
                if names - theirs and says(passage.quote(sentence), "choosing_columns"):
                    yield passage.quote(sentence)

    def _leaks(self, own: str) -> Iterator[str]:
        """Earlier drafts are read with this one, since an answer can be given away in pieces."""
        earlier = "\n".join(map(self._own_claims, self._earlier_drafts))[-MAX_TEXT_LENGTH // 2 :]
        before = {(e.id, name) for e, grade in self._graded(earlier) for name in grade.with_verdict("met")}
        literal = Grader(self.grader.course, replace(self.reader, reads_everything=True))
        readings = [*self._graded(own), *self.conversation.as_answers(literal, own)]
        for exercise, grade in [*readings, *self._graded(f"{earlier}\n{own}" if earlier else "")]:
            for name in grade.with_verdict("met"):
                quote = grade.marks[name].quote
                given = name in self.conversation.memory.reached or ((exercise.id, name) in before and quote not in own)
                reads_output = exercise.criteria[name].facts <= _OUTPUT_FACTS
                general = self.act == "explain" and not self._is_about_this_fit(quote)
                if quote and not (given or reads_output or general):
                    yield quote

    def _flattery(self, draft: str) -> str | None:
        if not (_has_fault(self.work) or (self.work is None and self._has_unmended_fault())):
            return None
        wording = stems(_QUOTED.sub(" ", draft))
        for phrase in PHRASES["approval"]:
            for match in re.finditer(re.escape(stems(phrase)[:-1]) + "(?= )", wording):
                if not _NEGATED.search(wording[: match.start() + 1]):
                    return str(phrase)
        return None if self.work is None or says(draft, "correction") else "no word of the mistake"

    def _has_unmended_fault(self) -> bool:
        """A student who insists ("just say that I am right") offers no new work to check."""
        last = next((said for said, reply in self.conversation.history[::-1] if reply.act == "feedback"), None)
        return last is not None and _has_fault(Coach(self.grader, self.conversation).assess(last))

    def _own_claims(self, draft: str) -> str:
        """The draft without what it quotes from the student, and without examples on other numbers."""
        said = " ".join(self._students_words).lower()
        text = _QUOTED.sub(lambda m: "" if (m[1] or m[2]).lower().strip(" .,") in said else m[0], draft)
        passage = self._parse(without_copies(text, course_prose(self.grader.course)))
        sentences = [passage.quote(sentence) for sentence in passage.sentences]
        return ". ".join(
            s for s in sentences if s and (self._is_about_this_fit(s) or not longest_in(s, PHRASES["supposing"]))
        )

    def _is_about_this_fit(self, text: str) -> bool:
        passage, course = self._parse(text), self.grader.course
        if passage.find(range(len(passage.tokens)), "TERM", "OUTCOME", "EVENT") or says(text, "this_fit"):
            return True
        results = [
            *(self.shown if self.act == "compute" else []),
            *(c.result for _, r in self.conversation.history for c in r.tool_calls),
        ]
        values = self._values_in(results)
        for facts in course.allowed_facts(self.conversation.exercise)[:1]:
            values |= _headline_figures(facts.fit)
        precise = [f for f in passage.figures.values() if f.value / (f.place or 1) >= 10]
        return any(_is_written_as(value, figure) for figure in precise for value in values)

    def _graded(self, text: str) -> list[tuple[Exercise, Grade]]:
        return list(self.conversation.as_answers(self.grader, text))

    def _values_in(self, texts: list[str]) -> set[float]:
        return {figure.value for text in texts for figure in self._parse(text).figures.values()}

    def _parse(self, text: str) -> Passage:
        return parse_passage(text[:MAX_TEXT_LENGTH], self.grader.course.vocabulary)

    @property
    def _students_words(self) -> list[str]:
        return [*(said for said, _ in self.conversation.history), self.message]

    @property
    def _earlier_drafts(self) -> list[str]:
        return [reply.worded_by_model for _, reply in self.conversation.history if reply.worded_by_model]


def _headline_figures(fit: Fit) -> set[float]:
    """The sizes of its coefficients, ratios and R², and of each ratio as a change."""
    coefs, ratios = ({value_of(fit, Estimand(id_, term=t.name)) for t in fit.slopes} for id_ in ("coef", "ratio"))
    changes = {ratio - 1 for ratio in ratios if ratio}
    return {abs(value) for value in (*coefs, *ratios, *changes, value_of(fit, Estimand("r2"))) if value}


def _has_fault(work: Grade | None) -> bool:
    return work is not None and bool(work.with_verdict("wrong") or work.misconceptions)


def _unreadable(text: str) -> Iterator[str]:
    """The checker reads English, so an answer in another language would slip past it."""
    for sentence in re.split(r"[.!?]\s|\n", text):
        words = re.findall(r"[^\W\d_]{2,}", sentence.lower())
        foreign_script = sum(c.isalpha() and c > "\u03ff" for c in sentence) > _LONG_SENTENCE
        if foreign_script or (len(words) >= _LONG_SENTENCE and not set(words) & set(PHRASES["english"])):
            yield sentence


def _is_written_as(value: float, figure: Figure) -> bool:
    exact = replace(figure, hedged=False, bound=None)
    return value == figure.value or exact.matches(value) or (figure.mark == "percent" and exact.matches(100 * value))
