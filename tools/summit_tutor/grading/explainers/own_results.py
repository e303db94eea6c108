"""Whether the figures that a critique gives as the student's own really come from their fits."""

from collections import defaultdict
from collections.abc import Iterator

from summit_tutor.claims import Finding
from summit_tutor.claims.text.figures import Figure
from summit_tutor.grading.explainers.cues import has
from summit_tutor.grading.explainers.fits import CELLS, LabFits, measured
from summit_tutor.grading.explainers.remarks import Critique

FACT = "own_comparison"
_STEPS = (1, 0.01, 10, 30, 100, 1000)
_SURE_OF_SPAN, _BESIDE = 0.9, 6
_SUBJECTS = (
    "TERM",
    "EVENT",
    "OUTCOME",
    "R2",
    "RATIO",
    "COEF",
    "CORRELATION",
    "CATCH",
    "MISS",
    "ODDS",
    "NEGATIVE",
    "POSITIVE",
)
_LABELS = {
    "RATIO": "ratio",
    "R2": "r2",
    "BASE_RATE": "base_rate",
    "RECALL": "recall",
}  # that narrow what a figure may be
_BY_ROLE = {"ratio": "ratio", "corr": "corr", "caught": "count", "missed": "count", "false_alarms": "count"}
_QUANTITIES = {
    "r2": ("r2", "adj_r2"),
    "recall": ("recall", "caught"),
    "base_rate": ("base_rate", "events"),
    "count": (*CELLS, "events", "non_events", "rows", "non_event_rate", "recall", "miss_rate", "accuracy", "precision"),
}
_ROUND_CUTOFFS = [step / 20 for step in range(1, 20)]


def check_own_results(critique: Critique, fits: LabFits, on_page: set[float]) -> Iterator[Finding]:
    for span in critique.spans("my_result"):
        quote, own = critique.quote(span.tokens), [i for i in critique.figures(span.tokens) if critique.is_own(i)]
        found = {i: finding for i in own if (finding := _on_figure(critique, i, quote, fits))}
        if any(finding.verdict == "met" for finding in found.values()):  # then the page's figure is set beside theirs
            figures = critique.passage.figures
            found = {i: f for i, f in found.items() if f.verdict == "met" or figures[i].value not in on_page}
        yield from found.values()
        if not own and span.confidence > _SURE_OF_SPAN and critique.passage.find(span.tokens, *_SUBJECTS):
            yield Finding("met", quote, "It compares the page with the student's fit or the lab.", FACT)
    for sentence in critique.passage.sentences:  # "in my fit, ..." makes the rest of its sentence theirs
        if critique.spans("my_result", within=sentence) and has(quote := critique.quote(sentence), "own_work"):
            rest = (i for i in critique.figures(sentence) if not critique.span_at(i, "my_result", "page_says"))
            said = (_on_figure(critique, i, quote, fits) for i in rest)
            yield from (finding for finding in said if finding and finding.verdict == "met")
    for span in critique.spans("confirms"):  # "its 4.18 is what I got" makes the figure theirs
        sentence = critique.passage.sentence_of(span.tokens.start)
        if has(critique.quote(sentence), "own_work") and not critique.objects(sentence):
            quote = critique.quote(sentence)
            yield from filter(None, (_on_figure(critique, i, quote, fits) for i in critique.figures(sentence)))


def _on_figure(critique: Critique, position: int, quote: str, fits: LabFits) -> Finding | None:
    passage, figure = critique.passage, critique.passage.figures[position]
    clause, sentence = passage.clause_of(position), passage.sentence_of(position)
    before = range(max(clause.start, position - _BESIDE), position)
    if (
        critique.span_at(position, "learned")
        or passage.find(before[-1:], "NOT")
        or figure.value in {f.cutoff for f in fits.facts}
    ):
        return None
    values = _values_by_role(fits, passage.terms_in(clause))
    label = next((name for word_class, name in _LABELS.items() if passage.find(before, word_class)), None)
    role, confidence = critique.role_at(position)
    if passage.find(before, "FIGURE") or label is None:
        label = _BY_ROLE.get(role) if confidence > _SURE_OF_SPAN else None
    candidates = list(values[label]) if label else [v for name, group in values.items() if name != "p" for v in group]
    if passage.find(sentence, "P_VALUE"):
        candidates += values["p"]
    if label is None:
        steps = {f.value for i, f in passage.figures.items() if i in sentence and f.place == 1 and i != position}
        candidates += [coef * step for coef in values["coef"] for step in steps]
    is_count = label == "count" and not figure.is_share
    cutoffs = {f.value for i, f in passage.figures.items() if i in sentence} & set(_ROUND_CUTOFFS)
    for facts in (facts for facts in fits.facts if facts.confusion):
        candidates += [
            cell for c in cutoffs - {facts.cutoff} for cell in (c, *measured(facts, *CELLS, "recall", cutoff=c))
        ]
    if any(_gives(figure, value, is_count) for value in candidates):
        return Finding("met", quote, "The figure is in the student's fit.", FACT)
    if role in ("none", "input", "other_figure") or not has(quote, "own_work"):
        return None
    return Finding("wrong", quote, f"No fit gives {passage.tokens[position].words} for that.", FACT)


def _gives(figure: Figure, value: float, is_count: bool) -> bool:
    if figure.value == 0:
        return abs(value) < figure.place / 2
    as_share = 0 < value < 1 and not (figure.whole or is_count) and figure.matches_share(value)
    return figure.sign * value >= 0 and (figure.matches(value) or as_share)


def _values_by_role(fits: LabFits, columns: tuple[str, ...]) -> dict[str, list[float]]:
    """Of the columns named, or else of all."""
    values: dict[str, list[float]] = defaultdict(list)
    for facts in fits.facts:
        fit = facts.fit
        for term in (term for term in fit.terms if not columns or term.column in columns):
            ratios = [term.odds_ratio] if term.odds_ratio else []
            steps = (1,) if ratios else _STEPS if columns else _STEPS[:2]
            values["ratio"] += ratios
            values["p"].append(term.p_value)
            values["coef"] += [term.coef] * (bool(columns) and not ratios)
            values["other"] += [*(term.coef * step for step in steps), *(100 * (r - 1) for r in ratios)]
            values["other"] += [term.p_value, term.std_err] if columns or term.established else []
        values["corr"] += facts.correlations.to_numpy().ravel().tolist()
        values["other"] += [*facts.predictions.values(), float(fit.outcome.mean())]
        for label, quantities in _QUANTITIES.items():
            values[label] += measured(facts, *quantities)
    return values
