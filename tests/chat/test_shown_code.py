"""The code shown with a result is run beside the downloaded table, and must print that result."""

import re
from dataclasses import replace

import matplotlib.figure
import numpy as np
import pytest

from summit_tutor.chat import TOOLS, Code, Conversation, Grid, Screen
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.lexicon import NUMERAL
from summit_tutor.files import Table
from summit_tutor.plots import Call

LOGIT = "defaulted ~ prior_late_count + discount_rate + region"
OLS = "days_to_pay ~ prior_late_count + orders_per_year + C(segment)"
LATE = {"column": "prior_late_count", "test": ">=", "value": 3}
NOT_WEST = {"column": "region", "test": "!=", "value": "West"}
CHARTS = [
    ("plot_scatter", {"column": "days_to_pay", "by": "discount_rate"}),
    ("plot_scatter", {"column": "defaulted", "by": "prior_late_count"}),
    ("plot_residuals", {"formula": OLS}),
    ("plot_actual", {"formula": OLS}),
    ("plot_qq", {"formula": OLS}),
    ("plot_histogram", {"column": "discount_rate"}),
    ("plot_histogram", {"column": "region"}),
    ("plot_predictions", {"formula": LOGIT}),
    ("plot_groups", {"column": "defaulted", "by": "discount_rate"}),
    ("plot_curve", {"formula": LOGIT, "column": "discount_rate"}),
]
CALLS = [
    ("fit", {"formula": LOGIT}, 1),
    ("fit", {"formula": LOGIT}, 2),
    ("fit", {"formula": OLS}, 1),
    ("compare", {"before": OLS, "after": "days_to_pay ~ prior_late_count"}, 2),
    ("marginal_effects", {"formula": LOGIT}, 1),
    ("predict", {"formula": LOGIT, "cases": {"a": {"discount_rate": "5%", "region": "West"}}}, 1),
    ("confusion_matrix", {"formula": LOGIT, "cutoff": 0.3}, 1),
    ("roc_curve", {"formula": LOGIT}, None),
    ("correlations", {"columns": ["credit_limit", "avg_balance", "noise_a"]}, 1),
    ("variance_inflation", {"columns": ["credit_limit", "avg_balance", "noise_a"]}, 1),
    ("summarize", {"columns": ["days_to_pay"]}, 1),
    ("base_rate", {"column": "defaulted"}, 2),
    ("group_means", {"column": "defaulted", "by": "region"}, 2),
    ("group_means", {"column": "discount_rate", "by": "segment"}, 2),
    ("step", {"formula": LOGIT, "column": "prior_late_count", "units": 3}, 2),
    ("step", {"formula": OLS, "column": "orders_per_year", "units": -10}, 1),
    ("confusion_matrix", {"formula": LOGIT, "test_size": 0.25, "seed": 3}, 2),
    ("roc_curve", {"formula": LOGIT, "test_size": 0.25}, None),
    ("prediction_error", {"formula": OLS, "test_size": 0.2}, 1),
    ("group_means", {"column": "defaulted", "by": "discount_rate"}, 2),
    ("outcome_correlations", {"outcome": "days_to_pay", "columns": ["credit_limit", "noise_a"]}, 1),
    ("count_rows", {"conditions": [LATE, NOT_WEST], "averaging": "days_to_pay"}, None),
    ("show_rows", {"conditions": [LATE], "sorted_by": "annual_spend"}, 1),
    ("convert", {"value": -1.3, "scale": "log_odds"}, 0),
    ("apply_ratio", {"probability": 0.25, "ratio": 2.4}, 1),
]


def untidy(course):
    frame = course.table.frame
    gaps = frame.discount_rate.mask(frame.index % 9 == 0)
    return replace(
        course,
        table=Table.of(
            "my table", frame.assign(defaulted=frame.defaulted.map({0: "No", 1: "Yes"}), discount_rate=gaps)
        ),
    )


@pytest.mark.parametrize("variant", [lambda course: course, untidy])
@pytest.mark.parametrize(("tool", "arguments", "column"), CALLS)
def test_the_code_prints_the_result(course, variant, tool, arguments, column, tmp_path, monkeypatch, capsys):
    course = variant(course)
    (tmp_path / course.table.file_name).write_text(course.table.to_csv(), "utf-8")
    monkeypatch.chdir(tmp_path)
    blocks = TOOLS[tool].function(Screen(course, Conversation(course.exercise("logit-interpret"))), **arguments)
    exec(next(block.text for block in blocks if isinstance(block, Code)), {})
    printed = [Figure.of_numeral(numeral) for numeral in re.findall(NUMERAL, capsys.readouterr().out)]

    if column is None:
        cells = re.findall(r" is (\d\S*)", blocks[0].text)[:1]
        assert cells
    else:
        rows = next(b.as_rows() for b in blocks if isinstance(b, Grid) or b.kind in ("heat_map", "confusion"))
        cells = [
            row[column]
            for row in {"predict": rows[-1:], "apply_ratio": rows[-1:], "compare": rows[1:-1]}.get(tool, rows[1:])
        ]
    for shown in (Figure.of_numeral(re.search(NUMERAL, cell)[0]) for cell in cells):
        assert any(
            abs(f.value - shown.value) <= 0.6 * max(f.place, shown.place)
            and f.value * shown.value >= 0
            and (f.place < 1 or f.value == shown.value)
            for f in printed
        ), shown


def drawn_on(axes):
    """The coordinates of every line, dot and bar."""
    bars = [bar.get_bbox().get_points() for bar in axes.patches]
    return np.concatenate(
        [*(line.get_xydata() for line in axes.lines), *(c.get_offsets() for c in axes.collections), *bars]
    )


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize(("tool", "arguments"), CHARTS)
def test_the_code_draws_the_chart(course, tool, arguments, tmp_path, monkeypatch):
    course, ours = untidy(course), matplotlib.figure.Figure().add_subplot()
    (tmp_path / course.table.file_name).write_text(course.table.to_csv(), "utf-8")
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    make = Call.make
    monkeypatch.setattr(Call, "make", lambda call, axes: (make(call, axes), make(call, ours)))
    blocks = TOOLS[tool].function(Screen(course, Conversation(course.exercise("logit-interpret"))), **arguments)
    exec(blocks[-1].text, notebook := {})
    assert blocks[1].png
    assert np.asarray(drawn_on(notebook["ax"])) == pytest.approx(np.asarray(drawn_on(ours)), abs=1e-5)
