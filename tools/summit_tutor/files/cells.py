"""Turns a column of cells into numbers, or into the labels of groups."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

import pandas as pd

from summit_tutor.errors import TutorError
from summit_tutor.files.codes import Codes, Note, as_numbers, how_to_say, mixed_units, numeric_code, stray_word

_MISSING = ["", "na", "n/a", "#n/a", "nan", "null", ".", "-", "?"]
# Among numbers only, since among labels each may be a group.
_WORDS_FOR_MISSING = (
    r"miss(ing)?|unk(nown)?|n\.? ?[ad]\.?|n/d|<na>|\\n|no (data|answer|response)|blank|tb[acd]|refused|don.?t know"
    r"|not (available|applicable|recorded|known|given|stated|reported)|[-–—.?*]+|#(div/0|value|ref|num|null)!|#name\?"
)
_MOST_GROUPS = 100
_DECORATION = "[$€£%'’ \u00a0\u202f]"
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９．，－−", "0123456789.,--")
_POINT_STYLE = r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_COMMA_STYLE = r"[+-]?(?:(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d*)?|,\d+)(?:[eE][+-]?\d+)?"


def typed_columns(
    cells: pd.DataFrame, codes: Mapping[str, Codes], *, comma_may_be_decimal: bool
) -> tuple[pd.DataFrame, list[Note]]:
    """`cells` holds stripped strings, by line. A percentage keeps its digits: "5%" is 5."""
    present = {name: _present(cells[name], codes[name]) for name in cells.columns}
    bare = {name: _undecorated(values) for name, values in present.items()}
    marks = {name: _possible_decimal_marks(column) for name, column in bare.items()}
    proven = {mark for possible in marks.values() if len(possible) == 1 for mark in possible}
    columns: dict[str, pd.Series] = {}
    notes: list[Note | None] = []
    for name, possible in marks.items():
        absent = cells[name][~cells[name].isin(present[name])]
        notes += _on_words_read_as_missing(name, absent, codes[name], among_numbers=bool(possible))
        if not possible:
            labels = cells[name].where(cells[name].isin(present[name]))
            columns[name] = _one_spelling_each(labels, codes[name])
            notes += [_on_merged(name, labels, columns[name]), _on_words(name, cells[name], bare[name], codes[name])]
            continue
        if len(possible) == 2:
            possible = _settle_mark(name, bare[name], proven, comma_may_be_decimal)
        digits = bare[name].str.replace("," if possible == "." else ".", "").str.replace(",", ".")
        numbers = cells[name].map(digits.astype(float)).astype(float)
        numbers = numbers.mask(numbers.isin(as_numbers(codes[name].missing)))
        whole = (numbers % 1 == 0).all() and numbers.abs().max() < 2**53
        columns[name] = numbers.astype("int64") if whole else numbers
        notes += [mixed_units(name, present[name]), numeric_code(name, numbers, codes[name])]
    return pd.DataFrame(columns), list(filter(None, notes))


def looks_numeric(cells: "pd.Series[str]") -> "pd.Series[bool]":
    return _undecorated(cells).str.fullmatch(f"{_POINT_STYLE}|{_COMMA_STYLE}")


def _present(column: "pd.Series[str]", codes: Codes) -> "pd.Series[str]":
    """Its distinct values that are not missing, each under itself."""
    values = pd.Series(distinct := column.unique(), index=distinct, dtype="str")
    is_real = values.isin(codes.real)
    values = values[is_real | ~values.str.lower().isin([*_MISSING, *map(str.lower, codes.missing)])]
    rest = values[values.isin(codes.real) | ~values.str.fullmatch(_WORDS_FOR_MISSING, case=False)]
    return rest if 2 <= len(rest) < len(values) and _possible_decimal_marks(_undecorated(rest)) else values


def _on_words_read_as_missing(name: str, absent: "pd.Series[str]", codes: Codes, among_numbers: bool) -> Iterator[Note]:
    declared = [code.lower() for code in codes.missing]
    expected = [*declared, *_MISSING] if among_numbers else [*declared, ""]
    for word, count in absent[~absent.str.lower().isin(expected)].value_counts().items():
        keeping = "" if among_numbers else f" If it names a group, {how_to_say('real', str(word))}."
        yield Note(f'In {name}, "{word}" was read as missing ({count:,} of the rows).{keeping}', name)


def _on_words(name: str, cells: "pd.Series[str]", bare: "pd.Series[str]", codes: Codes) -> Note | None:
    """A word or two would otherwise turn a column of numbers into groups."""
    has_digits = bare.str.contains(r"\d")
    if has_digits.sum() < 2 or not _possible_decimal_marks(bare[has_digits]):
        return None
    return stray_word(name, cells, list(bare.index[~has_digits]), codes)


def _on_merged(name: str, labels: "pd.Series[str]", merged: "pd.Series[str]") -> Note | None:
    if (lines := labels.index[labels.notna() & (labels != merged)]).empty:
        return None
    return Note(f'In {name}, spellings such as "{labels[lines[0]]}" and "{merged[lines[0]]}" are one group.', name)


def _one_spelling_each(labels: "pd.Series[str]", codes: Codes) -> "pd.Series[str]":
    """ "West", "west" and "West." are one group, as are "No" and "no". Genotypes such as "Aa" and "AA" stay apart."""
    counts = labels.value_counts()
    if len(counts) > _MOST_GROUPS:
        return labels
    commonest: dict[str, str] = {}
    spelling = {label: label for label in codes.real}
    for label in (label for label in map(str, counts.index) if label not in codes.real):
        spelling[label] = commonest.setdefault(_group_key(label), label)
    return labels.map(spelling, na_action="ignore")


def _group_key(label: str) -> str:
    is_genotype = re.fullmatch(r"(?i)([a-z])\1", label)
    return label if is_genotype else " ".join(unicodedata.normalize("NFKC", label).casefold().rstrip(".").split())


def _undecorated(cells: "pd.Series[str]") -> "pd.Series[str]":
    if not re.search(f"{_DECORATION}|[−(０-９]|-\n", "\n".join([*cells.tolist(), ""])):
        return cells
    plain = cells.str.translate(_PLAIN_DIGITS).str.replace(_DECORATION, "", regex=True)
    return plain.str.replace(r"^(?:\((.+)\)|(.+)-)$", r"-\1\2", regex=True)  # as accountants write a minus


def _possible_decimal_marks(cells: "pd.Series[str]") -> str:
    styles = {".": _POINT_STYLE, ",": _COMMA_STYLE}
    return "".join(mark for mark, style in styles.items() if all(map(re.compile(style).fullmatch, cells.tolist())))


def _settle_mark(name: str, cells: "pd.Series[str]", proven: set[str], comma_may_be_decimal: bool) -> str:
    """Values such as 1,200 read either way, so the table's other columns decide."""
    marked = cells[cells.str.contains("[.,]")]
    if len(proven) == 1:
        return next(iter(proven))
    if marked.empty or not comma_may_be_decimal:
        return "."
    raise TutorError(
        f"In column {name}, {marked.iloc[0]} could be a decimal or a number in the thousands; "
        "save the table as XLSX, or as comma-separated CSV with decimal points."
    )
