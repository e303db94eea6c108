"""What a student can do with an explainer: bring one, practise on one, get a nudge, and hand in a critique."""

from dataclasses import asdict, dataclass, replace

from rapidfuzz import fuzz
from sqlalchemy import select

from summit_tutor.chat import Memory, Reply
from summit_tutor.claims import require_readable
from summit_tutor.classroom.ledger import Ledger, Ledgers, storable
from summit_tutor.classroom.toolkit import Toolkit
from summit_tutor.classroom.views import ExplainerView
from summit_tutor.course import Exercise, ExplainerRules, Pin
from summit_tutor.errors import TutorError
from summit_tutor.files.pages import Page, parse_page
from summit_tutor.grading import Grade, next_hint, word_feedback
from summit_tutor.grading.explainers import (
    Audit,
    Auditor,
    addressed_criteria,
    outside_prompt,
    practice_page,
)
from summit_tutor.records import Attempt, Explainer

_SAME_PAGE = 85  # of 100
MOST_PAGES = 50  # for each student


def is_among(page: Page, sources: list[str]) -> bool:
    return any(fuzz.ratio(page.text, parse_page(s.encode(), "").text, score_cutoff=_SAME_PAGE) for s in sources)


def auditor_of(toolkit: Toolkit, page: Explainer) -> Auditor:
    pins, later = ({model: Pin(**pin) for model, pin in stored.items()} for stored in (page.pins, page.later_pins))
    rulings = {quote: ruling["is_right"] for quote, ruling in page.rulings.items()}
    return replace(
        toolkit.auditor(toolkit.grader.course.exercise(page.exercise), pins), later_pins=later, rulings=rulings
    )


@dataclass(frozen=True)
class ExplainerDesk:
    toolkit: Toolkit
    ledgers: Ledgers
    is_class: bool

    def view(self, learner: str) -> ExplainerView:
        with self.ledgers.read(learner) as ledger:
            page, pins = ledger.current_explainer(self._exercise), ledger.pins()
            attempts = ledger.rows(Attempt, exercise=self._exercise.id)
            marked = next((a for a in attempts[::-1] if page and a.explainer_id == page.id), None)
            final = next((attempt for attempt in attempts[::-1] if not attempt.is_practice), None)
            has_upload = page is not None and page.is_practice and bool(ledger.uploads(self._exercise))
            is_practice = bool(marked and marked.is_practice and page and page.is_practice)
            own = marked or (final if page and not page.is_practice else None)  # a later upload does not hide it
            shown = marked if is_practice else own if self.may_see_marking(ledger) else None
            audit = Audit.model_validate(shown.audit) if shown else None
        may_be_final = page is not None and (self._rules.practice_counts or not page.is_practice) and marked is None
        return ExplainerView(
            prompt=outside_prompt(self.ledgers.course, self._exercise, pins),
            page_id=page.id if page else None,
            page_name=page.name if page else "",
            is_practice=bool(page and page.is_practice),
            can_go_back=has_upload,
            can_be_final=may_be_final and final is None and self._rules.final_in == "app",
            has_final=final is not None,
            audit=audit,
            grade=Grade.model_validate(shown.grade) if shown else None,
        )

    def upload(self, learner: str, name: str, content: bytes) -> None:
        with self.ledgers.turn(learner):
            self._take_in(learner, storable(name)[:100] or "The file", content)

    def _take_in(self, learner: str, name: str, content: bytes) -> None:
        page = parse_page(content, name)
        with self.ledgers.read(learner) as ledger:
            pins, made_here = ledger.pins(), [row.source for row in ledger.rows(Explainer, is_practice=True)]
        if is_among(page, made_here):
            raise TutorError(f"{name} is one of your practice pages, so it cannot be your own explainer.")
        audit, _ = self.toolkit.auditor(self._exercise, pins).audit(page)
        if not audit.about_this_table or len(audit.topics) < self._rules.fewest_topics:
            wanted = [topic.title for topic in self._rules.topics.values()]
            raise TutorError(self.ledgers.course.prompts.say("explainer.sent_back", name=name, wanted=wanted))
        with self.ledgers.open(learner) as ledger:
            self._keep(ledger, name, page.source, is_practice=False)

    def practise(self, learner: str) -> None:
        with self.ledgers.turn(learner), self.ledgers.open(learner) as ledger:
            passed = {name for name, work in ledger.works().items() if any(g.passed for g in work.grades.values())}
            if first := [
                ledger.course.exercises[name].label for name in self._rules.practice_after if name not in passed
            ]:
                raise TutorError(ledger.course.prompts.say("explainer.too_early", labels=first))
            number = 1 + sum(page.is_practice for page in ledger.rows(Explainer, exercise=self._exercise.id))
            source, _ = practice_page(ledger.course, self._exercise, ledger.pins(), f"{learner}/{number}")
            self._keep(ledger, f"Practice page {number}", source, is_practice=True)

    def return_to_upload(self, learner: str) -> None:
        with self.ledgers.open(learner) as ledger:
            for upload in ledger.uploads(self._exercise)[-1:]:
                self._turn_to(ledger, upload)

    def source_of(self, learner: str, page_id: int) -> str | None:
        """Only for its owner."""
        with self.ledgers.read(learner) as ledger:
            own = select(Explainer.source).filter_by(id=page_id, learner_id=learner)
            return ledger.session.scalar(own)

    def nudge(self, learner: str, text: str) -> None:
        exercise, course = self._exercise, self.ledgers.course
        with self.ledgers.turn(learner):
            _, page, auditor, taught = self._with_draft(learner, text)
            addressed = addressed_criteria(auditor, page, text, taught)
            lacking = [name for name in exercise.criteria if name not in addressed]
            with self.ledgers.open(learner) as ledger:
                memory = Memory.model_validate(ledger.desk(exercise).memory)
                hint = next_hint(course, exercise, lacking[0], (), memory.hints_given) if lacking else None
                memory.hints_given += [hint.key] if hint else []
                memory.reached, memory.last_act = addressed, "feedback"
                said = course.prompts.say(
                    "explainer.nudge",
                    addressed=[exercise.criteria[name].label for name in addressed],
                    label=exercise.criteria[lacking[0]].label if lacking else None,
                    hint=hint and hint.text,
                    others=len(lacking[1:]),
                )
                ledger.desk(exercise).memory = memory.model_dump(mode="json")
                ledger.add_turn(exercise, storable(text), Reply.saying("feedback", said))

    def hand_in(self, learner: str, text: str, as_final: bool) -> Grade:
        """Marking shows the page's errors, so a student's own page is marked only as their one final."""
        exercise, course = self._exercise, self.ledgers.course
        with self.ledgers.turn(learner):
            row, page, auditor, taught = self._with_draft(learner, text)
            if as_final and not self.view(learner).can_be_final:
                raise TutorError("This cannot be your final: you have one only, and it is on a page not yet marked.")
            if not as_final and not row.is_practice:
                raise TutorError("Your own page is marked only when you hand in your final.")
            with self.ledgers.read(learner) as ledger:
                spent = ledger.tokens_used_today()
            grade, audit = self.toolkit.grade_critique(auditor, page, text, taught, spent)
            with self.ledgers.open(learner) as ledger:
                work = ledger.work(exercise.id)
                if as_final and not all(attempt.is_practice for attempt in work.attempts):  # through another replica
                    raise TutorError("Your final is already in.")
                if as_final and not self.may_see_marking(ledger):
                    said = course.prompts.say("explainer.held_back", grade=grade)
                else:
                    said = course.prompts.say("explainer.marked", is_final=as_final, is_late=work.is_closed)
                    said += f" {word_feedback(course, grade).text}"
                ledger.add_turn(
                    exercise, storable(text), Reply.saying("feedback", said, tokens=grade.tokens), handed_in=True
                )
                pins = {model: asdict(pin) for model, pin in auditor.later_pins.items()}
                ledger.session.get_one(Explainer, row.id).later_pins = pins
                marking = {"explainer_id": row.id, "audit": audit.model_dump(mode="json")}
                ledger.add_attempt(storable(text), grade, **marking, is_practice=not as_final)
        return grade

    def may_see_marking(self, ledger: Ledger) -> bool:
        """Classmates may have the same page, so a class sees its errors only when the exercise is over."""
        work = ledger.work(self._exercise.id)
        is_over = work.is_closed if work.closes_at else self._exercise.id in ledger.released()
        return is_over or not self.is_class

    def _with_draft(self, learner: str, text: str) -> tuple[Explainer, Page, Auditor, list[str]]:
        require_readable(text)
        with self.ledgers.read(learner) as ledger:
            row, taught = ledger.current_explainer(self._exercise), ledger.taught()
            source, pins = row.source if row else "", ledger.pins()
        if row is None:
            raise TutorError("Upload your explainer first, or ask for a practice page.")
        if not text.strip():
            raise TutorError("Write your critique in the box first.")
        auditor = replace(auditor_of(self.toolkit, row), later_pins=pins)
        return row, parse_page(source.encode(), row.name), auditor, taught

    def _keep(self, ledger: Ledger, name: str, source: str, is_practice: bool) -> None:
        pages = ledger.rows(Explainer, exercise=self._exercise.id, is_practice=is_practice)
        if len(pages) >= MOST_PAGES:
            raise TutorError(f"You have reached the limit of {MOST_PAGES} such pages.")
        pins = {model: asdict(pin) for model, pin in ledger.pins().items()}
        values = {"exercise": self._exercise.id, "name": name, "source": source, "is_practice": is_practice}
        self._turn_to(ledger, ledger.add(Explainer, **values, pins=pins))

    def _turn_to(self, ledger: Ledger, page: Explainer) -> None:
        """A draft about the student's own page waits for them while they practise."""
        desk, last = ledger.desk(self._exercise), ledger.current_explainer(self._exercise)
        if last and (last.is_practice or page.is_practice):
            set_aside = [upload.draft for upload in ledger.uploads(self._exercise) if upload.id <= page.id]
            last.draft = desk.draft
            desk.draft = "" if page.is_practice else next(filter(None, set_aside[::-1]), desk.draft)
        desk.explainer_id = page.id
        desk.memory = Memory.model_validate(desk.memory).model_copy(update={"reached": []}).model_dump(mode="json")

    @property
    def _exercise(self) -> Exercise:
        return self.ledgers.course.critique_exercise()

    @property
    def _rules(self) -> ExplainerRules:
        assert self._exercise.explainer is not None
        return self._exercise.explainer
