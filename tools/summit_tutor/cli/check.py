"""The `check` command."""

from argparse import Namespace

from summit_tutor.claims import check_fit
from summit_tutor.cli.choosing import chosen_course
from summit_tutor.cli.fit import requested_fit
from summit_tutor.cli.output import emit
from summit_tutor.files import read_text


def run(options: Namespace) -> None:
    known_words = None if options.data else chosen_course(options).vocabulary
    findings = check_fit(read_text(options.file), requested_fit(options), known_words)
    if not options.json:
        emit(False, {}, findings.explained() if options.explain else str(findings))
        return
    fields = ["verdict", "quote", "misconception", "explanation", "fact", "reading", *["trace"] * options.explain]
    for finding in findings:
        emit(True, {name: getattr(finding, name) for name in fields}, "")
