"""The figures in one row of a coefficient table."""

import math

import numpy as np

from summit_tutor.modeling.contrasts import NotApplicable
from summit_tutor.modeling.fit import Fit
from summit_tutor.modeling.quantities.registry import Code, Estimand, Scale, quantity
from summit_tutor.modeling.quantities.selection import term_of

_INTERVAL_SCALES: tuple[Scale, ...] = ("link", "ratio", "odds_ratio")


def _read_off(attribute: str) -> Code:
    return lambda fit, asked: f"model.{attribute}[{term_of(fit, asked).name!r}]"


def _base(fit: Fit) -> float:
    """What is raised to a coefficient to make it a ratio."""
    if (base := math.e if fit.rules.ratio_name else fit.outcome_log_base) is None:
        raise NotApplicable("A coefficient gives a ratio only in a logit, a Poisson model or a model of a log.")
    return base


def _raised(fit: Fit, code: str) -> str:
    return f"np.exp({code})" if _base(fit) == math.e else f"{_base(fit)} ** {code}"


def _end(fit: Fit, asked: Estimand, side: int) -> float:
    end = fit.interval(term_of(fit, asked), asked.level)[side]
    return end if asked.scale in (None, "link") else float(np.power(_base(fit), end))


def _end_code(side: int) -> Code:
    def code(fit: Fit, asked: Estimand) -> str:
        end = f"model.conf_int(alpha={1 - asked.level:.10g}).loc[{term_of(fit, asked).name!r}, {side}]"
        return end if asked.scale in (None, "link") else _raised(fit, end)

    return code


@quantity("coefficient", "estimate", "beta", subject="term", code=_read_off("params"))
def coef(fit: Fit, asked: Estimand) -> float:
    return term_of(fit, asked).coef


@quantity(
    *("ratio", "odds ratio", "rate ratio", "incidence rate ratio"),
    subject="term",
    unit="ratio",
    code=lambda fit, asked: _raised(fit, _read_off("params")(fit, asked)),
)
def ratio(fit: Fit, asked: Estimand) -> float:
    return float(np.power(_base(fit), term_of(fit, asked).coef))


@quantity("standard error", "SE", subject="term", code=_read_off("bse"))
def std_err(fit: Fit, asked: Estimand) -> float:
    return term_of(fit, asked).std_err


@quantity("test statistic", "t statistic", "z statistic", subject="term", code=_read_off("tvalues"))
def t_stat(fit: Fit, asked: Estimand) -> float:
    return term_of(fit, asked).statistic


@quantity("p-value", subject="term", code=_read_off("pvalues"))
def p_value(fit: Fit, asked: Estimand) -> float:
    return term_of(fit, asked).p_value


@quantity("lower confidence limit", subject="term", scales=_INTERVAL_SCALES, code=_end_code(0))
def ci_low(fit: Fit, asked: Estimand) -> float:
    return _end(fit, asked, 0)


@quantity("upper confidence limit", subject="term", scales=_INTERVAL_SCALES, code=_end_code(1))
def ci_high(fit: Fit, asked: Estimand) -> float:
    return _end(fit, asked, 1)


def _vif_code(fit: Fit, asked: Estimand) -> str:
    name = term_of(fit, asked).name
    return (
        "terms = pd.DataFrame(model.model.exog, columns=model.params.index)\n"
        'terms = terms.drop(columns="Intercept", errors="ignore")\n'
        f"1 / (1 - sm.OLS(terms[{name!r}], terms.assign(**{{{name!r}: 1}})).fit().rsquared)"
    )


@quantity("variance inflation factor", "VIF", subject="term", code=_vif_code)
def vif(fit: Fit, asked: Estimand) -> float | None:
    if (term := term_of(fit, asked)) not in fit.slopes:
        return None
    correlations = np.atleast_2d(np.corrcoef(fit.design[[each.name for each in fit.slopes]], rowvar=False))
    if not np.isfinite(correlations).all() or np.linalg.matrix_rank(correlations) < len(correlations):
        return None  # every level has a dummy
    return float(np.diag(np.linalg.inv(correlations))[fit.slopes.index(term)])
