"""Claims on the choice of predictors: which move together, which were kept, and why each belongs."""

from collections.abc import Iterator
from itertools import combinations

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges.rulings import Ruling, judge
from summit_tutor.claims.meaning import Meaning
from summit_tutor.claims.text.figures import Figure
from summit_tutor.modeling import Estimand, value_of

_NEAR_ZERO, _MODERATE, _END_OF_RANGE = 0.2, 0.5, 0.025  # correlations


@judge("corr")
def correlation(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    assert meaning.figure is not None
    figure = meaning.figure.scaled(0.01) if meaning.figure.mark == "percent" else meaning.figure
    cells, named, cluster = _cells(meaning, facts), set(meaning.columns), set(facts.cluster)
    with_outcome = facts.fit.spec.target in named or "corr_target" in meaning.said_with
    is_of_cluster = bool(cluster) and not with_outcome and (len(named) < 2 or len(named & cluster) > 1)
    is_as_high = _describes(figure, meaning, [r for _, _, r in facts.collinear])
    truth = "; ".join(f"r({a}, {b}) = {r:.3f}" for (a, b), r in list(cells.items())[:6]) + "."
    if is_of_cluster and is_as_high:
        yield Ruling("cluster_correlation", True, describe_cluster(facts))
    elif any(map(figure.matches_signed, cells.values())):
        yield Ruling("correlation", True, truth)
    elif is_of_cluster:
        yield from _off_the_cluster(figure, named, facts)
    elif cells and (is_as_high or "collinear" in meaning.said_with):  # false evidence, given for other columns
        slips = ("correlation_with_target",) if with_outcome else ()
        yield Ruling("cluster_correlation", False, truth, misconceptions=slips)
    elif cells:
        yield Ruling("correlation", False, truth)


def _off_the_cluster(figure: Figure, named: set[str], facts: Facts) -> Iterator[Ruling]:
    """A 1 is probably the diagonal, and an unnamed figure near 0 some other pair."""
    is_named = len(named) > 1 and named <= set(facts.cluster)
    if figure.value != 1 and (is_named or figure.value >= _NEAR_ZERO):
        yield Ruling("cluster_correlation", False, describe_cluster(facts))


@judge("corr", "corr_high", "same_information")
def cluster_by_evidence(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """Naming columns beside their correlation, or as measures of one thing, names them as collinear."""
    inside = tuple(column for column in meaning.columns if column in facts.cluster)
    if len(inside) > 1 and (meaning.figure is None or meaning.figure.share > _MODERATE):
        yield Ruling("cluster", True, describe_cluster(facts), inside, from_fit=False)


@judge("collinear", "not_collinear")
def cluster(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    named = [column for column in meaning.columns if column != facts.fit.spec.target]
    inside, outside = (tuple(c for c in named if (c in facts.cluster) == side) for side in (True, False))
    truth = describe_cluster(facts)
    if meaning.kind == "not_collinear":
        if inside and not outside:
            yield Ruling("cluster", False, truth, inside)
    elif outside:
        # A moderate correlation is often called collinearity, so only a weak one is a fault.
        strong = {column for pair, r in _cells(meaning, facts).items() if abs(r) > _MODERATE for column in pair}
        is_fair = set(outside) <= strong
        slips = ("noise_collinear",) if set(outside) & set(facts.noise) else ()
        yield Ruling("cluster", is_fair, truth, outside, slips, partial=is_fair)
    elif inside:
        yield Ruling("cluster", True, truth, inside)


@judge("kept", "dropped")
def kept(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    if facts.baseline is None or set(meaning.columns).isdisjoint(facts.cluster):
        return
    stated = tuple(column for column in facts.cluster if (column in meaning.columns) == (meaning.kind == "kept"))
    actual = tuple(column for column in facts.cluster if column in facts.fit.spec.predictors)
    truth = f"Of the collinear columns, the model keeps {', '.join(actual) or 'none'}; one is enough."
    if meaning.kind == "dropped" and (len(stated) > 1 or (not stated and "kept" in meaning.said_with)):
        return  # the rest is said elsewhere
    slips = ("other_model",) if len(stated) == 1 else ()
    yield Ruling("kept_one", len(stated) == 1 and stated == actual, truth, stated, slips)


@judge("named", "belongs")
def choice(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    named = meaning.columns
    if meaning.kind == "belongs" and any(subject.special == "all" for subject in meaning.subjects):
        return  # one reason for all is a reason for none
    if named and not (meaning.kind == "belongs" and meaning.response and meaning.response.is_foreign):
        yield Ruling(meaning.kind, True, "No fit can settle this.", named, from_fit=False)


@judge("known_in_advance", "known_later")
def timing(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    predictors, about = facts.fit.spec.predictors, facts.vocabulary.about
    named = [column for column in meaning.columns if column != facts.fit.spec.target]
    too_late = tuple(column for column in dict.fromkeys([*named, *predictors]) if not about(column).known_in_advance)
    truth = f"{too_late[0]} is known only afterwards." if too_late else "Every predictor is known in advance."
    if meaning.kind == "known_in_advance":
        yield Ruling("known_in_advance", not too_late, truth, too_late, ("not_known_in_advance",), from_fit=False)
    elif mistaken := tuple(column for column in named if column in predictors and column not in too_late):
        yield Ruling("known_in_advance", False, truth, mistaken, from_fit=False)


def describe_cluster(facts: Facts) -> str:
    cells = "; ".join(f"r({a}, {b}) = {r:.3f}" for a, b, r in facts.collinear)
    return f"The collinear pairs are: {cells}." if cells else "No two predictors correlate at 0.9 or more."


def _cells(meaning: Meaning, facts: Facts) -> dict[tuple[str, str], float]:
    responding = [meaning.response.column] if meaning.response and len(meaning.columns) == 1 else []
    pairs = combinations(dict.fromkeys(filter(None, [*meaning.columns[:6], *responding])), 2)
    values = {pair: value_of(facts.baseline or facts.fit, Estimand("corr", *pair)) for pair in pairs}
    return {pair: r for pair, r in values.items() if r is not None}


def _describes(figure: Figure, meaning: Meaning, correlations: list[float]) -> bool:
    """Whether it is one of them, a bound on them all, or an end of the range that they lie in."""
    if not correlations or (figure.value == 1 and not figure.hedged and figure.bound is None):
        return False
    if figure.bound == "at_least":
        return all(map(figure.matches_signed, correlations))
    is_an_end = (
        len(meaning.given("corr")) == 1 and min(abs(abs(r) - figure.value) for r in correlations) <= _END_OF_RANGE
    )
    return is_an_end or any(map(figure.matches_signed, correlations))
