"""Markdown with tables and LaTeX, for what a language model writes. It has no links, images or raw HTML."""

import html
from collections.abc import Sequence
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.texmath import texmath_plugin

_ATTRIBUTES = {"display", "mathvariant", "stretchy", "fence", "accent", "displaystyle", "columnalign", "linethickness"}


def _mathml(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    try:
        root = convert_to_element(token.content, display="inline" if token.type == "math_inline" else "block")
    except Exception:  # the converter has many kinds of error, with no common base
        return f"<code>{html.escape(token.content)}</code>"
    for element in root.iter():
        element.attrib = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
        element.text = html.unescape(element.text or "")
    return ElementTree.tostring(root, encoding="unicode")


RICH_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable(["table", "strikethrough"])
    .disable(["link", "image", "autolink", "reference"])
    .use(texmath_plugin, delimiters="brackets")
    .use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
)
for _rule in ("math_inline", "math_inline_double", "math_block", "math_block_eqno"):
    RICH_MARKDOWN.add_render_rule(_rule, _mathml)
