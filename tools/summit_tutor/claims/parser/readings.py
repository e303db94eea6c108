"""From the network's chances for each unit to the likeliest meaning of each claim, and the rivals of that meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import numpy as np

from summit_tutor.claims.meaning import Meaning, Referent, Value
from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.inputs import Unit
from summit_tutor.claims.parser.network import UnitChances
from summit_tutor.claims.parser.schema import Schema
from summit_tutor.claims.parser.spans import Span
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.text.units import unit_of_figure, unit_of_token

_WORTH_WEIGHING, _IN_A_GROUP = 0.04, 0.25
_BOUNDS = {"point": None, "above": "at_least", "below": "at_most"}
_FIGURE_TRAITS = ("form", "scale", "direction", "change", "polarity")
_SUPPORTING = ("none", "step", "input", "start", "confidence", "alpha", "cutoff")  # roles that claim nothing

Options = list[tuple[Any, float]]  # the likeliest first


@dataclass(frozen=True)
class Mention:
    tokens: range
    referents: tuple[Referent, ...]
    foreignness: float  # the chance that it stands for something outside the table


@dataclass(frozen=True)
class Reading:
    """A claim as the network reads it."""

    tokens: range  # its figure, or its statement
    meaning: Meaning
    rivals: tuple[tuple[Meaning | None, float], ...]  # each differs in one choice; None is no claim at all


@dataclass(frozen=True)
class Window:
    """The units of some tokens: the mentions, then the figures, then the statements."""

    tokens: Sequence[Token]
    units: Sequence[Unit]
    spans: Sequence[Span]  # of the statements
    mention_count: int
    chances: UnitChances
    schema: Schema
    _known: dict[int, Options] = field(default_factory=dict)  # the referents of each mention

    def mentions(self) -> list[Mention]:
        return [
            Mention(self.units[i].tokens, self._referents(i)[0][0], float(self.chances.links[i, 0]))
            for i in range(self.mention_count)
        ]

    def figures(self) -> range:
        return range(self.mention_count, len(self.units) - len(self.spans))

    def value(self, unit: int) -> Value:
        position = self.units[unit].tokens.start
        columns = [subject.column for subject in self._subjects(unit)[0][0]]
        return Value(
            self._figure(unit),
            role=self._trait(unit, "role")[0][0],
            form=self._trait(unit, "form")[0][0],
            unit=unit_of_figure(self.tokens, position),
            column=next(iter(columns), None),
        )

    def readings(self) -> Iterator[Reading]:
        for unit in self.figures():
            roles = [(None if role in _SUPPORTING else role, chance) for role, chance in self._trait(unit, "role")]
            if roles[0][0]:
                yield self._reading(unit, roles, self._figure_choices(unit))
        for unit, span in enumerate(self.spans, start=self.figures().stop):
            doubt = 1 - span.confidence - sum(chance for _, chance in span.rivals)
            kinds = [(span.kind, span.confidence), *span.rivals, (None, max(doubt, 0))]
            yield self._reading(unit, kinds, {"change": self._trait(unit, "change")})

    def _reading(self, unit: int, kinds: Options, choices: dict[str, Options]) -> Reading:
        choices |= {
            "subjects": self._subjects(unit),
            "response": self._named(unit, "y"),
            "versus": self._named(unit, "vs"),
            "start": self._valued(unit, "from"),
            "end": self._valued(unit, "to"),
            "groups": self._groups(unit),
            "conditions": self._conditions(unit),
        }
        best = Meaning(kinds[0][0], **{name: options[0][0] for name, options in choices.items()})
        rivals = [(kind and replace(best, kind=kind), chance) for kind, chance in kinds[1:]]
        rivals += [
            (replace(best, **{name: v}), chance) for name, options in choices.items() for v, chance in options[1:]
        ]
        return Reading(self.units[unit].tokens, best, tuple(rivals))

    def _figure_choices(self, unit: int) -> dict[str, Options]:
        figure, bare_step = self._figure(unit), self._bare_step(unit)
        return {
            **{name: self._trait(unit, name) for name in _FIGURE_TRAITS},
            "stage": self._trait(unit, "stage")[:1],
            "figure": [(replace(figure, bound=_BOUNDS[b]), chance) for b, chance in self._trait(unit, "bound")],  # type: ignore[arg-type]
            "unit": [(unit_of_figure(self.tokens, self.units[unit].tokens.start), 1)],
            "step": [(step or bare_step, chance) for step, chance in self._valued(unit, "step")],
        }

    def _figure(self, unit: int) -> Figure:
        figure = self.tokens[self.units[unit].tokens.start].figure
        assert figure is not None
        return figure

    def _trait(self, unit: int, name: str) -> Options:
        return _options(labels.TRAITS[name], self.chances.traits[name][unit])

    def _referents(self, mention: int) -> Options:
        """Each option is a tuple, since one mention may name several columns."""
        if mention not in self._known:
            self._known[mention] = self._linked(mention)
        return self._known[mention]

    def _linked(self, mention: int) -> Options:
        links, states = self.chances.links[mention], self._trait(mention, "state")
        things = [Referent(special=name) for name in labels.SPECIAL_REFERENTS]
        things += [Referent(entry.column, entry.side, entry.level) for entry in self.schema.entries]
        options = [((thing,), chance) for thing, chance in _options(things, links)]
        if self._trait(mention, "number")[0][0] == "several" and options[0][0][0].column:
            likely = (thing for (thing,), chance in options if thing.column and chance > _IN_A_GROUP * options[0][1])
            options = [(tuple(likely), 1)]
        stated = [
            (tuple(replace(thing, state=state) for thing in named), chance * state_chance)
            for (named, chance), (state, state_chance) in product(options, states)
        ]
        return stated[:1] + [option for option in stated[1:] if option[1] > _WORTH_WEIGHING]

    def _named(self, unit: int, argument: str) -> Options:
        pointed = self.chances.singles[unit, labels.SINGLE_ARGUMENTS.index(argument)]
        totals: dict[Referent | None, float] = {None: float(1 - pointed[1 : self.mention_count + 1].sum())}
        for mention in np.flatnonzero(pointed[1 : self.mention_count + 1] > _WORTH_WEIGHING / 4).tolist():
            for (referent, *_), chance in self._referents(mention):
                totals[referent] = totals.get(referent, 0) + float(pointed[mention + 1]) * chance
        return _options(list(totals), np.array(list(totals.values())))

    def _valued(self, unit: int, argument: str) -> Options:
        pointed = self.chances.singles[unit, labels.SINGLE_ARGUMENTS.index(argument)]
        others = [other for other in self.figures() if other != unit]
        chances = pointed[[other + 1 for other in others]]
        options = _options([None, *others], np.array([1 - chances.sum(), *chances]))
        return [(None if other is None else self.value(other), chance) for other, chance in options]

    def _sets(self, unit: int, argument: str, among: range) -> Options:
        """The likeliest set of units for a plural argument, and those that differ from it by one."""
        chances = self.chances.plurals[unit, labels.PLURAL_ARGUMENTS.index(argument)]
        ranked = sorted((i for i in among if i != unit and chances[i] > _WORTH_WEIGHING), key=lambda i: -chances[i])
        chosen = [i for i in ranked if chances[i] > 0.5] or ranked[: int(sum(chances[ranked]) > 0.5)]
        options: Options = [(chosen, 1)]
        options += [([j for j in chosen if j != i], float(1 - chances[i])) for i in chosen]
        for other in (i for i in ranked if i not in chosen):
            options.append(
                ([other] if len(chosen) == 1 and argument == "x" else [*chosen, other], float(chances[other]))
            )
        return options[:1] + [option for option in options[1:] if option[1] > _WORTH_WEIGHING]

    def _referent_sets(self, unit: int, argument: str) -> Options:
        def likeliest(mentions: list[int]) -> list[tuple[Referent, ...]]:
            return [self._referents(mention)[0][0] for mention in mentions]

        sets = self._sets(unit, argument, range(self.mention_count))
        options, best = [(likeliest(mentions), chance) for mentions, chance in sets], likeliest(sets[0][0])
        for place, mention in enumerate(sets[0][0]):
            options += [([*best[:place], other, *best[place + 1 :]], p) for other, p in self._referents(mention)[1:]]
        return [(tuple(dict.fromkeys(r for named in option for r in named)), chance) for option, chance in options]

    def _subjects(self, unit: int) -> Options:
        return self._referent_sets(unit, "x")

    def _groups(self, unit: int) -> Options:
        return self._referent_sets(unit, "at")

    def _conditions(self, unit: int) -> Options:
        return [(tuple(map(self.value, units)), chance) for units, chance in self._sets(unit, "at", self.figures())]

    def _bare_step(self, unit: int) -> Value | None:
        """A unit with no numeral stands for one of it: "each extra week", "per point"."""
        subjects = self._sets(unit, "x", range(self.mention_count))[0][0]
        if not subjects:
            return None
        named = self.units[subjects[0]].tokens
        for i in sorted(
            range(max(named.start - 5, 0), min(named.stop + 2, len(self.tokens))), key=lambda i: abs(i - named.start)
        ):
            is_counted = any(unit_of_figure(self.tokens, j) for j in range(max(i - 2, 0), i) if self.tokens[j].figure)
            if (found := unit_of_token(self.tokens[i])) and not is_counted:
                return Value(Figure(1), "step", unit=found.name)
        return None


def _options(values: Sequence[Any], chances: np.ndarray) -> Options:
    order = np.argsort(-chances).tolist()
    return [(values[i], float(chances[i])) for i in order if i == order[0] or chances[i] > _WORTH_WEIGHING]
