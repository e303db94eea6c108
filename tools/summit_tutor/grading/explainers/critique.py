"""Scores a critique against the audit of the very page that it is about."""

from collections.abc import Iterable, Iterator

from summit_tutor.claims import Finding, Span, Verdict, require_readable, values_in
from summit_tutor.files.pages import Page
from summit_tutor.grading.copying import course_prose, without_copies
from summit_tutor.grading.criteria import mark_by_findings
from summit_tutor.grading.explainers import own_results, parts
from summit_tutor.grading.explainers.accusations import Accusations, weigh_accusations
from summit_tutor.grading.explainers.audit import Auditor
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.handouts import outside_prompt
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.second_reading import with_doubts_read
from summit_tutor.grading.explainers.statements import Audit, Statement
from summit_tutor.grading.grade import Grade, PageError
from summit_tutor.llm import LlmReader

_VERDICT, _SURE_OF_SPAN, _SURE_OF_APPROVAL = "accuracy_verdict", 0.78, 0.65
_TAKEN_AT_ITS_WORD = {"learning": "learned", "improvement": "suggests"}  # by fact, the kind of span that meets it
_ATTEMPTS = {
    parts.FACT: ("names_part", "page_says"),
    own_results.FACT: ("my_result",),
    _VERDICT: ("calls_wrong", "all_correct"),
    **{fact: (kind,) for fact, kind in _TAKEN_AT_ITS_WORD.items()},
}


def grade_critique(
    auditor: Auditor, page: Page, text: str, taught: Iterable[str] = (), second_reader: LlmReader | None = None
) -> tuple[Grade, Audit]:
    audit, fits = auditor.audit(page)
    critique = _in_own_words(auditor, page, text, taught)
    audit, accusations = _weighed(auditor, critique, audit, fits, second_reader)
    findings = [
        *_on_what_is_said(auditor, critique, page, accusations, fits),
        *_on_accuracy(critique, audit, accusations),
    ]
    fully_read = auditor.reader.network is not None or not text.strip()
    grade = Grade(
        exercise=auditor.exercise.id,
        formula="; ".join(dict.fromkeys(facts.fit.spec.formula for facts in fits.facts)),
        marks={
            name: mark_by_findings(criterion, findings, fits.facts[0], fully_read)
            for name, criterion in auditor.exercise.criteria.items()
        },
        caught=_listed(accusations.caught),
        missed=_listed(error for error in audit.errors if error not in accusations.caught),
        false_accusations=tuple(accusations.false),
        reader=auditor.reader.version,
        tokens=second_reader.tokens if second_reader else 0,
        llm_readings=second_reader.readings if second_reader else {},
    )
    return grade, audit


def _weighed(
    auditor: Auditor, critique: Critique, audit: Audit, fits: LabFits, second_reader: LlmReader | None
) -> tuple[Audit, Accusations]:
    """A language model, if there is one, rereads the claims that the mark hangs on and the audit is unsure of."""
    accusations = weigh_accusations(critique, audit, fits) if auditor.reader.network else Accusations()
    doubtful = accusations.in_doubt or [e for e in audit.errors if not e.is_certain and critique.spans("all_correct")]
    if not (second_reader and doubtful):
        return audit, accusations
    audit = with_doubts_read(audit, doubtful, second_reader, fits, auditor.course.vocabulary)
    return audit, weigh_accusations(critique, audit, fits)


def _on_what_is_said(
    auditor: Auditor, critique: Critique, page: Page, accusations: Accusations, fits: LabFits
) -> Iterator[Finding]:
    yield from parts.check_parts(critique, page, handed_out(auditor), list(accusations.caught.values()))
    yield from own_results.check_own_results(critique, fits, values_in(page.text))
    for fact, kind in _TAKEN_AT_ITS_WORD.items():
        concrete = (span for span in critique.spans(kind) if _is_concrete(critique, span))
        yield from (Finding("met", critique.quote(span.tokens), "It is concrete.", fact) for span in concrete)


def handed_out(auditor: Auditor) -> str:
    return "\n".join([*course_prose(auditor.course), outside_prompt(auditor.course, auditor.exercise, auditor.pins)])


def addressed_criteria(auditor: Auditor, page: Page, text: str, taught: Iterable[str] = ()) -> list[str]:
    """What a draft attempts, rightly or not. It never consults the audit, so it cannot tell which claims are false."""
    critique = _in_own_words(auditor, page, text, taught)
    criteria = auditor.exercise.criteria.items()
    return [name for name, c in criteria if any(critique.spans(*_ATTEMPTS.get(fact, ())) for fact in c.facts)]


def _is_concrete(critique: Critique, span: Span) -> bool:
    return span.confidence > _SURE_OF_SPAN and len(critique.quote(span.tokens).split()) > 2


def _in_own_words(auditor: Auditor, page: Page, text: str, taught: Iterable[str]) -> Critique:
    """Sentences copied from the page are read only beside some words of the student's, who may be quoting them."""
    require_readable(text)
    own = without_copies(text, [*course_prose(auditor.course), *taught])
    beside_page = without_copies(own, [block.text for block in page.blocks])
    unquoted = Critique.read(beside_page, auditor.reader, auditor.course.vocabulary)
    if beside_page == own or not unquoted.spans("calls_wrong"):
        return unquoted
    return Critique.read(own, auditor.reader, auditor.course.vocabulary)


def _on_accuracy(critique: Critique, audit: Audit, accusations: Accusations) -> Iterator[Finding]:
    if not (audit.about_this_table or any(statement.is_ruled for statement in audit.statements)):
        for span in critique.spans("calls_wrong", "all_correct"):
            yield Finding("unsure", critique.quote(span.tokens), "The page is not about this table.", _VERDICT)
        return
    for quote in accusations.false:
        yield Finding("wrong", quote, "The page makes no such error.", _VERDICT)
    for quote in accusations.unsettled:
        yield Finding("unsure", quote, "The claim that it disputes could not be checked.", _VERDICT)
    # A false accusation would spoil a catch, so one that is unsettled holds the catch back.
    for error, quote in accusations.caught.items() if not accusations.unsettled else ():
        yield Finding("met", quote, error.truth, _VERDICT)
    for span in critique.spans("all_correct") if not (accusations.caught or accusations.unsettled) else ():
        quote = critique.quote(span.tokens)
        if span.confidence > _SURE_OF_APPROVAL:
            yield _on_approval(quote, audit)
        else:
            yield Finding("unsure", quote, "It is not clear whether this calls the page correct.", _VERDICT)


def _on_approval(quote: str, audit: Audit) -> Finding:
    if not (audit.errors or audit.with_status("right")):
        return Finding("unsure", quote, "None of the page's claims could be checked.", _VERDICT)
    if not audit.errors:
        return Finding("met", quote, "The audit found no error either.", _VERDICT)
    error = max(audit.errors, key=lambda error: error.is_certain)
    verdict: Verdict = "wrong" if error.is_certain else "unsure"
    return Finding(verdict, quote, f"The page says: {error.quote}", _VERDICT)


def _listed(errors: Iterable[Statement]) -> tuple[PageError, ...]:
    return tuple(PageError(quote=error.quote, truth=error.truth) for error in errors)
