"""Files as people save them."""

from summit_tutor.files.codes import Codes
from summit_tutor.files.rows import Rows, as_csv, parse_rows
from summit_tutor.files.sheets import SPREADSHEETS
from summit_tutor.files.tables import EVERY_COLUMN, Table, name_key, parse_table, read_table
from summit_tutor.files.text import parse_record, read_bytes, read_lines, read_text

__all__ = [
    "EVERY_COLUMN",
    "SPREADSHEETS",
    "Codes",
    "Rows",
    "Table",
    "as_csv",
    "name_key",
    "parse_record",
    "parse_rows",
    "parse_table",
    "read_bytes",
    "read_lines",
    "read_table",
    "read_text",
]
