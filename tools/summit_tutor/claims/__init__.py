"""From text to claims to findings."""

from summit_tutor.claims.fact_names import FACT_NAMES
from summit_tutor.claims.facts import MEASURES, Facts
from summit_tutor.claims.findings import Claim, Finding, Source, Verdict
from summit_tutor.claims.general import Findings, check, check_fit
from summit_tutor.claims.likeness import closest_sentence, topic_likeness
from summit_tutor.claims.meaning import Meaning, Referent, Value
from summit_tutor.claims.model_checks import MODEL_FACTS, check_model
from summit_tutor.claims.parser.labels import ROLES, STATEMENTS
from summit_tutor.claims.parser.parsing import Parse
from summit_tutor.claims.parser.spans import Span
from summit_tutor.claims.plain_vocabulary import coding, vocabulary_of
from summit_tutor.claims.reader import NO_READER, BuiltinReader, Reader, Reading, builtin_reader
from summit_tutor.claims.stances import Stance
from summit_tutor.claims.text.passage import MAX_TEXT_LENGTH, require_readable
from summit_tutor.claims.text.vocabulary import ColumnWords, Vocabulary
from summit_tutor.claims.weighing import ParsedClaim

__all__ = [
    "FACT_NAMES",
    "MAX_TEXT_LENGTH",
    "MEASURES",
    "MODEL_FACTS",
    "NO_READER",
    "ROLES",
    "STATEMENTS",
    "BuiltinReader",
    "Claim",
    "ColumnWords",
    "Facts",
    "Finding",
    "Findings",
    "Meaning",
    "Parse",
    "ParsedClaim",
    "Reader",
    "Reading",
    "Referent",
    "Source",
    "Span",
    "Stance",
    "Value",
    "Verdict",
    "Vocabulary",
    "builtin_reader",
    "check",
    "check_fit",
    "check_model",
    "closest_sentence",
    "coding",
    "require_readable",
    "topic_likeness",
    "vocabulary_of",
]
