"""Sorts a critique's objections into catches, false accusations, and those that staff must settle."""

from dataclasses import dataclass, field

from summit_tutor.grading.explainers.fits import LabFits
from summit_tutor.grading.explainers.objections import Objection
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.signs import chance_of
from summit_tutor.grading.explainers.statements import Audit, Statement
from summit_tutor.grading.explainers.targets import Targets

_MOST_OBJECTIONS = 40
_MAY_ACCUSE, _SURELY_ACCUSES = 0.6, 0.8
_ENOUGH_TO_CREDIT, _ALL_BUT_RULED_OUT = 0.78, 0.08  # the chance that the student is right


@dataclass
class Accusations:
    caught: dict[Statement, str] = field(default_factory=dict)  # with the words that catch each
    false: list[str] = field(default_factory=list)
    unsettled: list[str] = field(default_factory=list)  # about something that neither the audit nor the fits settle
    in_doubt: list[Statement] = field(default_factory=list)  # what those are about, where that is known

    def add(self, objection: Objection) -> None:
        accuses = chance_of(objection.signs_of_accusing(), "accuses")
        is_right, target = _chance_of_being_right(objection), objection.likely_target
        needed = _MAY_ACCUSE if target and target.is_ruled else _SURELY_ACCUSES
        if is_right > _ENOUGH_TO_CREDIT and (errors := _errors_shown(objection)):
            self.caught |= dict.fromkeys(errors, objection.quote)
        elif is_right < _ALL_BUT_RULED_OUT and accuses > needed and objection.was_checked:
            self.false.append(objection.quote)
        elif accuses > _MAY_ACCUSE:
            self.unsettled.append(objection.quote)
            self.in_doubt += [target] if target else []


def weigh_accusations(critique: Critique, audit: Audit, fits: LabFits) -> Accusations:
    accusations = Accusations()
    for objection in objections_in(critique, audit, fits):
        accusations.add(objection)
    return accusations


def objections_in(critique: Critique, audit: Audit, fits: LabFits) -> list[Objection]:
    if not critique.objections:
        return []
    targets = Targets(audit.statements, fits.facts[0].vocabulary)
    places = critique.objections[:_MOST_OBJECTIONS]
    return [Objection(critique, tokens, targets.chances(critique, tokens), fits) for tokens in places]


def _chance_of_being_right(objection: Objection) -> float:
    target = objection.likely_target
    if target and target.is_ruled:
        return target.chance_false
    return 1 if objection.truth_as_reported else chance_of(objection.signs_of_being_right(), "is_right")


def _errors_shown(objection: Objection) -> list[Statement]:
    """What the audit found, what it only suspected, or what it overlooked."""
    if faults := objection.faults_meant:
        return [s if s.status == "wrong" else s.model_copy(update={"status": "wrong"}) for s in faults]
    target, truth = objection.likely_target, objection.truth_as_reported
    return [target.model_copy(update={"status": "wrong", "truth": truth})] if target and truth else []
