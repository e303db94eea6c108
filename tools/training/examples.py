"""Turns a marked-up line into what the network sees, and what it should say."""

from dataclasses import dataclass, field

import numpy as np
from corpus import Sample
from marks import Mark, column_key

from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.inputs import SORTS, Unit, token_hint, token_pieces
from summit_tutor.claims.parser.schema import Entry, schema_of
from summit_tutor.claims.text.passage import parse_passage

IGNORED, NO_ARGUMENT = -100, -1
_MENTION, _FIGURE, _STATEMENT, _NAME = range(len(SORTS))
_OPENING = 3  # tokens
_SAME_THING = 0.6  # a cosine at which another table's column may really be the one meant


@dataclass
class Link:
    unit: int
    evidence: np.ndarray
    right: list[int]  # among the special referents and then the entries; none if that is not known


@dataclass
class Example:
    genre: str
    setting: int  # examples with the same one may be joined into a longer text
    entry_vectors: np.ndarray
    pieces: list[tuple[int, ...]]  # of each token
    hints: list[int]
    sentence_numbers: np.ndarray
    kinds: np.ndarray  # for each token and kind: 1, 0, or -1 if that is not known
    edges: np.ndarray  # 1 where a mention begins and 2 inside one
    units: list[Unit] = field(default_factory=list)
    traits: list[list[int]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    singles: list[tuple[int, int, list[int]]] = field(default_factory=list)  # a unit, an argument, its right targets
    plurals: list[tuple[int, int, list[int], list[int]]] = field(default_factory=list)  # and those that do not matter

    @property
    def length(self) -> int:
        return sum(map(len, self.pieces))


class Labeller:
    def __init__(self, sample: Sample) -> None:
        self._sample, self._marked = sample, sample.marked
        self._passage = parse_passage(sample.marked.text, sample.vocabulary)
        self._schema = schema_of(sample.vocabulary)
        self._tokens = {mark: tokens for mark in self._marked.marks if (tokens := self._tokens_of(mark))}
        self._places: dict[Mark, int] = {}  # among the units
        self._in_names = {i for _, tokens in self._of_sort("name") for i in tokens}
        unmarked = {*labels.UNASSERTED, "ask_talk"}  # which may hold claims that have no marks
        self._unasserted = {i for mark, tokens in self._tokens.items() if set(mark.labels) & unmarked for i in tokens}

    def example(self) -> Example:
        tokens, vocabulary = self._passage.tokens, self._sample.vocabulary
        example = Example(
            genre=self._sample.genre,
            setting=id(self._schema.vocabulary),
            entry_vectors=self._schema.vectors,
            pieces=[token_pieces(token) for token in tokens],
            hints=[token_hint(token, vocabulary) for token in tokens],
            sentence_numbers=self._passage.sentence_numbers,
            kinds=self._kinds(),
            edges=self._edges(),
        )
        self._add_mentions(example)
        for mark, tokens_of_name in self._of_sort("name"):
            self._places[mark] = self._add(example, Unit(_NAME, tokens_of_name), {})
        claims = [*self._add_figures(example), *self._add_statements(example)]
        for place, mark in claims:
            self._add_arguments(example, place, mark)
        return example

    def _tokens_of(self, mark: Mark) -> range:
        inside = [i for i, t in enumerate(self._passage.tokens) if t.start < mark.end and mark.start < t.end]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def _of_sort(self, sort: str) -> list[tuple[Mark, range]]:
        return [(mark, tokens) for mark, tokens in self._tokens.items() if mark.sort == sort]

    def _kinds(self) -> np.ndarray:
        kinds = np.zeros((len(self._passage.tokens), len(labels.KINDS)), np.int8)
        kinds[list(self._unasserted), : len(labels.STATEMENTS)] = -1
        if self._sample.genre != "critiques":
            kinds[:, [labels.KINDS.index(kind) for kind in labels.REMARKS]] = -1
        if self._sample.genre != "requests":
            kinds[:, [labels.KINDS.index(kind) for kind in ("ask_talk", *labels.OPTIONS)]] = -1
        for mark, tokens in self._of_sort("statement"):
            for outer in set(mark.inside.labels if mark.inside else ()) & set(labels.STATEMENTS):
                kinds[tokens, labels.KINDS.index(outer)] = -1
            for kind in mark.labels:
                kinds[tokens, labels.KINDS.index(kind)] = 1
        self._part_objections(kinds)
        return kinds

    def _part_objections(self, kinds: np.ndarray) -> None:
        """A line that calls something wrong and has no brackets for objections teaches nothing about them."""
        whole, opening = map(labels.KINDS.index, labels.OBJECTING)
        objections = [tokens for mark, tokens in self._of_sort("statement") if "objection" in mark.labels]
        for tokens in objections:
            kinds[tokens[:_OPENING], opening] = 1
        if not objections and (kinds[:, labels.KINDS.index("calls_wrong")] == 1).any():
            kinds[:, [whole, opening]] = -1

    def _edges(self) -> np.ndarray:
        edges = np.zeros(len(self._passage.tokens), int)
        edges[list(self._in_names)] = IGNORED
        for _, tokens in self._of_sort("mention"):
            edges[tokens], edges[tokens.start] = 2, 1
        return edges

    def _add(self, example: Example, unit: Unit, traits: dict[str, str]) -> int:
        example.units.append(unit)
        example.traits.append([v.index(traits[k]) if k in traits else IGNORED for k, v in labels.TRAITS.items()])
        return len(example.units) - 1

    def _add_mentions(self, example: Example) -> None:
        mentions = self._of_sort("mention")
        evidence = self._schema.evidence([self._passage.tokens[t.start : t.stop] for _, t in mentions])
        for (mark, tokens), its_evidence in zip(mentions, evidence, strict=True):
            traits = mark.traits | {"number": "several" if len(mark.labels) > 1 else "one"}
            traits = {"part": "aside"} | traits if self._sample.genre == "requests" else traits
            self._places[mark] = self._add(example, Unit(_MENTION, tokens), traits)
            right = sorted({self._referent(key) for key in mark.labels})
            is_doubtful = right == [0] and mark.labels[0][0] != "o" and its_evidence[:, 0].max() > _SAME_THING
            example.links.append(
                Link(self._places[mark], its_evidence.astype(np.float16), [] if is_doubtful else right)
            )

    def _referent(self, key: str) -> int:
        if key in labels.SPECIAL_REFERENTS:
            return labels.SPECIAL_REFERENTS.index(key)
        names = [column.name for column in self._sample.table.columns if column.key == column_key(key)]
        if not names or self._sample.is_foreign:
            return 0
        level = key.partition(":")[2]
        exactly = Entry(names[0], "level", level) if level else Entry(names[0], "opposite" if "!" in key else "itself")
        entries = self._schema.entries
        if exactly.side == "opposite" and exactly not in entries and not self._sample.table.is_course:
            return 0  # the far end of a scale, which the column itself would give the wrong sign
        entry = next((entry for entry in (exactly, Entry(names[0])) if entry in entries), None)
        return 0 if entry is None else len(labels.SPECIAL_REFERENTS) + entries.index(entry)

    def _add_figures(self, example: Example) -> list[tuple[int, Mark]]:
        marks = {
            position: mark
            for mark, tokens in self._of_sort("figure")
            for position in [i for i in tokens if i in self._passage.figures][:1]
        }
        claims = []
        for position in sorted(self._passage.figures.keys() - self._in_names):
            unit, mark = Unit(_FIGURE, range(position, position + 1)), marks.get(position)
            if mark is None:
                self._add(example, unit, {} if position in self._unasserted else {"role": "none"})
            else:
                self._places[mark] = self._add(example, unit, _figure_traits(mark))
                claims.append((self._places[mark], mark))
        return claims

    def _add_statements(self, example: Example) -> list[tuple[int, Mark]]:
        return [
            (self._add(example, Unit(_STATEMENT, tokens, labels.KINDS.index(kind) + 1), traits), mark)
            for mark, tokens in self._of_sort("statement")
            for traits in [{"change": mark.traits.get("change", "more")}]
            for kind in mark.labels
            if kind in labels.STATEMENTS
        ]

    def _add_arguments(self, example: Example, place: int, mark: Mark) -> None:
        is_request = self._sample.genre == "requests"  # whose figures have only an x
        for number, argument in enumerate([] if is_request else labels.SINGLE_ARGUMENTS):
            if argument in mark.arguments:
                right = self._alike(self._targets(mark, mark.arguments[argument][0]))
            else:
                right = self._outcomes_near(mark) if argument == "y" else [NO_ARGUMENT]
            example.singles += [(place, number, right)] if right else []
        compared = [found[0] for name in mark.arguments.get("vs", ()) if (found := self._targets(mark, name))]
        for number, argument in enumerate(["x"] if is_request else labels.PLURAL_ARGUMENTS):
            named = [self._targets(mark, name) for name in mark.arguments.get(argument, ())]
            named = [[target for target in targets if target not in compared] or targets for targets in named]
            right = [self._places[targets[0]] for targets in named if targets]
            example.plurals.append((place, number, right, [i for targets in named for i in self._alike(targets)]))

    def _targets(self, mark: Mark, name: str) -> list[Mark]:
        return [target for target in self._marked.targets(mark, name) if target in self._places and target is not mark]

    def _alike(self, targets: list[Mark]) -> list[int]:
        """The first target, and other mentions of just the same thing."""
        first = targets[:1]
        same = [
            t for t in targets[1:] if t.sort != "figure" and (t.labels, t.traits) == (first[0].labels, first[0].traits)
        ]
        return [self._places[target] for target in [*first, *same]]

    def _outcomes_near(self, mark: Mark) -> list[int]:
        """What responds, where the marks do not say: the outcome as its own clause names it, or else nothing."""
        keys = {column.key for column in self._sample.table.columns if column.is_outcome}
        outcomes = [m for m, _ in self._of_sort("mention") if column_key(m.labels[0]) in keys]
        clause = self._tokens[mark if mark.sort == "statement" else mark.inside or mark]
        clause = self._passage.sentence_of(clause.start) if mark.sort == "figure" and not mark.inside else clause
        if near := sorted((m for m in outcomes if self._tokens[m].start in clause), key=mark.distance):
            return self._alike(near)
        return [NO_ARGUMENT, *(self._places[m] for m in outcomes if "!" not in m.labels[0])]


def _figure_traits(mark: Mark) -> dict[str, str]:
    role = mark.labels[0]
    defaults = {name: values[0] for name, values in labels.TRAITS.items() if name not in labels.OF_MENTIONS}
    traits = {k: v for k, v in (defaults | mark.traits).items() if role in labels.ROLES_WITH_TRAIT.get(k, {role})}
    if role.startswith("prob_") and traits["scale"] == "outcome":
        traits["scale"] = "probability"
    if traits.get("form") in ("factor", "divisor") and traits.get("direction") == "unstated":
        del traits["direction"]  # inside brackets the same words have one
    return traits | {"role": role}
