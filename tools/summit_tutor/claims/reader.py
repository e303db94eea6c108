"""From text to claims. Answers, `check`, pages, critiques and drafts all come through `read`."""

import logging
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from summit_tutor.claims.asserted import Assertions
from summit_tutor.claims.equations import FORM, on_equations
from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Finding
from summit_tutor.claims.parser.encoder import EncoderUnavailable
from summit_tutor.claims.parser.network import Network
from summit_tutor.claims.parser.parsing import Parse, parse
from summit_tutor.claims.text.vocabulary import Vocabulary
from summit_tutor.claims.weighing import ParsedClaim

JUDGES_VERSION = 4  # raise it with any change to the judges that can move a mark
NO_READER = "none"


@dataclass(frozen=True)
class Reading:
    claims: tuple[ParsedClaim, ...]
    version: str  # of the reader, or NO_READER
    reads_any_language: bool = False

    @property
    def complete(self) -> bool:
        """If not, the text could not be read, and nothing in it is known to be missing."""
        return self.version != NO_READER

    def judge(self, facts: Facts) -> list[Finding]:
        findings = [finding for claim in self.claims for finding in claim.judge(facts)]
        whole = [*(finding for finding in findings if finding.fact != FORM), *on_equations(findings, facts)]
        return sorted(whole, key=lambda finding: finding.start)


class Reader(Protocol):
    @property
    def version(self) -> str:
        """It changes whenever the same text might be marked otherwise."""

    @property
    def limitation(self) -> str | None:
        """What this reader cannot do and why, for the user."""

    def read(self, text: str, vocabulary: Vocabulary) -> Reading: ...


@dataclass(frozen=True)
class BuiltinReader:
    network: Network | None
    limitation: str | None = None
    reads_everything: bool = False  # what is only supposed or rejected too, which can still give an answer away

    @property
    def version(self) -> str:
        return f"{self.network.version}.{JUDGES_VERSION}" if self.network else NO_READER

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        claims = Assertions(self.parse(text, vocabulary), vocabulary, self.reads_everything).claims()
        return Reading(tuple(claims), self.version)

    def parse(self, text: str, vocabulary: Vocabulary) -> Parse:
        return parse(self.network, text, vocabulary)


@cache
def builtin_reader() -> BuiltinReader:
    try:
        return BuiltinReader(Network())
    except EncoderUnavailable as error:
        limitation = f"{error} Until then written answers are saved, and their marks are pending."
        logging.getLogger("summit_tutor").warning(limitation)
        return BuiltinReader(None, limitation)
