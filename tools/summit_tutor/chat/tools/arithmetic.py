"""Tools that work on numbers that the student gives."""

import re
from typing import Literal

from summit_tutor.chat.replies import Block, Code, Grid
from summit_tutor.chat.request import Request
from summit_tutor.chat.screen import Screen
from summit_tutor.chat.sums import sum_in, worked_out
from summit_tutor.chat.tools.registry import Arguments, tool
from summit_tutor.claims import Value
from summit_tutor.modeling import Chance, Change, Estimand, compute, format_figure, notebook_code

Scale = Literal["probability", "odds", "log_odds"]
_SCALES: dict[str, Scale] = {"probability": "probability", "odds": "odds", "log": "log_odds"}
_ODDS_AS_A_PAIR = re.compile(r"\b(\d{1,6}) ?(?:to|:) ?(\d{1,6})\b")


def _on_its_scale(value: Value, request: Request) -> tuple[float, Scale]:
    """A percentage is a probability, and only log-odds can be negative."""
    figure = value.figure
    if figure.mark in ("percent", "fraction") or (figure.whole and value.scale != "odds"):
        return figure.share, "probability"
    if (pair := _ODDS_AS_A_PAIR.search(request.text)) and float(pair[1]) == figure.value and float(pair[2]):
        return figure.value / float(pair[2]), "odds"
    is_a_score = figure.sign < 0 or "score" in request.text.lower().split()
    scale = "log_odds" if is_a_score else _SCALES.get(value.scale) or request.last.get("scale")
    if scale is None or scale not in _SCALES.values():
        raise request.unclear("which_value")
    return figure.value * (figure.sign or 1), scale


def _to_convert(request: Request) -> Arguments:
    given = request.values("prediction") or [
        v for i, v in request.parsed.values.items() if i in request.tokens and not v.figure.in_words
    ]
    if not given:
        screen, last = request.screen, request.screen.memory.last_call
        fit = (
            screen.fit_of(last.arguments["formula"], last.arguments.get("family"))
            if last and last.name == "predict"
            else None
        )
        if last and last.name == "convert":
            return last.arguments
        if fit and fit.family == "logit":
            return {"value": compute(fit, Estimand("prediction", at=screen.memory.case)), "scale": "probability"}
        raise request.unclear("which_value")
    if request.parsed.passage.find(request.tokens, "COEF") and not given[0].figure.mark:
        return {"value": given[0].figure.value * (given[0].figure.sign or 1), "scale": "coefficient"}
    value, scale = _on_its_scale(given[0], request)
    return {"value": value, "scale": scale}


@tool("Convert between probability, odds and log-odds", _to_convert, then=("conversion_formulas", "odds", "log_odds"))
def convert(screen: Screen, value: float, scale: Scale | Literal["coefficient"]) -> list[Block]:
    """Show a probability, odds or log-odds on all three scales, or a logit's coefficient as an odds ratio.

    The sigmoid of z converts log-odds.
    """
    if scale == "coefficient":
        return [screen.say("tools.ratio_of_coefficient"), *calculate(screen, f"exp({value})")]
    chance: Chance = getattr(Chance, f"from_{scale}")(value)
    return [
        screen.say("tools.on_three_scales", chance=chance, scale=scale),
        Grid(
            rows=[
                ["probability", "odds", "log-odds"],
                [format_figure(v) for v in (chance.probability, chance.odds, chance.log_odds)],
            ]
        ),
        Code(text=notebook_code.for_chance(scale, value)),
    ]


def _start_and_ratio(request: Request) -> Arguments:
    """With no ratio given, it is that of the column in question."""
    screen, starts = request.screen, request.values("prediction", "start")
    if not starts and "probability" not in request.last:
        raise request.unclear("which_value")
    value, scale = _on_its_scale(starts[0], request) if starts else (request.last["probability"], "probability")
    steps = next((step.figure.value for step in request.values("step")), 1) * (-1 if request.parts("go_down") else 1)
    ratio = next((each.figure.value for each in request.values("ratio")), request.last.get("ratio"))
    if ratio is None:
        fit = screen.fit("event")
        columns = [*request.pointed_at, *screen.memory.columns, screen.column_in_focus(), *fit.spec.predictors]
        column = next(column for column in columns if column in fit.spec.predictors)
        ratio = compute(fit, Estimand("effect", column, change=Change(add=1), scale="odds_ratio"))
    probability = getattr(Chance, f"from_{scale}")(value).probability
    return {"probability": round(probability, 8), "ratio": round(worked_out(f"{ratio} ** {steps}"), 6)}


@tool(
    "What does the ratio do to a probability of 20%?",
    _start_and_ratio,
    then=("odds_are_not_probability", "uneven_steps"),
)
def apply_ratio(screen: Screen, probability: float, ratio: float) -> list[Block]:
    """What a probability becomes when its odds are multiplied by a ratio."""
    before = Chance.from_probability(probability)
    after = Chance.from_odds(before.odds * ratio)
    rows = [
        [name, format_figure(c.probability), format_figure(c.odds)]
        for name, c in (("before", before), ("after", after))
    ]
    return [
        screen.say("tools.after_ratio", before=before, after=after, ratio=ratio),
        Grid(rows=[["", "probability", "odds"], *rows]),
        Code(text=notebook_code.for_chance("probability", probability, ratio)),
    ]


def _sum(request: Request) -> Arguments:
    if (expression := sum_in(request.text)) is None:
        raise request.unclear("which_sum")
    return {"expression": expression}


@tool("Work out a sum", _sum)
def calculate(screen: Screen, expression: str) -> list[Block]:
    """Work out arithmetic with + - * / ** and exp, log, log10 and sqrt."""
    code = f"from math import exp, log, log10, sqrt\n\nprint({expression})"
    return [screen.say("tools.worked_out", expression=expression, value=worked_out(expression)), Code(text=code)]
