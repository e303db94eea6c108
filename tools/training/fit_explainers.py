"""Refits the chances that the audit and the marking of critiques use: `uv run tools/training/fit_explainers.py`.

From the model-labelled pages and critiques in pages/, it writes how usual each wording is, and five ridge logits:
whether a statement is false, which one an objection is to, whether that accuses, whether it is right, and whether a
critique is of this page rather than the next.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from rapidfuzz import fuzz
from scipy.optimize import minimize
from scipy.special import softmax

from summit_tutor.claims import builtin_reader
from summit_tutor.course import load_course
from summit_tutor.files.pages import Page, read_page
from summit_tutor.grading.explainers import Audit, Auditor, is_same_place, signs
from summit_tutor.grading.explainers.critique import handed_out
from summit_tutor.grading.explainers.faults import signs_of_faults
from summit_tutor.grading.explainers.objections import Objection
from summit_tutor.grading.explainers.parts import Comparison
from summit_tutor.grading.explainers.remarks import Critique
from summit_tutor.grading.explainers.targets import Targets

FOLDER, PACKAGE = Path(__file__).with_name("pages"), Path(signs.__file__).parent
PENALTY, FEWEST_PAGES, SAME_WORDS = 0.2, 3, 80

Label = dict[str, str]
Choice = tuple[list[signs.Signs], list[bool]]  # the signs of each option, and whether it is a right one


@dataclass(frozen=True)
class Case:
    labels: dict[str, Any]
    critique: Critique
    page: Page
    next_page: Page


def cases_in(folder: Path, auditor: Auditor) -> Iterator[Case]:
    pages = {path.name: read_page(path) for path in sorted(folder.glob("*.html"))}
    following = dict(zip(pages, [*pages.values()][1:] + [*pages.values()][:1], strict=True))
    for labels in map(json.loads, (folder / "critiques.jsonl").read_text("utf-8").splitlines()):
        critique = Critique.read(labels["text"], auditor.reader, auditor.course.vocabulary)
        yield Case(labels, critique, pages[labels["explainer"]], following[labels["explainer"]])


def choices_of_fault(folder: Path, auditor: Auditor) -> Iterator[Choice]:
    for name, entry in json.loads((folder / "key.json").read_text("utf-8")).items():
        sentences, fits = auditor.judged(read_page(folder / name), auditor.reader)
        for number, sentence in enumerate(sentences):
            is_error = any(is_same_place(error["quote"], sentence.read.text) for error in entry["errors"])
            if options := [each for _, each in signs_of_faults(sentences, number, fits)]:
                yield [*options, {}], [*[is_error] * len(options), not is_error]


def labelled_objections(cases: list[Case], auditor: Auditor) -> Iterator[tuple[Objection, Audit, list[Label]]]:
    """Each that the reader finds, with the labelled ones that it overlaps."""
    audits = {source: auditor.audit(page) for source, page in {c.page.source: c.page for c in cases}.items()}
    for case in cases:
        audit, fits = audits[case.page.source]
        for tokens in case.critique.objections:
            found = Objection(case.critique, tokens, {}, fits)
            labels = case.labels["objections"]
            yield found, audit, [each for each in labels if fuzz.partial_ratio(each["words"], found.quote) > SAME_WORDS]


def fit_objections(cases: list[Case], auditor: Auditor) -> None:
    found = [
        (objection, Targets(audit.statements, auditor.course.vocabulary), labels)
        for objection, audit, labels in labelled_objections(cases, auditor)
    ]
    write("target", [choice_of_target(*each) for each in found if each[2]])
    accusing, right = [], []
    for objection, targets, labels in found:
        sorts = {label["is"] for label in labels} - {"quibble"}
        accusing.append(yes_or_no(objection.signs_of_accusing(), bool(sorts)))
        aimed = replace(objection, targets=targets.chances(objection.critique, objection.tokens))
        right += [yes_or_no(aimed.signs_of_being_right(), sorts == {"error"})] if sorts else []
    write("accuses", accusing)
    write("is_right", right)


def choice_of_target(objection: Objection, targets: Targets, labels: list[Label]) -> Choice:
    options = targets.signs(objection.critique, objection.tokens)
    right = [any(is_same_place(label["to"], statement.quote) for label in labels) for statement in options]
    return [*options.values(), {}], [*right, not any(right)]


def yes_or_no(its_signs: signs.Signs, is_yes: bool) -> Choice:
    return [its_signs, {}], [is_yes, not is_yes]


def choices_of_page(cases: list[Case], auditor: Auditor, counts: Counter[str], pages: int) -> Iterator[Choice]:
    """A page is left out of the counts that it is held against, as a new one would be."""
    common = handed_out(auditor)
    for case in cases:
        is_specific = case.labels["criteria"]["specific"] == "met"
        for page, is_met in [(case.page, is_specific), *[(case.next_page, False)] * is_specific]:
            others = {each: counts[each] - 1 for each in signs.wording_of(page.text)}
            usual = {each: count / pages for each, count in others.items() if count >= FEWEST_PAGES}
            if (comparison := Comparison(case.critique, page, common, usual)).pointers:
                yield yes_or_no(comparison.signs(), is_met)


def fitted(choices: list[Choice]) -> dict[str, float]:
    names = list({name: None for options, _ in choices for option in options for name in option})
    tables = [
        np.array([[option.get(name, 0) for name in names] for option in options], float) for options, _ in choices
    ]

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss, slope = PENALTY / 2 * weights @ weights, PENALTY * weights
        for table, (_, right) in zip(tables, choices, strict=True):
            chances = softmax(table @ weights)
            loss -= np.log(chances @ right)
            slope += (chances - chances * right / (chances @ right)) @ table
        return float(loss), slope

    return dict(zip(names, minimize(cost, np.zeros(len(names)), jac=True).x.round(2).tolist(), strict=True))


def usual_wording(counts: Counter[str], pages: int) -> str:
    by_count = defaultdict(list)
    for wording, count in sorted(counts.items()):
        by_count[count].append(wording)
    usual = sorted((count for count in by_count if count >= FEWEST_PAGES), reverse=True)
    return "".join("\t".join([f"{count / pages:.3f}", *by_count[count]]) + "\n" for count in usual)


def write(name: str, choices: Iterable[Choice]) -> None:
    """At once, since the next may be fitted to audits that use these."""
    every = signs.data_file(signs.WEIGHTS_FILE)
    every[name] = fitted(list(choices))
    header = "# Written by tools/training/fit_explainers.py.\n"
    (PACKAGE / signs.WEIGHTS_FILE).write_text(header + yaml.safe_dump(every, sort_keys=False), "utf-8")


def main() -> None:
    course = load_course(None, FOLDER / "customers.csv")
    auditor = Auditor(course, builtin_reader(), course.critique_exercise())
    # The reader has learnt the taught pages by heart, so only the others show how often the audit errs.
    taught, untaught = (list(cases_in(FOLDER / name, auditor)) for name in ("taught", "untaught"))
    texts = {case.page.text for case in taught + untaught}
    counts = Counter(wording for text in texts for wording in signs.wording_of(text))
    (PACKAGE / signs.USUAL_FILE).write_text(usual_wording(counts, len(texts)), "utf-8")
    write("fault", choices_of_fault(FOLDER / "untaught", auditor))
    fit_objections(untaught, auditor)
    write("specific", choices_of_page(taught + untaught, auditor, counts, len(texts)))


if __name__ == "__main__":
    main()
