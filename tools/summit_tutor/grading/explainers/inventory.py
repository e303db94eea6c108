"""Every figure that the fits can give by ordinary working. One of them in the wrong role has probably been misread."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, permutations

from summit_tutor.claims import Facts, Figure
from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.modeling import QUANTITIES, Estimand, Fit, Term, confusion_matrix, exp, value_of

_STEPS = (1, 0.01, 0.05, 0.1, 10, 30, 100, 1000)
# Each would excuse more false figures by chance than true ones.
_RARELY_SHOWN = (
    "skewness",
    "kurtosis",
    "jarque_bera_p",
    "breusch_pagan_p",
    "highest_leverage",
    "cooks_distance",
    "mape",
)
_MOST_BESIDE, _MOST_OPERANDS, _THREE_DIGITS = 6, 6, 100


def is_ordinary(figure: Figure, fits: LabFits, columns: Sequence[str] = (), beside: Sequence[Figure] = ()) -> bool:
    """`columns` are those that are named with it, and `beside` the other figures, which may be steps or cutoffs."""
    beside = [other for other in beside if other.value != figure.value][:_MOST_BESIDE]
    is_rough = _is_rough(figure)
    steps = {1, *(() if is_rough else _STEPS), *(other.value * scale for other in beside for scale in (1, 0.01))}
    cutoffs = {other.share for other in beside if other.is_share and not round(100 * other.share) % 5}
    return any(
        _gives(figure, size)
        for facts in fits.facts
        for size in (*_of_whole_fit(facts, cutoffs), *_of_terms(facts.fit, columns, steps, is_rough))
    )


def is_worked_out(figure: Figure, fits: LabFits, columns: Sequence[str]) -> bool:
    """By longer working: a named term's figures for another step, the calls at any round cutoff, or a smaller model."""
    sizes = (size for facts in fits.facts for column in columns for size in _rescaled(facts.fit, column))
    if _is_rough(figure):
        return any(_gives(figure, size) for size in sizes)
    others = (size for facts in fits.facts for size in _of_other_choices(facts, figure))
    return any(_gives(figure, size) for size in chain(sizes, others))


def _of_other_choices(facts: Facts, figure: Figure) -> list[float]:
    """There are so many rates at other cutoffs that only counts are tried."""
    if not facts.confusion:
        return _r2_of_smaller_models(facts.fit)
    cutoffs = [] if figure.mark else [twentieths / 20 for twentieths in range(1, 20)]
    return [size for cutoff in cutoffs for size in _of_calls(facts.fit, cutoff)]


def follows_from(figure: Figure, others: Sequence[Figure]) -> bool:
    """By one step of arithmetic on two of the figures that stand before it or beside it."""
    values = [other.value for other in others if other.value not in (0, 1, figure.value)][-_MOST_OPERANDS:]
    results = (size for a, b in permutations(values, 2) for size in (a + b, a - b, a * b, a / b))
    return figure.value >= 10 * figure.place and any(_gives(replace(figure, hedged=False), size) for size in results)


def _is_rough(figure: Figure) -> bool:
    """Such a figure matches much by chance, so it is given fewer things to match."""
    return figure.hedged or not figure.place or figure.value / figure.place < _THREE_DIGITS


@lru_cache(maxsize=256)
def _rescaled(fit: Fit, column: str) -> list[float]:
    steps = [0.01, 1000, 10_000, *filter(None, [value_of(fit, Estimand("sd", column))])]
    terms = fit.terms_of(column)
    sizes = [size * step for term in terms for size in (term.coef, term.std_err, *term.interval) for step in steps]
    return [*sizes, *(map(exp, sizes) if fit.rules.ratio_name else ())]


@lru_cache(maxsize=64)
def _r2_of_smaller_models(fit: Fit) -> list[float]:
    """With one predictor alone, or with all but one."""
    alone = (value_of(fit, Estimand("corr", column, fit.spec.target)) for column in fit.spec.predictors)
    r2, freedom = value_of(fit, Estimand("r2")) or 0, max(fit.n - len(fit.terms), 1)
    return [*(r**2 for r in alone if r), *(r2 - term.statistic**2 * (1 - r2) / freedom for term in fit.slopes)]


def _of_whole_fit(facts: Facts, cutoffs: set[float]) -> Iterator[float]:
    yield from (*_of_model(facts.fit), *_of_cases(facts))
    for cutoff in {facts.cutoff, *cutoffs} if facts.confusion else ():
        yield from _of_calls(facts.fit, cutoff) if 0 < cutoff < 1 else ()


def _of_terms(fit: Fit, columns: Sequence[str], steps: set[float], is_rough: bool) -> Iterator[float]:
    for term in fit.terms:
        is_named = not term.parts or not set(term.columns).isdisjoint(columns)
        if is_named or not (is_rough and columns):
            yield from _of_term(term, fit, steps if is_named and term.parts else (1,))
        if is_named and columns:
            yield from (term.std_err, term.p_value, term.statistic, *term.interval)
    yield from (size for column in columns for size in _of_column(fit, column))


def _gives(figure: Figure, size: float) -> bool:
    if size and figure.value and not (figure.bound or figure.whole or figure.comma_may_be_decimal):
        ratio = abs(size) / figure.value
        if not (0.4 < ratio < 2.5 or 0.004 < ratio < 0.025):  # which rules out most sizes quickly
            return False
    if figure.mark in ("percent", "fraction", "points"):
        return figure.matches_share(abs(size))
    return figure.matches_printed(size) or (figure.whole is not None and figure.matches_share(abs(size)))


@lru_cache(maxsize=64)
def _of_model(fit: Fit) -> list[float]:
    named = (
        name
        for name, quantity in QUANTITIES.items()
        if quantity.subject in ("model", "rows") and name not in _RARELY_SHOWN
    )
    values = [value for name in named if (value := value_of(fit, Estimand(name))) is not None]
    return [*values, *(1 - value for value in values if 0 < value < 1), *_of_column(fit, fit.spec.target)]


def _of_cases(facts: Facts) -> Iterator[float]:
    chances = list(facts.predictions.values())
    yield from (*chances, *(1 - chance for chance in chances))
    yield from (size for a, b in combinations(chances, 2) if a and b for size in (b - a, b / a))
    yield from (r for _, _, r in facts.collinear)
    yield from [] if facts.adjusted_change is None else [facts.adjusted_change]


@lru_cache(maxsize=256)
def _of_calls(fit: Fit, cutoff: float) -> list[float]:
    """The four counts, each total of two, and each as a share of a total that holds it."""
    matrix = confusion_matrix(fit, cutoff)
    counts = [matrix.caught, matrix.missed, matrix.false_alarms, matrix.cleared]
    totals = [a + b for a, b in combinations(counts, 2)]
    shares = [a / (a + b) for a, b in permutations(counts, 2) if a + b]
    return [cutoff, *counts, *totals, *shares, *(count / sum(counts) for count in (*counts, *totals))]


def _of_term(term: Term, fit: Fit, steps: Iterable[float]) -> Iterator[float]:
    for step in steps:
        yield term.coef * step
        if fit.rules.ratio_name:
            yield from (exp(term.coef * step), exp(term.coef * step) - 1)


@lru_cache(maxsize=256)
def _of_column(fit: Fit, column: str) -> list[float]:
    asked = (Estimand(name, column) for name in ("mean", "median", "sd", "vif"))
    return [value for each in asked if (value := value_of(fit, each)) is not None]
