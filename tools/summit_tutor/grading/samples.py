"""Right and wrong statements for a criterion, worded from the live fit."""

from dataclasses import dataclass
from functools import partial

from summit_tutor.claims import Facts
from summit_tutor.course import Course, Criterion
from summit_tutor.modeling import FAMILIES, Estimand, Term, value_of

# The facts about one term, each with the families that it is said of.
_OF_A_TERM = {"slope": {"ols"}, "odds_ratio": {"logit"}, "log_odds": {"logit"}, "marginal_effect": {"logit"}}
_OF_A_TERM |= {"direction": {*FAMILIES}, "not_established": {*FAMILIES}}


@dataclass(frozen=True)
class Samples:
    course: Course
    facts: Facts

    def right(self, criterion: Criterion) -> str | None:
        """None if the fit gives nothing to say about one of its facts."""
        if criterion.examples:
            return criterion.examples[0]
        parts = [
            next(filter(None, (self.on(f, criterion, True) for f in either)), "") for either in criterion.requirements
        ]
        return " ".join(parts) if all(parts) else None

    def wrong(self, criterion: Criterion) -> list[str]:
        false = (self.on(fact, criterion, False) for either in criterion.requirements for fact in either)
        return [*criterion.counterexamples, *filter(None, false)]

    def on(self, fact: str, criterion: Criterion, right: bool) -> str:
        say, fit = self.course.prompts.say, self.facts.fit
        if fact == "belongs":
            reasons = zip(fit.spec.predictors, (criterion.resembling or ("",)) * len(fit.spec.predictors), strict=False)
            return " ".join(say("samples.belongs", column=column, reason=reason) for column, reason in reasons) * right
        if fact not in _OF_A_TERM:
            return say("samples.about_the_model", fact=fact, facts=self.facts, right=right, value=self._value)
        if fit.family not in _OF_A_TERM[fact] or (term := self._term(fact, criterion)) is None:
            return ""
        reference = fit.levels.get(term.column or "", ("",))[0]
        about = {"term": term, "target": fit.spec.target, "reference": reference}
        return say("samples.about_a_term", fact=fact, right=right, value=partial(self._value, term=term.name), **about)

    def _value(self, quantity: str, term: str | None = None) -> float | None:
        return value_of(self.facts.fit, Estimand(quantity, term=term, cutoff=self.facts.cutoff))

    def _term(self, fact: str, criterion: Criterion) -> Term | None:
        """The plainest that the criterion allows."""
        allowed = [
            t for t in self.facts.fit.slopes if criterion.about in (None, t.column) and t.column != criterion.except_
        ]
        allowed = [term for term in allowed if self.facts.fit.is_per_unit(term)]
        allowed = [term for term in allowed if fact != "not_established" or not term.established]
        return min(allowed, key=lambda term: (term.level is not None, term.p_value), default=None)
