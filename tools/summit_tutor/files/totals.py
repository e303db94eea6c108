"""Finds the rows that a spreadsheet's author added to sum up the others."""

import re
from collections import deque

import numpy as np
import pandas as pd

_CLOSING = re.compile(r"(totals?|sum|average|mean)\W*", re.I)
_NEVER_DATA = r"(?i)\b(?:sub|grand)[ -]?totals?\b"
_MAYBE_A_TOTAL = r"(?i)^\W*(?:totals?|sum|average|mean|all|overall)\b|\b(?:totals?|sum|average|mean)\W*$"
_FEWEST_SUMMED, _MOST_BLOCKS, _ROUNDING = 3, 50, 1e-3


def closing_rows(cells: pd.DataFrame) -> list[int]:
    """The lines at the end that say what they are, unless that label is an ordinary value of its column."""
    lines = []
    for line in cells.index[::-1]:
        column, label = next(((name, cell) for name, cell in cells.loc[line].items() if cell), (None, ""))
        if not (_CLOSING.fullmatch(label) and (cells[column] == label).sum() == 1):
            break
        lines.append(line)
    return lines


def summing_rows(frame: pd.DataFrame) -> list[int]:
    """The lines of a typed table that are called subtotals, or that add up other rows."""
    labels, values = frame.select_dtypes(exclude="number"), frame.select_dtypes("number").to_numpy(dtype=float)
    is_called, names = _labels_like(labels, _NEVER_DATA) != "", _labels_like(labels, _MAYBE_A_TOTAL)
    is_blank = labels.loc[:, labels.notna().mean() > 0.5].isna().to_numpy()
    is_found, is_suspect = is_called.copy(), is_called | (names != "") | is_blank.any(axis=1)
    is_suspect[-1] = True
    # For each column its sum, its count of values, and its count of those that are not zero.
    amounts = np.stack([plain := np.nan_to_num(values), ~np.isnan(values), plain != 0], axis=1)
    running, removed = amounts.cumsum(axis=0), np.zeros(amounts.shape[1:])
    starts = deque([removed], maxlen=_MOST_BLOCKS)
    for row in np.flatnonzero(is_suspect):
        so_far = running[row] - amounts[row] - removed
        is_nameless = row == len(frame) - 1 and is_blank.shape[1] > 0 and is_blank[row].all()
        blocks = np.array([so_far, *(so_far - start for start in starts)])
        if is_found[row] or _sums_up(values[row], blocks, is_marked=bool(names[row] or is_nameless)):
            is_found[row], removed = True, removed + amounts[row]
            starts.append(so_far)
    below_the_first = running[-1] - removed - amounts[0]
    is_found[0] |= _sums_up(values[0], below_the_first[None], is_marked=bool(names[0]))
    # Rows that share a label stand or fall together, since "Average" may be a grade whose row adds up by chance.
    by_label = pd.Series(is_found).groupby(names).transform("mean").to_numpy() > 0.5
    return list(frame.index[is_called | np.where(names == "", is_found, by_label)])


def _labels_like(labels: pd.DataFrame, pattern: str) -> np.ndarray:
    """For each row, its label that matches, or nothing."""
    found = np.full(len(labels), "", dtype=object)
    for _, column in labels.items():
        distinct = column.dropna().drop_duplicates()
        matches = column.isin(distinct[distinct.str.contains(pattern)]).to_numpy()
        found[matches] = column[matches]
    return found


def _sums_up(row: np.ndarray, blocks: np.ndarray, is_marked: bool) -> bool:
    """Whether most of its figures are one block's sums. Less will do for a row that its label marks, or lack of one."""
    sums, counts, not_zero = blocks.transpose(1, 0, 2)
    filled, leeway = np.isfinite(row) & (row != 0), _ROUNDING * np.abs(row)
    is_sum = filled & (np.abs(sums - row) <= leeway)
    if not is_marked:
        return bool((is_sum & (not_zero >= _FEWEST_SUMMED)).sum(axis=1).max() >= max(filled.sum() / 2, 2))
    is_mean = filled & (np.abs(sums / np.maximum(counts, 1) - row) <= leeway) & (counts >= _FEWEST_SUMMED)
    repeats_one_row = filled.sum() >= 2 and (is_sum == filled).all(axis=1).any()
    return bool(repeats_one_row or (is_sum & (not_zero >= 2) | is_mean).sum(axis=1).max() >= max(filled.sum() / 2, 1))
