"""A formula or a statsmodels call in a message."""

import pytest

from summit_tutor.chat import Button, Conversation, Memory
from summit_tutor.chat.pasted import pasted_model

TWO_COLUMNS = 'X = df[["a", "b"]]\nX = sm.add_constant(X)\ny = df["y"]\n'


@pytest.mark.parametrize(
    ("code", "formula"),
    [
        ('X = sm.add_constant(df["a"])\ny = df["y"]\nsm.OLS(y, X).fit()', "y ~ a"),
        (f"{TWO_COLUMNS}model = sm.OLS(y, X).fit()", "y ~ a + b"),
        (f"is this right?\n{TWO_COLUMNS}sm.Logit(y, X).fit()", "y ~ a + b"),
        ('cols = ["a", "b"]\nsm.OLS(df.y, df[cols]).fit()', "y ~ a + b - 1"),
    ],
)
def test_a_call_on_arrays_gives_its_own_model(code, formula):
    pasted = pasted_model(code)
    assert (pasted.formula, pasted.unsupported) == (formula, None)


@pytest.mark.parametrize(
    "code",
    [
        'sm.OLS(np.log(df["y"]), sm.add_constant(df["a"])).fit()',
        'west = df[df.region == "West"]\nsm.OLS(west["y"], sm.add_constant(west["a"])).fit()',
        'smf.ols("y ~ a", data=df[df.region == "West"]).fit()',
        'smf.ols("y ~ a", df.query("a > 0")).fit()',
    ],
)
def test_a_call_on_more_than_whole_columns_is_refused(code):
    assert pasted_model(code).unsupported


@pytest.mark.parametrize(
    "message",
    [
        "would defaulted ~ prior_late_count + noise_a be a bad model?",
        "compare defaulted ~ credit_limit with defaulted ~ avg_balance",
        "Show the code for that",
    ],
)
def test_a_question_leaves_the_current_model(tutor, course, message):
    conversation = Conversation(course.exercise("logit-interpret"))
    tutor.respond(conversation, message)
    assert conversation.memory.model is None


def test_yes_to_a_model_on_offer_fits_that_very_model(tutor, course):
    memory = Memory(last_act="clarify", buttons=[Button(label="Fit days_to_pay ~ np.log(credit_limit) * noise_a")])
    reply = tutor.respond(Conversation(course.exercise("ols-interpret"), memory), "yes")
    assert (
        reply.tool_calls[0].arguments["formula"] == course.spec("days_to_pay ~ np.log(credit_limit) * noise_a").formula
    )


def test_models_of_two_families_are_not_compared(chat):
    fits = [
        f'smf.{family}("prior_late_count ~ {column}", df)'
        for family, column in (("ols", "noise_a"), ("poisson", "noise_b"))
    ]
    assert "different kinds of model" in chat("ols-interpret", *fits, "Did that help?")[-1].text
