"""Regression floors. They are the targets in docs/measurements.md, but for the sets listed as short of them."""

import json
import os
from pathlib import Path

import pytest
from tests.conftest import CASES, course_on, voters
from tests.other_fits import claim_agreement

from summit_tutor.chat import BuiltinTutor, ChatAgreement, LabelledChat, replay
from summit_tutor.cli import main
from summit_tutor.course import Pin, load_course
from summit_tutor.files import read_lines
from summit_tutor.grading import Agreement, Grader, LabelledAnswer

VERDICTS = CASES / "verdicts.json"
SHORT_OF_TARGET = {
    "general_b": {"agreement": 0.86},
    "general_c": {"agreement": 0.805},
    "general_d": {"agreement": 0.88},
    "natural": {"agreement": 0.935, "wrong_passed": 0.055, "right_called_wrong": 0.025, "named": 0.8},
    "natural_b": {"named": 0.85},
    "natural_c": {"named": 0.85, "chats": 0.85, "errors_found": 0.85},
    "long_pages": {"errors_found": 0.67, "false_alarms": 6, "critiques": 0.87},
    "lessons": {"agreement": 0.9, "wrong_passed": 0.065},
    "lessons_b": {"agreement": 0.93},
    "table_u": {"errors_found": 0.78, "catches_agreed": 0.81, "critiques": 0.885},
    "table_v": {"errors_found": 0.89, "catches_agreed": 0.82},
}


def bound(table, measure, target):
    return SHORT_OF_TARGET.get(table, {}).get(measure, target)


def tables_with(name):
    """The README's command runs the starter set, and CI the rest."""
    tables = sorted(path.parent.name for path in CASES.glob(f"*/{name}"))
    return [pytest.param(table, marks=[pytest.mark.thorough] * (table != "starter")) for table in tables]


def require_few_flips(name, disagreements):
    """Totals hide a case that turns wrong while another turns right. Processors round differently, so two may."""
    recorded = json.loads(VERDICTS.read_text("utf-8"))
    if os.environ.get("SUMMIT_TUTOR_TEST_RECORD"):
        recorded[name] = disagreements
        VERDICTS.write_text(json.dumps(recorded, indent=1, sort_keys=True) + "\n", "utf-8")
    was = recorded[name]
    flips = [
        f"{case}: was {was.get(case, 'as labelled')}, is {disagreements.get(case, 'as labelled')}"
        for case in sorted({*was, *disagreements})
        if was.get(case) != disagreements.get(case)
    ]
    assert len(flips) <= 2, "\n".join(flips)


def answer_figures(course, name, reader):
    agreement = Agreement()
    for _, line in read_lines(CASES / name):
        case = LabelledAnswer.model_validate_json(line)
        pin = Pin(case.model) if case.model else None
        agreement.add(case, Grader(course, reader).grade(course.exercise(case.exercise), case.text, pin))
    require_few_flips(name, {f"{d['id']} {d['on']}": d["got"] for d in agreement.disagreements})
    return agreement.summary()


@pytest.mark.parametrize("table", tables_with("answers.jsonl"))
def test_answers(table, reader):
    figures = answer_figures(course_on(table), f"{table}/answers.jsonl", reader)
    assert figures["agreement"] >= bound(table, "agreement", 0.95)
    assert figures["wrong_passed"] <= bound(table, "wrong_passed", 0.02)
    assert figures["right_called_wrong"] <= bound(table, "right_called_wrong", 0.02)
    assert figures["misconceptions_named"] is None or figures["misconceptions_named"] >= bound(table, "named", 0.9)


@pytest.mark.parametrize("name", ["first", "second"])
@pytest.mark.thorough
def test_answers_in_a_course_from_another_field(name, reader):
    course = load_course(CASES / "voting", voters())
    assert answer_figures(course, f"voting/{name}.jsonl", reader)["agreement"] >= bound("voting", "agreement", 0.9)


@pytest.mark.public
@pytest.mark.parametrize("name", sorted(path.parent.name for path in CASES.glob("*/claims.jsonl")))
def test_claims_about_other_fits(name, reader):
    agreement = claim_agreement(CASES / name, Path(os.environ["SUMMIT_TUTOR_TEST_PUBLIC"]))
    require_few_flips(f"{name}/claims.jsonl", {d["id"]: d["got"] for d in agreement.disagreements})
    assert agreement.summary()["agreement"] >= bound(name, "agreement", 0.9)


@pytest.mark.parametrize("table", tables_with("chats.jsonl"))
def test_conversations(table, reader):
    course, agreement = course_on(table), ChatAgreement()
    for _, line in read_lines(CASES / table / "chats.jsonl"):
        case = LabelledChat.model_validate_json(line)
        agreement.add(case, replay(case, BuiltinTutor(Grader(course, reader), reader), course)[-1])
    assert agreement.summary()["agreement"] >= bound(table, "chats", 0.9), agreement.disagreements


@pytest.mark.parametrize("table", tables_with("explainers"))
def test_explainers(table, reader, capsys):
    folder = CASES / table / "explainers"
    files = [folder / "key.json", folder / "critiques.jsonl"]
    main(["evaluate", *map(str, files), "--data", str(folder.parent / "customers.csv"), "--json"])
    critiques, audits = map(json.loads, capsys.readouterr().out.splitlines()[-2:])
    assert audits["errors_found"] >= bound(table, "errors_found", 0.9)
    assert audits["false_alarms"] <= bound(table, "false_alarms", audits["pages"] / 5)
    assert audits["self_containment_right"] == 1
    assert audits["topics_right"] >= 0.9  # the target is every page
    assert critiques["agreement"] >= bound(table, "critiques", 0.905)
    assert critiques["catches_agreed"] >= bound(table, "catches_agreed", 0.85)
