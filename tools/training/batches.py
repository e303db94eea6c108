"""Joins examples into texts, roughens them, and packs them into tensors."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import torch
from examples import IGNORED, NO_ARGUMENT, Example

from summit_tutor.claims.parser import labels
from summit_tutor.claims.parser.encoder import FIRST, LAST, UNKNOWN, WIDTH, pieces_of, word_vectors
from summit_tutor.claims.parser.inputs import HINTS, LONGEST_WINDOW, SORTS, Unit, averaging, placements
from summit_tutor.claims.parser.schema import EVIDENCE

PIECES_PER_BATCH = 950
JOINED = {"claims": 0.4, "critiques": 0.45, "requests": 0.05}  # how often a line follows another
WORD_DROPOUT, HINT_DROPOUT, RUN_ON, RAGGED = 0.025, 0.06, 0.12, 0.3
_PUNCTUATION = {pieces_of(mark) for mark in ".,;:"}

Text = list[Example]
Batch = dict[str, Any]


def batches(examples: list[Example]) -> list[list[Text]]:
    """Lines about one table are joined at random, as they are in answers. A batch holds texts of like length."""
    alike = defaultdict(list)
    for example in random.sample(examples, len(examples)):
        alike[example.setting, example.genre].append(example)
    packed: list[list[Text]] = [[]]
    for text in sorted((text for group in alike.values() for text in _joined(group)), key=_length):
        if (len(packed[-1]) + 1) * _length(text) > PIECES_PER_BATCH:
            packed.append([])
        packed[-1].append(text)
    return random.sample(packed, len(packed))


def tensors(texts: list[Text]) -> Batch:
    rows = [_arrays(text) for text in texts]
    fillers = {"kinds": -1, "edges": IGNORED, "traits": IGNORED, "plurals": -1, "sorts": -1}
    return {name: _stacked([row[name] for row in rows], fillers.get(name, 0)) for name in rows[0]}


def _length(text: Text) -> int:
    return sum(example.length for example in text) + 2


def _joined(examples: list[Example]) -> Iterator[Text]:
    text: Text = []
    for example in examples:
        if text and (random.random() > JOINED[example.genre] or _length(text) + example.length > LONGEST_WINDOW):
            yield text
            text = []
        text.append(example)
    yield text


def _arrays(text: Text) -> dict[str, np.ndarray]:
    offsets = list(accumulate((len(example.pieces) for example in text), initial=0))
    units = [
        _ragged(replace(unit, tokens=range(unit.tokens.start + start, unit.tokens.stop + start)), range(start, stop))
        for example, (start, stop) in zip(text, pairwise(offsets), strict=True)
        for unit in example.units
    ]
    sentences = np.concatenate([example.sentence_numbers for example in text])
    sentences = np.cumsum((np.diff(sentences, prepend=0) != 0) | np.isin(np.arange(len(sentences)), offsets))
    traits = [traits for example in text for traits in example.traits]
    if not units:  # a tensor needs a row
        units, traits = [Unit(SORTS.index("statement"), range(1))], [[IGNORED] * len(labels.TRAITS)]
    return {
        **_roughened(text),
        **{name: np.concatenate([getattr(e, name) for e in text]) for name in ("kinds", "edges")},
        "unit_tokens": averaging([unit.tokens for unit in units], offsets[-1]),
        "sorts": np.array([unit.sort for unit in units]),
        "unit_kinds": np.array([unit.kind for unit in units]),
        "placements": placements(units, sentences),
        "traits": np.array(traits),
        **_links_and_arguments(text, len(units)),
    }


def _ragged(unit: Unit, line: range) -> Unit:
    """When it reads, the network finds a statement's ends for itself, and not exactly."""
    if SORTS[unit.sort] != "statement" or random.random() > RAGGED:
        return unit
    start, stop = unit.tokens.start + random.randint(-2, 2), unit.tokens.stop + random.randint(-2, 2)
    return replace(unit, tokens=range(max(start, line.start), min(stop, line.stop)) or unit.tokens)


def _roughened(text: Text) -> dict[str, np.ndarray]:
    pieces, hints, spans = [FIRST], [0], []
    runs_on = random.random() < RUN_ON
    for example in text:
        for own, hint in zip(example.pieces, example.hints, strict=True):
            is_figure = HINTS[hint] == "figure"
            if runs_on and own in _PUNCTUATION:
                spans.append(range(len(pieces) - 1, len(pieces)))
                continue
            seen = (UNKNOWN,) if not is_figure and random.random() < WORD_DROPOUT else own
            spans.append(range(len(pieces), len(pieces) + len(seen)))
            pieces += seen
            hints += [hint * (is_figure or random.random() > HINT_DROPOUT)] * len(seen)
        if example is not text[-1] and not runs_on and example.pieces[-1] not in _PUNCTUATION:
            pieces += pieces_of(random.choice(".|"))
            hints.append(0)
    return {
        "words": word_vectors()[[*pieces, LAST]],
        "hints": np.array([*hints, 0]),
        "token_pieces": averaging(spans, len(pieces) + 1),
    }


def _links_and_arguments(text: Text, count: int) -> dict[str, np.ndarray]:
    entries = len(text[0].entry_vectors)
    evidence = np.zeros((count, entries, EVIDENCE), np.float32)
    links = np.zeros((count, len(labels.SPECIAL_REFERENTS) + entries), np.float32)
    singles = np.zeros((count, len(labels.SINGLE_ARGUMENTS), count + 1), bool)
    plurals = np.full((count, len(labels.PLURAL_ARGUMENTS), count), -1, np.int8)
    start = 0
    for example in text:
        for link in example.links:
            evidence[start + link.unit] = link.evidence
            links[start + link.unit, link.right] = 1 / max(len(link.right), 1)
        for unit, argument, right in example.singles:
            singles[start + unit, argument, [0 if i == NO_ARGUMENT else start + i + 1 for i in right]] = True
        for unit, argument, right, indifferent in example.plurals:
            row = plurals[start + unit, argument]
            # A line that names no column might well be about one in the line before it.
            row[0 if right or labels.PLURAL_ARGUMENTS[argument] == "at" else start :] = 0
            row[[start + i for i in indifferent]] = -1
            row[[start + i for i in right]] = 1
        start += len(example.units)
    return {
        "entry_vectors": text[0].entry_vectors.reshape(-1, WIDTH),
        "evidence": evidence,
        "links": links,
        "singles": singles,
        "plurals": plurals,
    }


def _stacked(arrays: list[np.ndarray], filler: int) -> Any:
    stack = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), filler, arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stack)
