"""Checks a student's reply to one small question of a walk-through."""

import re

from summit_tutor.claims import Facts
from summit_tutor.claims.text.passage import parse_passage
from summit_tutor.claims.text.phrases import longest_in
from summit_tutor.course import WalkStep
from summit_tutor.modeling import Estimand, quantity_named, value_of


def is_right(step: WalkStep, reply: str, allowed: list[Facts]) -> bool:
    if step.figure:
        figures = parse_passage(reply, allowed[0].vocabulary).figures.values()
        values = [value for facts in allowed for value in _values(step.figure, facts) if value is not None]
        return len(figures) <= 3 and any(
            f.matches(v) or (v < 1 and f.matches_share(v)) for f in figures for v in values
        )
    focus = allowed[0].fit.term(allowed[0].focus or "")
    affirmed = re.sub(r"(?i)\b(?:not|never|isn'?t|rather than)\b[^,.;]*", "", reply)
    return bool(longest_in(affirmed, step.words or step.words_for_sign["down" if focus and focus.coef < 0 else "up"]))


def _values(figure: str, facts: Facts) -> list[float | None]:
    """Those that are right for a step. It names a quantity, of the focus if of a term, or one of the exercise's own."""
    fit, focus = facts.fit, facts.fit.term(facts.focus or "")
    match figure:
        case "any_coefficient":
            return [value_of(fit, Estimand("coef", term=term.name)) for term in fit.slopes if term is not focus]
        case "cluster_coefficient":
            return [value_of(fit, Estimand("coef", column)) for column in facts.cluster]
        case "adjusted_before" | "adjusted_after":
            which = facts.baseline if figure == "adjusted_before" else fit
            return [value_of(which, Estimand("adj_r2"))] if which else []
        case "correlation":
            return [max((abs(r) for _, _, r in facts.collinear), default=None)]
        case "cluster_size":
            return [len(facts.cluster)]
        case "predictor_count":
            return [len(fit.spec.predictors)]
        case "larger_prediction":
            return [max(facts.predictions.values(), default=None)]
    if figure in facts.examples:
        return [facts.predictions[figure]]
    quantity = quantity_named(figure)
    return [value_of(fit, Estimand(quantity.id, facts.focus, cutoff=facts.cutoff))] if quantity else []
