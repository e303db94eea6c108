"""Grades a whole class's files, and keeps the results beside the work done in the app."""

from summit_tutor.classroom.batches.delivery import Answer, Bundle, Delivery, Trouble, is_explainer, is_notebook
from summit_tutor.classroom.batches.intake import Intake, known_students
from summit_tutor.classroom.batches.outcome import Outcome, Quiz, Result, outcome_of

__all__ = [
    "Answer",
    "Bundle",
    "Delivery",
    "Intake",
    "Outcome",
    "Quiz",
    "Result",
    "Trouble",
    "is_explainer",
    "is_notebook",
    "known_students",
    "outcome_of",
]
