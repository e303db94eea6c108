"""From text to claims to findings."""

from summit_tutor.claims.asserted import SURELY_UNASSERTED
from summit_tutor.claims.fact_names import FACT_NAMES, READ_BY_ROLE
from summit_tutor.claims.facts import MEASURES, Facts
from summit_tutor.claims.findings import Claim, Finding, Scope, Source, Verdict
from summit_tutor.claims.general import Findings, check, check_fit
from summit_tutor.claims.judges import rule_on
from summit_tutor.claims.judges.columns import group_value, input_value
from summit_tutor.claims.judges.comparisons import MEASURES_OF_FIT
from summit_tutor.claims.judges.diagnostics import STATEMENTS_ON
from summit_tutor.claims.judges.rulings import Unclear
from summit_tutor.claims.likeness import (
    grouped_by_likeness,
    is_everyday,
    principle_nearest,
    sentences_like,
    topic_likeness,
)
from summit_tutor.claims.meaning import Meaning, Referent, Value
from summit_tutor.claims.model_checks import MODEL_FACTS, check_model
from summit_tutor.claims.parser.encoder import FIRST, LAST, embed, open_session, pieces_of, word_vectors
from summit_tutor.claims.parser.labels import CONTRARIES, REQUESTS, ROLES, STATEMENTS, SUPPORTING
from summit_tutor.claims.parser.parsing import Parse
from summit_tutor.claims.parser.readings import LinkedMention
from summit_tutor.claims.parser.spans import Span
from summit_tutor.claims.plain_vocabulary import coding, vocabulary_of
from summit_tutor.claims.reader import NO_READER, BuiltinReader, Reader, Reading, builtin_reader
from summit_tutor.claims.stances import Stance
from summit_tutor.claims.sums import read_sums
from summit_tutor.claims.text.figures import Figure
from summit_tutor.claims.text.lexicon import NUMERAL
from summit_tutor.claims.text.passage import MAX_TEXT_LENGTH, Passage, parse_passage, require_readable
from summit_tutor.claims.text.phrases import longest_in, stems, values_in
from summit_tutor.claims.text.sentences import split_sentences
from summit_tutor.claims.text.units import unit_named, unit_of_figure
from summit_tutor.claims.text.vocabulary import ColumnWords, Vocabulary, spaced
from summit_tutor.claims.things import NAIVE, OWN, NamedFigure, Things
from summit_tutor.claims.weighing import ParsedClaim

__all__ = [
    "CONTRARIES",
    "FACT_NAMES",
    "FIRST",
    "LAST",
    "MAX_TEXT_LENGTH",
    "MEASURES",
    "MEASURES_OF_FIT",
    "MODEL_FACTS",
    "NAIVE",
    "NO_READER",
    "NUMERAL",
    "OWN",
    "READ_BY_ROLE",
    "REQUESTS",
    "ROLES",
    "STATEMENTS",
    "STATEMENTS_ON",
    "SUPPORTING",
    "SURELY_UNASSERTED",
    "BuiltinReader",
    "Claim",
    "ColumnWords",
    "Facts",
    "Figure",
    "Finding",
    "Findings",
    "LinkedMention",
    "Meaning",
    "NamedFigure",
    "Parse",
    "ParsedClaim",
    "Passage",
    "Reader",
    "Reading",
    "Referent",
    "Scope",
    "Source",
    "Span",
    "Stance",
    "Things",
    "Unclear",
    "Value",
    "Verdict",
    "Vocabulary",
    "builtin_reader",
    "check",
    "check_fit",
    "check_model",
    "coding",
    "embed",
    "group_value",
    "grouped_by_likeness",
    "input_value",
    "is_everyday",
    "longest_in",
    "open_session",
    "parse_passage",
    "pieces_of",
    "principle_nearest",
    "read_sums",
    "require_readable",
    "rule_on",
    "sentences_like",
    "spaced",
    "split_sentences",
    "stems",
    "topic_likeness",
    "unit_named",
    "unit_of_figure",
    "values_in",
    "vocabulary_of",
    "word_vectors",
]
