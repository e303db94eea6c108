import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_tutor.claims import Vocabulary
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.text.typesetting import without_typesetting

BITS = [*"${}\\*_|-\n 1", "\\frac", "\\bar{R}", "{,}", "\\approx", "\\ln", "\\text{", "**", "---", "$$", "odds", "2.5"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(BITS), max_size=25).map("".join)))
def test_every_character_keeps_its_place(text):
    assert len(without_typesetting(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"recall is $\frac{60}{400} \approx 15\%$", [(60, None, 400), (400, None, None), (15, "percent", None)]),
        (r"$\bar{R}^2 = 0.4$ on $1{,}200$ rows", [(0.4, None, None), (1200, None, None)]),
        ("from $10 to $20", [(10, "money", None), (20, "money", None)]),
        ("1. **2.5**x the odds", [(2.5, None, None)]),
        ("3 and a half days", [(3.5, None, None)]),
    ],
)
def test_figures_come_through(text, expected):
    figures = parse_passage(text, Vocabulary(())).figures.values()
    assert [(figure.value, figure.mark, figure.whole) for figure in figures] == expected
