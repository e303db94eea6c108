"""Formulas with transforms and interactions, and Poisson models, in the chat."""

import pytest

from summit_tutor.chat import TOOLS, Code, Conversation, Screen, Script, replay

CURVED = "days_to_pay ~ np.log(annual_spend) + I((discount_rate - 1) ** 2) + noise_a + noise_b + noise_a:noise_b"
WEST = 'days_to_pay ~ C(region, Treatment(reference="West"))'
SQUARED, CROSSED = "tenure_months + I(tenure_months ** 2)", "days_to_pay ~ noise_a + noise_b"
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
        (["regress days to pay on the log of annual spend"], "days_to_pay ~ np.log(annual_spend)", None),
        (["days_to_pay ~ noise_a", "add tenure squared"], f"days_to_pay ~ noise_a + {SQUARED}", "ols"),
        (["days_to_pay ~ noise_a + noise_b", "interact noise_a with noise_b"], f"{CROSSED} + noise_a:noise_b", "ols"),
        (["days_to_pay ~ noise_a * noise_b", "drop the interaction"], CROSSED, "ols"),
        (["fit a poisson model of late payments on noise_a"], COUNT, "poisson"),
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
        ("fit a ridge regression of days to pay on everything", "cannot do that"),
        ("what is the test AUC?", "no test set"),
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
    blocks = TOOLS[tool].function(Screen(course, Conversation(course.exercise("ols-interpret"))), **arguments)
    exec(next(block.text for block in blocks if isinstance(block, Code)), {})
    shown = float(blocks[-2].rows[-1][-1].replace(",", ""))
    printed = [float(word) for word in capsys.readouterr().out.split() if word.lstrip("-").replace(".", "").isdigit()]
    assert pytest.approx(shown, rel=1e-3, abs=1e-4) in printed


def test_a_split_holds_rows_out_and_the_auc_is_then_theirs(last_reply):
    turns = ["fit the default model with an 80/20 split", "what's the test AUC"]
    assert last_reply(*turns[:1]).tool_calls[0].arguments["test_size"] == 0.2
    assert "held-out rows" in last_reply(*turns).blocks[0].text
