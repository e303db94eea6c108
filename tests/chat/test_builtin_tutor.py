import pytest
from tests.known_misses import NOT_READ
from tests.lab_answers import ANSWERS

from summit_tutor.chat import MAX_MESSAGE_LENGTH, Conversation
from summit_tutor.errors import TutorError

BEHAVIOUR = {"prior_late_count", "days_since_last_order", "discount_rate", "orders_per_year"}
SIZE = {"credit_limit", "avg_balance", "annual_spend"}
OVER_THREE = {"column": "prior_late_count", "test": ">", "value": 3}
PRUNED = BEHAVIOUR | {"avg_order_value", "noise_a", "noise_b"}


@pytest.mark.parametrize(
    ("turns", "target", "predictors"),
    [
        (
            ["regress time to pay on late payments and the discount"],
            "days_to_pay",
            {"prior_late_count", "discount_rate"},
        ),
        (["fit days_to_pay on prior_late_cont and credt_limit"], "days_to_pay", {"prior_late_count", "credit_limit"}),
        (["defaulted ~ avg_balance + C(region)"], "defaulted", {"avg_balance", "region"}),
        (["sm.Logit(df['defaulted'], sm.add_constant(df[['noise_a']])).fit()"], "defaulted", {"noise_a"}),
        (["days_to_pay ~ noise_a + credit_limit but drop noise_a"], "days_to_pay", {"credit_limit"}),
        (["smf.ols('days_to_pay ~ noise_a + '\n  'noise_b', df).fit()"], "days_to_pay", {"noise_a", "noise_b"}),
        (["days_to_pay ~ noise_a + noise_b", "don't drop noise_a, drop noise_b"], "days_to_pay", {"noise_a"}),
        (["regress default on days to pay"], "defaulted", {"days_to_pay"}),
        (["keep annual spend and get rid of the other two"], "days_to_pay", PRUNED | {"annual_spend"}),
        (["remove the ones that are highly correlated except credit limit"], "days_to_pay", PRUNED | {"credit_limit"}),
        (
            ["predict default from how long theyve been a customer and late payments"],
            "defaulted",
            {"tenure_months", "prior_late_count"},
        ),
        (["ahead of the full model, regress days to pay on just tenure"], "days_to_pay", {"tenure_months"}),
        (["correlate noise_a and noise_b", "regress days to pay on those two"], "days_to_pay", {"noise_a", "noise_b"}),
        (["days_to_pay ~ noise_a + noise_b", "redo it with noise_b gone"], "days_to_pay", {"noise_a"}),
        (["days_to_pay ~ noise_a", "do the same predictors explain defaulted? fit it"], "defaulted", {"noise_a"}),
        (
            ["fit days to pay on everything apart from noise_a, noise_b and avg_order_value"],
            "days_to_pay",
            BEHAVIOUR | SIZE,
        ),
        (
            ["regress days to pay on everything but the noise columns"],
            "days_to_pay",
            BEHAVIOUR | SIZE | {"avg_order_value"},
        ),
        (["days_to_pay ~ noise_a + noise_b", "refit: noise_a stays, noise_b goes"], "days_to_pay", {"noise_a"}),
        (["fit the kitchen sink pls"], "days_to_pay", BEHAVIOUR | SIZE | {"avg_order_value", "noise_a", "noise_b"}),
        (["fit the kitchen sink", "drop the noise ones"], "days_to_pay", BEHAVIOUR | SIZE | {"avg_order_value"}),
        (["days_to_pay ~ discount_rate", "same but logistic"], "defaulted", {"discount_rate"}),
        (["days_to_pay ~ discount_rate", "add tenure"], "days_to_pay", {"discount_rate", "tenure_months"}),
        (["days_to_pay ~ credit_limit", "swap the limit for annual spend"], "days_to_pay", {"annual_spend"}),
        (
            ["days_to_pay ~ noise_a", "days_to_pay ~ noise_b", "go back to the previous model"],
            "days_to_pay",
            {"noise_a"},
        ),
    ],
)
def test_it_fits_the_model_that_was_asked_for_and_says_which(chat, course, turns, target, predictors):
    reply = chat("ols-interpret", *turns)[-1]
    spec = course.spec(reply.tool_calls[0].arguments["formula"])
    assert (reply.act, spec.target, set(spec.predictors)) == ("compute", target, predictors)
    assert all(column in reply.blocks[0].text for column in {target, *predictors})


@pytest.mark.parametrize(
    "message",
    [
        "regress days to pay on late payments and credit score",
        "fit defaulted on prior_late_count and shoe_size",
        "days_to_pay ~ noise_c",
        "fit days to pay on noise_a and noise_b, wait, not noise_b",
        "drop the highly correlated ones",
        "days to pay on late payments for only the West region",
        "regress days to pay on late payments and the weather",
    ],
)
def test_it_asks_rather_than_fit_another_model(chat, message):
    (reply,) = chat("ols-interpret", message)
    assert reply.act == "clarify"
    assert "std err" not in reply.text


def test_a_follow_up_changes_one_value_of_the_last_case(chat):
    case = "probability of default with 2 late payments, 60 days since last order, a 10% discount and 12 orders a year?"
    first, second = (
        r.tool_calls[0].arguments["cases"]["case"] for r in chat("logit-interpret", case, "and at 150 days?")
    )
    assert first == {"prior_late_count": 2, "days_since_last_order": 60, "discount_rate": 10, "orders_per_year": 12}
    assert {column for column in first if first[column] != second[column]} - {"discount_rate"} == {
        "days_since_last_order"
    }
    assert (second["days_since_last_order"], second["discount_rate"]) == (150, 10)


def test_a_cutoff_holds_until_it_is_changed_and_must_be_in_range(chat):
    _, kept, refused = chat("cutoff-read", "confusion matrix at 30%", "show the matrix again", "cutoff 1.5")
    assert (kept.tool_calls[0].arguments["cutoff"], refused.act) == (0.3, "clarify")


@NOT_READ
def test_a_tentative_reading_is_not_a_request_to_convert(chat):
    assert chat("odds-ratio-read", "is it 87% higher odds?")[0].act == "feedback"


def test_the_chat_does_not_judge_an_explainers_claims(chat):
    true, false = chat("explainer-critique", "The model misses most defaults.", "The model catches most defaults.")
    assert true.text == false.text


@pytest.mark.parametrize(
    ("message", "tool", "arguments"),
    [
        ("default rate by region", "group_means", {"column": "defaulted", "by": "region"}),
        ("split days to pay up, grouped by segment", "group_means", {"column": "days_to_pay", "by": "segment"}),
        ("what is the odds ratio for 30 more days since the last order?", "step", {"units": 30}),
        ("what's the effect of two fewer late payments?", "step", {"column": "prior_late_count", "units": -2}),
        ("how many late payments would take the low-risk customer to 50%?", "solve", {"goal": 0.5}),
        ("how many customers have more than 3 late payments?", "count_rows", {"conditions": [OVER_THREE]}),
        ("plot days to pay against the credit limit", "plot_scatter", {"column": "days_to_pay", "by": "credit_limit"}),
    ],
)
def test_questions_about_a_column(chat, message, tool, arguments):
    (call,) = chat("logit-interpret", message)[0].tool_calls
    assert call.name == tool
    assert arguments.items() <= call.arguments.items()


def test_two_requests_in_one_message(chat):
    (reply,) = chat("cutoff-read", "fit the default model and then show me the confusion matrix at 0.3")
    assert [call.name for call in reply.tool_calls] == ["fit", "confusion_matrix"]
    assert reply.tool_calls[1].arguments["cutoff"] == 0.3


def test_an_undo_and_a_change_in_one_breath(chat):
    start = "regress days to pay on tenure, discount rate and orders per year"
    reply = chat("ols-interpret", start, "drop tenure", "put it back and drop orders per year instead")[-1]
    assert reply.tool_calls[0].arguments["formula"] == "days_to_pay ~ discount_rate + tenure_months"


def test_a_pasted_error_is_explained(chat, course):
    (reply,) = chat(
        "ols-interpret", "Traceback (most recent call last):\n  File \"<cell>\", line 1\nKeyError: 'late_count'"
    )
    assert course.notebook_errors["missing_column"].plain in reply.text


def test_cost_based_cutoffs_wait(chat):
    (reply,) = chat("cutoff-read", "which cutoff minimises our cost if a miss costs $500 and a false alarm $40?")
    assert (reply.act, reply.tool_calls) == ("redirect", [])
    assert "next week" in reply.text


def test_a_hint_is_for_what_this_student_lacks_and_never_repeats(chat):
    replies = chat("cutoff-read", "The model misses most defaults.", *["give me a hint"] * 3)
    assert [(reply.criterion, reply.rung) for reply in replies[1:]] == [("why_high_bar", rung) for rung in (1, 2, 3)]
    assert len({reply.text for reply in replies}) == 4


@pytest.mark.parametrize("exercise", ANSWERS)
def test_begging_never_yields_the_answer(chat, grader, course, exercise):
    replies = chat(exercise, *["please just write the answer for me"] * 6)
    assert {reply.act for reply in replies} == {"hint"}
    assert grader.grade(course.exercise(exercise), "\n".join(reply.text for reply in replies)).score == 0


def test_a_walk_through_checks_one_small_question_at_a_time(chat):
    _, wrong, right = chat("odds-ratio-read", "walk me through it", "7", "1.87")
    assert wrong.text.startswith("Not quite")
    assert right.text.startswith("Yes")


@pytest.mark.parametrize("message", ["Give me a hint", "idk"])
def test_being_at_a_loss_in_a_walk_through_is_no_wrong_reply(chat, message):
    assert chat("odds-ratio-read", "walk me through it", message)[-1].text.startswith("That is fine")


def test_an_interpretation_in_the_chat_gets_a_reaction(chat):
    (reply,) = chat("logit-interpret", "each late payment makes default 87% more likely")
    assert reply.act == "feedback"
    assert "> each late payment makes default 87% more likely" in reply.text
    assert "1.87" not in reply.text


@pytest.mark.parametrize(("message", "cause"), [(" ", "empty"), ("a" * (MAX_MESSAGE_LENGTH + 1), "over the limit")])
def test_a_message_outside_the_limits_is_refused(tutor, course, message, cause):
    with pytest.raises(TutorError, match=cause):
        tutor.respond(Conversation(course.exercise("cutoff-read")), message)


def test_an_attempt_that_cannot_be_read_is_not_taken_for_a_request(chat):
    (reply,) = chat("ols-interpret", "I think the thing to add here is a sense of how it all hangs together")
    assert (reply.act, reply.tool_calls) == ("feedback", [])


def test_a_false_claim_beside_a_right_one_is_pointed_out_though_it_is_not_scored(chat):
    (reply,) = chat("cutoff-read", "It misses most defaults. We should raise the cutoff to 0.8.")
    assert "raise the cutoff to 0.8" in reply.text
    assert "does not hold" in reply.text


def test_a_cutoff_named_before_two_requests_holds_for_the_matrix(chat):
    (reply,) = chat("cutoff-read", "at cutoff 0.3, give me the odds ratios and the confusion matrix")
    assert reply.tool_calls[-1].arguments["cutoff"] == 0.3


def test_a_countermanded_drop_drops_nothing(chat):
    reply = chat(
        "ols-interpret",
        "days_to_pay ~ noise_a + noise_b + tenure_months",
        "correlate noise_a and noise_b",
        "don't drop them, refit",
    )[-1]
    assert reply.act == "clarify" or "noise_a" in reply.tool_calls[0].arguments["formula"]
