"""The templates, which escape everything that comes from a user or a table."""

import re
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from summit_tutor.chat import coefficient_table, fit_measures
from summit_tutor.modeling import format_figure, format_p_value

STATIC = Path(__file__).with_name("static")
_MARKDOWN = MarkdownIt("zero").enable(
    ["emphasis", "backticks", "list", "fence", "code"]
)  # no links, images or raw HTML
_NEWLINES = MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "backticks", "list", "fence", "code", "newline"])


@cache
def static_text(*names: str) -> Markup:
    return Markup("".join((STATIC / name).read_text("utf-8") for name in names))


def moment(at: datetime) -> Markup:
    """common.js puts it in the reader's own time zone."""
    return Markup('<time datetime="{}">{}</time>').format(at.isoformat(timespec="seconds"), f"{at:%d %b %Y, %H:%M} UTC")


@lru_cache(maxsize=4096)  # a transcript is drawn again with each turn
def prose(text: str) -> Markup:
    """A line that starts with "> " is a student's own words, and stays plain."""
    parts = re.split(r"^> (.*)$", text, flags=re.M)
    quote = Markup("<blockquote>{}</blockquote>")
    return Markup("").join(
        quote.format(part) if i % 2 else Markup(_NEWLINES.render(part)) for i, part in enumerate(parts)
    )


@lru_cache(maxsize=1024)
def rich_prose(text: str) -> Markup:
    from summit_tutor.web.rich_markdown import RICH_MARKDOWN  # few classes need it, so start-up does not wait for it

    return Markup('<div class="rich">{}</div>').format(Markup(RICH_MARKDOWN.render(text)))


def with_slots(caption: str) -> Markup:
    """Each {name} becomes a place that a widget keeps filled."""
    return Markup(re.sub(r"\{(\w+)\}", r'<b data-slot="\1"></b>', str(escape(caption))))


TEMPLATES = Environment(
    loader=PackageLoader("summit_tutor.web"), autoescape=True, undefined=StrictUndefined, auto_reload=False
)
TEMPLATES.filters.update(
    with_slots=with_slots,
    prose=prose,
    rich_prose=rich_prose,
    moment=moment,
    as_heading=lambda says: re.sub(r"^That (\w)", lambda start: start[1].upper(), says).rstrip("."),
    markdown=lambda text: Markup(_MARKDOWN.render(text)),
    figure=format_figure,
    p_value=format_p_value,
)
TEMPLATES.globals.update(coefficient_table=coefficient_table, fit_measures=fit_measures, static_text=static_text)
