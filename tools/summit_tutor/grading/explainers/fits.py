"""The fits that a page or a critique is held against. A page speaks of all of a lab's models at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from summit_tutor.claims import Claim, Facts, Finding
from summit_tutor.claims.text.figures import Figure
from summit_tutor.course import Course, Exercise, Pin
from summit_tutor.modeling import Family

Pins = Mapping[str, Pin]  # by model
CELLS = ("caught", "missed", "false_alarms", "cleared", "flagged")
_HEADLINES = ("r2", "unexplained", "base_rate", "non_event_rate", "recall", "miss_rate", "accuracy")
_HEAD_START = 2  # for the usual fit, so that one planted error cannot make a page about another
_ABOUT_A_TERM = ("slope", "odds_ratio", "log_odds", "marginal_effect", "direction", "statistic", "not_established")


@dataclass(frozen=True)
class LabFits:
    facts: tuple[Facts, ...]

    @classmethod
    def of(cls, course: Course, exercise: Exercise, pins: Pins, claims: Sequence[Claim] = ()) -> "LabFits":
        """Where no model is pinned, the allowed fit that suits the claims best stands for it."""
        chosen: list[Facts] = []
        for model in exercise.explainer.models if exercise.explainer else ():
            user = course.exercise_on(model)
            allowed = [course.facts(user, pins[model])] if model in pins else course.allowed_facts(user)
            if allowed[0].baseline:  # a page may set several prunings side by side
                chosen += dict.fromkeys([*allowed, *course.allowed_facts(user)])
            elif len(allowed) == 1:
                chosen += allowed
            else:
                chosen.append(
                    max(allowed, key=lambda facts: _confirmed(claims, facts) + _HEAD_START * (facts is allowed[0]))
                )
        return cls(tuple(replace(facts, focus=None) for facts in chosen))

    def unpruned(self) -> "LabFits":
        return LabFits(tuple(facts for facts in self.facts if facts.baseline is None))

    def has_headline(self, figure: Figure, family: Family | None) -> bool:
        """Whether it is one of the shares that every page quotes of that family, whatever it has been taken for."""
        shares = [s for facts in self.facts if family in (None, facts.fit.family) for s in measured(facts, *_HEADLINES)]
        cutoffs = [] if figure.hedged else [facts.cutoff for facts in self.facts if facts.confusion]
        return any(map(figure.matches_share, [*cutoffs, *shares]))

    def has_detail(self, figure: Figure) -> bool:
        """Whether it is a count from the confusion matrix, its precision, or an example's probability."""
        for facts in (facts for facts in self.facts if facts.confusion):
            shares = [*measured(facts, "precision"), *facts.predictions.values()]
            counts = measured(facts, *CELLS, "rows", "events", "non_events")
            counts += [facts.fit.n - sum(measured(facts, "flagged")), sum(measured(facts, "caught", "cleared"))]
            if any(map(figure.matches_share, shares)) or (not figure.is_share and figure.value in counts):
                return True
        return False

    def judge(self, claim: Claim, said: Family | None, nearby: Family | None) -> Finding | None:
        """True of any fit is true. `said` is the family that the sentence speaks of, and `nearby` its section's."""
        found = [
            (facts.fit.family, finding)
            for facts in self.facts
            for finding in self._worst(claim, facts)
            if said in (None, facts.fit.family) or finding.fact not in _ABOUT_A_TERM
        ]
        if found and found[0][1].fact == "causation" and found[0][1].misconceptions:
            return replace(found[0][1], verdict="wrong")  # it costs an answer nothing, but a page must not teach it
        found.sort(key=lambda pair: (_rank(pair[1]), pair[0] != (said or nearby) and pair[1].fact in _ABOUT_A_TERM))
        return found[0][1] if found else None

    def _worst(self, claim: Claim, facts: Facts) -> list[Finding]:
        """A claim may have several findings on one fit. Only a fit with collinear columns can speak of them."""
        is_beside_the_point = not facts.cluster and any(other.cluster for other in self.facts)
        found = [f for f in claim.judge(facts) if not (is_beside_the_point and f.fact.startswith("cluster"))]
        return sorted(found, key=lambda finding: not finding.is_false_as_read)[:1]


def _rank(finding: Finding) -> int:
    """The right number on an unstated scale is nearer the truth than a wrong one."""
    is_near = finding.verdict == "unsure" and finding.partial and finding.fact == "odds_ratio"
    return 1 if is_near else {"met": 0, "wrong": 2}.get(finding.verdict, 3)


def _confirmed(claims: Sequence[Claim], facts: Facts) -> int:
    return sum(finding.verdict == "met" for claim in claims if claim.source.figure for finding in claim.judge(facts))


def measured(facts: Facts, *quantities: str, cutoff: float | None = None) -> list[float]:
    """The values of those that apply to this fit."""
    return [value for name in quantities if (value := facts.measure(name, cutoff)) is not None]
