import json
import random

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.canvas import KITCHEN, LOGIT, TEN, Code, fitting, notebook, table, whole_lab
from tests.lab_answers import ANSWERS, CODE, PRUNED

from summit_tutor.course import Pin
from summit_tutor.errors import TutorError
from summit_tutor.files.notebooks import Cell, parse_notebook
from summit_tutor.grading.notebooks import Notebook, starter_notebook
from summit_tutor.grading.notebooks.code_cells import programs
from summit_tutor.grading.notebooks.functions import lifted_function
from summit_tutor.grading.notebooks.outputs import saved_tables
from summit_tutor.grading.notebooks.tracing import Trace

WRITTEN = ["ols-interpret", "collinearity-justify", "predictor-choice", "logit-interpret", "cutoff-read"]
TWO = "defaulted ~ prior_late_count + orders_per_year"


@pytest.fixture
def read(grader):
    return lambda content: Notebook(parse_notebook(content, "lab.ipynb"), grader)


def function_source(code, name):
    return lifted_function(code, name).versions[0]


def judged(found, course, name):
    return found.judge_of(course.exercises[name], found.answers[name])


def test_the_starter_is_a_valid_notebook_that_holds_no_answer_until_it_is_filled_in(course, read):
    starter = nbformat.reads(starter_notebook(course).decode(), as_version=4)
    nbformat.validate(starter)
    assert read(starter_notebook(course)).answers == {}
    labelled = [cell for cell in starter.cells if cell.metadata.tags]
    for number, cell in enumerate(labelled):
        name = cell.metadata.tags[0]
        cell.source = ANSWERS[name] if number % 2 else cell.source + ANSWERS[name]
        cell.metadata.tags = [name] * (number % 2)  # either mark alone will do
    random.Random(0).shuffle(starter.cells)
    assert read(nbformat.writes(starter).encode()).answers == {name: ANSWERS[name] for name in WRITTEN}


def test_unlabelled_cells_in_any_order_are_found_by_what_they_say(course, read):
    cells = ["# Lab 8\n\nYou will see that the size columns correlate above 0.96. Say which you kept.", *whole_lab()]
    found = read(notebook(*cells, order=random.Random(1).sample(range(len(cells)), len(cells))))
    assert {name: found.answers[name] for name in WRITTEN} == {name: ANSWERS[name] for name in WRITTEN}
    assert {name: pin.formula for name, pin in found.pins.items()} == {
        "kitchen-sink": KITCHEN,
        "pruned": PRUNED,
        "default-risk": LOGIT,
    }
    assert not any(judged(found, course, name)[1] for name in WRITTEN)


@pytest.mark.parametrize(
    "cell",
    [
        "## Exercise 3\n\nDoes it catch most defaults or miss most?\n\n**Answer:** {}",
        "Read the confusion matrix. Write one sentence.\n\n*Your answer:*\n{}",
        Code("# {}\nx = 1"),
        Code('note = """{}"""'),
    ],
)
def test_an_answer_under_a_prompt_or_in_code(read, cell):
    assert read(notebook(type(cell)(cell.format(ANSWERS["cutoff-read"])))).answers == {
        "cutoff-read": ANSWERS["cutoff-read"]
    }


@pytest.mark.parametrize(
    "code",
    [
        f"smf.logit({TWO!r}, data=df).fit()",
        "xs = ['prior_late_count', 'orders_per_year']\nsm.Logit(df.defaulted, sm.add_constant(df[xs])).fit()",
        "y = 'defaulted'; xs = ['prior_late_count']; xs += ['orders_per_year']\nlogit(f'{y} ~ ' + ' + '.join(xs), df)",
        "a = ['prior_late_count', 'noise_a', 'orders_per_year']\nb = [c for c in a if not c.startswith('noise')]\n"
        "sm.Logit(endog=d['defaulted'], exog=sm.add_constant(d.loc[:, b].astype(float)))",
        "def run(cols, y='defaulted'):\n    return sm.Logit(df[y], sm.add_constant(df[cols])).fit()\n"
        "%time x = 1\nrun(['prior_late_count', 'orders_per_year'])",
        "X = df[['prior_late_count', 'region', 'orders_per_year']].drop(columns='region')\nsm.Logit(df.defaulted, X)",
        "sm.Logit.from_formula('{} ~ prior_late_count + {x}'.format('defaulted', x='orders_per_year'), df)",
    ],
)
def test_a_fit_is_followed_however_it_is_written(course, code):
    assert [fit.formula for fit in Trace.of(programs([Cell(True, code)]), course.table.columns).fits] == [TWO]


def test_of_repeated_refits_the_one_that_the_answer_is_about_judges_it(course, read):
    ratio = course.fit(TWO).term("prior_late_count").odds_ratio
    answer = f"Each late payment multiplies the odds of default by {ratio:.3f}. About 20% of customers default."
    for formulas in ([TWO, LOGIT], [LOGIT, TWO]):
        pin, held = judged(read(notebook(*map(fitting, formulas), answer)), course, "logit-interpret")
        assert (pin.formula, held) == (TWO, "")


def test_their_own_example_customers_are_used_and_unreadable_ones_hold_the_answer(course, grader, read):
    cases = Code("print(m.predict(pd.DataFrame({'prior_late_count': [4, 1], 'orders_per_year': [3, 30]})))")
    high, low = (json.loads(notebook(fitting(TWO), cases))["cells"][1]["outputs"][0]["text"].split()[i] for i in (1, 3))
    answer = (
        f"The low-risk customer has a probability of {float(low):.3f} and the high-risk customer {float(high):.3f}."
    )
    pin, held = judged(read(notebook(fitting(TWO), cases, answer)), course, "logit-interpret")
    assert (pin.examples["low"], held) == ({"prior_late_count": 1, "orders_per_year": 30}, "")
    assert grader.grade(course.exercises["logit-interpret"], answer, pin).with_verdict("met") == [
        "example_probabilities"
    ]
    rows = Code("m.predict(df.iloc[[3, 9]])")
    assert "could not be read" in judged(read(notebook(fitting(TWO), rows, answer)), course, "logit-interpret")[1]


@pytest.mark.parametrize("shown", ["m.summary()", "m.summary2()", "m.params", "np.exp(m.params).round(3)"])
@pytest.mark.parametrize("arrays", ["", ".values"])
def test_saved_output_from_another_table_holds_the_answer(course, read, shown, arrays):
    code = f"m = sm.Logit(df.defaulted{arrays}, sm.add_constant(df[{TEN[3:7]}]{arrays})).fit()\nprint({shown})"
    cells, other = [Code(code), ANSWERS["cutoff-read"]], table().sample(frac=1, replace=True, random_state=0)
    assert judged(read(notebook(*cells)), course, "cutoff-read")[1] == ""
    if "summary" in shown or not arrays:  # a bare array names no terms
        assert "our refit" in judged(read(notebook(*cells, df=other)), course, "cutoff-read")[1]


def test_a_fit_that_we_cannot_repeat_holds_the_answer(course, read):
    found = read(notebook(fitting("defaulted ~ prior_late_count * orders_per_year"), ANSWERS["cutoff-read"]))
    assert "no interactions" in judged(found, course, "cutoff-read")[1]


def test_a_function_is_its_last_real_definition_with_what_it_uses():
    sources = [
        "import os, math as m\nimport statsmodels.api as sm\nONE = 1\ndf = load()",
        "def sigmoid(z):\n    return z",
        "!pip install x\ndef e(z): return m.exp(z)\ndef sigmoid(z):\n    return ONE / (1 + e(-z))\nprint(sigmoid(df))",
        'def sigmoid(z):\n    """TODO"""\n    return None',
    ]
    assert function_source(programs([Cell(True, source) for source in sources]), "sigmoid") == (
        "ONE = 1\nimport math as m\ndef e(z): return m.exp(z)\ndef sigmoid(z):\n    return ONE / (1 + e(-z))"
    )
    assert function_source(programs([Cell(True, f"{CODE['sigmoid']}\nprint(sigmoid(2)")]), "sigmoid") == CODE["sigmoid"]
    rerun = [Cell(True, CODE["sigmoid"], run=9), Cell(True, sources[1], run=2)]
    assert function_source(programs(rerun), "sigmoid") == CODE["sigmoid"]
    assert function_source(programs([Cell(True, "x = 1\ndef sigmoid(z)\n  return z")]), "sigmoid").startswith("def")


@pytest.mark.parametrize("content", [b"", b"[]", b'{"cells": [{"source": 3}]}', b"[" * 100_000, b'{"cells": ['])
def test_what_is_no_notebook_is_refused(content):
    with pytest.raises(TutorError, match="not a whole Jupyter notebook"):
        parse_notebook(content, "lab.ipynb")


PIECES = [
    "a",
    "b",
    "df",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    ":",
    ",",
    "=",
    "+=",
    "+",
    ".",
    "\n",
    "'prior_late_count'",
    "1",
    "-1",
]
PIECES += [
    "smf.ols(",
    "pd.DataFrame(",
    "for a in ",
    " if ",
    ".join(",
    ".drop(",
    ".format(",
    "def f(a): ",
    "f(",
    "*",
    ".append(",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.text("const 1.e-\n=x", max_size=60))
def test_any_code_and_output_can_be_followed(code, output):
    cells = [Cell(True, "a = ['prior_late_count']; b = {'a': a}"), Cell(True, code)]
    assert all(fit.position == 1 for fit in Trace.of(programs(cells), ["prior_late_count"]).fits)
    assert all(saved.rows for saved in saved_tables(output))


def test_code_that_would_grow_without_end_is_given_up():
    doubling = "a = ['x']; s = 'x'\n" + "a += a; s = s + s\n" * 200 + "b = ['x'] + ['y']\n" + "b = [*b, *b]\n" * 11
    loops = "def f(): f(); f(); f()\nfor i in b:\n for j in b:\n  for k in b: f()"
    assert Trace.of(programs([Cell(True, doubling), Cell(True, loops)]), []).fits == []


def test_renamed_columns_are_the_tables_own(course, read):
    cells = [
        Code("d = df.rename(columns={'prior_late_count': 'n_lt', 'defaulted': 'default'})"),
        Code("m = smf.logit('default ~ n_lt + orders_per_year', d).fit()\nprint(m.summary())"),
        "Each unit of n_lt raises the odds of default. About 20% of customers default.",
    ]
    found = read(notebook(*cells))
    assert found.answers["logit-interpret"] == cells[2].replace("n_lt", "prior_late_count")
    assert judged(found, course, "logit-interpret") == (Pin(TWO), "")


@pytest.mark.parametrize(
    "code",
    [
        "m.predict([[1, 0, 30], [1, 4, 30]])",
        "a = {'prior_late_count': 0, 'orders_per_year': 30}; b = {**a, 'prior_late_count': 4}",
        "pd.DataFrame([[4, 30], [0, 30]], columns=['prior_late_count', 'orders_per_year'])",
    ],
)
def test_example_cases_are_followed_however_they_are_written(grader, code):
    found = Notebook([Cell(True, f"smf.logit({TWO!r}, df)"), Cell(True, code)], grader)
    assert [list(case.values()) for case in found.pins["default-risk"].examples.values()] == [[0, 30], [4, 30]]


def test_cells_made_to_take_forever_are_read_to_the_end(read):
    loops = "b = ['x']\n" + "b = [*b, *b]\n" * 11 + "for i in b:\n for j in b:\n  for k in b: pass"
    texts = ["\n" * 30_000, "*" * 30_000, "![](" * 9_000, f"![a](data:{'x' * 300_000})\n\n{ANSWERS['cutoff-read']}"]
    cells = [{"cell_type": "code", "source": loops}, *({"cell_type": "markdown", "source": text} for text in texts)]
    assert read(json.dumps({"cells": cells}).encode()).answers == {"cutoff-read": ANSWERS["cutoff-read"]}


def test_a_function_keeps_its_constants_but_not_the_table():
    code = (
        "NAMES = set(['const'])\ndf = pd.read_csv('x')\ndef predicted_days(c, r): return NAMES, df\npredicted_days = 3"
    )
    assert function_source(programs([Cell(True, code)]), "predicted_days").splitlines() == code.splitlines()[:3:2]


@pytest.mark.parametrize("label", [[], ["**Your answer (collinearity-justify):**"]])
def test_a_students_paragraph_may_start_with_a_verb(read, label):
    answer = (
        "The three size columns correlate above 0.96.\n\nDrop avg_balance and credit_limit, since they say the same."
    )
    assert read(notebook(*label, answer)).answers == {"collinearity-justify": answer}
