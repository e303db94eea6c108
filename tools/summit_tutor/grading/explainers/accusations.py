"""Sets what a critique objects to beside the audit: errors caught, and accusations that are false."""

from dataclasses import dataclass, field

from summit_tutor.claims.text.phrases import values_in
from summit_tutor.grading.explainers.audit import Audit, Statement
from summit_tutor.grading.explainers.catches import errors_caught, shared_words, telling_words
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.remarks import Critique

# The share of a statement's words that a report of it repeats.
_SAME_WORDING, _SOME_WORDING = 0.5, 0.25


@dataclass
class Accusations:
    caught: dict[Statement, str] = field(default_factory=dict)  # with the words that catch each
    false: list[str] = field(default_factory=list)
    unsettled: list[str] = field(default_factory=list)  # about something that neither the audit nor the fits settle


def weigh_accusations(critique: Critique, audit: Audit, fits: LabFits) -> Accusations:
    sentences = errors_caught(critique, audit)
    result = Accusations({error: critique.quote(sentence) for error, sentence in sentences.items()})
    for point in filter(critique.objects, critique.points):
        quote = critique.quote(point)
        if any(sentence.start in point for sentence in sentences.values()):
            continue
        if (target := _target(critique, point, audit)) is None:
            result.unsettled += [quote] * bool(critique.spans("page_says", within=point))
        elif target.status in ("right", "not_asserted"):
            result.false.append(quote)
        elif target.status != "wrong" and (truth := _borne_out(critique, point, target, fits)):
            result.caught[target.model_copy(update={"status": "wrong", "truth": truth})] = quote
        elif target.status != "wrong":
            result.unsettled.append(quote)
    return result


def _target(critique: Critique, point: range, audit: Audit) -> Statement | None:
    """The statement on the page that an objection is to, if it is to one in particular."""
    text, figures = critique.quote(point), critique.figures(point)
    reported = {figure.value for i, figure in figures.items() if not critique.is_own(i)}
    if not (critique.spans("page_says", within=point) or reported or critique.passage.find(point, "TERM")):
        return None

    def likeness(statement: Statement) -> float:
        shares_figure = bool(reported & values_in(statement.quote))
        return _shared_wording(text, statement.quote) + shares_figure + 0.1 * (statement.status == "right")

    best = max(audit.statements, key=likeness, default=None)
    return best if best and likeness(best) > _SOME_WORDING else None


def _borne_out(critique: Critique, point: range, target: Statement, fits: LabFits) -> str | None:
    """The audit let the statement be, but it suspected as much, or as the student reports it the fits show it false."""
    cites_it = {figure.value for figure in critique.figures(point).values()} & set(target.false_figures)
    if target.is_suspect and (cites_it or _shared_wording(critique.quote(point), target.quote) >= _SAME_WORDING):
        return target.truth
    for claim in critique.claims(point, "page_says"):
        finding, figure = fits.judge(claim, None, None), claim.source.figure
        is_there = (
            figure.value in values_in(target.quote)
            if figure
            else _shared_wording(target.quote, claim.source.quote) >= _SAME_WORDING
        )
        if finding and finding.verdict == "wrong" and is_there and not _is_quoted(target):
            return finding.explanation
    return None


def _is_quoted(statement: Statement) -> bool:
    """Then the page may only be reporting it."""
    return statement.quote.rstrip(".").endswith(('"', "”"))


def _shared_wording(report: str, statement: str) -> float:
    return shared_words(report, statement) / max(len(telling_words(statement)), 4)
