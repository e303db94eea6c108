"""Reads the model out of a pasted formula or statsmodels line. Nothing pasted is ever run."""

import re
from dataclasses import dataclass

from summit_tutor.chat.pasted_arrays import NotPlainColumns, formula_of_arrays
from summit_tutor.modeling import Family

# Inside one kind of quotes, another kind may quote a name or a level.
_QUOTED_FORMULA = re.compile(r"""(?:(?<!\w)|(?<=\b[fr]))(["'`])\s*((?:(?!\1)[^~\n]){1,80}~(?:(?!\1)[^\n])+)\1(?!\w)""")
_SPLIT_STRING = re.compile(r"""(?:(?<=[+~])|(?<=[+~] ))["']\s*[+\\]?\s*["']|["']\s*[+\\]?\s*["'](?= ?\+)""")
_BRACKETS = r"\((?:[^()\n]|\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*+\))*+\))*+\))*+\)"
# A bracket left open takes the rest of the line, so that the formula is refused and not cut short.
_TERM = rf"(?:[\w.]*+(?:{_BRACKETS}|\([^\n]*)|[\w.]++|`[^`\n]++`)"
_OUTCOME = rf"\b(?:(?:np\.|numpy\.)?[A-Za-z]\w{{0,9}}{_BRACKETS}|[A-Za-z]\w{{0,60}})"
_NO_AMOUNT = r"(?:-?\s*[01]\s*\+\s*|(?![\d\s$]|\.[\d.]))"  # "takes ~ 5 days" is no formula
_BARE_FORMULA = re.compile(rf"({_OUTCOME}\s*~\s*{_NO_AMOUNT}{_TERM}(?:\s*[-+*:^/]+\s*{_TERM})*)")
_CALL = re.compile(r"\b(?:sm|smf|api)\s*\.\s*(ols|logit|poisson|glm)\s*\(|\b(OLS|Logit|Poisson|GLM)\(", re.I)
_FAMILY_OF_CALL: dict[str, Family] = {"ols": "ols", "logit": "logit", "poisson": "poisson"}
_GLM_FAMILIES: dict[str, Family] = {"Binomial": "logit", "Poisson": "poisson"}
_UNSUPPORTED = re.compile(
    r"\b(probit|cloglog|wls|gls|rlm|gee|mnlogit|mixedlm|quantreg|negativebinomial|gamma|tweedie|inversegaussian"
    r"|fit_regularized|links\.(?!logit)\w+)(?=\s*\()|\b((?:offset|exposure|\w*weights|cov_type)(?=\s*=))",
    re.I,
)
_SOME_ROWS = re.compile(
    r"""(?:\bdata\s*=|["']\s*,)\s*(\w+(?:\[[^"'\[]|\.(?:query|loc|iloc|sample|head)\b)[^\n,)]*)|\b(subset)\s*="""
)


@dataclass(frozen=True)
class PastedModel:
    formula: str
    family: Family | None
    rest: str  # the message without it
    unsupported: str | None = None  # what the call asks for that would change the fit, and that we do not fit


def pasted_model(message: str) -> PastedModel | None:
    message = _SPLIT_STRING.sub("", message)
    call = _CALL.search(message)
    family, unsupported = call and _family(call[1] or call[2], message), _UNSUPPORTED.search(message)
    some_rows = call and _SOME_ROWS.search(message)
    beyond = (unsupported and unsupported[0]) or (some_rows and (some_rows[1] or some_rows[2]))
    if formula := _QUOTED_FORMULA.search(message) or _BARE_FORMULA.search(message):
        rest = (
            re.sub(r"\S*\([^\n]*\)\S*", " ", message.replace(formula[0], ""))
            if call
            else message.replace(formula[0], " ")
        )
        return PastedModel(formula.groups()[-1].strip(), family, rest, beyond)
    if call is None:
        return None
    try:
        of_arrays = formula_of_arrays(message)
    except NotPlainColumns as code:
        return PastedModel("", family, "", str(code))
    return PastedModel(of_arrays, family, "", beyond) if of_arrays else None


def _family(callee: str, message: str) -> Family:
    of_glm: Family = next((family for name, family in _GLM_FAMILIES.items() if name.lower() in message.lower()), "ols")
    return _FAMILY_OF_CALL.get(callee.lower(), of_glm)
