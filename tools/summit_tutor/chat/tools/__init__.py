"""The one registry of tools, for both tutors. A new tool is a function under `@tool` in a module listed here."""

from summit_tutor.chat.tools import arithmetic, charts, classifiers, columns, models, predictions, rows  # noqa: F401
from summit_tutor.chat.tools.registry import TOOLS, Tool

__all__ = ["TOOLS", "Tool"]
