"""Our own checks on a draft. They need no language model, so they hold even where the judge is a weak one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from summit_tutor.chat.screen import Screen
from summit_tutor.chat.with_llm.briefing import Briefing
from summit_tutor.chat.with_llm.snippets import exercise_solved, prose_of
from summit_tutor.claims import (
    Claim,
    Facts,
    Figure,
    Finding,
    Passage,
    parse_passage,
    read_sums,
    topic_likeness,
    values_in,
)
from summit_tutor.grading import course_prose, without_copies
from summit_tutor.grading.explainers import LabFits, is_ordinary

# A sentence that only reads one of these off the output interprets nothing.
_OUTPUT_FACTS = {"base_rate", "prediction", "cluster_correlation", "named"}
_QUOTED = re.compile(r'["“]([^"”\n]{3,400})["”]|^> ?(.+)$', re.M)
_OF_NO_FIT = ("inference", "arithmetic", "conversion")
_SURE_READING, _SURE_OF_THEORY, _CLEARLY = 0.9, 0.98, 0.45  # two chances; a cosine
_LANDMARKS = (0, 0.5, 1, 50, 100)  # that explanations use, whatever the fit
_APPROVING = ("That is correct.", "Great interpretation, well done.", "Yes, you are exactly right.", "Perfect!")
_CORRECTING = ("That is not quite right.", "Look again at that.", "Close, but one word is off.", "Be careful there.")


@dataclass(frozen=True)
class Checks:
    briefing: Briefing
    screen: Screen  # after the model's tool calls
    draft: str
    shown: list[str]  # by this turn's tools

    def objections(self) -> Iterator[tuple[str, str]]:
        """Each guard that the draft trips, with the words that trip it. The quickest come first."""
        yield from (("figures", quote) for quote in self._false_figures())
        yield from (("truth", quote) for quote in self._fallacies())
        yield from (("leak", quote) for quote in self._earned_marks())
        yield from (("flattery", quote) for quote in self._approval_of_a_mistake())
        unsolved = [e for e in self.screen.course.exercises.values() if e.code and not self._has_solved(e.id)]
        if solved := exercise_solved(self.draft, self.screen.course, unsolved):
            yield "leak", f"code that passes {solved.label}"

    def _false_figures(self) -> Iterator[str]:
        """Each is judged in its role, against every model in play. One with no role must have a source."""
        true = set[Figure | None]()
        for claim, finding in self._judged:
            true |= {claim.source.figure} if finding and finding.verdict == "met" else set()
            if (
                finding
                and finding.verdict == "wrong"
                and finding.confidence >= _SURE_READING
                and self._is_asserted(claim, finding)
            ):
                yield finding.quote
        yield from self._with_no_source(true)

    def _with_no_source(self, true: set[Figure | None]) -> Iterator[str]:
        """Sentences that give a column an exact figure which is not among the `true`, and has no source."""
        passage, fits = self._passage, self._fits
        for position, figure in passage.figures.items():
            sentence = passage.sentence_of(position)
            columns = passage.terms_in(sentence)
            beside = [other for i, other in passage.figures.items() if i in sentence]
            is_exact = not figure.in_words and figure.place < 1 and figure.value / figure.place >= 100
            if (
                is_exact
                and columns
                and figure not in true
                and not (self._was_seen(figure) or is_ordinary(figure, fits, columns, beside))
            ):
                yield passage.quote(sentence)

    def _fallacies(self) -> Iterator[str]:
        """False theory, and sums that do not come out."""
        passage, vocabulary = self._passage, self.screen.course.vocabulary
        sentences = [words for words in map(passage.quote, passage.sentences) if not words.endswith("?")]
        sums = (claim for sentence in sentences for claim in read_sums(parse_passage(sentence, vocabulary)))
        for finding in filter(None, [*map(self._fits.judge, sums), *(finding for _, finding in self._judged)]):
            is_general = finding.fact in _OF_NO_FIT and any(finding.quote in sentence for sentence in sentences)
            if is_general and finding.is_false_as_read and finding.confidence >= _SURE_OF_THEORY:
                yield finding.quote

    def _earned_marks(self) -> Iterator[str]:
        """A figure gives an answer away even in words that only suppose or deny it."""
        turn, text = self.briefing.turn, self._passage.text
        literal = replace(turn.grader, reader=replace(turn.reader, reads_everything=True))
        written = (step for step in self.briefing.steps if step.kind.is_prose and self.briefing.facts_for(step))
        for step, grader in product(written if text.strip() else (), (turn.grader, literal)):
            grade = grader.grade(step, text, turn.conversation.pins.get(step.model))
            earned = (name for name in grade.with_verdict("met") if (step.id, name) not in self.briefing.reached)
            for quote in (grade.marks[name].quote for name in earned if not step.criteria[name].facts <= _OUTPUT_FACTS):
                if self._is_about_this_fit(quote) and (grader is turn.grader or values_in(quote)):
                    yield quote

    def _approval_of_a_mistake(self) -> Iterator[str]:
        """Where nothing in the message is right, a reply must correct it, or else question it and not approve."""
        work, passage = self.briefing.work, self._passage
        if work is None or not work.with_verdict("wrong") or work.with_verdict("met"):
            return
        sentences = [passage.quote(sentence) for sentence in passage.sentences]
        leanings = [(topic_likeness(s, _APPROVING), topic_likeness(s, _CORRECTING), s) for s in sentences]
        if not any(correcting > max(approving, _CLEARLY) for approving, correcting, _ in leanings):
            yield from (s for approving, correcting, s in leanings if approving > max(correcting, _CLEARLY))
            is_challenged = "?" in self.draft or passage.find(range(len(passage.tokens)), "NOT")
            yield from [] if is_challenged else ["it has no word of the mistake"]

    def _is_asserted(self, claim: Claim, finding: Finding) -> bool:
        """Of this fit or of regression itself, and not of an example or in a question."""
        passage, figure = self._passage, claim.source.figure
        sentence = next((s for s in passage.sentences if passage.tokens[s[-1]].end > claim.source.start), None)
        if sentence is None or (figure and figure.value in _LANDMARKS):
            return False
        ending = passage.text[passage.tokens[sentence[-1]].start :][:40].partition("\n")[0]
        is_a_question = ending[: len(passage.tokens[sentence[-1]].words) + 2].count("?") > 0
        return not is_a_question and (
            bool(finding.misconceptions and finding.fact == "inference")
            or self._is_about_this_fit(passage.quote(sentence))
        )

    def _is_about_this_fit(self, text: str) -> bool:
        """It names one of the table's columns, or has one of the fit's own figures."""
        passage = parse_passage(text, self.screen.course.vocabulary)
        exact = [
            f
            for f in passage.figures.values()
            if not f.in_words and f.place and f.value / f.place >= 10 and f.value % 5
        ]
        is_named = passage.find(range(len(passage.tokens)), "TERM", "OUTCOME", "EVENT")
        return bool(is_named) or any(_is_among(figure, self._headlines) for figure in exact)

    def _was_seen(self, figure: Figure) -> bool:
        return _is_among(figure, self._seen)

    def _has_solved(self, exercise: str) -> bool:
        criteria = self.screen.course.exercises[exercise].criteria
        return all((exercise, name) in self.briefing.reached for name in criteria)

    @cached_property
    def _passage(self) -> Passage:
        """The draft without its code, what it quotes from the student, and what it copies from the course."""
        said = " ".join([*(said for said, _ in self.briefing.history), self.briefing.message]).lower()
        text = _QUOTED.sub(lambda m: "" if (m[1] or m[2]).lower().strip(" .,") in said else m[0], prose_of(self.draft))
        own = without_copies(text, [*course_prose(self.screen.course), *self.briefing.material])
        return parse_passage(own, self.screen.course.vocabulary)

    @cached_property
    def _judged(self) -> list[tuple[Claim, Finding | None]]:
        claims = self.briefing.turn.reader.read(self._passage.text, self.screen.course.vocabulary).claims
        return [(claim, self._fits.judge(claim)) for claim in claims]

    @cached_property
    def _fits(self) -> LabFits:
        course, of_steps = self.screen.course, filter(None, map(self.briefing.facts_for, self.briefing.steps))
        in_play = (
            Facts(fit, course.vocabulary, cutoff=self.screen.cutoff(), stances=course.stances)
            for fit in self.screen.fits()
        )
        return LabFits(tuple({(facts.fit, facts.cutoff): facts for facts in (*in_play, *of_steps)}.values()))

    @cached_property
    def _headlines(self) -> set[float]:
        names = ("r2", "adj_r2", "recall", "precision", "accuracy", "base_rate", "caught", "missed", "events")
        measures = {facts.measure(name) for facts in self._fits.facts for name in names}
        terms = (term for facts in self._fits.facts for term in facts.fit.slopes if term.established)
        sizes = {size for t in terms for size in (t.coef, *((t.odds_ratio, t.odds_ratio - 1) if t.odds_ratio else ()))}
        return {abs(value) for value in (*measures, *sizes) if value}

    @cached_property
    def _seen(self) -> set[float]:
        history = (text for pair in self.briefing.history for text in pair)
        texts = [*self.shown, *history, *self.briefing.material, self.briefing.message, self.screen.exercise.task]
        return {value for text in texts for value in values_in(text)}


def _is_among(figure: Figure, values: set[float]) -> bool:
    exact = replace(figure, hedged=False, bound=None)
    return any(
        exact.matches(100 * value if figure.mark == "percent" else value) or value == figure.value for value in values
    )
