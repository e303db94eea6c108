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


@np.errstate(all="ignore")
def summing_rows(frame: pd.DataFrame) -> list[int]:
    """The lines of a typed table that are called subtotals, or that add up other rows."""
    labels, values = frame.select_dtypes(exclude="number"), frame.select_dtypes("number").to_numpy(dtype=float)
    is_called, names = _labels_like(labels, _NEVER_DATA) != "", _labels_like(labels, _MAYBE_A_TOTAL)
    is_blank = labels.loc[:, labels.notna().mean() > 0.5].isna().to_numpy()
    is_found, is_suspect = is_called.copy(), is_called | (names != "") | is_blank.any(axis=1)
    is_suspect[-1] = True
    so_far, counted = _amounts(values[:0]), 0  # over the rows of data above
    starts = deque([so_far], maxlen=_MOST_BLOCKS)
    for row in map(int, np.flatnonzero(is_suspect)):
        so_far, counted = so_far + _amounts(values[counted:row]), row
        is_nameless = row == len(frame) - 1 and is_blank.shape[1] > 0 and is_blank[row].all()
        blocks = np.array([so_far, *(so_far - start for start in starts)])
        if is_found[row] or _sums_up(values[row], blocks, is_marked=bool(names[row] or is_nameless)):
            is_found[row], counted = True, row + 1
            starts.append(so_far)
    is_found[0] |= _sums_up(values[0], _amounts(values[1:][~is_found[1:]])[None], is_marked=bool(names[0]))
    # Rows that share a label stand or fall together, since "Average" may be a grade whose row adds up by chance.
    by_label = pd.Series(is_found).groupby(names).transform("mean").to_numpy() > 0.5
    return list(frame.index[is_called | np.where(names == "", is_found, by_label)])


def _amounts(values: np.ndarray) -> np.ndarray:
    """For each column its sum, its sum of squares and its count."""
    return np.array([np.nansum(values, axis=0), np.nansum(values**2, axis=0), (~np.isnan(values)).sum(axis=0)])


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
    sums, squares, counts = blocks.transpose(1, 0, 2)
    filled, leeway = np.isfinite(row) & (row != 0), _ROUNDING * np.abs(row)
    is_sum = filled & (np.abs(sums - row) <= leeway)
    is_of_several = is_sum & (np.abs(row**2 - squares) > squares / 10)  # and not just like one large value
    if not is_marked:
        return bool((is_of_several & (counts >= _FEWEST_SUMMED)).sum(axis=1).max() >= max(filled.sum() / 2, 2))
    is_mean = filled & (np.abs(sums / np.maximum(counts, 1) - row) <= leeway) & (counts >= _FEWEST_SUMMED)
    repeats_one_row = filled.sum() >= 2 and (is_sum == filled).all(axis=1).any()
    return bool(repeats_one_row or (is_of_several | is_mean).sum(axis=1).max() >= max(filled.sum() / 2, 1))
