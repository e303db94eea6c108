"""Takes Markdown, HTML and LaTeX out of a text. Every character keeps its place, so quotes still fit the original."""

import re
from collections.abc import Callable

_SYMBOLS = {
    "approx": "≈", "sim": "~", "times": "×", "cdot": "×", "to": "→", "rightarrow": "→", "Rightarrow": "→",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "lt": "<", "gt": ">", "pm": "±", "neq": "≠", "mid": "|",
    "beta": "β", "alpha": "α", "chi": "χ", "Delta": "Δ", "exp": "exp", "ln": "ln", "log": "log",
}  # fmt: skip
_REWRITES: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"\$\$|(?<!\\)\$(?=\S)([^$\n]{0,199}[^\s$\\])\$(?!\d)"), lambda math: f" {math[1] or ''}"),
    (re.compile(r"\\(?:bar|overline) ?\{?R\}?"), "adj R"),
    (re.compile(r"(\d+)\{,\}(\d+)"), r"\1,\2"),
    (re.compile(r"\\[dt]?frac(?=\{)"), "\x01"),
    (re.compile(r"\x01 *\{([^{}]{1,60})\}\{"), lambda fraction: f"{fraction[1]}/".rjust(len(fraction[0]))),
    (re.compile(r"\\([A-Za-z]+)"), lambda command: _SYMBOLS.get(command[1], "")),
    (re.compile(r"\\[,;!()\[\] ]|[\\{}\x01]"), ""),
    (re.compile(r"^[ \t]{0,8}(?:\(?\d{1,2}[.)]|[-*•>#]{1,4})(?=[ \t])", re.M), ""),  # list marks
    (re.compile(r"^[|: \t]{0,8}-{3}[-|: \t]*$", re.M), ""),  # the rule under a table's header
    (re.compile(r"(?<![rR])\*\*|(?<![\d)])\*(?=[A-Za-z])|(?<=[A-Za-z])\*(?![*\d])"), ""),  # emphasis
    (re.compile(r"</?[a-z]{1,10}(?: [a-z]+=[^<>\n]{0,200})? ?/?>"), ""),  # HTML tags
    (re.compile(r"[\u200b\ufeff\0\ud800-\udfff]"), ""),
]


def without_typesetting(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = _rewritten(text, pattern, replacement)
    return text


def _rewritten(text: str, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> str:
    def in_place(match: re.Match[str]) -> str:
        written = replacement(match) if callable(replacement) else match.expand(replacement)
        return written.ljust(len(match[0]))

    return pattern.sub(in_place, text)
