"""The use cases, once each; those of staff are in `staff`. The web app and the commands are thin layers over these."""

from summit_tutor.classroom.access import Visitor, digest_of, holder_of, learner_in, owner_link
from summit_tutor.classroom.appeals import MAX_NOTE_LENGTH, appeal, open_to_appeal
from summit_tutor.classroom.drafts import draft_of, save_draft
from summit_tutor.classroom.enrolment import Enrolment, enrol
from summit_tutor.classroom.fitness import keep_fitness
from summit_tutor.classroom.ledger import storable
from summit_tutor.classroom.matching import IDENTIFIERS, Enrolee
from summit_tutor.classroom.model_check import ModelCheck
from summit_tutor.classroom.progress import progress_through
from summit_tutor.classroom.study import Classroom
from summit_tutor.classroom.term import course_in_use, hold_class, term_of
from summit_tutor.classroom.toolkit import Toolkit
from summit_tutor.classroom.views import DeskView, Exchange

__all__ = [
    "IDENTIFIERS",
    "MAX_NOTE_LENGTH",
    "Classroom",
    "DeskView",
    "Enrolee",
    "Enrolment",
    "Exchange",
    "ModelCheck",
    "Toolkit",
    "Visitor",
    "appeal",
    "course_in_use",
    "digest_of",
    "draft_of",
    "enrol",
    "hold_class",
    "holder_of",
    "keep_fitness",
    "learner_in",
    "open_to_appeal",
    "owner_link",
    "progress_through",
    "save_draft",
    "storable",
    "term_of",
]
