"""Formulas with transforms and interactions, and Poisson models, in the chat."""

import pytest

from summit_tutor.chat import Code, Conversation, Script, replay
from summit_tutor.chat.tools import Tools

CURVED = "days_to_pay ~ np.log(annual_spend) + I((discount_rate - 1) ** 2) + noise_a + noise_b + noise_a:noise_b"
WEST = 'days_to_pay ~ C(region, Treatment(reference="West"))'
COUNT = "prior_late_count ~ noise_a"


@pytest.fixture
def last_reply(tutor, course):
    return lambda *turns: replay(Script(id=1, exercise="ols-interpret", turns=turns), tutor, course)[-1]


@pytest.mark.parametrize(
    ("turns", "formula", "family"),
    [
        (["days_to_pay ~ log(annual_spend) + I((discount_rate-1)**2) + noise_a*noise_b"], CURVED, None),
        (["fit np.log(annual_spend) ~ noise_a please"], "np.log(annual_spend) ~ noise_a", None),
        ([WEST], WEST, None),
        ([f"smf.ols('{WEST}', df).fit()"], WEST, "ols"),
        (["days_to_pay ~ 0 + region"], "days_to_pay ~ region - 1", None),
        ([f"smf.poisson('{COUNT}', df).fit()"], COUNT, "poisson"),
        ([f"smf.glm('{COUNT}', df, family=sm.families.Poisson()).fit()"], COUNT, "poisson"),
        ([f"poisson: {COUNT}", "add noise_b"], f"{COUNT} + noise_b", "poisson"),
        ([CURVED, "drop noise_b"], CURVED.partition(" + noise_b")[0], "ols"),
    ],
)
def test_it_fits_the_formula_as_typed(last_reply, turns, formula, family):
    reply = last_reply(*turns)
    assert (reply.act, reply.tool_calls[0].arguments) == ("compute", {"formula": formula, "family": family})


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("smf.probit('defaulted ~ noise_a', df).fit()", "probit"),
        (f"smf.poisson('{COUNT}', df, exposure=df.tenure_months).fit()", "exposure"),
        ("days_to_pay ~ noise_a + np.log(annual_spend", "never closed"),
        ("days_to_pay ~ np.log(noise_a)", "above 0"),
    ],
)
def test_it_never_fits_another_model_in_its_place(last_reply, message, reason):
    reply = last_reply(message)
    assert reply.act == "clarify"
    assert reason in reply.text


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("predict", {"formula": "np.log(annual_spend) ~ noise_a * region", "cases": {"case": {"noise_a": 1}}}),
        ("step", {"formula": "np.log(annual_spend) ~ I(noise_a / 10)", "column": "noise_a", "units": 2}),
        ("marginal_effects", {"formula": "defaulted ~ np.log(annual_spend) * region"}),
        ("marginal_effects", {"formula": COUNT, "family": "poisson"}),
    ],
)
def test_a_tools_code_prints_the_figure_that_it_shows(course, tool, arguments, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / course.table.file_name).write_text(course.table.to_csv(), "utf-8")
    blocks = getattr(Tools(course, Conversation(course.exercise("ols-interpret"))), tool)(**arguments)
    exec(next(block.text for block in blocks if isinstance(block, Code)), {})
    shown = float(blocks[-1].rows[-1][-1].replace(",", ""))
    printed = [float(word) for word in capsys.readouterr().out.split() if word.lstrip("-").replace(".", "").isdigit()]
    assert pytest.approx(shown, rel=1e-3, abs=1e-4) in printed
