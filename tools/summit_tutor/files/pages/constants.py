"""The decimal constants in a page's scripts, such as the coefficients behind a slider."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from tree_sitter import Node

from summit_tutor.files.pages.limits import MOST_ITEMS

_HOLDERS = ("object", "array", "variable_declarator", "expression_statement", "return_statement")
_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_FEWEST, _MOST, _LONGEST_SOURCE, _LONGEST_SUM = 3, 30, 400, 1_000


@dataclass(frozen=True)
class Constant:
    numeral: str  # with the sign that it has in its sum
    name: str  # its key, or what it multiplies; empty if it stands alone


@dataclass(frozen=True)
class Constants:
    """Those that stand together: in one sum, one object, or one run of declarations."""

    source: str
    members: tuple[Constant, ...]


def constants_in(script: Node) -> Iterator[Constants]:
    for _, found in groupby(_decimals(script), key=_group_of):
        nodes = list(found)
        if _FEWEST <= len(nodes) <= _MOST:
            start, end = _holder(nodes[0]).start_byte, _holder(nodes[-1]).end_byte
            source = (script.text or b"")[start - script.start_byte : end - script.start_byte].decode(errors="replace")
            yield Constants(" ".join(source.split())[:_LONGEST_SOURCE], tuple(map(_constant, nodes)))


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


def _holder(number: Node) -> Node:
    node = number
    while node.parent and node.type not in _HOLDERS:
        node = node.parent
    return node


def _group_of(number: Node) -> int:
    """Declarations of one number each belong together, as do the rows of a list of objects."""
    holder = _holder(number)
    value = holder.child_by_field_name("value")
    if value and _is_decimal(value) and holder.parent and holder.parent.type in _DECLARATIONS:
        return (holder.parent.parent or holder).id
    return holder.id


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
    return Constant("-" * is_negative + _text(number), name[:60])


def _is_decimal(node: Node) -> bool:
    return re.fullmatch(r"-?\d{0,15}\.\d{1,30}(?:e-?\d\d?)?|-?\d{1,15}e-\d\d?", _text(node)) is not None


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator") if node.type in ("binary_expression", "unary_expression") else None
    return operator.type if operator else ""


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace") if node.end_byte - node.start_byte < 200 else ""
