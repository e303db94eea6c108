"""The data behind each picture."""

from typing import Literal

import numpy as np
import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pydantic import BaseModel

from summit_tutor.modeling import Confusion, Fit, Roc

_TEMPLATES = Environment(
    loader=PackageLoader("summit_tutor.plots"), autoescape=True, undefined=StrictUndefined, auto_reload=False
)
_ROC_POINTS = 120


class Picture(BaseModel, frozen=True):
    kind: str

    def html(self) -> Markup:
        return Markup(_TEMPLATES.get_template(f"{self.kind}.html").render(dict(self)))

    def as_rows(self) -> list[list[str]]:
        """The same figures as a table, if the picture is the only place that shows them."""
        return []


class CoefficientPlot(Picture, frozen=True):
    """Per standard deviation, since raw coefficients in dollars and in counts share no scale."""

    kind: Literal["coefficients"] = "coefficients"
    scale: str
    rows: list[tuple[str, float, float, float]]  # name, estimate, and the ends of its interval

    @classmethod
    def of(cls, fit: Fit) -> "CoefficientPlot":
        steps = [(term, 1 if term.level is not None else term.spread) for term in fit.slopes]
        rows = [(t.name, t.coef * step, t.interval[0] * step, t.interval[1] * step) for t, step in steps]
        outcome = fit.spec.outcome.code if fit.spec.outcome.is_transformed else fit.spec.target
        return cls(scale=fit.rules.link_scale or outcome, rows=rows)


class HeatMap(Picture, frozen=True):
    kind: Literal["heat_map"] = "heat_map"
    names: list[str]
    cells: list[list[float]]

    @classmethod
    def of(cls, correlations: pd.DataFrame) -> "HeatMap":
        return cls(names=list(correlations.columns), cells=correlations.to_numpy().tolist())

    def as_rows(self) -> list[list[str]]:
        return [
            ["", *self.names],
            *([name, *(f"{r:.3f}" for r in row)] for name, row in zip(self.names, self.cells, strict=True)),
        ]


class ConfusionPlot(Picture, frozen=True):
    kind: Literal["confusion"] = "confusion"
    event: str
    counts: Confusion

    def as_rows(self) -> list[list[str]]:
        counts = self.counts
        return [
            ["", "flagged", "not flagged"],
            [f"actual {self.event}", f"{counts.caught} true positives", f"{counts.missed} false negatives"],
            [f"no {self.event}", f"{counts.false_alarms} false positives", f"{counts.cleared} true negatives"],
        ]


class RocPlot(Picture, frozen=True):
    kind: Literal["roc"] = "roc"
    points: list[tuple[float, float]]
    auc: float

    @classmethod
    def of(cls, roc: Roc) -> "RocPlot":
        kept = np.unique(np.linspace(0, len(roc.true_positive_rates) - 1, _ROC_POINTS).astype(int))
        return cls(
            points=[(round(roc.false_positive_rates[i], 3), round(roc.true_positive_rates[i], 3)) for i in kept],
            auc=roc.auc,
        )
