"""Canvas files, and LTI."""

from summit_tutor.lms.deliveries import REPORT_SUFFIXES, read_delivery
from summit_tutor.lms.gradebook import NEW_COLUMN, Column, canvas_csv
from summit_tutor.lms.roster import read_roster

__all__ = ["NEW_COLUMN", "REPORT_SUFFIXES", "Column", "canvas_csv", "read_delivery", "read_roster"]
