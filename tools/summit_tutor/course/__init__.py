"""Loads and validates prompts, rubrics and data."""

from summit_tutor.course.activities import CodeRules
from summit_tutor.course.bank import BankEntry, entry_for_concept
from summit_tutor.course.cases import parse_case
from summit_tutor.course.course import Course, Examples, Pin
from summit_tutor.course.loading import BUILTIN_COURSE, load_course
from summit_tutor.course.prompts import BrokenTemplate, filled, names_in
from summit_tutor.course.schema import Concept, Criterion, Exercise, ExplainerRules, Ladder, Lesson, Model, WalkStep

__all__ = [
    "BUILTIN_COURSE",
    "BankEntry",
    "BrokenTemplate",
    "CodeRules",
    "Concept",
    "Course",
    "Criterion",
    "Examples",
    "Exercise",
    "ExplainerRules",
    "Ladder",
    "Lesson",
    "Model",
    "Pin",
    "WalkStep",
    "entry_for_concept",
    "filled",
    "load_course",
    "names_in",
    "parse_case",
]
