"""What a command prints."""

import io
import json
import sys
from typing import Any


def allow_any_character() -> None:
    """Windows gives a file or a pipe a code page that has no arrows or ticks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def emit(as_json: bool, fields: dict[str, Any], text: str) -> None:
    print(json.dumps(fields, allow_nan=False) if as_json else printable(text), flush=True)


def printable(text: str) -> str:
    """A student's text must not be able to steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)
