"""From a window's choices to the likeliest meaning of each claim, and the rivals of that meaning."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from summit_tutor.claims.meaning import Meaning, Referent, Value
from summit_tutor.claims.parser.labels import ROLES_WITH_TRAIT, SUPPORTING
from summit_tutor.claims.parser.window import Options, Window
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.units import unit_taken_singly

_BOUNDS: dict[str, Literal["at_least", "at_most"]] = {
    "above": "at_least",
    "at_least": "at_least",
    "below": "at_most",
    "at_most": "at_most",
}
_OF_SEVERAL = ("corr", "p_value", "vif")  # roles in which one figure may be of several columns
_OF_ONE = (  # noqa: SIM905
    "bigger_effect biggest_effect flattens steepens peaks bottoms_out elastic inelastic proportional "
    "most_significant least_significant reference_level highest_group lowest_group"
).split()
_WHOLE_NUMBERS = ("rows", "events", "cost")
_SURE_OF_BOUND = 0.95
_OF_ANY_LINE = ("impossible_probability", "negative_is_real", "line_unbounded", "curve_bounded", "just_clip")
_BEFORE_NAME, _AFTER_NAME, _AFTER_FIGURE = 5, 3, 8  # tokens within which a bare unit is a step


@dataclass(frozen=True)
class LinkedMention:
    tokens: range
    referents: tuple[Referent, ...]
    foreignness: float  # the chance that it stands for something outside the table
    confidence: float  # in its referents
    part: str  # that it plays in a model that a request describes
    part_confidence: float = 1


@dataclass(frozen=True)
class ClaimOptions:
    """A claim as the network reads it."""

    tokens: range  # its figure, or its statement
    meaning: Meaning
    rivals: tuple[tuple[Meaning | None, float], ...]  # each differs in one choice; None is no claim at all


def mentions_of(window: Window) -> Iterator[LinkedMention]:
    for i in window.mentions:
        foreignness = sum(chance for named, chance in window.referents[i] if named[0].is_foreign)
        (referents, confidence), part = window.referents[i][0], window.trait(i, "part")[0]
        yield LinkedMention(window.units[i].tokens, referents, foreignness, confidence, *part)


def readings_of(window: Window) -> Iterator[ClaimOptions]:
    for unit in window.figures:
        roles = [(None if role in SUPPORTING else role, chance) for role, chance in window.trait(unit, "role")]
        if roles[0][0]:
            choices = _of_figure(window, unit) | _arguments(
                window, unit, has_one_subject=roles[0][0] not in _OF_SEVERAL
            )
            yield _reading(window.units[unit].tokens, roles, choices)
        elif window.values[unit].role == "none" and (name := window.name_beside(unit)):
            # The network passes over counts such as degrees of freedom, but a course may ask for one by name.
            meaning = Meaning("other_figure", window.values[unit].figure, things=(name,))
            yield ClaimOptions(window.units[unit].tokens, meaning, ((None, 0.5),))
    for unit, span in enumerate(window.spans, start=window.figures.stop):
        arguments = {} if span.kind in _OF_ANY_LINE else _arguments(window, unit, span.kind in _OF_ONE)
        choices = {"change": window.trait(unit, "change")} | arguments
        yield _reading(span.tokens, [(span.kind, span.confidence), *span.rivals, (None, 1 - span.confidence)], choices)


def _reading(tokens: range, kinds: Options, choices: dict[str, Options]) -> ClaimOptions:
    best = Meaning(kinds[0][0], **{name: options[0][0] for name, options in choices.items()})
    rivals = [(kind and replace(best, kind=kind), chance) for kind, chance in kinds[1:]]
    rivals += [(replace(best, **{name: v}), chance) for name, options in choices.items() for v, chance in options[1:]]
    return ClaimOptions(tokens, best, tuple(rivals))


def _arguments(window: Window, unit: int, has_one_subject: bool) -> dict[str, Options]:
    subjects = window.one_referent(unit, "x") if has_one_subject else window.some_referents(unit, "x")
    return {
        "subjects": [(named or (), chance) for named, chance in subjects],
        "response": [(named and named[0], chance) for named, chance in window.one_referent(unit, "y")],
        "versus": [(named and named[0], chance) for named, chance in window.one_referent(unit, "vs")],
        "start": window.one_value(unit, "from"),
        "end": window.one_value(unit, "to"),
        "groups": window.some_referents(unit, "at"),
        "conditions": window.some_values(unit, "at"),
        "things": window.some_things(unit),
    }


def _of_figure(window: Window, unit: int) -> dict[str, Options]:
    value = window.values[unit]
    return {
        **{name: window.trait(unit, name) for name, roles in ROLES_WITH_TRAIT.items() if value.role in roles},
        "polarity": window.trait(unit, "polarity"),
        "figure": [*_bounded(value.figure, window.trait(unit, "bound")), *_with_dots_for_thousands(value)],
        "unit": [(value.unit, 1)],
        "step": window.one_value(unit, "step"),
        "singly": [(_units_taken_singly(window, unit), 1)],
    }


def _with_dots_for_thousands(value: Value) -> Options:
    """Much of the world writes 1,540 as 1.540, which as a count or a cost is hardly a decimal."""
    may_be = value.role in _WHOLE_NUMBERS and math.isclose(value.figure.place, 0.001) and value.figure.value >= 1
    return [(value.figure.scaled(1000), 0.5)] if may_be else []


def _bounded(figure: Figure, bounds: Options) -> Options:
    """A bound is true of far more than a point, so one with no word such as "over" before it must be all but sure."""
    options = [(replace(figure, bound=_BOUNDS.get(bound)), chance) for bound, chance in bounds]
    is_doubtful = options[0][0].bound not in (None, figure.bound) and options[0][1] < _SURE_OF_BOUND
    return [(figure, 1), *options] if is_doubtful else options


def _units_taken_singly(window: Window, unit: int) -> tuple[str, ...]:
    """Those beside the name of what changes, the nearest first, and then those around the figure."""
    tokens, position = window.tokens, window.units[unit].tokens.start
    places = [*range(position + 1, position + _AFTER_FIGURE), *range(position - 1, position - _AFTER_FIGURE, -1)]
    if window.mentions:
        name = window.units[int(window.pointing(unit, "x")[window.mentions].argmax())].tokens
        places[:0] = sorted(
            range(name.start - _BEFORE_NAME, name.stop + _AFTER_NAME), key=lambda i: abs(i - name.start)
        )
    return tuple(filter(None, (unit_taken_singly(tokens, i) for i in places if 0 <= i < len(tokens))))
