"""Claims on the model as a whole, and on a column's summary. Each role is the id of a quantity."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Scope
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.classifier import cutoff_of
from summit_tutor.claims.judges.rulings import Ruling, Unclear, judge
from summit_tutor.claims.judges.sizes import matches_outcome
from summit_tutor.claims.judges.terms import USUAL_LEVEL, significance_level
from summit_tutor.claims.meaning import Meaning
from summit_tutor.claims.text.figures import Figure
from summit_tutor.modeling import QUANTITIES, Estimand, NotApplicable, compute, value_of

_FACT = "statistic"
_PER_CHI2 = {"deviance": 1, "log_likelihood": -0.5}  # how far the model with no predictors lies from this one
_READINGS_OF_R2 = frozenset({"r2_accuracy", "r2_rows", "r2_variation"})
_OF_ERRORS = ("rmse", "mae", "mse", "rss")
_EASILY_CONFUSED = {"rse": ("rmse", "mae"), "mean_error": ("mae",)}  # since "the typical error" may be any of them
_SOME_ROWS = 0.1  # a count below this share of the rows is of a few of them, or of a toy table


@judge(
    *("rse", "rmse", "mae", "mse", "rss", "mape", "mean_error", "durbin_watson", "auc", "f1", "pseudo_r2", "rows"),
    *("f_stat", "chi2", "model_p", "aic", "bic", "log_likelihood", "deviance"),
)
def measure(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    figure = meaning.figure
    assert figure is not None
    # What is called the typical error on held-out rows is their RMSE.
    kind = "rmse" if meaning.kind == "rse" and facts.rows != "training" else meaning.kind
    try:
        value = compute(facts.fit, asked := facts.estimand(kind, cutoff=cutoff_of(meaning, facts)))
    except NotApplicable as reason:
        yield Ruling(_FACT, None, str(reason))
        return
    is_of_a_group = meaning.groups or any(given.role == "input" for given in meaning.conditions)
    if kind == "rows" and (figure.is_share or figure.value < _SOME_ROWS * value or is_of_a_group):
        return
    if kind == "pseudo_r2" and not _READINGS_OF_R2.isdisjoint(meaning.said_with):
        said = "Pseudo R² compares two likelihoods; it is no share of the rows or of the variation."
        yield Ruling(_FACT, False, said)
        return
    truth = f"The {QUANTITIES[kind].name} is {value:,.{4 if abs(value) < 1e4 else 7}g}."
    scope = Scope(cutoff=asked.cutoff if kind == "f1" else None)
    yield Ruling(_FACT, _is_true(figure, meaning, asked, facts), truth, also=(kind,), scope=scope)


def _is_true(figure: Figure, meaning: Meaning, asked: Estimand, facts: Facts) -> bool | None:
    value = compute(facts.fit, asked)
    null_model = value + _PER_CHI2.get(meaning.kind, 0) * (facts.measure("chi2") or 0)
    values = [value, null_model] if meaning.kind in meaning.said_with else [value]  # "from this to that"
    if asked.quantity in _OF_ERRORS and facts.fit.spec.outcome.is_transformed:  # a notebook gives them on that scale
        values += filter(None, [value_of(facts.fit, replace(asked, scale="link"))])
    if any(_gives(figure, meaning, each, facts) for each in values):
        return True
    whole = facts.fit.n + (0 if facts.fit.held_out is None else len(facts.fit.held_out))
    others = [value + facts.fit.rows_dropped, whole] * (asked.quantity == "rows")
    others += filter(None, (facts.measure(name) for name in _EASILY_CONFUSED.get(asked.quantity, ())))
    return None if any(_gives(figure, meaning, other, facts) for other in others) else False


def _gives(figure: Figure, meaning: Meaning, value: float, facts: Facts) -> bool:
    unit = QUANTITIES[meaning.kind].unit
    if meaning.kind == "model_p":
        return figure.matches_p_value(value)
    if unit == "outcome":
        return matches_outcome(figure, meaning.unit, value, facts) or (value < 1 and figure.matches_share(value))
    if meaning.kind == "rows" and "rows" in facts.asked and not (figure.hedged or figure.bound):
        return figure.value == value  # elsewhere 380 may be 379 rounded
    return figure.matches_share(value) if unit == "share" else figure.matches_signed(value)


@judge("rows")
def rows_in_a_group(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """Only for a task that asks, since elsewhere a count beside a group may be of anything."""
    assert meaning.figure is not None
    if "rows" not in facts.asked or meaning.figure.is_share:
        return
    named = [group for group in (*meaning.groups, *meaning.subjects) if group.column in facts.fit.arrays]
    for each in [replace(meaning, groups=(group,)) for group in named] or [meaning]:
        with suppress(NotApplicable, Unclear):
            if among := _group(each, facts):
                count = compute(facts.fit, replace(facts.estimand("rows"), at=among))
                scope = Scope(among=tuple(among.items()))
                yield Ruling(_FACT, meaning.figure.matches(count), f"That group has {count:,.0f} rows.", scope=scope)


def _group(meaning: Meaning, facts: Facts) -> dict[str, float | str]:
    """The values that pick some rows. The outcome can too, if it is an event."""
    target, among = facts.fit.spec.target, columns.conditions(meaning, facts)
    may_respond = [meaning.response] if meaning.response and meaning.kind in facts.asked and meaning.columns else []
    sides = [value.figure.value for value in meaning.conditions if (value.role, value.column) == ("input", target)]
    sides += [float(each.side != "opposite") for each in (*meaning.groups, *may_respond) if each.column == target]
    return among | {target: sides[0]} if sides and facts.fit.is_of_an_event and target not in meaning.columns else among


@judge("mean", "median", "sd", "min", "max", "vif")
def summary(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    responding = [meaning.response.column] if meaning.response and meaning.response.column else []
    implied = [facts.fit.spec.target] * (meaning.kind in facts.asked and not meaning.subjects)
    rulings = [_on_column(meaning, column, facts) for column in meaning.columns or responding or implied]
    is_one_of_a_list = meaning.kind in meaning.said_with
    yield from ([ruling for ruling in rulings if ruling.true] if is_one_of_a_list else []) or rulings


def _on_column(meaning: Meaning, column: str, facts: Facts) -> Ruling:
    assert meaning.figure is not None
    fit = facts.baseline if facts.baseline and meaning.kind == "vif" else facts.fit
    try:
        value = compute(fit, replace(facts.estimand(meaning.kind, column), at=(among := _group(meaning, facts))))
    except (NotApplicable, Unclear) as reason:
        return Ruling(_FACT, None, str(reason), (column,))
    true = meaning.figure.matches_plain_or_share(value)
    if column == fit.spec.target and meaning.kind != "vif":
        true = true or (
            (meaning.figure.sign < 0) == (value < 0) and matches_outcome(meaning.figure, meaning.unit, value, facts)
        )
    truth = f"The {QUANTITIES[meaning.kind].name} of {column} is {value:,.4g}{' in that group' * bool(among)}."
    return Ruling(_FACT, true, truth, (column,), scope=Scope(among=tuple(among.items())))


@judge("model_significant", "model_not_significant")
def overall_test(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    if (p_value := facts.measure("model_p")) is not None:
        true = (p_value < (significance_level(meaning) or USUAL_LEVEL)) == (meaning.kind == "model_significant")
        yield Ruling(
            _FACT, true, f"The test of the model as a whole has a p-value of {p_value:.3g}.", also=("overall_test",)
        )


@judge("significant", "not_established")
def overall_test_in_other_words(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """Where the task asks for that test, "we reject the null" is its result, and so is a verdict on every predictor."""
    named = {*meaning.columns} - {facts.fit.spec.target}
    if "overall_test" in facts.asked and named in (set(), set(facts.fit.spec.predictors)):
        kind = "model_significant" if meaning.kind == "significant" else "model_not_significant"
        yield from overall_test(replace(meaning, kind=kind), facts)


@judge("was_held_out", "in_sample")
def rows_tested_on(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """It is never false, since the writer may have set rows aside before this fit saw the table."""
    is_split = facts.fit.held_out is not None
    truth = f"This fit has {'' if is_split else 'no '}held-out rows."
    yield Ruling("unknown", (meaning.kind == "was_held_out") == is_split or None, truth, from_fit=False)


@judge("other_figure")
def unknown_figure(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    yield Ruling("unknown", None, "This is a kind of figure that cannot be checked against the fit.")
