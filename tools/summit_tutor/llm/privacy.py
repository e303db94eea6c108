"""No learner's name or id is ever put in a prompt. This removes those that students type, and the roster's."""

import re
from collections.abc import Iterable
from functools import lru_cache

from summit_tutor.claims import is_everyday
from summit_tutor.files.folding import folded

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_NAME = r"[A-Z][a-z'’-]+(?: [A-Z][\w'’-]+){0,3}"
_PERSONAL = re.compile(
    r"[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+"
    r"|(?P<lead>\b(?i:my name is|my name's|name:|(?:student |canvas |sis |net ?)id(?: number)?(?: is|:)?|my id is)\s*)"
    r"[\w'’-]+(?: (?!(?:and|i|can|please)\b)[\w'’-]+){0,2}"
    rf"|(?P<greeting>\b(?i:i am|i['’]?m|this is|call me|(?:thanks|regards|cheers|sincerely|best|signed),?)\s+){_NAME}"
    rf"|\b{_NAME}(?= here\b)"
    r"|(?<![\w.,])[A-Za-z]{0,3}\d{7,12}(?![\w]|[.,]\d)"
)


def without_personal_details(text: str, roster: Iterable[str] = ()) -> str:
    text = _PERSONAL.sub(lambda match: f"{match['lead'] or match['greeting'] or ''}[removed]", text)
    names = _names_in(tuple(roster))

    def removed(word: re.Match[str]) -> str:
        """A name that is also an everyday word, such as Will, counts only with its capital."""
        name = folded(word[0])
        return "[removed]" if name in names and (word[0][0].isupper() or not is_everyday(name)) else word[0]

    return _WORD.sub(removed, text) if names else text


@lru_cache(maxsize=4)
def _names_in(roster: tuple[str, ...]) -> frozenset[str]:
    return frozenset(folded(word) for name in roster for word in _WORD.findall(name))
