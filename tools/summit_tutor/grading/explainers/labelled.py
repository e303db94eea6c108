"""Reads a figure that stands beside a label, as in a card or a table, into the same claims as prose."""

import re
from dataclasses import replace
from functools import cache

from summit_tutor.claims import grammar
from summit_tutor.claims.findings import Claim
from summit_tutor.claims.kinds import statistic
from summit_tutor.claims.markup import Markup, Role
from summit_tutor.claims.reader import claims_in
from summit_tutor.claims.text.lexicon import language_file, stem
from summit_tutor.claims.text.passage import Passage, parse_passage
from summit_tutor.claims.text.tokens import Token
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
    roles = {i: Role(found, 1.0) for i in passage.figures if i < position and (found := _aside(passage, i))}
    if role in ("coef", "ratio") and names and ("step" in (r.name for r in roles.values()) or _has_step(passage)):
        role = "effect"
    if role == "coef" and not figure.sign:  # in a table, no minus means plus
        tokens = (*passage.tokens[:position], replace(passage.tokens[position], figure=replace(figure, sign=1)))
        passage = Passage(passage.text, tokens, (range(len(tokens)),))
    markup = Markup(passage, [], roles | {position: Role(role, 1.0)}, frozenset())
    return (*claims_in(markup), *statistic.read(markup))


def _role(tokens: list[Token]) -> str | None:
    present = {name for token in tokens for name in (token.stem, token.words, *token.classes)}
    return next((role for role, needed in _entries() if needed <= present), None)


@cache
def _entries() -> list[tuple[str, set[str]]]:
    listed = language_file("labels.yaml").items()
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
    if role := grammar.role_of(passage, position):
        return role if role in ("cutoff", "step") else None
    return "step" if before.is_a("EACH") or figure.sign > 0 else "cutoff" if figure.is_share else None


def _has_step(passage: Passage) -> bool:
    return any(token.is_a("POINT", "DEVIATION") for token in passage.tokens)
