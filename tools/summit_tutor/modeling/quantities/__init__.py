"""The one registry of what a fit can tell. A new quantity is a function under `@quantity` in a module listed here."""

from summit_tutor.modeling.quantities import calls, coefficients, columns, effects, measures  # noqa: F401
from summit_tutor.modeling.quantities.registry import (
    QUANTITIES,
    Estimand,
    Quantity,
    compute,
    quantity,
    quantity_named,
    value_of,
)

__all__ = ["QUANTITIES", "Estimand", "Quantity", "compute", "quantity", "quantity_named", "value_of"]
