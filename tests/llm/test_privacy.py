import pytest

from summit_tutor.llm.privacy import without_personal_details


@pytest.mark.parametrize(
    "template",
    ["{} here, a hint please", "a hint please. Thanks, {}", "hi im {}, a hint please", "my name is {}. a hint please"],
)
def test_an_introduced_name_is_removed(template):
    assert without_personal_details(template.format("Test Student")) == template.format("[removed]")


def test_figures_and_columns_stay():
    text = "I'm sure that credit_limit is 6.314e-05 here, for 2,200 rows and 0.1234567 of the spread"
    assert without_personal_details(text) == text


ROSTER = ["Zzyzx Qwerty", "Will Max", "王小明"]


@pytest.mark.parametrize("text", ["zzyzx_qwerty_lab8", "qwerty2", "我是王小明", "ask will max", "Max, Will"])
def test_a_name_on_the_roster_is_removed_however_it_is_typed(text):
    sent = without_personal_details(text, ROSTER).lower()
    assert [name for name in ("zzyzx", "qwerty", "will", "max", "小明") if name in sent] == []


@pytest.mark.parametrize("text", ["Recall here is low.", "x = 1000000", "column name: age", "I will use max(x)"])
def test_an_answer_or_code_that_only_looks_personal_stays(text):
    assert without_personal_details(text, ROSTER) == text
