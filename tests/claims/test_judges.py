"""The judges alone, on meanings that no network has read. Each true figure comes from statsmodels."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from summit_tutor.claims import (
    ROLES,
    STATEMENTS,
    SUPPORTING,
    Facts,
    Meaning,
    ParsedClaim,
    Referent,
    Source,
    Value,
    vocabulary_of,
)
from summit_tutor.claims.paraphrase import WORDINGS, paraphrase
from summit_tutor.claims.text.figures import Figure
from summit_tutor.modeling import describe_result

random = np.random.default_rng(5)
N = 600
SHOPS = pd.DataFrame(
    {
        "area": random.uniform(20, 200, N),
        "staff": random.integers(1, 12, N),
        "chain": random.choice(["No", "Yes"], N),
        "zone": random.choice(["east", "north", "west"], N),
    }
)
IS_CHAIN = SHOPS.chain == "Yes"
SHOPS["takings"] = np.exp(1 + 0.7 * np.log(SHOPS.area) + 0.08 * SHOPS.staff + random.normal(0, 0.2, N))
SHOPS["wait_days"] = 9 + 0.4 * SHOPS.staff * (1 + IS_CHAIN) - 0.002 * (SHOPS.area - 90) ** 2 + random.normal(size=N)
SHOPS["thefts"] = random.poisson(np.exp(0.1 * SHOPS.staff + 0.5 * (SHOPS.zone == "west")))
SHOPS["closed"] = np.where(random.random(N) < 1 / (1 + np.exp(-1 + 0.4 * SHOPS.staff - IS_CHAIN)), "Yes", "No")

LOGS = smf.ols("np.log(takings) ~ np.log(area) + staff", SHOPS).fit()
CURVED = smf.ols("wait_days ~ staff * chain + area + I(area**2)", SHOPS).fit()
COUNTS = smf.poisson("thefts ~ staff + C(zone, Treatment('north'))", SHOPS).fit(disp=0)
# statsmodels takes the first level of a text outcome, here "No", as the event.
MIRRORED = smf.glm("closed ~ staff + chain", SHOPS, family=sm.families.Binomial()).fit()
AREA, STAFF, CHAIN, CLOSED = map(Referent, ["area", "staff", "chain", "closed"])
WEST, EAST = (Referent("zone", "level", level) for level in ("west", "east"))
OF_ZONE = {name: COUNTS.params[f"C(zone, Treatment('north'))[T.{name}]"] for name in ("west", "east")}
STAFF_IN_CHAINS = CURVED.params["staff"] + CURVED.params["staff:chain[T.Yes]"]
CLOSING = np.exp(-MIRRORED.params)


def written(value, **traits):
    return replace(Figure.of_numeral(f"{value:.4g}"), **traits)


def given(value, role, column=None, **traits):
    return Value(written(value, **traits), role, column=column)


def findings(result, meaning, rivals=()):
    fit = describe_result(result)
    return list(ParsedClaim(Source("", 0), meaning, rivals).judge(Facts(fit, vocabulary_of(fit))))


def verdict(result, meaning, rivals=()):
    return findings(result, meaning, rivals)[0].verdict


TEN_PERCENT = Value(written(10, mark="percent"), "step", "percent")
FIGURES = {
    "elasticity": (LOGS, LOGS.params["np.log(area)"], {"kind": "elasticity", "subjects": (AREA,)}),
    "percent step": (
        LOGS,
        100 * (1.1 ** LOGS.params["np.log(area)"] - 1),
        {"subjects": (AREA,), "form": "percent", "step": TEN_PERCENT},
    ),
    "log-level": (LOGS, 100 * np.expm1(LOGS.params["staff"]), {"subjects": (STAFF,), "form": "percent"}),
    "slope in a group": (CURVED, STAFF_IN_CHAINS, {"subjects": (STAFF,), "groups": (CHAIN,)}),
    "slope in hours": (CURVED, 24 * STAFF_IN_CHAINS, {"subjects": (STAFF,), "groups": (CHAIN,), "unit": "hour"}),
    "change in a slope": (
        CURVED,
        CURVED.params["staff:chain[T.Yes]"],
        {"subjects": (CHAIN,), "response": STAFF, "scale": "slope"},
    ),
    "turning point": (CURVED, -CURVED.params["area"] / 2 / CURVED.params["I(area ** 2)"], {"kind": "turning_point"}),
    "level against the reference": (COUNTS, np.exp(OF_ZONE["west"]), {"subjects": (WEST,), "form": "factor"}),
    "level against another": (
        COUNTS,
        np.exp(OF_ZONE["west"] - OF_ZONE["east"]),
        {"subjects": (WEST,), "versus": EAST, "form": "factor"},
    ),
    "prediction": (
        COUNTS,
        COUNTS.predict({"staff": [4], "zone": ["west"]})[0],
        {"kind": "prediction", "groups": (WEST,), "conditions": (given(4, "input", "staff"),)},
    ),
    "interval of a ratio": (
        COUNTS,
        np.exp(COUNTS.conf_int(0.1).loc["staff", 1]),
        {"kind": "ci_high", "subjects": (STAFF,), "beside": (given(90, "confidence", mark="percent"),)},
    ),
    "the event that is named": (
        MIRRORED,
        CLOSING["chain[T.Yes]"],
        {"subjects": (CHAIN,), "response": CLOSED, "form": "factor", "scale": "odds"},
    ),
    "two fewer": (
        MIRRORED,
        CLOSING["staff"] ** -2,
        {"subjects": (STAFF,), "response": CLOSED, "form": "factor", "scale": "odds", "change": "less"}
        | {"step": given(2, "step")},
    ),
    "F": (LOGS, LOGS.fvalue, {"kind": "f_stat"}),
    "likelihood ratio": (COUNTS, COUNTS.llr, {"kind": "chi2"}),
}


@pytest.mark.parametrize(
    ("factor", "polarity", "expected"), [(1, "asserted", "met"), (1.3, "asserted", "wrong"), (1, "denied", "wrong")]
)
@pytest.mark.parametrize("name", FIGURES)
def test_only_the_true_figure_is_met(name, factor, polarity, expected):
    result, value, fields = FIGURES[name]
    assert (
        verdict(result, Meaning(**{"kind": "effect"} | fields, figure=written(value * factor), polarity=polarity))
        == expected
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"unit": "minute"},
        {"unit": "dollar"},
        {"direction": "down"},
        {"form": "percent"},
        {"scale": "odds"},
        {"response": AREA},
        {"subjects": (Referent("staff", state="ever"),)},
        {"groups": (Referent("chain", "opposite"),)},
    ],
)
def test_a_true_figure_in_a_false_frame_is_wrong(fields):
    true = {"kind": "effect", "figure": written(STAFF_IN_CHAINS), "subjects": (STAFF,), "groups": (CHAIN,)}
    assert verdict(CURVED, Meaning(**true | fields)) == "wrong"


def test_a_ratio_cut_to_one_says_something_else():
    assert 1.05 < np.exp(COUNTS.params["staff"]) < 1.2
    assert verdict(COUNTS, Meaning("ratio", Figure(1), subjects=(STAFF,))) == "wrong"


def test_a_subject_outside_the_fit_is_never_met():
    meaning = Meaning("effect", written(CLOSING["staff"]), form="factor", scale="odds", response=CLOSED)
    assert verdict(MIRRORED, meaning) == "met"
    assert verdict(MIRRORED, replace(meaning, subjects=(Referent(special="other"),))) == "unsure"


def test_a_kinder_reading_holds_back_wrong_and_never_grants_met():
    true, false = (Meaning(kind, subjects=(STAFF,)) for kind in ("effect_up", "effect_down"))
    assert [verdict(LOGS, false, ((true, chance),)) for chance in (0.02, 0.49)] == ["wrong", "unsure"]


@pytest.mark.parametrize(
    ("result", "subject", "true", "false"),
    [
        (CURVED, AREA, "peaks", "bottoms_out"),
        (LOGS, AREA, "inelastic", "elastic"),
        (LOGS, AREA, "flattens", "steepens"),
        (CURVED, STAFF, "strengthens", "weakens"),
        (COUNTS, WEST, "effect_up", "effect_down"),
        (COUNTS, EAST, "not_established", "significant"),
        (CURVED, Referent(special="inter"), "significant", "not_established"),
    ],
)
def test_statements_in_words_are_computed(result, subject, true, false):
    found = [findings(result, Meaning(kind, subjects=(subject,)))[0] for kind in (true, false)]
    assert [(finding.verdict, finding.partial) for finding in found] == [("met", False), ("wrong", False)]


def test_every_claim_can_be_said_back():
    assert {*ROLES, *STATEMENTS} - {*SUPPORTING} <= WORDINGS.keys()
    meaning = Meaning("effect", written(2.5), form="factor", scale="probability", subjects=(STAFF,), response=CLOSED)
    assert paraphrase(meaning) == "a rise of 1 in staff multiplies the probability of closed by 2.5."
