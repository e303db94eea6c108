"""What a page holds in its scripts and long tables."""

import pytest
from tests.grading.test_explainers import page

from summit_tutor.grading.explainers import grade_critique

LOGIT = ("intercept", "late", "days", "disc", "orders")
FORMS = [
    "const B = {{intercept: {intercept}, late: {late}, days: {days}, disc: {disc}, orders: {orders}}};",
    "const z = {intercept} + {late} * late + {days} * days + {disc} * disc + {orders} * orders;",
    "const b0 = {intercept}; const bLate = {late}; const bDays = {days}; const bDisc = {disc}; const bOrd = {orders};",
    "let z = {intercept}; z += {late} * a; z += {days} * b; z += {disc} * c; z += {orders} * d;",
    "const BASE = {intercept}, rows = [{{b: {late}, step: 0.01}}, {{b: {days}}}, {{b: {disc}}}, {{b: {orders}}}];",
]


@pytest.fixture
def coefficients(course):
    terms = course.fit(course.outline.models["default-risk"].formula).terms
    return {name: float(f"{term.coef:.4g}") for name, term in zip(LOGIT, terms, strict=True)}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("name", "factor"), [("intercept", 0.7), ("late", 1.4), ("days", -1)])
def test_a_sliders_constants_are_held_against_the_fit(auditor, coefficients, form, name, factor):
    faulty = coefficients | {name: round(coefficients[name] * factor, 5)}
    sound, wrong = (auditor.audit(page(f"<script>{form.format(**c)}</script>"))[0] for c in (coefficients, faulty))
    assert (sound.errors, len(sound.with_status("right"))) == ([], 1)
    assert [error.false_figures for error in wrong.errors] == [(abs(faulty[name]),)]


@pytest.mark.parametrize(
    "script",
    [
        "const ease = {from: 0.624, to: 0.95, speed: 0.01, damping: 1.5};",
        "const days = 31.5 + 3.444 * late + 0.06001 * quiet - 0.3779 * orders;",
    ],
)
def test_other_constants_and_an_intercept_that_holds_other_terms_are_no_error(auditor, script):
    assert auditor.audit(page(f"<script>{script}</script>"))[0].errors == []


@pytest.mark.parametrize(("key", "errors"), [(0, 0), (1, 1), ("'A'", 0), ("'b'", 1)])
def test_a_quizs_key_is_read_with_its_question(auditor, key, errors):
    quiz = f"{{q: 'What share of defaults does it catch?', options: ['About 15%', 'About 45%'], answer: {key}}}"
    assert len(auditor.audit(page(f"<script>const quiz = [{quiz}];</script>"))[0].errors) == errors


def test_the_table_itself_is_data_however_it_is_embedded(course):
    frame = course.table.frame
    scripts = [frame.to_json(orient="records"), frame.to_json(orient="values"), f"`{frame.to_csv()}`"]
    boxes = "".join(f"<div><span>{row}</span></div>" for row in frame.to_csv().splitlines())
    for body in (
        frame.to_html(),
        f"<div>{boxes}</div>",
        f"<pre>{frame.to_csv()}</pre>",
        *(f"<script>rows = {s}</script>" for s in scripts),
    ):
        embedded = page(body)
        assert (len(embedded.blocks) <= 3, embedded.constants) == (True, ())


def test_labels_and_figures_stay_with_their_own():
    bars = '<text y="9">late</text><text y="9">4.2</text><text y="30">quiet</text><text y="50">0.6</text>'
    blocks = page(f"<div><b>68</b>defaults caught</div><svg>{bars}</svg>").blocks[2:]
    assert [block.text for block in blocks] == ["68 defaults caught", "late 4.2", "quiet", "0.6"]


@pytest.mark.parametrize(
    "terms", ["0.5 * a + 1.0e999 * b + 0.3 * c + 0.7 * d", " + ".join(["0.5 * x"] * 2000)], ids=["huge", "long"]
)
def test_a_sum_that_is_no_models_is_passed_over(auditor, terms):
    assert auditor.audit(page(f"<script>z = {terms}</script>"))[0].errors == []


RADIOS = """<p>What share of defaults does it catch?</p>
<label><input type="radio" name="q1" value="a">About 15%</label>
<label><input type="radio" name="q1" value="b">About 45%</label>"""


@pytest.mark.parametrize(("key", "errors"), [("a", 0), ("b", 1)])
@pytest.mark.parametrize(
    "form",
    ['<div data-answer="{key}">{radios}</div>', "<div>{radios}</div><script>const answers = {{q1: '{key}'}};</script>"],
)
def test_a_key_that_stands_apart_from_its_options_is_read_too(auditor, form, key, errors):
    assert len(auditor.audit(page(form.format(key=key, radios=RADIOS)))[0].errors) == errors


def test_a_complaint_about_what_a_calculator_shows_is_never_called_false(auditor):
    sound = page("<p>Each late payment multiplies the odds of default by 1.87.</p><input type='range'>")
    text = "The page says each late payment multiplies the odds by 1.87, but the calculator triples them. It is wrong."
    assert grade_critique(auditor, sound, text)[0].marks["accuracy"].verdict == "unsure"
