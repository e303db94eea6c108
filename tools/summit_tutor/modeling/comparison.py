"""Two fits side by side."""

from dataclasses import dataclass

from summit_tutor.errors import TutorError
from summit_tutor.modeling.fit import Fit
from summit_tutor.modeling.quantities import Estimand, compute, value_of

_MEASURES = ("r2", "adj_r2", "pseudo_r2", "aic")


@dataclass(frozen=True)
class Comparison:
    dropped: tuple[str, ...]  # terms of the formula
    added: tuple[str, ...]
    measures: dict[str, tuple[float, float]]  # before and after, by the quantity's id
    same_rows: bool  # if not, the measures are not strictly comparable


def compare_fits(before: Fit, after: Fit) -> Comparison:
    if (before.spec.outcome.expression, before.family) != (after.spec.outcome.expression, after.family):
        raise TutorError(
            "Two fits can be compared only if they are the same kind of model for the same outcome, on the same scale."
        )
    old, new = _term_names(before), _term_names(after)
    return Comparison(
        dropped=tuple(name for key, name in old.items() if key not in new),
        added=tuple(name for key, name in new.items() if key not in old),
        measures={id_: (compute(before, Estimand(id_)), compute(after, Estimand(id_))) for id_ in measures_of(after)},
        same_rows=before.n == after.n,
    )


def measures_of(fit: Fit) -> list[str]:
    """The ids of the quantities that fits of its kind are compared by."""
    return [id_ for id_ in _MEASURES if value_of(fit, Estimand(id_)) is not None]


def _term_names(fit: Fit) -> dict[object, str]:
    names: dict[object, str] = {"intercept": "the intercept"} if fit.has_intercept else {}
    for product in fit.spec.products:
        name = ":".join(factor.code if factor.is_transformed else factor.columns[0] for factor in product)
        names[frozenset(factor.expression for factor in product)] = name
    return names
