"""A page, reduced to what a reader can see on it."""

from dataclasses import dataclass
from typing import Literal

from summit_tutor.files.pages.constants import Constants


@dataclass(frozen=True)
class Block:
    text: str
    kind: Literal["heading", "text", "card", "row", "label", "option", "answer"] = (
        "text"  # an answer is the option marked right
    )
    cells: tuple[str, ...] = ()  # of a card or a row
    header: tuple[str, ...] = ()  # above each cell of a row
    tags: str = ""  # the classes and script keys around it, which may say "myth" or "example"
    within: tuple[int, ...] = ()  # the elements that hold it, outermost first


@dataclass(frozen=True)
class Page:
    source: str
    blocks: tuple[Block, ...]
    outside: tuple[str, ...]  # what it needs from elsewhere
    elements: frozenset[str]  # tag names, input types and the words of class names
    constants: tuple[Constants, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)
