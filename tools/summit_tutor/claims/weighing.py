"""One verdict from all the ways to read a claim. A kinder reading can hold back `wrong`, but never grant `met`."""

from collections.abc import Iterator
from dataclasses import dataclass

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.findings import Claim, Finding, Verdict
from summit_tutor.claims.judges import Ruling, rule_on
from summit_tutor.claims.meaning import Meaning
from summit_tutor.claims.paraphrase import paraphrase

LIKELY_ENOUGH = 0.15  # the chance of a true reading that holds back `wrong`
ENOUGH_TO_ACCUSE = 0.65


@dataclass(frozen=True)
class ParsedClaim(Claim):
    meaning: Meaning  # the likeliest
    rivals: tuple[tuple[Meaning | None, float], ...] = ()  # with their chances; None is no claim at all

    def judge(self, facts: Facts) -> Iterator[Finding]:
        rulings, said = rule_on(self.meaning, facts), paraphrase(self.meaning)
        if rulings and all(ruling.true for ruling in rulings):
            yield from (self._finding("met", ruling, said, 1 - self._chance_of_no_claim) for ruling in rulings)
            return
        rivals = [(meaning, chance, rule_on(meaning, facts) if meaning else []) for meaning, chance in self.rivals]
        kinder = [(m, chance, found[0]) for m, chance, found in rivals if m and found and all(r.true for r in found)]
        chance_true = sum(chance for _, chance, _ in kinder)
        confidence = 1.0
        for _, chance, found in rivals:
            confidence *= 1 if any(ruling.true is False for ruling in found) else 1 - chance
        notes = tuple(f"It may instead say ({p:.0%}), truly: {paraphrase(m)}" for m, p, _ in kinder)
        is_sure = chance_true < LIKELY_ENOUGH and confidence >= ENOUGH_TO_ACCUSE
        for ruling in rulings:
            verdict: Verdict = "met" if ruling.true else "wrong" if ruling.true is False and is_sure else "unsure"
            yield self._finding(verdict, ruling, said, confidence, notes)
        if chance_true >= LIKELY_ENOUGH and not any(ruling.true is False for ruling in rulings):
            _, _, ruling = max(kinder, key=lambda rival: rival[1])
            if not ruling.partial and (ruling.fact, ruling.about) not in [(r.fact, r.about) for r in rulings]:
                yield self._finding("unsure", ruling, said, chance_true, notes)

    @property
    def _chance_of_no_claim(self) -> float:
        return min(sum(chance for meaning, chance in self.rivals if meaning is None), 1)

    def _finding(
        self, verdict: Verdict, ruling: Ruling, reading: str, confidence: float, notes: tuple[str, ...] = ()
    ) -> Finding:
        holds = {True: "true", False: "false", None: "not settled"}[ruling.true]
        trace = (
            f"Read as: {reading}",
            f"As a claim on {ruling.fact}, that is {holds}. {ruling.explanation}",
            *notes,
            f"The verdict is {verdict}, with {confidence:.0%} confidence in the reading.",
        )
        return Finding(
            verdict=verdict,
            quote=self.source.quote,
            explanation=f"{ruling.explanation} {ruling.caution or ''}".strip(),
            fact=ruling.fact,
            about=ruling.about,
            misconceptions=ruling.misconceptions if verdict == "wrong" or ruling.true is None else (),
            partial=ruling.partial,
            caution=ruling.caution,
            from_fit=ruling.from_fit,
            start=self.source.start,
            confidence=confidence,
            is_false_as_read=ruling.true is False,
            reading=reading,
            trace=trace,
        )
