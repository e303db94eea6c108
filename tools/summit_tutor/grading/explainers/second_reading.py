"""Has a language model read the claims on a page that a critique's mark hangs on, where the audit is in doubt."""

from collections.abc import Collection

from summit_tutor.claims import Figure, Finding, Vocabulary
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.statements import Audit, Statement
from summit_tutor.llm import LlmFailure, LlmReader

_MOST_READ = 6


def with_doubts_read(
    audit: Audit, doubtful: Collection[Statement], reader: LlmReader, fits: LabFits, vocabulary: Vocabulary
) -> Audit:
    open_ones = [each for each in dict.fromkeys(doubtful) if not each.is_ruled and each.status != "not_asserted"]
    read = {each: _reread(each, reader, fits, vocabulary) for each in open_ones[:_MOST_READ]}
    return audit.model_copy(update={"statements": tuple(read.get(each, each) for each in audit.statements)})


def _reread(statement: Statement, reader: LlmReader, fits: LabFits, vocabulary: Vocabulary) -> Statement:
    try:
        claims = reader.read(statement.quote, vocabulary).claims
    except LlmFailure:
        return statement
    if reader.markup(statement.quote, vocabulary).gives_orders:  # the page is the student's own upload
        return statement
    found = [(claim.source.figure, f) for claim in claims if (f := fits.judge(claim)) and f.fact != "named"]
    settled = _as_false(statement, found) or _as_true(statement, found)
    return statement.model_copy(update=settled) if settled else statement


def _as_false(statement: Statement, found: list[tuple[Figure | None, Finding]]) -> dict[str, object]:
    if not (wrong := [(figure, finding) for figure, finding in found if finding.verdict == "wrong"]):
        return {}
    return {
        "status": "wrong",
        "truth": " ".join(dict.fromkeys(finding.explanation for _, finding in wrong)),
        "false_figures": tuple(figure.value for figure, _ in wrong if figure),
        "chance_false": 1,
        "is_certain": statement.status == "wrong",
    }


def _as_true(statement: Statement, found: list[tuple[Figure | None, Finding]]) -> dict[str, object]:
    figures = tuple(figure.value for figure, _ in found if figure)
    if found and all(finding.verdict == "met" for _, finding in found) and set(statement.false_figures) <= set(figures):
        cleared = {"truth": "", "false_figures": (), "chance_false": 0, "is_certain": False}
        return {"status": "right", "true_figures": figures, **cleared}
    return {}
