"""Tables that would give a wrong fit if they were read as they stand."""

import io
import json
import shutil

import numpy as np
import openpyxl
import pandas as pd
import pytest

from summit_tutor.classroom import course_in_use, hold_class
from summit_tutor.cli import main
from summit_tutor.course import BUILTIN_COURSE, load_course
from summit_tutor.errors import TutorError
from summit_tutor.files import Codes, Table, parse_table
from summit_tutor.modeling import fit_model, parse_formula
from summit_tutor.records import open_database

RNG = np.random.default_rng(0)
CLEAN = pd.DataFrame(
    {
        "region": ["East"] * 12 + ["West"] * 12,
        "rate": RNG.integers(10, 150, 24) / 10,
        "late": RNG.integers(0, 7, 24),
        "days": RNG.integers(20, 60, 24),
    }
)
EAST, WEST, NUMBERS = CLEAN[:12], CLEAN[12:], CLEAN.drop(columns="region")


def read(frame, **codes):
    return parse_table(frame.to_csv(index=False).encode(), "t.csv", codes)


def fitted(table, formula="days ~ rate + late"):
    return fit_model(table, parse_formula(formula, table.columns))


def summed(rows, label=None, how="sum"):
    return pd.DataFrame([rows.drop(columns="region").agg(how).round(2).to_dict() | {"region": label}])


def with_cells(column, *values):
    frame = CLEAN.astype({column: object})
    frame.loc[: len(values) - 1, column] = list(values)
    return frame


@pytest.mark.parametrize(
    "parts",
    [
        [CLEAN, summed(CLEAN)],
        [CLEAN, summed(CLEAN, "Gesamt")],
        [CLEAN, summed(CLEAN, how="mean")],
        [summed(CLEAN, "All regions"), CLEAN],
        [EAST, summed(EAST), WEST, summed(WEST), summed(CLEAN)],
        [EAST, summed(EAST, "Total"), WEST, summed(WEST, "Total")],
        [EAST, summed(EAST, "East Total"), WEST, summed(WEST, "West Total"), summed(CLEAN, "Grand Total")],
        [summed(EAST, "Subtotal"), EAST, summed(WEST, "Subtotal"), WEST],
    ],
)
def test_totals_are_left_out_and_the_fit_says_so(parts):
    table = read(pd.concat(parts)[CLEAN.columns])
    assert table.digest == read(CLEAN).digest
    assert "left out" in fitted(table).notes[0]


def test_a_total_is_found_with_no_labels_at_all_or_with_its_label_among_numbers():
    total = summed(CLEAN).drop(columns="region")
    for last in (total, total.assign(rate="2026 total")):
        assert read(pd.concat([NUMBERS, last])).digest == read(NUMBERS).digest


@pytest.mark.parametrize(
    "text",
    [
        "grade,x,y\nGood,1,7\nPoor,2,8\nGood,3,9\nAverage,2,8\nAverage,5,1\nAverage,4,4\n",
        "cereal,x,y\nTrix,1,7\nTotal Corn,1,3\n,3,9\nKix,4,4\n",
        "a,b,c\n1,0,0\n0,1,0\n0,0,1\n1,1,0\n",
        "price,change\n199,-1\n299,0\n249,1\n999,-1\n",
        "age,children\n18,0\n45,1\n99,2\n80,3+\n",
    ],
)
def test_rows_and_values_that_only_look_odd_are_kept(text):
    table = parse_table(text.encode(), "t.csv")
    assert (len(table.frame), table.notes) == (text.count("\n") - 1, ())


@pytest.mark.parametrize(
    ("column", "values", "cause"),
    [
        ("late", [-999, -999], "late has -999 in 2 rows"),
        ("late", [98, 99], "late has 99 in 1 row"),
        ("rate", [9999.0], "rate has 9999 in"),
        ("days", [-1, -1], "days has -1 in"),
        ("late", ["none"] * 8, 'late holds numbers, but has "none" in 8 rows, first on line 2'),
        ("rate", ["2.3%", 0.087], "rate has both 2.3% and 0.087"),
        ("rate", ["$2", "€3"], "rate has both .2 and €3"),
    ],
)
def test_a_column_with_two_readings_is_refused_and_the_others_are_not(column, values, cause):
    table = read(with_cells(column, *values))
    with pytest.raises(TutorError, match=cause):
        fitted(table)
    assert fitted(table, " ~ ".join(NUMBERS.columns.drop(column))).n == 24


def test_a_code_can_be_declared_missing_or_real():
    frame = with_cells("late", -999, "-999.0")
    assert fitted(read(frame, Late=Codes(missing=("-999",)))).rows_dropped == 2
    assert fitted(read(frame, late=Codes(real=("-999",)))).rows_dropped == 0


def test_words_for_missing_among_numbers_are_dropped_and_counted():
    fit = fitted(read(with_cells("late", *["missing"] * 5, "Unknown", "#DIV/0!")))
    assert (fit.rows_dropped, len(fit.terms)) == (7, 3)
    assert fit.notes[0] == 'In late, "missing" was read as missing (5 of the rows).'


def test_a_group_called_na_can_be_kept(tmp_path, capsys):
    CLEAN.replace("East", "NA").assign(region=lambda f: f.region.mask(f.index > 17, "EU")).to_csv(
        path := tmp_path / "t.csv", index=False
    )
    for more in ([], ["--real", "NA"]):
        main(["fit", "days ~ region", "--data", str(path), "--json", *more])
    dropped, kept = map(json.loads, capsys.readouterr().out.splitlines())
    assert (dropped["rows_dropped"], kept["rows_dropped"]) == (12, 0)
    assert '"NA" was read as missing' in dropped["notes"][0]
    assert "--real NA" in dropped["notes"][0]
    main(["new", str(tmp_path / "lab"), "--data", str(path), "--model", "days ~ region", "--real", "NA"])
    assert load_course(tmp_path / "lab").fit("days ~ region").n == 24


def test_short_labels_in_two_cases_are_one_group():
    assert set(read(with_cells("region", "No", "no", "No", "M", "M", "m")).frame.region) == {"No", "M", "East", "West"}


@pytest.mark.parametrize("first", ["hidden", "cover", "empty"])
def test_the_sheet_with_the_data_is_read_and_named(first):
    book = openpyxl.Workbook()
    for row in {"hidden": [list(CLEAN), *EAST.to_numpy().tolist()], "cover": [["Year", 2026], ["By", "us"]]}.get(
        first, []
    ):
        book.active.append(row)
    data = book.create_sheet("Data")
    for row in [list(CLEAN), *CLEAN.to_numpy().tolist()]:
        data.append(row)
    book.active, book["Sheet"].sheet_state = data, "hidden" if first == "hidden" else "visible"
    book.save(saved := io.BytesIO())
    table = parse_table(saved.getvalue(), "t.xlsx")
    assert table.digest == read(CLEAN).digest
    assert fitted(table).notes[0].startswith("The sheet Data of t.xlsx was read, and not Sheet.")


def test_a_class_starts_only_once_the_dictionary_has_explained_a_code(course, tmp_path):
    frame = course.table.frame.head(300).copy()
    frame.loc[:2, "prior_late_count"] = -999
    frame.rename(columns={"prior_late_count": "Prior Late Count"}).to_csv(path := tmp_path / "t.csv", index=False)
    with pytest.raises(TutorError, match="has -999 in 3 rows"):
        hold_class(open_database(), load_course(data=path), None, "")
    for folder in ("rubrics", "data"):
        shutil.copytree(BUILTIN_COURSE / folder, tmp_path / "own" / folder)
    dictionary = tmp_path / "own/data/summit_gear_customers.yaml"
    text = dictionary.read_text("utf-8").replace("  prior_late_count:\n", "  prior_late_count:\n    missing: [-999]\n")
    dictionary.write_text(text, "utf-8")
    hold_class(open_database(), load_course(tmp_path / "own", path), tmp_path / "own", "")
    assert course_in_use(open_database(), None, None).fit("days_to_pay ~ prior_late_count").rows_dropped == 3


def test_a_stored_table_comes_back_as_it_was():
    frame = pd.concat([with_cells("region", "NA", "No", "no", None).astype({"region": "str"}), summed(CLEAN, "Total")])
    stored = Table.of("t", frame.assign(late=-999))
    assert Table.of("t", Table.restored("t", stored.digest, stored.to_csv()).frame) == stored
