"""The decimal constants in a page's scripts, such as the coefficients behind a slider."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from summit_tutor.files.pages.limits import MOST_ITEMS

_HOLDERS = ("object", "array", "variable_declarator", "expression_statement", "return_statement")
_FEWEST, _MOST = 3, 60
_WIDEST_GAP, _LONGEST_SOURCE, _LONGEST_SUM = 120, 400, 1_000  # bytes


@dataclass(frozen=True)
class Constant:
    numeral: str  # with the sign that it has in its sum
    name: str  # its key, or what it multiplies; empty if it stands alone
    source: str  # of the sum, object or declaration that holds it


Constants = tuple[Constant, ...]  # that stand close together


def constants_in(script: Node) -> Iterator[Constants]:
    runs: list[list[Node]] = []
    for number in _decimals(script):
        if not runs or number.start_byte - runs[-1][-1].end_byte > _WIDEST_GAP:
            runs.append([])
        runs[-1].append(number)
    return (tuple(map(_constant, run)) for run in runs if _FEWEST <= len(run) <= _MOST)


def _decimals(script: Node) -> Iterator[Node]:
    """Of a product of two, only the first: the second is a case's value."""
    waiting = [script]
    while waiting:
        node = waiting.pop()
        if node.type == "number":
            yield from [node] * _is_decimal(node)
        elif node.type == "binary_expression" and node.end_byte - node.start_byte > _LONGEST_SUM:
            continue
        elif _operator(node) == "*" and all(_is_decimal(side) for side in node.named_children):
            waiting.append(node.named_children[0])
        elif node.named_child_count <= MOST_ITEMS or node.type not in ("array", "object"):
            waiting += node.named_children[::-1]


def _source_around(number: Node) -> str:
    node = number
    while node.parent and node.type not in _HOLDERS and node.parent.end_byte - node.parent.start_byte < _LONGEST_SUM:
        node = node.parent
    return " ".join((node.text or b"").decode(errors="replace").split())[:_LONGEST_SOURCE]


def _constant(number: Node) -> Constant:
    node, name, is_negative = number, "", False
    while (parent := node.parent) and (operator := _operator(parent)) in ("-", "*", "/"):
        is_last = parent.named_children[-1] == node
        is_negative ^= operator == "-" and is_last
        name = name or (_text(parent.named_children[0 if is_last else -1]) if operator == "*" else "")
        if operator == "-" and parent.type == "binary_expression":
            break
        node = parent
    if not name and (parent := node.parent) and parent.type in ("pair", "variable_declarator"):
        name = _text(parent.named_children[0])
    is_negative ^= node.parent is not None and _operator(node.parent) == "-="
    return Constant("-" * is_negative + _text(number), name[:60], _source_around(number))


def _is_decimal(node: Node) -> bool:
    return re.fullmatch(r"-?\d{0,15}\.\d{1,30}(?:e-?\d\d?)?|-?\d{1,15}e-\d\d?", _text(node)) is not None


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    return operator.type if operator else ""


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace") if node.end_byte - node.start_byte < 200 else ""
