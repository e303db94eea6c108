import random

import pytest

from summit_tutor.claims import parse_passage, read_sums


@pytest.fixture
def is_false(course):
    def judged(sentence):
        claims = read_sums(parse_passage(sentence, course.vocabulary))
        return any(finding.verdict == "wrong" for claim in claims for finding in claim.judge(None))

    return judged


@pytest.mark.parametrize("seed", range(40))
def test_a_written_sum_is_false_only_when_it_does_not_come_out(is_false, seed):
    chance = random.Random(seed)
    a, b, c = (chance.randint(20, 900) for _ in range(3))
    written, value = chance.choice(
        [
            (f"{a} × ${b:,}", a * b),
            (f"{a} + {b} × {c}", a + b * c),
            (f"{a} ÷ {b}", a / b),
            (f"{a} + {b} + {c}", a + b + c),
        ]
    )
    assert not is_false(f"Total: {written} = {value:,.3f}.")
    assert is_false(f"Total: {written} = {value * 1.3:,.3f}.")


@pytest.mark.parametrize(
    "sentence",
    [
        "Recall = 68 / 430 = 15.8%.",
        "So 1 − 0.49 × 2199 / 2193 = 0.5087.",
        "Then exp(0.624 × 2) = 3.48.",
        "The odds are p / (1 − 0.2) + 3 = 9.",
        "We get (68 + 1,729) / 2,200 = 81.7%.",
        "With x + 2 × 3 = 10, x is 4.",
        "Then 3 / 0 = 7.",
        "The cost is 100 + 10% = 110 dollars.",
        "On the 1-5 = 3 scale.",
        "The years 2020 - 2024 = 5 of them.",
    ],
)
def test_a_right_sum_or_part_of_a_longer_one_is_not_false(is_false, sentence):
    assert not is_false(sentence)


@pytest.mark.parametrize(
    ("odds", "false"), [("1 to 4", False), ("4 to 1 against", False), ("1 to 5", True), ("1 to 9", True)]
)
def test_betting_odds_must_suit_their_probability(is_false, odds, false):
    assert is_false(f"A 20% chance is odds of {odds}.") == false
