"""Walks a document, hidden tabs included, and gathers its paragraphs, cards, rows and quiz options."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from summit_tutor.errors import TutorError
from summit_tutor.files.pages.cards import as_cards, card_of, is_data, is_value, tidy
from summit_tutor.files.pages.grids import printed_rows, table_rows
from summit_tutor.files.pages.limits import MAX_DEPTH, MOST_ITEMS, TOO_DEEP
from summit_tutor.files.pages.page import Block
from summit_tutor.files.pages.quizzes import is_marked_right, is_option

_UNSEEN = {"script", "style", "head", "-comment", "s", "del", "strike", "textarea", "annotation"}
_INLINE = {"-text", "a", "abbr", "b", "br", "cite", "code", "em", "font", "i", "input", "kbd", "mark", "output", "q"}
_INLINE |= {"small", "span", "strong", "sub", "sup", "tspan", "tt", "u", "var"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "summary", "legend", "caption"}


class Layout:
    def __init__(self) -> None:
        self.elements: set[str] = set()
        self._numbers = count()

    def blocks(self, html: str, tags: str = "") -> list[Block]:
        body = LexborHTMLParser(re.sub(r"(?i)<(/?)template\b", r"<\1div", html)).body
        return self._element(body, Block("", tags=tags)) if body else []

    def new_place(self) -> tuple[int, ...]:
        return (next(self._numbers),)

    def _element(self, node: LexborNode, around: Block) -> list[Block]:
        if len(around.within) > MAX_DEPTH:
            raise TutorError(TOO_DEEP)
        own_tags = self._note(node)
        here = replace(around, tags=f"{around.tags} / {own_tags}"[-200:], within=around.within + self.new_place())
        if (special := self._special(node, here)) is not None:
            return special
        if is_option(node, own_tags):
            here = replace(here, kind="answer" if is_marked_right(node) else "option")
        elif node.tag in _HEADINGS and here.kind not in ("option", "answer"):
            here = replace(here, kind="heading")
        return as_cards(list(self._contents(node, here)))

    def _special(self, node: LexborNode, here: Block) -> list[Block] | None:
        """Of an element that does not hold running text."""
        if _is_a_listing(node):
            return []
        if node.tag == "table" and not node.css_first("td h2, td h3, td p + p"):  # else it only lays the page out
            return list(table_rows(node, here, self._text))
        if node.tag == "svg":
            inside = (block for part in node.css("foreignObject") for block in self._element(part, here))
            return [*self._labels(node, here), *inside]
        if node.tag == "pre":
            return [] if is_data(node.text()) else list(printed_rows(node.text(), here))
        return None

    def _contents(self, node: LexborNode, here: Block) -> Iterator[Block]:
        children = [child for child in node.iter(include_text=True) if child.tag not in _UNSEEN]
        # Spans with no words between them are laid out as boxes, not as a sentence.
        boxed = node.tag not in (*_HEADINGS, "p") and not any((child.text_content or "").strip() for child in children)
        for is_inline, run in groupby(
            children, lambda child: child.tag in _INLINE and not (boxed and child.is_element_node)
        ):
            if is_inline:
                lines = map(tidy, reduce(_joined, map(self._text, run), "").split("\n"))
                yield from (replace(here, text=line) for line in lines if line.strip("…") and not is_data(line))
            else:
                yield from (block for child in run for block in self._element(child, here))

    def _text(self, node: LexborNode, depth: int = 0) -> str:
        if node.tag in _UNSEEN or depth > MAX_DEPTH:
            return ""
        if node.is_text_node:
            return (node.text_content or "").replace("\n", " ")
        self._note(node)
        inner = reduce(_joined, (self._text(child, depth + 1) for child in node.iter(include_text=True)), "")
        if node.tag == "sup":
            return "²" if inner == "2" else f"^{inner}"
        return {"br": "\n", "q": f"“{inner}”"}.get(node.tag or "", inner if node.tag in _INLINE else f" {inner} ")

    def _labels(self, picture: LexborNode, here: Block) -> Iterator[Block]:
        """A label and a figure at one height are a bar's. Any other two may have nothing to do with each other."""
        for _, level in groupby(
            picture.css("text"), key=lambda text: (text.parent and text.parent.mem_id, text.attributes.get("y"))
        ):
            blocks = [replace(here, text=text, kind="label") for node in level if (text := tidy(self._text(node)))]
            yield from [card_of(blocks)] if [is_value(block.text) for block in blocks] == [False, True] else blocks

    def _note(self, node: LexborNode) -> str:
        words = re.findall(r"[a-z]+", " ".join(node.attributes.get(a) or "" for a in ("class", "id", "type")).lower())
        self.elements.update([node.tag or "", *words])
        return " ".join(words)


def _is_a_listing(node: LexborNode) -> bool:
    """Rows of data that are laid out as lines or boxes, not as a table."""
    if node.tag == "pre":
        rows = node.text().splitlines()
    else:
        children = list(node.iter())
        rows = [child.text() for child in children] if len(children) > 2 * MOST_ITEMS else []
    return len(rows) > 2 * MOST_ITEMS and 8 * sum(map(str.isdigit, text := "".join(rows))) > len(text)


def _joined(before: str, after: str) -> str:
    """`<b>68</b>caught` is laid out as two lines."""
    is_run_together = (before[-1:].isdigit() or before[-1:] == "%") and after[:3].isalpha() and len(after) > 2
    is_run_together |= before[-3:].isalpha() and len(before) > 2 and (after[:1].isdigit() or after[:3].istitle())
    return f"{before} {after}" if is_run_together else before + after
