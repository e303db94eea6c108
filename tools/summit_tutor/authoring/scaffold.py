"""A small working course on one table and one model, written to be edited."""

import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from summit_tutor.claims import vocabulary_of
from summit_tutor.claims.text.vocabulary import spaced
from summit_tutor.errors import TutorError
from summit_tutor.files import Table
from summit_tutor.modeling import fit_model, parse_formula

_TEMPLATES = Environment(
    loader=PackageLoader("summit_tutor.authoring"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def write_course(folder: Path, table: Table, formula: str, real: Sequence[str] = ()) -> list[str]:
    """All of it or none. Returns the files' names. `real` are values that only look like codes for "missing"."""
    table.require_clear(table.columns)  # the course's copy is plain numbers, in which a doubt may no longer show
    files = _files(table, formula, folder.resolve().name, list(real))
    try:
        if folder.exists() and any(folder.iterdir()):
            raise TutorError(f"{folder} is not empty, and `new` never replaces a file.")
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            for name, text in files.items():
                (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8", newline="\n")
            for part in list(Path(scratch).iterdir()):
                part.rename(folder / part.name)
    except OSError as error:
        raise TutorError(f"Cannot write {folder}: {error.strerror}.") from error
    return list(files)


def _files(table: Table, formula: str, title: str, real: list[str]) -> dict[str, str]:
    fit = fit_model(table, parse_formula(formula, table.columns))
    if not fit.slopes:
        raise TutorError("The model needs a predictor, as in y ~ a + b.")
    if not (readable := [term for term in fit.slopes if fit.is_per_unit(term)]):
        raise TutorError(
            "The first exercise reads one coefficient, so the model needs an untransformed outcome, and a predictor "
            "that is in no transform or interaction."
        )
    name = re.sub(r"\W+", "_", table.name).strip("_") or "table"
    values = {
        "fit": fit,
        "is_logit": fit.family == "logit",
        "target": fit.spec.target,
        "focus": next((term for term in readable if term.level is None), readable[0]).column,
        "has_others": len(fit.spec.predictors) > 1,
        "words": vocabulary_of(fit),
        "table": table,
        "real": real,
        "table_name": name,
        "id": title,
        "title": spaced(title).capitalize() or "Regression",
        "spaced": spaced,
        "q": _as_yaml,
    }
    templates = {
        f"data/{name}.yaml": "dictionary",
        "rubrics/course.yaml": "course",
        "rubrics/hints.yaml": "hints",
        "rubrics/concepts.yaml": "concepts",
        **{f"rubrics/exercises/{name}.yaml": name for name in ("read-coefficients", "judge-fit")},
    }
    written = {path: _TEMPLATES.get_template(f"{name}.yaml.j2").render(values) for path, name in templates.items()}
    return {f"data/{name}.csv": table.to_csv(), **written}


def _as_yaml(value: str | list[str] | tuple[str, ...]) -> str:
    """With quotes only where they are needed."""
    if not isinstance(value, str):
        return f"[{', '.join(_quoted(item) if set(item) & set(',?') else _as_yaml(item) for item in value)}]"
    is_plain = re.fullmatch(r"[^\W\d_][\w ().,'~+²?-]*", value) and yaml.safe_load(value) == value
    return value if is_plain else _quoted(value)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())
