"""What a student has typed and not yet handed in."""

from summit_tutor.classroom.ledger import Ledgers, storable


def save_draft(ledgers: Ledgers, learner: str, exercise_id: str, text: str, replacing: str = "") -> str | None:
    """Saves only over the draft that the writer last saw. If another tab has changed it, that one is returned."""
    exercise = ledgers.course.exercise(exercise_id)
    with ledgers.open(learner) as ledger:
        if (stored := ledger.desk(exercise).draft) not in ("", storable(replacing), storable(text)):
            return stored
        ledger.save_draft(exercise, text)
    return None


def draft_of(ledgers: Ledgers, learner: str, exercise_id: str) -> str:
    with ledgers.read(learner) as ledger:
        return ledger.desk(ledgers.course.exercise(exercise_id)).draft
