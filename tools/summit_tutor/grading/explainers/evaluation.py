"""Measures audits against a key of planted errors."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel
from rapidfuzz import fuzz

from summit_tutor.grading.explainers.statements import Audit


def is_same_place(labelled: str, quote: str) -> bool:
    """Whether one holds the other, give or take spacing and punctuation."""
    first, second = (re.sub(r"[^\w.%]", "", text) for text in (labelled, quote))
    return 3 * len(second) > len(first) and fuzz.partial_ratio(first, second) >= 92


class PlantedError(BaseModel):
    id: str
    quote: str

    def is_in(self, quote: str) -> bool:
        return is_same_place(self.quote, quote)


class PageKey(BaseModel):
    self_contained: bool
    topics: list[str]
    errors: list[PlantedError]


def caught_ids(key: PageKey, quotes: Iterable[str]) -> set[str]:
    """The key's id for each quote, or the quote itself if the key has no such error."""
    return {name for quote in quotes for name in [e.id for e in key.errors if e.is_in(quote)] or [quote]}


@dataclass
class AuditAgreement:
    counts: Counter[str] = field(default_factory=Counter)
    disagreements: list[dict[str, Any]] = field(default_factory=list)

    def add(self, name: str, key: PageKey, audit: Audit) -> None:
        planted, found = {error.id for error in key.errors}, caught_ids(key, (e.quote for e in audit.errors))
        faults = [("error", "found", "not found", e.quote) for e in key.errors if e.id not in found]
        faults += [("error", "none", "a false alarm", quote) for quote in sorted(found - planted)]
        self.counts.update(pages=1, planted=len(planted), found=len(planted & found), alarms=len(found - planted))
        for subject, expected, got in (
            ("topics", sorted(key.topics), sorted(audit.topics)),
            ("self_contained", key.self_contained, not audit.outside),
        ):
            self.counts[subject] += expected == got
            faults += [(subject, str(expected), str(got), "")] * (expected != got)
        self.disagreements += [
            dict(zip(("id", "on", "expected", "got", "quote"), (name, *f), strict=True)) for f in faults
        ]

    def __bool__(self) -> bool:
        return bool(self.counts)

    def summary(self) -> dict[str, Any]:
        counts = self.counts
        return {
            "pages": counts["pages"],
            "planted_errors": counts["planted"],
            "errors_found": counts["found"] / counts["planted"] if counts["planted"] else None,
            "false_alarms": counts["alarms"],
            "topics_right": counts["topics"] / counts["pages"],
            "self_containment_right": counts["self_contained"] / counts["pages"],
        }
