"""Holds the reader's mentions against the small words around them. A misread one would fit another model."""

from collections.abc import Iterator
from dataclasses import replace

from summit_tutor.claims import LinkedMention, Parse, Referent

_NO_NAMES = {"a", "an", "the", "nothing"}
_EXCLUDING = {"nothing", "no", "only", "just"}
_POINTING = {"same", "those", "these", "that", "them", "it", "current", "existing", "my", "other", "others", "rest"}
_ADDING = {"also", "even", "including", "plus"}
_ARTICLES = {"a", "an", "the", "both"}


def mentions_in(parsed: Parse) -> list[LinkedMention]:
    """With any name from the dictionary that the reader passed over."""
    passage, covered = parsed.passage, {i for mention in parsed.mentions for i in mention.tokens}
    found = list(_checked(parsed))
    for i in passage.find(range(len(passage.tokens)), "TERM", "OUTCOME", "EVENT"):
        if i not in covered and (name := passage.tokens[i].mention):
            found.append(LinkedMention(range(i, i + 1), tuple(map(Referent, name.columns)), 0, 1, "aside"))
    return sorted(found, key=lambda mention: mention.tokens.start)


def _checked(parsed: Parse) -> Iterator[LinkedMention]:
    words = [token.words for token in parsed.passage.tokens]
    lists_columns = any(span.kind == "whole_list" for span in parsed.spans) and any(
        mention.part == "in" and mention.referents[0].column for mention in parsed.mentions
    )
    for mention in parsed.mentions:
        own, start = {words[i] for i in mention.tokens}, mention.tokens.start
        before = [word for word in words[max(start - 3, 0) : start] if word not in _ARTICLES][-1:]
        after = words[mention.tokens.stop : mention.tokens.stop + 1]
        keeps_others = mention.part == "in" and mention.referents[0].special in ("rest", "current")
        if own <= _NO_NAMES:
            continue
        if keeps_others and not _EXCLUDING.isdisjoint([*before, *own]) and _POINTING.isdisjoint(own - {"other"}):
            continue  # "and nothing else"
        if keeps_others and lists_columns and mention.referents[0].special == "current" and own.isdisjoint(_POINTING):
            continue  # "the x's are a and b"
        follows_a_target = any(other.part == "target" and other.tokens.start < start for other in parsed.mentions)
        if mention.part == "target" and follows_a_target and before == ["on"]:
            yield replace(mention, part="in")  # one outcome regressed on another
            continue
        is_added = not _ADDING.isdisjoint(before) or after == ["too"]
        follows_all = any(other.referents[0].special == "all" and other.part == "in" for other in parsed.mentions)
        is_only_out = sum(other.part == "out" for other in parsed.mentions) == 1
        yield (
            replace(mention, part="in", part_confidence=1)
            if mention.part == "out" and is_added and follows_all and is_only_out
            else mention
        )
