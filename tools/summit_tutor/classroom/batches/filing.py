"""Puts one student's marked work among their records, within a transaction."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field

from sqlalchemy import select

from summit_tutor.chat import Reply
from summit_tutor.classroom.batches.brought import Brought
from summit_tutor.classroom.batches.listing import as_note, list_loose_ends
from summit_tutor.classroom.batches.marking import Marking, Piece
from summit_tutor.classroom.lateness import list_late_work
from summit_tutor.classroom.ledger import Ledger, storable
from summit_tutor.classroom.study import Classroom
from summit_tutor.course import Exercise, Pin
from summit_tutor.files.pages import Page
from summit_tutor.grading import Grade, word_feedback
from summit_tutor.records import Attempt, Batch, BatchMember, Desk, Explainer, PinnedModel


@dataclass
class Filing:
    classroom: Classroom
    ledger: Ledger
    batch: Batch
    member: BatchMember
    _brought: Brought = field(init=False)
    _pages_of_batches: set[int] = field(init=False)

    def __post_init__(self) -> None:
        members = self.ledger.session.scalars(select(BatchMember).filter_by(learner_id=self.ledger.learner_id))
        self._pages_of_batches = {page for member in members for page in Brought.by(member).pages}
        self._brought = Brought.by(self.member)

    def store(self, marking: Marking) -> None:
        ledger, course, attempts = self.ledger, self.ledger.course, defaultdict(list)
        self._brought.models |= {model: asdict(pin) for model, pin in marking.pins.items()}
        for model in sorted(marking.pins.keys() - ledger.pins().keys()):
            ledger.set_pin(course.exercise_on(model), marking.pins[model])
            self._brought.pins.append(ledger.rows(PinnedModel, model=model)[0].id)
        pins = ledger.pins() | marking.pins
        for exercise in (exercise for exercise in course.exercises.values() if exercise.explainer):
            for name, page in marking.pages:
                self._page(exercise, name, page, pins)
        for piece in marking.pieces:
            attempt = self._attempt(piece, pins)
            attempts[attempt.exercise].append(attempt.id)
            self._brought.attempts.append(attempt.id)
            if attempt.explainer_id:
                self._note_page_of(attempt, attempt.explainer_id)
        self._brought.store_in(self.member)
        self.member.attempts = dict(attempts)
        list_loose_ends(ledger.session, self.batch, self.member, marking.troubles)
        for name in attempts:
            list_late_work(ledger.session, ledger.learner_id, name, ledger.work(name))

    def _note_page_of(self, attempt: Attempt, page_id: int) -> None:
        """An attempt that another batch brought first keeps its page, open, if that batch is taken back."""
        if page_id in self._pages_of_batches:
            self._brought.pages.append(page_id)
        if any(desk.explainer_id == page_id for desk in self.ledger.rows(Desk, exercise=attempt.exercise)):
            self._brought.desks.setdefault(attempt.exercise, (page_id, page_id))

    def _open(self, exercise: Exercise, page: Explainer) -> None:
        desk = self.ledger.desk(exercise)
        before, _ = self._brought.desks.get(exercise.id, (desk.explainer_id, None))
        self._brought.desks[exercise.id], desk.explainer_id = (before, page.id), page.id

    def _attempt(self, piece: Piece, pins: dict[str, Pin]) -> Attempt:
        ledger, answer, grade = self.ledger, piece.answer, piece.grade
        exercise, earlier = (
            ledger.course.exercises[answer.exercise],
            ledger.rows(Attempt, fingerprint=piece.fingerprint),
        )
        if grade is None or (earlier and earlier[-1].grade == grade.model_dump(mode="json")):
            return earlier[-1]
        details: dict[str, object] = {"is_practice": piece.is_practice, "held_because": piece.held_because}
        if piece.page:
            row = self._page(exercise, *piece.page[:2], pins)
            details |= {"explainer_id": row.id, "audit": piece.page[2].model_dump(mode="json")}
            if not piece.is_practice:
                self._open(exercise, row)
        elif grade.formula:
            details["examples"] = dict(ledger.course.facts(exercise, piece.pin or Pin(grade.formula)).examples) or None
        text = "" if exercise.hands_in == "model" else answer.text
        reply = Reply.saying("feedback", self._said(grade, piece.held_because), tokens=grade.tokens)
        turn = ledger.add_turn(exercise, text or grade.formula, reply, handed_in=True)
        origin = {
            "source": as_note(answer.source),
            "fingerprint": piece.fingerprint,
            "submitted_at": answer.submitted_at,
        }
        return ledger.add_attempt(text, grade, turn_id=turn.id, **origin, **details)

    def _said(self, grade: Grade, held_because: str) -> str:
        course = self.ledger.course
        if course.exercises[grade.exercise].explainer and not self.classroom.explainers.may_see_marking(self.ledger):
            feedback = course.prompts.say("explainer.held_back", grade=grade)
        else:
            feedback = word_feedback(course, grade, held_because=held_because).text
        return course.prompts.say("notebook.taken_in", feedback=feedback)

    def _page(self, exercise: Exercise, name: str, page: Page, pins: dict[str, Pin]) -> Explainer:
        source, pinned = storable(page.source), {model: asdict(pin) for model, pin in pins.items()}
        if same := [row for row in self.ledger.rows(Explainer, is_practice=False, source=source) if row.pins == pinned]:
            self._brought.pages += {same[-1].id} & self._pages_of_batches
            return same[-1]
        values = {"exercise": exercise.id, "name": storable(name)[-100:], "source": source, "pins": pinned}
        self._brought.pages.append((row := self.ledger.add(Explainer, **values, is_practice=False)).id)
        return row
