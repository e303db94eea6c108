"""What a student can do beside writing: try code out, and commit to choices."""

from contextlib import suppress

from summit_tutor.chat import Reply
from summit_tutor.classroom.ledger import Ledgers, storable
from summit_tutor.classroom.toolkit import Toolkit
from summit_tutor.course import Exercise
from summit_tutor.errors import StorageFailure, TutorError
from summit_tutor.grading import Grade, run_example
from summit_tutor.lessons import commit, read_choices


class Activities:
    def __init__(self, toolkit: Toolkit, ledgers: Ledgers) -> None:
        self._sandbox, self._course, self._ledgers = toolkit.sandbox, toolkit.grader.course, ledgers

    def run(self, learner: str, exercise_id: str, code: str) -> str:
        """It is no attempt, and is kept only so that the chat knows what "this error" means."""
        exercise = self._course.exercise(exercise_id)
        with self._ledgers.turn(learner):
            printed = storable(run_example(self._course, exercise, code := storable(code), self._sandbox))
            with suppress(StorageFailure), self._ledgers.open(learner) as ledger:
                desk = ledger.desk(exercise)
                desk.memory = {**desk.memory, "last_code": code, "last_run": printed}
        return printed

    def save_choices(self, learner: str, exercise_id: str, form: str) -> None:
        read_choices(form)
        with self._ledgers.open(learner) as ledger:
            ledger.save_draft(self._with_choices(exercise_id), form)

    def commit(self, learner: str, exercise_id: str, form: str) -> None:
        exercise = self._with_choices(exercise_id)
        commitment = commit(self._course, exercise, read_choices(form))
        with self._ledgers.turn(learner), self._ledgers.open(learner) as ledger:
            ledger.save_draft(exercise, form)
            ledger.add_turn(exercise, commitment.said, Reply.saying("feedback", commitment.reaction), handed_in=True)
            ledger.add_attempt(commitment.said, Grade.for_committing(exercise))

    def _with_choices(self, exercise_id: str) -> Exercise:
        if (exercise := self._course.exercise(exercise_id)).hands_in != "choices":
            raise TutorError(f"{exercise.id} has no choices to commit to.")
        return exercise
