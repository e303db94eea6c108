"""Holds the reader's mentions against the small words around them. A misread one would fit another model."""

from dataclasses import replace

from summit_tutor.claims import LinkedMention, Parse, Referent

_NO_NAMES = {"a", "an", "the", "nothing"}
_EXCLUDING = {"nothing", "no", "only", "just"}
_POINTING = {"same", "those", "these", "that", "them", "it", "current", "existing", "my", "other", "others", "rest"}
_ADDING = {"also", "even", "including", "plus"}
_ARTICLES = {"a", "an", "the", "both"}


def checked_mentions(parsed: Parse) -> list[LinkedMention]:
    """With any name from the dictionary that the reader passed over."""
    passage, covered = parsed.passage, {i for mention in parsed.mentions for i in mention.tokens}
    found = [_with_its_part(mention, parsed) for mention in parsed.mentions if not _names_nothing(mention, parsed)]
    for i in passage.find(range(len(passage.tokens)), "TERM", "OUTCOME", "EVENT"):
        if i not in covered and (name := passage.tokens[i].mention):
            found.append(LinkedMention(range(i, i + 1), tuple(map(Referent, name.columns)), 0, 1, "aside"))
    return sorted(found, key=lambda mention: mention.tokens.start)


def _names_nothing(mention: LinkedMention, parsed: Parse) -> bool:
    own, special = {parsed.passage.tokens[i].words for i in mention.tokens}, mention.referents[0].special
    if own <= _NO_NAMES:
        return True
    if mention.part != "in" or special not in ("rest", "current"):
        return False
    if not _EXCLUDING.isdisjoint([_word_before(mention, parsed), *own]) and _POINTING.isdisjoint(own - {"other"}):
        return True  # "and nothing else"
    return special == "current" and own.isdisjoint(_POINTING) and _lists_columns(parsed)  # "the x's are a and b"


def _with_its_part(mention: LinkedMention, parsed: Parse) -> LinkedMention:
    if mention.part == "target" and _is_regressed_on(mention, parsed):
        return replace(mention, part="in", part_confidence=1)
    if mention.part == "out" and _is_added_to_all(mention, parsed):
        return replace(mention, part="in", part_confidence=1)
    return mention


def _lists_columns(parsed: Parse) -> bool:
    has_a_list = any(span.kind == "whole_list" for span in parsed.spans)
    return has_a_list and any(mention.part == "in" and mention.referents[0].column for mention in parsed.mentions)


def _is_regressed_on(mention: LinkedMention, parsed: Parse) -> bool:
    earlier = (other for other in parsed.mentions if other.tokens.start < mention.tokens.start)
    return _word_before(mention, parsed) == "on" and any(other.part == "target" for other in earlier)


def _is_added_to_all(mention: LinkedMention, parsed: Parse) -> bool:
    """As in "every column, the noise too"."""
    after = [token.words for token in parsed.passage.tokens[mention.tokens.stop : mention.tokens.stop + 1]]
    is_added = _word_before(mention, parsed) in _ADDING or after == ["too"]
    wants_all = any(other.referents[0].special == "all" and other.part == "in" for other in parsed.mentions)
    return is_added and wants_all and sum(other.part == "out" for other in parsed.mentions) == 1


def _word_before(mention: LinkedMention, parsed: Parse) -> str:
    near = parsed.passage.tokens[max(mention.tokens.start - 3, 0) : mention.tokens.start]
    return next((token.words for token in reversed(near) if token.words not in _ARTICLES), "")
