"""Splits a message into the requests that it makes."""

import re
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from summit_tutor.chat.understanding.phrases import PHRASES, says
from summit_tutor.claims import BuiltinReader, Parse, Span, Vocabulary
from summit_tutor.claims.text.passage import Passage
from summit_tutor.claims.text.phrases import longest_in

KINDS = (*PHRASES["requests"], "ask_same", "ask_code", "off_topic")
COMPUTATIONS = frozenset(
    {*PHRASES["tools"], "ask_fit", "ask_refit", "ask_compare", "ask_base_rate", "ask_convert", "ask_prediction"}
    | {"ask_summary", "ask_columns", "ask_output", "ask_groups", "ask_step"}
)
_LIKELY, SURE_OF_REQUEST, _ALL_BUT_SURE = 0.7, 0.85, 0.95
_BARE_QUESTION, _SHORT = 4, 9  # tokens
_NEEDED_WORDS = {"ask_code": "about_code", "ask_costs": "about_cutoffs"}
_POINTS_AT_A_VALUE = ["that as", "this as", "that into", "this into"]
_CLAUSE_BREAK = re.compile(r"[.?!,;:](?:\s+|$)|\b(?:can|could) you\b|\b(?:please|ok|okay|now)\b", re.I)
_PLAIN_BY_PHRASE = ("ask_costs", "ask_answer")
_ON_A_MODEL = ("ask_confusion", "ask_roc", "ask_marginal", "ask_compare", "ask_convert")
IDENTIFIER = re.compile(r"\b[A-Za-z]\w{0,40}_\w{1,40}\b")


@dataclass(frozen=True)
class Request:
    kind: str
    passage: Passage
    tokens: range  # its own words, and the unclaimed ones around them
    tags: Parse
    confidence: float
    follows: bool = False  # it changes something about the last computation
    beside: range = range(0)  # among its tokens, those that make another request

    @property
    def text(self) -> str:
        return self.passage.quote(self.tokens)


def split_requests(message: str, reader: BuiltinReader, vocabulary: Vocabulary) -> list[Request]:
    tags = reader.parse(_with_names_mended(message, vocabulary), vocabulary)
    passage = tags.passage
    spans = _without_overlaps([span for span in tags.spans if span.kind in KINDS])
    if _gives_order(passage):
        spans = [replace(s, confidence=1.0) if s.kind in COMPUTATIONS else s for s in spans if _bears_on_order(s)]
        if says(passage.text, "firm_orders") and not any(span.kind in COMPUTATIONS for span in spans):
            spans = [span for span in spans if span.kind != "ask_explain"]
    if any(span.kind == "ask_fit" for span in spans):  # then "show the table" means its output
        spans = [s for s in spans if s.kind != "ask_columns" or says(passage.quote(s.tokens), "about_columns")]
    if len(spans) > 1:
        spans = _merged(_strongest([span for span in spans if not _is_aside(span, spans)] or spans), passage)
    starts = [0, *(span.tokens.start for span in spans[1:]), len(passage.tokens)]
    requests = []
    for span, start, stop in zip(spans, starts, starts[1:], strict=False):
        request = Request(span.kind, passage, range(start, stop), tags, span.confidence)
        kind = _checked_kind(request, passage.quote(span.tokens))
        opens_with_tool = kind in PHRASES["tools"] and longest_in(passage.tokens[0].words, PHRASES["requests"][kind])
        requests.append(replace(request, kind=kind, confidence=1.0 if opens_with_tool else span.confidence))
    if requests or not passage.tokens:
        return [part for request in requests for part in _with_output(request)]
    return [_by_phrases(passage, tags, is_tagged=reader.network is not None)]


def _by_phrases(passage: Passage, tags: Parse, is_tagged: bool) -> Request:
    """Where the tagger finds no request, a key word in a longer message computes nothing unless that is asked for."""
    text, is_order = passage.text, _gives_order(passage)
    kind = _kind_by_phrases(passage, tags, only_computations=is_order)
    if kind in COMPUTATIONS and is_tagged and len(passage.tokens) > _SHORT and not is_order:
        is_asked = says(text, "requesting") or {"target", "predictor"} <= set(tags.parts.values())
        kind = kind if is_asked and not says(text, "offering") else "unknown"
    if (kind == "unknown" or (kind == "ask_explain" and "?" not in text)) and says(text, "offering"):
        kind = "offer"
    is_plain = kind in _PLAIN_BY_PHRASE or (is_order and kind in COMPUTATIONS)
    request = Request(kind, passage, range(len(passage.tokens)), tags, confidence=float(is_plain))
    return replace(request, kind="ask_convert") if kind == "unknown" and _converts(request) else request


def _gives_order(passage: Passage) -> bool:
    clauses = (f"{clause.strip().lower()} " for clause in _CLAUSE_BREAK.split(passage.text))
    return any(clause.startswith(f"{verb} ") for clause in clauses for verb in PHRASES["ordering"])


def _bears_on_order(span: Span) -> bool:
    return span.kind in COMPUTATIONS or span.confidence > _ALL_BUT_SURE


def _is_aside(span: Span, spans: list[Span]) -> bool:
    """ "Say it more simply, I'm a marketing major"."""
    beside_request = any(other.kind != span.kind and other.confidence > _LIKELY for other in spans)
    return span.kind == "small_talk" or (span.kind == "off_topic" and beside_request)


def _asks_what_it_is(request: Request) -> bool:
    """ "What's AUC?", and not "what's the AUC?"."""
    return says(request.text, "wondering") and not any(
        token.words in ("the", "my", "its") for token in request.passage.tokens
    )


def _converts(request: Request) -> bool:
    figures, text = request.passage.figures, request.text
    has_value = any(not figures[i].in_words for i in request.tokens if i in figures) or longest_in(
        text, _POINTS_AT_A_VALUE
    )
    return bool(has_value) and says(text, "converting")


def _checked_kind(request: Request, own_words: str) -> str:
    """A few words settle what is wanted, whatever the tagger guesses."""
    kind, text = request.kind, request.text
    if kind == "ask_fit" and ".corr(" in text:
        return "ask_correlation"
    if (
        kind in {*COMPUTATIONS, "ask_costs"}
        and not (says(text, "choosing") or says(text, "firm_orders"))
        and says(text, "explaining")
        and not request.passage.find(request.tokens, "TERM", "OUTCOME", "FIGURE")
    ):
        return "ask_explain"
    if says(text, "summarizing") and request.passage.find(request.tokens, "TERM", "OUTCOME", "EVENT"):
        return "ask_summary"
    if kind in PHRASES["tools"] and len(request.passage.tokens) <= _BARE_QUESTION and _asks_what_it_is(request):
        return "ask_explain"
    if kind == "ask_explain" and longest_in(text, PHRASES["requests"]["ask_answer"]):
        return "ask_answer"
    if kind == "ask_explain" and says(text, "those_columns") and says(text, "measuring"):
        return "ask_correlation"
    for words in (own_words, text):
        named = [k for k in PHRASES["tools"] if longest_in(words, PHRASES["requests"][k])]
        if named and kind in {*COMPUTATIONS, "ask_same"} - {"ask_fit", "ask_refit"}:
            return kind if kind in named else named[0]
    if kind == "ask_fit" and says(text, "those") and not says(request.passage.text, "fitting"):
        tools = (k for k in PHRASES["tools"] if longest_in(request.passage.text, PHRASES["requests"][k]))
        kind = next(tools, kind)  # "We did VIFs in class. Could I get those?"
    if kind in _NEEDED_WORDS and not says(request.passage.text, _NEEDED_WORDS[kind]):
        return _kind_by_phrases(request.passage, request.tags)
    if kind in ("ask_base_rate", "off_topic") and says(text, "one_case") and request.confidence < _ALL_BUT_SURE:
        return "ask_prediction"
    if kind == "ask_columns" and says(text, "counting") and request.passage.find(request.tokens, "EVENT"):
        return "ask_base_rate"
    if kind == "ask_base_rate" and request.passage.find(request.tokens, "MISS", "CATCH"):
        return "ask_confusion"
    if kind == "ask_refit" and says(text, "comparing"):
        return "ask_compare"
    speaks_of_fit = any(says(text, topic) for topic in ("fitting", "logistic", "linear", "statistics"))
    is_vague = not request.tags.parts and (request.confidence < SURE_OF_REQUEST or not speaks_of_fit)
    if kind == "ask_fit" and is_vague and says(text, "wondering"):
        return "ask_explain"
    return "ask_convert" if kind == "ask_explain" and _converts(request) else kind


def _with_output(request: Request) -> list[Request]:
    """ "The odds ratios and the confusion matrix" asks for the fit as well."""
    joints = request.passage.find(request.tokens, "JOIN") if request.kind in _ON_A_MODEL[:3] else []
    for joint in joints:
        for side in (range(request.tokens.start, joint), range(joint, request.tokens.stop)):
            words = request.passage.quote(side) if side else ""
            if says(words, "statistics") and not longest_in(words, PHRASES["requests"][request.kind]):
                return [replace(request, kind="ask_output", tokens=side), replace(request, beside=side)]
    return [request]


def _kind_by_phrases(passage: Passage, tags: Parse, only_computations: bool = False) -> str:
    otherwise = "ask_fit" if {"target", "predictor"} <= set(tags.parts.values()) else "unknown"
    kinds = (kind for kind, phrases in PHRASES["requests"].items() if longest_in(passage.text, phrases))
    return next((k for k in kinds if not only_computations or k in (*COMPUTATIONS, *_PLAIN_BY_PHRASE)), otherwise)


def _with_names_mended(message: str, vocabulary: Vocabulary) -> str:
    names = [column.name for column in vocabulary.columns]

    def mended(word: re.Match[str]) -> str:
        # In a short name, such as noise_c, one letter makes another column and not a typo.
        near = process.extractOne(
            word[0].lower(), names, scorer=OSA.distance, score_cutoff=len(word[0]) // 8 + (len(word[0]) > 9)
        )
        return near[0] if near else word[0]

    return IDENTIFIER.sub(mended, message)


def _without_overlaps(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: -span.confidence * min(len(span.tokens), 8) ** 0.1):
        taken = {i for other in kept for i in other.tokens}
        if len(taken.intersection(span.tokens)) < len(span.tokens) / 2:
            kept.append(span)
    return sorted(kept, key=lambda span: span.tokens.start)


def _strongest(spans: list[Span]) -> list[Span]:
    """A doubtful request beside a clear one is part of it, and so is the sweep that a search for a cutoff asks for."""
    if any(span.kind == "ask_costs" and span.confidence > SURE_OF_REQUEST for span in spans):
        return [span for span in spans if span.kind not in ("ask_confusion", "ask_same", "ask_prediction")]
    for number, span in enumerate(spans):
        if span.kind == "ask_answer" and span.confidence > SURE_OF_REQUEST:
            spans = spans[: number + 1]  # what follows is the answer that they want written
            break
    return [span for span in spans if span.confidence > SURE_OF_REQUEST] or [max(spans, key=lambda s: s.confidence)]


def _merged(spans: list[Span], passage: Passage) -> list[Span]:
    """One request may run over several sentences, amend a fit in the same breath, or go on to name its model."""
    merged = spans[:1]
    for span in spans[1:]:
        last = merged[-1]
        joint = passage.tokens[last.tokens.stop : span.tokens.start + 1]
        names_model = last.kind in _ON_A_MODEL and span.kind == "ask_fit" and not any(t.is_a("JOIN") for t in joint)
        if span.kind in (last.kind, "ask_same") or {span.kind, last.kind} == {"ask_fit", "ask_refit"} or names_model:
            tokens = range(last.tokens.start, span.tokens.stop)
            fits_afresh = (last.kind, span.kind) == ("ask_refit", "ask_fit") and span.confidence > last.confidence
            merged[-1] = Span(span.kind if fits_afresh else last.kind, tokens, max(last.confidence, span.confidence))
        else:
            merged.append(span)
    return merged
