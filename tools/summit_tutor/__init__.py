"""A chat tutor for regression labs. `check(text, result)` holds prose against a statsmodels fit."""

from typing import TYPE_CHECKING, Any

from summit_tutor.errors import TutorError

if TYPE_CHECKING:
    from summit_tutor.claims import Findings

__all__ = ["TutorError", "check"]


def check(text: str, result: Any) -> "Findings":
    """Holds each claim in `text` against a fitted statsmodels OLS, WLS, logit or Poisson result.

    Each finding has a `verdict` (met, wrong or unsure), a `quote`, a `misconception` and an `explanation`.
    """
    from summit_tutor import claims  # imported late, so that `summit-tutor --help` is quick

    return claims.check(text, result)
