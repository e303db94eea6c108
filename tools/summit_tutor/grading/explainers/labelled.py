"""Reads a figure that stands beside a label, as in a card or a table, into the same claims as prose."""

import re
from dataclasses import replace
from functools import cache
from importlib.resources import files

import yaml

from summit_tutor.claims import Claim, Meaning, ParsedClaim, Referent, Source, Value
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.lexicon import stem
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.tokens import Token
from summit_tutor.claims.text.units import unit_of_figure, unit_of_token
from summit_tutor.claims.text.vocabulary import Vocabulary

_CLAUSE_BREAK = re.compile(r"[();—]|,(?= )")
_CELLS = {(True, True): "caught", (True, False): "missed", (False, True): "false_alarms", (False, False): "cleared"}


def read_labelled(row: str, column: str, value: str, vocabulary: Vocabulary) -> tuple[Claim, ...] | None:
    """A card's label is a row with no column. None if the label does not say what the figure is."""
    label = _CLAUSE_BREAK.sub(" ", f"{row} {column}: ")
    passage = parse_passage(label + value, vocabulary)
    passage = Passage(passage.text, passage.tokens, (range(len(passage.tokens)),))
    position = next((i for i in passage.figures if passage.tokens[i].start >= len(label)), None)
    if position is None:
        return None
    in_row = [token for token in passage.tokens[:position] if token.start < len(row)]
    in_column = [token for token in passage.tokens[:position] if token.start > len(row)]
    role = _matrix_cell(in_row, in_column) or _role(in_column) or _role([*in_row, *in_column])
    names = [token.mention for token in passage.tokens[:position] if token.is_a("TERM")]
    figure = passage.figures[position]
    if role is None and len(names) == 2 and figure.mark is None and figure.value <= 1:
        role = "corr"
    if role is None:
        return None
    is_input = role.startswith("prob_") and (not figure.is_share or (names and len(passage.figures) == 1))
    is_of_group = role == "base_rate" and in_row and _role(in_column) and not _role(in_row) and not _is_total(in_row)
    if role in ("base_rate", "prob_low", "prob_high") and any(t.is_a("ODDS", "LOG_ODDS") for t in in_column):
        return ()
    if role == "events" and (figure.is_share or len(in_column) > 1):
        return None
    if role == "none" or is_input or is_of_group or (role == "corr" and len(names) == 2 and names[0] == names[1]):
        return ()
    meaning = _meaning(role, passage, position)
    return (ParsedClaim(Source(passage.text, 0, meaning.figure), meaning),)


def _meaning(role: str, passage: Passage, position: int) -> Meaning:
    label, figure = passage.tokens[:position], passage.figures[position]
    names = [t.mention for t in label if t.mention and t.is_a("TERM", *["OUTCOME", "EVENT"] * (role == "corr"))]
    subjects = [Referent(column) for name in names for column in name.columns]
    subjects += [Referent(special="const")] * any(token.is_a("INTERCEPT") for token in label)
    asides = [
        Value(f, kind, unit=unit_of_figure(label, i))
        for i, f in passage.figures.items()
        if i < position and (kind := _aside(passage, i))
    ]
    units = [unit.name for token in label if token.is_a("POINT", "DEVIATION") and (unit := unit_of_token(token))]
    steps = [*(v for v in asides if v.role == "step"), *(Value(Figure(1), "step", unit=unit) for unit in units)]
    meaning = Meaning(role, figure, subjects=tuple(subjects), conditions=tuple(v for v in asides if v.role == "cutoff"))
    if role == "coef":  # in a table, no minus means plus
        meaning = replace(meaning, figure=replace(figure, sign=figure.sign or 1))
    if role == "effect" or (role in ("coef", "ratio") and names and steps):
        is_ratio = role == "ratio" or figure.mark in ("times", "percent") or any(t.is_a("ODDS") for t in label)
        form = "factor" if is_ratio and figure.mark != "percent" else "plain"
        return replace(
            meaning, kind="effect", form=form, scale="odds" if is_ratio else "outcome", step=next(iter(steps), None)
        )
    return meaning


def _role(tokens: list[Token]) -> str | None:
    present = {name for token in tokens for name in (token.stem, token.words, *token.classes)}
    return next((role for role, needed in _entries() if needed <= present), None)


@cache
def _entries() -> list[tuple[str, set[str]]]:
    listed = yaml.safe_load(files(__package__).joinpath("labels.yaml").read_text("utf-8")).items()
    return [
        (heading.split()[0], {word if word.isupper() else stem(word) for word in entry.split()})
        for heading, entries in listed
        for entry in entries
    ]


def _matrix_cell(row: list[Token], column: list[Token]) -> str | None:
    """ "Actually defaulted" by "Predicted no default" is the count of those missed."""
    calls = [any(token.is_a("CALLED") for token in side) for side in (row, column)]
    truths = [any(token.is_a("ACTUAL", "EVENT", "NON_EVENT", "NOT") for token in side) for side in (row, column)]
    others = ([token for token in side if not token.is_a("CALLED")] for side in (row, column))
    if calls[0] == calls[1] or not truths[calls[0]] or any(map(_role, others)):
        return None
    actual, called = (column, row) if calls[0] else (row, column)
    return _CELLS[_is_event(actual), _is_event(called)]


def _is_total(row: list[Token]) -> bool:
    return any(token.words in ("all", "total", "overall", "everyone") for token in row)


def _is_event(side: list[Token]) -> bool:
    return not any(
        token.is_a("NOT", "NON_EVENT", "NEGATIVE", "AT_MOST")
        or (token.mention and token.mention.opposite)
        or (token.figure and token.figure.value == 0)
        for token in side
    )


def _aside(passage: Passage, position: int) -> str | None:
    """A figure within the label: "recall at 0.3", "per 10 days"."""
    before, figure = passage.tokens[max(position - 1, 0)], passage.figures[position]
    return "step" if before.is_a("EACH") or figure.sign > 0 else "cutoff" if figure.is_share else None
