"""Walks a document, hidden tabs included, and gathers its paragraphs, cards, rows and quiz options."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from summit_tutor.errors import TutorError
from summit_tutor.files.pages.limits import MAX_DEPTH, MOST_ITEMS, TOO_DEEP
from summit_tutor.files.pages.page import Block

_UNSEEN = {"script", "style", "head", "-comment", "s", "del", "strike", "textarea", "annotation"}
_INLINE = {"-text", "a", "abbr", "b", "br", "cite", "code", "em", "font", "i", "input", "kbd", "mark", "output", "q"}
_INLINE |= {"small", "span", "strong", "sub", "sup", "tspan", "tt", "u", "var"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "summary", "legend", "caption"}
_OPTION_CLASS = re.compile(r"\b(?:options?|opts?|choices?|distractors?)\b")
_MARKED_RIGHT = re.compile(r"""(?:correct|ok|right|answer)=["']?(?:true|1|yes)\b|[(,] ?true ?[,)]""")
_VALUE = re.compile(
    r"[^\w]{0,6}(?:about |x ?)?[\d.,]*\d(?:e-?\d+)?(?: ?(?:of|in|/|to|→|–) ?[\d.,]+)?\W{0,3}(?-i:[a-z]{1,9}|[A-Z])?",
    re.I,
)
_MOST_CARD_PARTS, _LONGEST_LABEL, _LONGEST_OPTION, _WIDEST_SPAN = 4, 14, 25, 20
_MOST_OPTIONS = 5
_LONGEST_FIGURES = 4_000  # characters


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
        if _is_a_listing(node):
            return []
        if node.tag == "table" and not node.css_first("td h2, td h3, td p + p"):  # else it only lays the page out
            return list(self._rows(node, here))
        if node.tag == "svg":
            inside = (block for part in node.css("foreignObject") for block in self._element(part, here))
            return [*self._labels(node, here), *inside]
        if node.tag == "pre":
            return [] if is_data(node.text()) else list(_printed_output(node.text(), here))
        if _is_option(node, own_tags):
            here = replace(here, kind="answer" if _is_marked_right(node) else "option")
        elif node.tag in _HEADINGS and here.kind not in ("option", "answer"):
            here = replace(here, kind="heading")
        children = [child for child in node.iter(include_text=True) if child.tag not in _UNSEEN]
        # Spans with no words between them are laid out as boxes, not as a sentence.
        boxed = node.tag not in (*_HEADINGS, "p") and not any((child.text_content or "").strip() for child in children)
        blocks: list[Block] = []
        run = ""
        for child in [*children, None]:
            if child is not None and child.tag in _INLINE and not (boxed and child.is_element_node):
                run = _joined(run, self._text(child))
                continue
            blocks += [
                replace(here, text=line)
                for line in map(_tidy, run.split("\n"))
                if line.strip("…") and not is_data(line)
            ]
            blocks += self._element(child, here) if child is not None else []
            run = ""
        return as_cards(blocks)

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
            blocks = [replace(here, text=text, kind="label") for node in level if (text := _tidy(self._text(node)))]
            yield from [_card(blocks)] if [is_value(block.text) for block in blocks] == [False, True] else blocks

    def _rows(self, table: LexborNode, here: Block) -> Iterator[Block]:
        if caption := table.css_first("caption"):
            yield replace(here, text=_tidy(self._text(caption)), kind="heading")
        header: tuple[str, ...] = ()
        spanning: dict[int, tuple[int, str]] = {}
        in_body = False
        rows = table.css("tr")
        for row in rows if len(rows) <= MOST_ITEMS else rows[:1]:
            cells = self._cells(row, spanning)
            text = _tidy(" ".join(self._text(cell) for cell in row.iter()))
            all_headers = all(cell.tag == "th" for cell in row.iter())
            if (
                not in_body
                and not any(map(is_value, cells[1:]) if not all_headers else ())
                and (all_headers or not header)
            ):
                above = header or ("",) * len(cells)
                header = tuple(
                    _tidy(f"{top} {cell}") if top != cell else cell for top, cell in zip(above, cells, strict=False)
                )
                yield replace(here, text=text, kind="row")
            elif text:
                in_body = True
                yield replace(here, text=text, kind="row", cells=cells, header=_aligned(header, cells))

    def _cells(self, row: LexborNode, spanning: dict[int, tuple[int, str]]) -> tuple[str, ...]:
        cells: list[str] = []
        for cell in row.iter():
            while spanning.get(len(cells), (0, ""))[0] > 0:
                rows_left, text = spanning[len(cells)]
                spanning[len(cells)] = rows_left - 1, text
                cells.append(text)
            text = _tidy(self._text(cell).replace("\n", " "))
            for _ in range(_span(cell, "colspan")):
                spanning[len(cells)] = _span(cell, "rowspan") - 1, text
                cells.append(text)
        return tuple(cells)

    def _note(self, node: LexborNode) -> str:
        words = re.findall(r"[a-z]+", " ".join(node.attributes.get(a) or "" for a in ("class", "id", "type")).lower())
        self.elements.update([node.tag or "", *words])
        return " ".join(words)


def is_value(text: str) -> bool:
    return bool(_VALUE.fullmatch(text))


def is_data(text: str) -> bool:
    """Such as a CSV file in a string."""
    return len(text) > _LONGEST_FIGURES and sum(map(str.isdigit, text)) > len(text) / 4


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
    is_run_together |= before[-3:].isalpha() and len(before) > 2 and after[:1].isdigit()
    return f"{before} {after}" if is_run_together else before + after


def as_cards(blocks: list[Block]) -> list[Block]:
    """A figure that stands alone is joined to the words beside it: one card, or a run of label and figure in turn."""
    values = [block.kind in ("text", "heading") and is_value(block.text) for block in blocks]
    if not any(values) or len(blocks) < 2:
        return blocks
    if sum(values) == 1 and len(blocks) <= _MOST_CARD_PARTS and all(b.kind in ("text", "heading") for b in blocks):
        return [_card(blocks)]
    last = len(values) - 1 - values[::-1].index(True)
    label_first = not values[0] and not (last + 1 < len(blocks) and blocks[values.index(True) - 1].kind == "heading")
    joined, i = [], 0
    while i < len(blocks):
        pair = blocks[i : i + 2]
        is_card = values[i : i + 2] == [not label_first, label_first] and all(
            b.kind == "text" and len(b.text.split()) <= _LONGEST_LABEL and b.within[:-1] == pair[0].within[:-1]
            for b in pair
        )
        joined.append(_card(pair) if is_card else blocks[i])
        i += 2 if is_card else 1
    return joined


def _printed_output(text: str, here: Block) -> Iterator[Block]:
    """Columns that are lined up with spaces."""
    header: tuple[str, ...] = ()
    for line in filter(None, map(str.strip, text.splitlines())):
        cells = tuple(re.split(r"\s{2,}|\t", line))
        if len(cells) > 1 and all(map(is_value, cells[1:])):
            yield replace(here, text=_tidy(line), kind="row", cells=cells, header=_aligned(header, cells))
        elif any(map(str.isalnum, line)):
            header = cells if len(cells) > 1 and not re.search(r" \d+(?:  |$)", line) else header
            yield from (replace(here, text=_tidy(part)) for part in (cells if re.search(r"\d", line) else [line]))


def _aligned(header: tuple[str, ...], cells: tuple[str, ...]) -> tuple[str, ...]:
    return (("",) * len(cells) + header)[-len(cells) :]


def _card(parts: list[Block]) -> Block:
    cells = tuple(part.text for part in parts)
    return replace(parts[0], text=" ".join(cells), kind="card", cells=cells)


def _is_option(node: LexborNode, tags: str) -> bool:
    if node.tag in ("option", "select"):
        return True
    if _OPTION_CLASS.search(tags):  # unless it is a section on, say, the choice of a model
        return not node.css_first("h2, h3, h4, table") and len(node.text().split()) <= _MOST_OPTIONS * _LONGEST_OPTION
    is_clickable = node.tag == "li" and any(name == "onclick" or name.startswith("data-") for name in node.attributes)
    has_radio = any(child.tag == "input" and child.attributes.get("type") == "radio" for child in node.iter())
    is_label = node.tag == "label" and (has_radio or "for" in node.attributes)
    return (node.tag == "button" or is_clickable or has_radio or is_label) and _is_short(node)


def _is_short(node: LexborNode) -> bool:
    """Tabs and flashcards are made of buttons and radios too, but hold more than an option does."""
    return not node.css_first("p, h2, h3, table") and len(node.text().split()) <= _LONGEST_OPTION * max(
        len(node.css("input")), 1
    )


def _is_marked_right(node: LexborNode) -> bool:
    marks = " ".join(
        f"{name}={value}" for element in (node, *node.css("input")[:1]) for name, value in element.attributes.items()
    )
    return len(node.css("input, button")) <= 1 and bool(_MARKED_RIGHT.search(marks))


def _span(cell: LexborNode, attribute: str) -> int:
    value = cell.attributes.get(attribute) or ""
    return min(max(int(value), 1), _WIDEST_SPAN) if value.isdecimal() and len(value) < 5 else 1


def _tidy(text: str) -> str:
    return " ".join(text.split())
