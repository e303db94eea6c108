"""Claims on a row of the fitted table: its figures, and whether it is significant."""

from collections.abc import Iterator
from dataclasses import replace

from summit_tutor.claims.facts import Facts
from summit_tutor.claims.judges import columns
from summit_tutor.claims.judges.changes import effect_described
from summit_tutor.claims.judges.rulings import Ruling, Unclear, effect_fact, judge
from summit_tutor.claims.meaning import Meaning, Referent
from summit_tutor.claims.text.figures import Figure
from summit_tutor.modeling import QUANTITIES, Estimand, Term, compute
from summit_tutor.modeling.scales import exp

USUAL_LEVEL, _LOOSEST_LEVEL = 0.05, 0.1  # of significance
_SHAPES = {"const": "intercept", "inter": "interaction", "square": "power"}


@judge("coef", "ratio", "std_err", "t_stat", "p_value", "ci_low", "ci_high")
def quoted_figure(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """A true one is only part of reading an effect, but a false one spoils that reading."""
    try:
        named = terms_named(meaning, facts)
    except Unclear as unclear:
        yield Ruling("statistic", None, str(unclear), unclear.about, partial=True)
        return
    for terms in named or [_unnamed(meaning, facts)]:
        rulings = [_on_figure(meaning, term, facts) for term in terms]
        unplaced = Ruling("statistic", None, "It is not clear which term this figure is of.", partial=True)
        yield next((ruling for ruling in rulings if ruling.true), rulings[0] if rulings else unplaced)


@judge("significant", "not_established")
def significance(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    try:
        named = terms_named(meaning, facts) or [_unnamed_in_words(meaning, facts)]
    except Unclear as unclear:
        yield Ruling("not_established", None, str(unclear), unclear.about)
        return
    level = significance_level(meaning)
    for terms in filter(None, named):
        agreeing = {(term.p_value < (level or USUAL_LEVEL)) == (meaning.kind == "significant") for term in terms}
        is_borderline = not level and meaning.kind == "significant" and terms[0].p_value < _LOOSEST_LEVEL
        true = None if len(agreeing) > 1 or (agreeing == {False} and is_borderline) else agreeing.pop()
        truth = " ".join(f"The p-value of {term.name} is {term.p_value:.3g}." for term in terms[:4])
        yield Ruling("not_established", true, truth, terms[0].columns)


@judge("others_zero")
def others_zero(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    """That is how to read a main effect or the intercept, but not what holding the others fixed means."""
    if not any(term.shape == "interaction" for term in facts.fit.slopes) and "prediction" not in meaning.said_with:
        yield Ruling("holding_fixed", False, "The others may be at any value, so long as they do not change.")


@judge("suspect_coef")
def suspicion(meaning: Meaning, facts: Facts) -> Iterator[Ruling]:
    fact, terms = "unstable_coefficient", [t for column in meaning.columns for t in facts.fit.terms_of(column)]
    if any(column in facts.cluster for term in terms for column in term.columns):
        truth = f"{', '.join(facts.cluster)} are collinear, which makes their coefficients unstable."
        yield Ruling(fact, True, truth, meaning.columns, from_fit=False)
    elif terms:
        is_solid = all(term.established for term in terms)
        truth = f"{terms[0].name} is {'well estimated' if is_solid else 'near zero, but not unstable'}."
        yield Ruling(fact, not is_solid, truth, meaning.columns, partial=not is_solid, from_fit=False)


def significance_level(meaning: Meaning) -> float | None:
    """The one that the words give, as 0.05 or as 95% confidence."""
    own = [value.figure.share for value in meaning.conditions if value.role in ("alpha", "confidence")]
    beside = [value.figure.share for value in meaning.beside if value.role in ("alpha", "confidence")]
    level = next(iter(own or beside), None)
    return min(level, 1 - level) if level and 0 < level < 1 else None


def terms_named(meaning: Meaning, facts: Facts) -> list[list[Term]]:
    """For each subject, the terms that it may mean."""
    fit, specials = facts.fit, {subject.special for subject in meaning.subjects}
    if shapes := {_SHAPES[name] for name in specials if name in _SHAPES}:
        if not (terms := [term for term in fit.terms if term.shape in shapes]):
            raise Unclear(f"The model has no {min(shapes)} term.")
        return [[term for term in terms if set(meaning.columns) <= set(term.columns)] or terms]
    if "all" in specials and not meaning.columns:
        return [[term] for term in fit.slopes]
    return [_terms_of(subject, facts) for subject in columns.predictors_named(meaning, facts)]


def _terms_of(subject: Referent, facts: Facts) -> list[Term]:
    terms = facts.fit.terms_of(subject.column or "")
    own = [term for term in terms if term.shape != "interaction"] or list(terms)
    of_level = [term for term in own if subject.level and term.level == subject.level]
    return of_level or [term for term in own if term.shape != "power"] or own


def _unnamed(meaning: Meaning, facts: Facts) -> list[Term]:
    """The term that the figure is true of, or else the one that the exercise is about."""
    slopes = facts.fit.slopes
    focused = [t for t in slopes if len(slopes) == 1 or (facts.focus in t.columns and meaning.kind == "ratio")]
    return [term for term in facts.fit.terms if _on_figure(meaning, term, facts).true][:1] or focused


def _unnamed_in_words(meaning: Meaning, facts: Facts) -> list[Term]:
    """The only term, or the one whose p-value the sentence gives."""
    slopes, given = facts.fit.slopes, meaning.given("p_value")
    fitting = [term for term in slopes if any(not p.bound and p.matches_p_value(term.p_value) for p in given)]
    return list(slopes) if len(slopes) == 1 else fitting[:1]


def _on_figure(meaning: Meaning, term: Term, facts: Facts) -> Ruling:
    assert meaning.figure is not None
    figure, kind = meaning.figure, meaning.kind
    figure = replace(figure, sign=-1) if kind == "coef" and meaning.direction == "down" else figure
    ruling = Ruling(effect_fact(facts) if term.parts else "statistic", False, "", term.columns, partial=True)
    if kind.startswith("ci_"):
        true, truth = _on_interval(meaning, figure, term, facts)
        return replace(ruling, true=true, explanation=truth)
    if kind in ("coef", "ratio"):
        has_ratio = facts.fit.family != "ols" or facts.fit.outcome_is_logged
        ratio = f", and its {facts.fit.rules.ratio_name or 'ratio'} is {exp(term.coef):.4g}" if has_ratio else ""
        coefs = [term.coef * sign for sign in _signs(meaning, term, facts)]
        is_coef = any(figure.matches(coef) and figure.sign * coef >= 0 for coef in coefs)
        is_ratio = has_ratio and figure.sign >= 0 and any(figure.matches_ratio(exp(coef)) for coef in coefs)
        slips = ("coef_as_ratio",) if kind == "ratio" and is_coef and has_ratio else ()
        truth = f"The coefficient of {term.name} is {term.coef:.4g}{ratio}."
        return replace(ruling, true=is_coef if kind == "coef" else is_ratio, explanation=truth, misconceptions=slips)
    value = compute(facts.fit, Estimand(kind, term=term.name))
    true = figure.matches_p_value(value) if kind == "p_value" else figure.matches_printed(value)
    return replace(ruling, true=true, explanation=f"The {QUANTITIES[kind].name} of {term.name} is {value:.3g}.")


def _signs(meaning: Meaning, term: Term, facts: Facts) -> tuple[int, ...]:
    """A figure may be for the other side of a yes/no, or of the outcome."""
    is_mirrored = columns.response_sign(meaning, facts) < 0 or any(
        subject.side == "opposite" or subject.level not in (None, term.level) for subject in meaning.subjects
    )
    return (1, -1) if is_mirrored else (1,)


def _on_interval(meaning: Meaning, figure: Figure, term: Term, facts: Facts) -> tuple[bool, str]:
    level = next((share for given in meaning.given("confidence") if 0.5 <= (share := given.share) < 1), 0.95)
    low, high = facts.fit.interval(term, level)
    truth = f"The {level:.0%} interval for {term.name} runs from {low:.4g} to {high:.4g}"
    has_ratio = facts.fit.family != "ols" or facts.fit.outcome_is_logged
    truth += f", or from {exp(low):.4g} to {exp(high):.4g} as a ratio." if has_ratio else "."
    ends = [
        sorted((low * scale, high * scale))[meaning.kind == "ci_high"]
        for step in _steps_beside(meaning, term, facts)
        for scale in (step * sign for sign in _signs(meaning, term, facts))
    ]
    ends += [-low, -high] if term.coef < 0 and "effect" in meaning.said_with else []  # "falls by 2 to 5"
    if figure.mark == "percent":
        return any(figure.matches(100 * (exp(end) - 1 if has_ratio else end)) for end in (*ends, low, high)), truth
    as_ratio = has_ratio and meaning.form != "amount" and any(figure.matches_signed(exp(end)) for end in ends)
    return as_ratio or (meaning.form != "factor" and any(map(figure.matches_signed, ends))), truth


def _steps_beside(meaning: Meaning, term: Term, facts: Facts) -> Iterator[float]:
    """An interval that stands beside an effect is for the same step."""
    yield 1
    for step in (value for value in meaning.beside if value.role == "step" and len(term.columns) == 1):
        try:
            yield (
                effect_described(Meaning("effect", step=step), Referent(term.columns[0]), facts).exact.link / term.coef
            )
        except (Unclear, ZeroDivisionError):
            continue
