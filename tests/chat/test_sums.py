import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summit_tutor.chat.sums import sum_in, worked_out
from summit_tutor.errors import TutorError


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("whats 68/430", 68 / 430),
        ("1,770 divided by 2,200?", 1770 / 2200),
        ("e to the 0.624", math.exp(0.624)),
        ("np.exp(-1.5)", math.exp(-1.5)),
        ("1.87 squared please", 1.87**2),
        ("is 3 x 4.18 right", 3 * 4.18),
        ("20% of 2200", 440),
    ],
)
def test_a_sum_in_a_message_is_worked_out(text, value):
    assert worked_out(sum_in(text)) == pytest.approx(value)


@pytest.mark.parametrize("expression", ["1 / 0", "9 ** 9 ** 9", "log(-1)", "open('x')", "(1).real", "'a' * 3", ""])
def test_anything_else_is_refused(expression):
    with pytest.raises(TutorError):
        worked_out(expression)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"0123456789.+-*/^()% ,", "exp", "log", " of ", " times ", "e"]), max_size=25))
def test_any_text_gives_a_finite_value_or_a_refusal(pieces):
    try:
        assert (expression := sum_in("".join(pieces))) is None or math.isfinite(worked_out(expression))
    except TutorError as error:
        assert str(error)


def test_part_of_a_sum_is_not_taken_for_the_whole():
    assert sum_in("12 + 3*2 – 4") == "12 + 3 * 2 - 4"
    assert sum_in("-2.3 + 0.6*3 + 0.01*20 days + 0.05*5") is None
