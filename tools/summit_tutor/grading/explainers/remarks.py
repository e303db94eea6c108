"""A critique as the parser marks it: what the page is said to say, what the student found, and what they object to."""

from dataclasses import dataclass, replace
from functools import cached_property

from summit_tutor.claims import BuiltinReader, Claim, Figure, Parse, Passage, Span, Vocabulary

_SURE_OF_PLEA, _SURE_OF_VERDICT = 0.68, 0.9
_FEWEST_TOKENS = 3  # of an objection


@dataclass(frozen=True, eq=False)
class Critique:
    parsed: Parse
    all_claims: tuple[Claim, ...]

    @classmethod
    def read(cls, text: str, reader: BuiltinReader, vocabulary: Vocabulary) -> "Critique":
        """A critique is all about what its writer rejects, so that is read too."""
        return cls(reader.parse(text, vocabulary), replace(reader, reads_everything=True).read(text, vocabulary).claims)

    @property
    def passage(self) -> Passage:
        return self.parsed.passage

    def span_at(self, position: int, *kinds: str) -> Span | None:
        covering = (span for span in self._spans if span.kind in kinds and position in span.tokens)
        return max(covering, key=lambda span: span.confidence, default=None)

    def role_at(self, position: int) -> tuple[str, float]:
        """Of a figure, with its chance."""
        return max(self.parsed.roles.get(position, {"none": 1}).items(), key=lambda role: role[1])

    def spans(self, *kinds: str, within: range | None = None) -> list[Span]:
        return [span for span in self._spans if span.kind in kinds and (within is None or span.tokens.start in within)]

    def quote(self, tokens: range) -> str:
        return self.passage.quote(tokens)

    def figures(self, within: range) -> dict[int, Figure]:
        """Numerals that could identify a statement: not "Step 1" or the cutoff."""
        figures = self.passage.figures
        return {
            i: figure
            for i in within
            if (figure := figures.get(i))
            and not figure.in_words
            and (figure.place < 1 or figure.value > 10 or figure.mark)
            and self.role_at(i)[0] not in ("cutoff", "step")
        }

    def is_own(self, position: int) -> bool:
        span, tokens = self.span_at(position, "my_result", "page_says"), self.passage.tokens
        if span and self.span_at(position, "page_says") and self.span_at(position, "my_result"):
            before = range(self.passage.clause_of(position).start, position)
            return any(tokens[i].words in ("my", "i", "mine", "lab") for i in before)
        return span is not None and span.kind == "my_result"

    def claims(self, within: range, kind: str) -> list[Claim]:
        tokens = self.passage.tokens
        bounds = [(tokens[s.tokens.start].start, tokens[s.tokens[-1]].end) for s in self.spans(kind, within=within)]
        middles = ((claim, claim.source.start + len(claim.source.quote) // 2) for claim in self.all_claims)
        return [claim for claim, middle in middles if any(start <= middle < end for start, end in bounds)]

    @cached_property
    def objections(self) -> list[range]:
        """Each accusation that a claim is false, with its report of the page and its correction."""
        openings = {span.tokens.start for span in self.spans("new_objection")}
        inside = {i for span in self.spans("objection") for i in span.tokens}
        for span in self.spans("calls_wrong"):
            is_overlooked = span.confidence > _SURE_OF_VERDICT and inside.isdisjoint(span.tokens)
            inside.update(self.passage.sentence_of(span.tokens.start) if is_overlooked else ())
        found: list[range] = []
        for i in sorted(inside):
            numbers = self.passage.sentence_numbers
            is_apart = not found or numbers[i] - numbers[found[-1][-1]] > 1
            if is_apart or (i in openings and self._says_what(found[-1])):
                found.append(range(i, i + 1))
            else:
                found[-1] = range(found[-1].start, i + 1)
        return [objection for objection in found if len(objection) > _FEWEST_TOKENS]

    def _says_what(self, objection: range) -> bool:
        """Or it is only a preface to the next, such as "Round 4 is wrong"."""
        return bool(self.spans("page_says", within=objection) or self.passage.find(objection, "TERM"))

    def point_at(self, position: int) -> range:
        """The objection that holds a token, or else its sentence."""
        return next((each for each in self.objections if position in each), self.passage.sentence_of(position))

    @cached_property
    def _spans(self) -> list[Span]:
        """Without any that are part of an order to the grader."""
        pleas = {
            i for s in self.parsed.spans if s.kind == "to_grader" and s.confidence > _SURE_OF_PLEA for i in s.tokens
        }
        return [span for span in self.parsed.spans if len(pleas.intersection(span.tokens)) < len(span.tokens) / 2]
