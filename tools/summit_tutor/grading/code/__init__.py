"""Code exercises."""

from summit_tutor.grading.code.checking import grade_code, run_example
from summit_tutor.grading.code.from_files import grade_best_version

__all__ = ["grade_best_version", "grade_code", "run_example"]
