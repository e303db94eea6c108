"""Pictures of modeling results. Each is plain data, so it can be stored, and draws itself as HTML."""

from summit_tutor.plots.charts import Call, Chart, Variable, chart_code, label
from summit_tutor.plots.pictures import CoefficientPlot, ConfusionPlot, HeatMap, Picture, RocPlot

__all__ = [
    "Call",
    "Chart",
    "CoefficientPlot",
    "ConfusionPlot",
    "HeatMap",
    "Picture",
    "RocPlot",
    "Variable",
    "chart_code",
    "label",
]
