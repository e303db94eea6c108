"""A fit as tables, for the chat, the model panel and the `fit` command alike."""

from summit_tutor.chat.replies import Grid
from summit_tutor.modeling import QUANTITIES, Estimand, Fit, Term, format_figure, format_p_value, value_of
from summit_tutor.modeling.scales import exp


def coefficient_table(fit: Fit) -> Grid:
    """With a column of ratios, the interval is the ratio's."""
    ratio = [fit.rules.ratio_name] if fit.rules.ratio_name else []
    rows = [_row(term, bool(ratio)) for term in fit.terms]
    return Grid(rows=[["term", "coef", "std err", "p", *ratio, "95% interval"], *rows])


def fit_measures(fit: Fit) -> str:
    rows = f"{fit.n:,} rows used, {fit.rows_dropped:,} dropped" + " for missing values" * bool(fit.rows_dropped)
    shares = ((QUANTITIES[id_].name, value_of(fit, Estimand(id_))) for id_ in ("r2", "adj_r2", "pseudo_r2"))
    sentences = [rows, capitalised(", ".join(f"{name} {value:.4f}" for name, value in shares if value is not None))]
    if not fit.has_intercept and fit.family == "ols" and not fit.levels:
        sentences.append("With no intercept, R² measures variation about 0, so it is not comparable with the usual one")
    if fit.event is not None:
        sentences.append(f"The event is {fit.spec.target} = {fit.event}")
    if fit.held_out is not None:
        id_ = "auc" if fit.family == "logit" else "rmse"
        value = value_of(fit, Estimand(id_, rows="held_out"))
        figure = "undefined" if value is None else format_figure(value)
        unit = f", in the units of {fit.spec.target}" * fit.spec.outcome.is_transformed
        sentences.append(f"On the {len(fit.held_out):,} rows held out, the {QUANTITIES[id_].name} is {figure}{unit}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _row(term: Term, as_ratio: bool) -> list[str]:
    start = [term.name, format_figure(term.coef), format_figure(term.std_err, 3), format_p_value(term.p_value)]
    if not as_ratio:
        return [*start, " to ".join(format_figure(end, 3) for end in term.interval)]
    return [*start, _ratio(exp(term.coef)), " to ".join(_ratio(exp(end)) for end in term.interval)]


def _ratio(ratio: float) -> str:
    """A ratio per dollar would otherwise round to 1."""
    return (
        f"{ratio:.6f}" if abs(ratio - 1) < 0.0005 else f"{ratio:#.4g}" if 0.1 < ratio < 1000 else format_figure(ratio)
    )
