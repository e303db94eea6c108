"""The fits that a page or a critique is held against. A page speaks of all of a lab's models at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from summit_tutor.claims import Claim, Facts, Finding, ParsedClaim, rule_on
from summit_tutor.course import Course, Exercise, Pin
from summit_tutor.modeling import Family

Pins = Mapping[str, Pin]  # by model
_HEAD_START = 2  # for the usual fit, so that one planted error cannot make a page about another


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

    def with_pins(self, course: Course, exercise: Exercise, pins: Pins) -> "LabFits":
        models = exercise.explainer.models if exercise.explainer else ()
        more = (course.facts(course.exercise_on(model), pins[model]) for model in models if model in pins)
        known = [(facts.fit, facts.examples) for facts in self.facts]
        return LabFits((*self.facts, *(replace(f, focus=None) for f in more if (f.fit, f.examples) not in known)))

    def judge(self, claim: Claim) -> Finding | None:
        """True of any fit is true."""
        return min(self.by_family(claim).values(), key=kindness, default=None)

    def by_family(self, claim: Claim) -> dict[Family, Finding]:
        """The kindest finding from the fits of each family that the claim can be about."""
        found: dict[Family, Finding] = {}
        for facts in self.facts:
            known = found.get(facts.fit.family)
            if not (known and known.verdict == "met") and (finding := self._worst(claim, facts)):
                found[facts.fit.family] = min(known or finding, finding, key=kindness)
        return found

    def _worst(self, claim: Claim, facts: Facts) -> Finding | None:
        """A claim may have several findings on one fit. Only a fit with collinear columns can speak of them."""
        is_beside_the_point = not facts.cluster and any(other.cluster for other in self.facts)
        found = [f for f in claim.judge(facts) if not (is_beside_the_point and f.fact.startswith("cluster"))]
        return min(found, key=lambda finding: not finding.is_false_as_read, default=None)


def kindness(finding: Finding) -> tuple[int, bool]:
    """The right number on an unstated scale is nearer the truth than a wrong one, and a known slip explains itself."""
    is_near = finding.verdict == "unsure" and finding.partial and finding.fact == "odds_ratio"
    rank = 0 if finding.verdict == "met" else 1 if is_near and not finding.is_false_as_read else 3
    return (2 if finding.is_false_as_read else rank), not finding.misconceptions


def _confirmed(claims: Sequence[Claim], facts: Facts) -> int:
    meanings = (claim.meaning for claim in claims if isinstance(claim, ParsedClaim) and claim.source.figure)
    return sum(bool(ruling.true) for meaning in meanings for ruling in rule_on(meaning, facts))
