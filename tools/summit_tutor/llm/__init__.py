"""Optional language models: providers, budgets and a second reader. Their libraries are imported on first use."""

from summit_tutor.llm.client import Answer, LanguageModel, ModelFailure, schema_of
from summit_tutor.llm.markup import MarkedCriterion, Markup
from summit_tutor.llm.reader import ModelReader, is_quoted
from summit_tutor.llm.settings import ModelSettings

__all__ = [
    "Answer",
    "LanguageModel",
    "MarkedCriterion",
    "Markup",
    "ModelFailure",
    "ModelReader",
    "ModelSettings",
    "is_quoted",
    "schema_of",
]
