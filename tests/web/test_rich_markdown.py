import pytest

from summit_tutor.web.rendering import rich_prose


@pytest.mark.parametrize(
    "text",
    [
        r"So $\frac{p}{1-p}$ it is.",
        r"So \(\frac{p}{1-p}\) it is.",
        "$$\n\\frac{p}{1-p}\n$$",
        "\\[\n\\frac{p}{1-p}\n\\]",
    ],
)
def test_latex_becomes_mathml(text):
    assert "<mfrac>" in rich_prose(text)


def test_tables_render_and_amounts_of_money_stay_as_they_are():
    shown = rich_prose("It is $140 more, or $12 less.\n\n| a | b |\n|---|---|\n| 1 | 2 |")
    assert "$140 more, or $12 less" in shown
    assert "<td>2</td>" in shown


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x>",
        "![a](http://x.test/a.png)",
        "[a](http://x.test)",
        r"$\href{http://x.test}{a}$",
        r"$\text{<img src=x>}$",
        r"$\frac{$ <img>",
    ],
)
def test_it_never_holds_a_link_a_picture_or_raw_markup(text):
    assert not any(tag in rich_prose(text) for tag in ("<img", "<a ", "href="))
