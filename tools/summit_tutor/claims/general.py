"""Checks prose about any fit, with no course."""

from html import escape
from typing import Any

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Finding
from summit_tutor.claims.plain_vocabulary import vocabulary_of
from summit_tutor.claims.reader import builtin_reader
from summit_tutor.claims.text.passage import require_readable
from summit_tutor.claims.text.vocabulary import Vocabulary
from summit_tutor.errors import TutorError
from summit_tutor.modeling import Fit, describe_result

_BADGES = {"met": ("✓ right", "#15803d"), "wrong": ("✗ wrong", "#b91c1c"), "unsure": ("? unsure", "#a16207")}
NOTHING_FOUND = "No claim about this fit was found in the text."


class Findings(list[Finding]):
    """A list of findings that shows itself as a table in a notebook."""

    def __str__(self) -> str:
        lines = [f'{_BADGES[f.verdict][0]:9}"{f.quote}"\n{"":9}{f.explanation}' for f in self]
        return "\n".join(lines) or NOTHING_FOUND

    def explained(self) -> str:
        """With how each verdict came about."""
        steps = ("".join(f"\n{'':9}{step}" for step in finding.trace or [finding.explanation]) for finding in self)
        lines = [f'{_BADGES[f.verdict][0]:9}"{f.quote}"{said}' for f, said in zip(self, steps, strict=True)]
        return "\n".join(lines) or NOTHING_FOUND

    def _repr_html_(self) -> str:
        cell = '<td style="text-align:left;vertical-align:top">'
        badge = "color:#fff;padding:2px 8px;border-radius:9px;white-space:nowrap"
        rows = [
            f'<tr>{cell}<span style="{badge};background:{_BADGES[f.verdict][1]}">{_BADGES[f.verdict][0]}</span></td>'
            f"{cell}<q>{escape(f.quote)}</q></td>{cell}{escape(f.explanation)}</td></tr>"
            for f in self
        ]
        # Without these classes a notebook would typeset whatever lies between two dollar signs.
        return (
            f'<table class="tex2jax_ignore mathjax_ignore">{"".join(rows)}</table>'
            if rows
            else f"<p>{NOTHING_FOUND}</p>"
        )


def check(text: str, result: Any) -> Findings:
    """Holds each claim in `text` against a fitted statsmodels result."""
    if not isinstance(text, str):
        raise TutorError(
            f"check takes the text first and then the fit, but its first argument is a {type(text).__name__}."
        )
    return check_fit(text, describe_result(result))


def check_fit(text: str, fit: Fit, vocabulary: Vocabulary | None = None) -> Findings:
    require_readable(text)
    vocabulary = vocabulary or vocabulary_of(fit)
    reader = builtin_reader()
    if reader.limitation:
        return Findings([Finding("unsure", text.strip()[:200], reader.limitation, "unknown")] if text.strip() else [])
    findings = reader.read(text, vocabulary).judge(Facts(fit, vocabulary))
    return Findings(finding for finding in findings if finding.from_fit)
