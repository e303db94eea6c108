"""Refuses absurd markup before parsing it, which takes quadratic time in its depth."""

import re

from summit_tutor.errors import TutorError

MAX_DEPTH, _MAX_TAGS = 200, 100_000
MOST_ITEMS = 60  # a table or a list with more rows than this is data, and no reader takes it as prose
TOO_DEEP = f"The page is nested more than {MAX_DEPTH} levels deep, which no real page is."
_NOT_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1|\Z)", re.I | re.S)
_TAG = re.compile(r"<(/?)([a-z][\w-]*)(?:[^<>]*(/)>)?", re.I)
_NEVER_CLOSED = re.compile(
    r"area|base|br|col|d[dt]|embed|hr|img|input|li|link|meta|option|p|source|t[dhr]|track|wbr", re.I
)


def require_shallow(html: str) -> int:
    """Returns the number of tags."""
    tags = _TAG.findall(_NOT_MARKUP.sub("<br>", html))
    open_tags: list[str] = []
    for closing, tag, self_closing in tags[:_MAX_TAGS]:
        if closing and tag.lower() in open_tags:
            del open_tags[len(open_tags) - 1 - open_tags[::-1].index(tag.lower()) :]
        elif not (closing or _NEVER_CLOSED.fullmatch(tag) or (self_closing and "svg" in open_tags)):
            open_tags.append(tag.lower())
        if len(open_tags) > MAX_DEPTH:
            raise TutorError(TOO_DEEP)
    if len(tags) > _MAX_TAGS:
        raise TutorError(f"The page has more than {_MAX_TAGS:,} tags.")
    return len(tags)
