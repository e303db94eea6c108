"""What ties a critique to a page: the words and figures that they share, and the fitted weight of each sign."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import numpy as np
import yaml
from scipy.special import softmax

from summit_tutor.claims import Figure, stems

WEIGHTS_FILE, USUAL_FILE = "weights.yaml", "usual_words.txt"  # written by tools/training/fit_explainers.py

Signs = Mapping[str, float]


def score(signs: Signs, of: str) -> float:
    """As log-odds."""
    weights = data_file(WEIGHTS_FILE)[of]
    return math.fsum(weights.get(name, 0) * value for name, value in signs.items())


def chance_of(signs: Signs, of: str) -> float:
    return chances_among([signs], of)[0]


def chances_among(options: Sequence[Signs], of: str) -> list[float]:
    """That each is the one. What they lack of 1 is the chance that none is."""
    return list(softmax(np.array([0, *(score(signs, of) for signs in options)])).tolist()[1:]) if options else []


def wording_of(text: str) -> set[str]:
    """Its words, and each pair of neighbours."""
    lines = [[word for word in stems(line).split() if word[0].isalnum()] for line in text.splitlines()]
    pairs = (" ".join(pair) for words in lines for pair in pairwise(words))
    return {*(word for words in lines for word in words if word.isalpha()), *pairs}


def is_rendering_of(figure: Figure, value: float) -> bool:
    """A page's 0.614 may be quoted as 0.61 or 61%, and the other way round."""
    is_rounded = any(abs(figure.value - value * scale) <= figure.place * 0.51 for scale in (1, 100))
    return is_rounded or math.isclose(figure.value * 100, value)


@cache
def usual_wording() -> dict[str, float]:
    """The share of explainer pages that have each word or pair. Each line of the file is a share and its wordings."""
    lines = (line.split("\t") for line in (files(__package__) / USUAL_FILE).read_text("utf-8").splitlines())
    return {wording: float(share) for share, *wordings in lines for wording in wordings}


@cache
def data_file(name: str) -> Any:
    return yaml.safe_load((files(__package__) / name).read_text("utf-8"))
