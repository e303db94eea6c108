"""The code shown with a result is run beside the downloaded table, and must print that result."""

import re
from dataclasses import replace

import pytest

from summit_tutor.chat import Code, Conversation, Grid
from summit_tutor.chat.tools import Tools
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.lexicon import NUMERAL
from summit_tutor.files import Table

LOGIT = "defaulted ~ prior_late_count + discount_rate + region"
OLS = "days_to_pay ~ prior_late_count + orders_per_year + C(segment)"
CALLS = [
    ("fit", {"formula": LOGIT}, 1),
    ("fit", {"formula": LOGIT}, 4),
    ("fit", {"formula": OLS}, 1),
    ("compare", {"before": OLS, "after": "days_to_pay ~ prior_late_count"}, 2),
    ("marginal_effects", {"formula": LOGIT}, 1),
    ("predict", {"formula": LOGIT, "cases": {"a": {"discount_rate": "5%", "region": "West"}}}, 1),
    ("confusion_matrix", {"formula": LOGIT, "cutoff": 0.3}, 1),
    ("roc_curve", {"formula": LOGIT}, None),
    ("correlations", {"columns": ["credit_limit", "avg_balance", "noise_a"]}, 1),
    ("variance_inflation", {"columns": ["credit_limit", "avg_balance", "noise_a"]}, 1),
    ("summarize", {"column": "days_to_pay"}, 1),
    ("base_rate", {"column": "defaulted"}, 2),
    ("group_means", {"column": "defaulted", "by": "region"}, 2),
    ("group_means", {"column": "discount_rate", "by": "segment"}, 2),
    ("step", {"formula": LOGIT, "column": "prior_late_count", "units": 3}, 2),
    ("step", {"formula": OLS, "column": "orders_per_year", "units": -10}, 1),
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
    tools = Tools(course, Conversation(course.exercise("logit-interpret")))
    blocks = getattr(tools, tool)(**arguments)
    exec(next(block.text for block in blocks if isinstance(block, Code)), {})
    printed = [Figure.of_numeral(numeral) for numeral in re.findall(NUMERAL, capsys.readouterr().out)]

    if column is None:
        cells = [blocks[0].text.split()[-1]]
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
