"""Cuts a formula into tokens. Column names may hold spaces and dots, so Python's own tokenizer will not do."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass

from summit_tutor.errors import TutorError

_CHARACTER = r"""\\[\\'"nrt]|\\x[0-9a-f]{2}|\\u[0-9a-f]{4}"""
_STRING = rf"""(?:"(?:[^"\\\n\r\0]|{_CHARACTER})*+"|'(?:[^'\\\n\r\0]|{_CHARACTER})*+')"""
_TOKEN = re.compile(
    rf"""\s*+(?:
        (?P<quoted>`[^`]+`|Q\(\s*{_STRING}\s*\))
      | (?P<string>{_STRING})
      | (?P<number>(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?(?![ ]*[\w.]))
      | (?P<name>[\w.][\w. ]*)
      | (?P<symbol>\*\*|\S)
    )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Token:
    kind: str  # quoted, string, number, name or symbol
    text: str

    @property
    def name(self) -> str:
        """The column's name, without its backticks or Q()."""
        if self.kind != "quoted":
            return self.text
        return self.text[1:-1] if self.text[0] == "`" else str(ast.literal_eval(self.text[2:-1].strip()))


def tokenize(text: str) -> list[Token]:
    if re.search("[\ud800-\udfff]", text):
        raise TutorError("The formula holds a character that is not valid text.")
    return [Token(str(match.lastgroup), match[0].strip()) for match in _TOKEN.finditer(text.rstrip())]


def spaced(texts: Sequence[str]) -> str:
    """Joins tokens with the spacing that statsmodels gives a term's name."""
    parts = []
    for before, text in zip(["(", *texts], texts, strict=False):
        is_sign = text in ("+", "-") and before in ("(", ",", "=", "+", "-", "*", "/", "**")
        parts.append(f" {text} " if text in ("+", "-", "*", "/", "**") and not is_sign else text + " " * (text == ","))
    return "".join(parts)
