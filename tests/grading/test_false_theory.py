import pytest
from tests.grading.test_explainers import page
from tests.known_misses import NOT_READ

from summit_tutor.grading.explainers import grade_critique

# For each fallacy, a sentence with the words that make it true and those that make it false.
PAIRS = {
    "collinearity_narrows_errors": ("Multicollinearity {} the standard errors.", "inflates", "reduces"),
    "only_positive_collinearity": ("Negative correlations are {} here.", "trouble too", "harmless"),
    "not_least_squares": ("OLS minimises the total {} error.", "squared", "absolute"),
    "intercept_as_average": ("The intercept is the {} payment time.", "baseline", "average"),
    "p_value_as_belief": ("It is the probability {}.", "of such data with no effect", "that there is no effect"),
    "adjusted_never_falls": ("{} never drops with an extra column.", "Plain R²", "Adjusted R²"),
    "measured_on_new_rows": ("The fit was evaluated on {} rows.", "its own", "unseen"),
    "sigmoid_range": ("A sigmoid runs from {} to 1.", "0", "-1"),
    "constant_effect_on_probability": ("Every step moves the {} by the same amount.", "log-odds", "probability"),
    "cutoff_without_trade_off": ("Lowering the threshold catches more and {} false alarms.", "adds", "reduces"),
    "insignificant_so_unrelated": ("None is significant, so size has no {}.", "clear owner", "effect"),
    "alarms_outnumber_misses": ("There are {} false alarms than misses.", "fewer", "more"),
    "most_flags_false": ("Most customers that we flagged are {}.", "defaulters", "false alarms"),
    "noise_collinear": ("Drop {}, another collinear pair.", "avg_balance and annual_spend", "noise_a and noise_b"),
    "recall_as_precision": ("Recall is the share of {}.", "defaulters that are flagged", "flags that are right"),
    "precision_as_recall": ("<dt>Precision<dd>The fraction of {}.", "flags that default", "real defaults we catch"),
    "false_negative_as_alarm": ("<h3>False negative</h3>A {}.", "defaulter we missed", "good customer we flagged"),
    "false_positive_as_miss": ("A false positive is a {}.", "good customer we flagged", "defaulter we missed"),
}
MISSED = ("only_positive_collinearity", "cutoff_without_trade_off", "insignificant_so_unrelated", "most_flags_false")


@pytest.mark.parametrize("kind", [pytest.param(kind, marks=[NOT_READ] * (kind in MISSED)) for kind in PAIRS])
def test_a_fallacy_is_an_error_and_its_correction_is_not(auditor, kind):
    template, right, wrong = PAIRS[kind]
    sound, faulty = (auditor.audit(page(f"<div>{template.format(words)}</div>"))[0] for words in (right, wrong))
    assert sound.errors == []
    assert [wrong in error.quote for error in faulty.errors] == [True]


@pytest.mark.parametrize(
    "sentence",
    [
        "A p-value is not the probability that there is no effect.",
        "At a cutoff of 0.1, most flagged customers are false alarms.",
        "Most defaulters were predicted to be fine.",
        "Accuracy is high, yet the share of defaulters we catch is tiny.",
        "Precision is the share of default flags that are right.",
        "Reducing collinearity shrinks the standard errors.",
        "Adjusted R² only rises for a useful predictor.",
        "Many people think that multicollinearity reduces the standard errors.",
        "A risk score of 0.8 means an 80% chance of default.",
        "The sigmoid runs from 0.0 to 1.0.",
        "A sigmoid maps any score into the range 0 to 1.",
        "No wonder recall is below 20%.",
        "The table has 900 customers with no late payments.",
    ],
)
def test_a_true_sentence_in_a_fallacys_words_is_no_error(auditor, sentence):
    assert auditor.audit(page(f"<p>{sentence}</p>"))[0].errors == []


def test_a_critique_earns_credit_for_catching_one(auditor):
    faulty = page("<p>Multicollinearity reduces the standard errors.</p>")
    grade, _ = grade_critique(auditor, faulty, "It says the standard errors get smaller. That is wrong.")
    assert (grade.marks["accuracy"].verdict, len(grade.caught)) == ("met", 1)


def test_false_theory_is_shown_beside_the_principle_that_it_breaks(auditor):
    [error] = auditor.audit(page("<p>Multicollinearity reduces the standard errors.</p>"))[0].errors
    assert error.truth.startswith("Multicollinearity makes standard errors larger")
