"""Which sentences a page asserts. Wrong quiz options, rejected myths, what-ifs and questions are not claims."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from summit_tutor.claims.text.phrases import stems
from summit_tutor.files.pages import Block
from summit_tutor.grading.explainers.cues import CUES, has, starts_with

_SENTENCE_END = re.compile(r"""(?<!\badj\.)(?<!\bvs\.)(?<!e\.g\.)(?<!i\.e\.)(?:(?<=[.!?])|(?<=[.!?]["”’)]))\s+""", re.I)
_LABEL = re.compile(r"[^:.!—]{1,40}(?:[:.!]|—|$)")
_SPEAKER = re.compile(r"^[A-Z][\w ]{1,20}: ")
_QUOTATION = re.compile(r"""["“]([^"“”]*)["”]?|(?<!\w)['‘]([^'‘’]*)['’]""")
_LONGEST_LABEL, _LONGEST_SENTENCE = 6, 1_500  # words, characters
_LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Sentence:
    text: str
    asserted: bool


def sentences_by_block(blocks: Sequence[Block]) -> Iterator[list[Sentence]]:
    """A label such as "Myth" or "A made-up example" governs the next block; a heading governs its section."""
    governing: Block | None = None
    question = ""  # that the options follow
    seeks_falsehood = False  # then the right answer to a quiz is a false statement
    for number, block in enumerate(blocks):
        if block.kind == "answer" and seeks_falsehood:
            yield [Sentence(block.text[:_LONGEST_SENTENCE], asserted=False)]
            continue
        if block.kind == "answer" and question:
            yield [Sentence(f"{question} {block.text}"[:_LONGEST_SENTENCE], asserted=True)]
            continue
        if block.kind not in ("option", "answer"):
            question = _SENTENCE_END.split(block.text)[-1] if len(block.text) > _LONGEST_QUESTION else block.text
            seeks_falsehood = has(block.text, "seeking_falsehood") or (seeks_falsehood and not block.text.endswith("?"))
        if governing and (block.kind == "heading" or not _is_under(block, governing)):
            governing = None
        title = governing.text if governing else ""
        supposed = has(title, "inventing") or title.lower() in CUES["solutions"] or has(block.tags, "inventing")
        is_myth = _announces(title, "myth") or _is_tagged_myth(block)
        yield list(_sentences(block, _reply_to(blocks, number), is_myth, supposed))
        if block.kind == "heading" or (len(block.text.split()) <= _LONGEST_LABEL and _announces(block.text, "myth")):
            governing = block
        elif governing and (governing.kind != "heading" or len(governing.text.split()) > _LONGEST_LABEL):
            governing = None  # the myth has been stated


def is_myth_column(header: str) -> bool:
    return _announces(header, "myth")


def _reply_to(blocks: Sequence[Block], number: int) -> str:
    """The next words after a block, past a button or a summary that reveals them, and without a label."""
    following = blocks[number + 1 : number + 4]
    text = next((block.text for block in following if block.kind not in ("option", "heading")), "")
    return re.sub(r"(?i)^\W*(?:answer|verdict|ruling|result)\W+", "", text[:_LONGEST_SENTENCE])


def _sentences(block: Block, following: str, myth_is_next: bool, supposed: bool) -> Iterator[Sentence]:
    whole = block.kind in ("card", "row")
    rejects = myth_is_next or any(has(text, "rejecting") for text in (block.text, following))
    for text in [block.text] if whole else _SENTENCE_END.split(block.text):
        is_myth = not whole and (myth_is_next or _announces(text, "myth")) and not _announces(text, "truth")
        myth_is_next = is_myth and len(text.split()) <= _LONGEST_LABEL and _announces(text, "myth")
        myth_is_next |= has(text, "quizzing") and len(text.split()) <= _LONGEST_LABEL
        supposes = has(text, "supposing") or has(text, "inventing")
        opens_what_if = supposes or (_starts_what_if(text) and not whole)
        supposed = (supposed or supposes) and not (has(text, "this_fit") and not opens_what_if)
        is_disowned = is_myth or (
            rejects and not whole and any("".join(quoted).count(" ") > 1 for quoted in _QUOTATION.findall(text))
        )
        is_no_claim = block.kind == "option" or text.rstrip('"”').endswith(("?", ", right")) or has(text, "to_grader")
        is_no_claim |= block.kind != "row" and _QUOTATION.fullmatch(text) is not None  # someone else's words
        is_no_claim |= has(text, "quizzing") or (text == block.text and _is_denial(following))
        asserted = not (is_disowned or is_no_claim or supposed or (opens_what_if and not has(text, "this_fit")))
        yield Sentence(text[:_LONGEST_SENTENCE], asserted)


def _starts_what_if(text: str) -> bool:
    """ "If they order more, ..." describes the fit. "If the slope were 2, ..." does not."""
    return starts_with(text, "supposing_at_start") or (
        starts_with(text, "conditional") and has(text.partition(",")[0], "other_figures")
    )


def _is_denial(text: str) -> bool:
    reply = _SENTENCE_END.split(_SPEAKER.sub("", text), maxsplit=1)[0]
    verdict = re.match(r"\W*([\w ]{2,20}?) ?(?:[.!,—]|$)", reply)
    is_flat = verdict is not None and verdict[1].lower() in CUES["denying"]
    return is_flat or (
        starts_with(reply, "pointing_back") and has(" ".join(reply.split()[:_LONGEST_LABEL]), "refuting")
    )


def _announces(text: str, cue: str) -> bool:
    if any(mark in text[:3] for mark in CUES[f"{cue}_marks"]):
        return True
    label = _LABEL.match(text)
    if label is None or len(label[0].split()) > _LONGEST_LABEL:
        return False
    # The cue must be the whole label: "The accuracy trap" and "False negatives" head what the page does assert.
    allowed = {word for phrase in (*CUES[cue], *CUES["myth_fillers"]) for word in stems(phrase).split()}
    return has(label[0], cue) and all(word in allowed for word in stems(label[0]).split() if word.isalpha())


def _is_tagged_myth(block: Block) -> bool:
    """The innermost class or key that speaks either way decides."""
    for tags in block.tags.split("/")[::-1]:
        if has(tags, "truth_tags") or has(tags, "myth_tags"):
            return not has(tags, "truth_tags")
    return False


def _is_under(block: Block, label: Block) -> bool:
    container = label.within[:-1]
    return block.within[: len(container)] == container
