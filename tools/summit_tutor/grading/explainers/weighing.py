"""Which of the checker's findings count against a page, and how sure each reading must be."""

from dataclasses import replace

from summit_tutor.claims import Claim, Finding, ParsedClaim, Value
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.phrases import longest_in, values_in
from summit_tutor.grading.explainers.cues import CUES, has
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.page_claims import ReadSentence, kind_of

_ENOUGH_TO_ACCUSE = 0.95  # a page has many sentences, so it takes more than for an answer
_ENOUGH_IF_STRAY = 0.8  # for a known slip, or a share that is nowhere in the fits
_ENOUGH_FOR_A_CASE = 0.85
_SHARES = ("base_rate", "prediction", "r_squared", "accuracy", "precision")
_CELLS = ("caught", "missed", "false_alarms", "cleared", "flagged", "accuracy", "precision")
_CUTOFF_CARRIES_OVER = 0.2
_TELLTALE_SLIPS = frozenset({"coef_as_ratio", "percent_slip"})
# A page is not an answer: it need not keep the pinned column, say.
_NOT_ERRORS = (
    *("kept_one", "named", "belongs", "known_in_advance", "other_cutoff"),
    *("probability_bounds", "line_shape", "bounded_model"),  # it describes these in order to warn of them
)

Judged = list[tuple[Claim, Finding]]


def weighed(judged: Judged, sentence: ReadSentence, fits: LabFits) -> Judged:
    findings = [
        (claim, _tempered(claim, finding if claim.source.figure else _as_certain(finding, sentence), fits, sentence))
        for claim, finding in judged
        if _concerns_page(claim, finding, sentence)
    ]
    if any(finding.fact == "accuracy" and finding.verdict == "met" for _, finding in findings):
        findings = [pair for pair in findings if "r2_as_accuracy" not in pair[1].misconceptions]
    right = {claim.source.figure.value for claim, f in findings if f.verdict == "met" and claim.source.figure}

    def is_misread(claim: Claim, finding: Finding) -> bool:
        """A figure that is right under one reading is not wrong under another, unless that is a known slip."""
        figure = claim.source.figure
        return finding.is_false_as_read and not finding.misconceptions and figure is not None and figure.value in right

    return [pair for pair in findings if not is_misread(*pair)]


def _concerns_page(claim: Claim, finding: Finding, sentence: ReadSentence) -> bool:
    """An answer's subject is set by its task. On a page, some stances have to name theirs."""
    subjects = CUES["subjects"].get(finding.fact) if finding.verdict == "wrong" and not claim.source.figure else None
    drops_every_one = kind_of(claim) == "kept_none" and has(sentence.text, "advising")
    return (finding.fact not in _NOT_ERRORS or drops_every_one) and not (
        subjects and not longest_in(sentence.text, subjects)
    )


def _as_certain(finding: Finding, sentence: ReadSentence) -> Finding:
    """An effect whose interval covers no effect may be reported, but not as a sure thing."""
    is_overstated = finding.caution and has(sentence.text, "certain") and not has(sentence.text, "rejecting")
    return replace(finding, verdict="wrong", fact="not_established") if is_overstated else finding


def in_context(claim: Claim, before: list[ReadSentence]) -> Claim:
    """A count may be at a cutoff that a heading or a question has just named."""
    if not isinstance(claim, ParsedClaim) or claim.meaning.kind not in _CELLS:
        return claim
    cutoffs = [Value(Figure(v), "cutoff") for sentence in before for v in values_in(sentence.text) if 0 < v < 1]
    elsewhere = ((replace(claim.meaning, conditions=(cutoff,)), _CUTOFF_CARRIES_OVER) for cutoff in cutoffs[:4])
    return replace(claim, rivals=(*claim.rivals, *elsewhere))


def _tempered(claim: Claim, finding: Finding, fits: LabFits, sentence: ReadSentence) -> Finding:
    """A figure that is true of something else has probably been misread. One that a known slip leads to has not."""
    source = claim.source
    if finding.verdict != "wrong":
        return finding
    if sentence.text.startswith(('"', "“")) and sentence.text.endswith(('"', "”")):
        return replace(finding, verdict="unsure")  # the page may only be reporting it
    needed = _ENOUGH_TO_ACCUSE
    if "r2_as_accuracy" in finding.misconceptions and sentence.has_figure and sentence.family != "ols":
        shares = (Figure(value, mark="percent", hedged=True) for value in values_in(sentence.text))
        if not any(fits.has_headline(share, "ols") for share in shares):
            return replace(finding, verdict="unsure")  # it is likelier a classifier's accuracy
    if "r2_as_accuracy" in finding.misconceptions or (_TELLTALE_SLIPS & {*finding.misconceptions} and source.figure):
        needed = _ENOUGH_IF_STRAY
    elif source.figure and (finding.fact in _SHARES or _counts_the_table(claim)):
        is_exact = source.figure.bound is None
        is_of_a_case = finding.fact == "prediction" and finding.confidence >= _ENOUGH_TO_ACCUSE
        if is_exact and not is_of_a_case and fits.has_headline(source.figure, sentence.family):
            needed = 1
        elif _counts_the_table(claim) and fits.has_detail(source.figure):
            return replace(finding, verdict="unsure")
        elif not (is_exact and fits.has_detail(source.figure)):
            needed = _ENOUGH_FOR_A_CASE if finding.fact == "prediction" else _ENOUGH_IF_STRAY
    return replace(finding, verdict="unsure") if finding.confidence < needed else finding


def _counts_the_table(claim: Claim) -> bool:
    return kind_of(claim) in ("events", "rows")
