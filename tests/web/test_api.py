import json

import pytest
from fastapi.testclient import TestClient
from tests.conftest import CASES
from tests.lab_answers import CODE
from tests.school import CONFUSED, ODDS, School

from summit_tutor.classroom import Toolkit
from summit_tutor.cli import main
from summit_tutor.records import open_database
from summit_tutor.web.app import create_app

PAGE = CASES / "starter/explainers/a2.html"


@pytest.fixture
def command(capsys):
    def run(*arguments):
        main([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def api(grader, tutor, tmp_path, command):
    school = School(Toolkit(grader, tutor), open_database(), tmp_path / "links")
    headers = {"Authorization": f"Bearer {command('token', 'quiz')['token']}"}
    return TestClient(create_app(school.classroom), base_url="http://127.0.0.1/api/v1", headers=headers)


def test_it_answers_as_the_commands_do(api, command, tmp_path, sandbox):
    critique = {"id": "c", "exercise": "explainer-critique", "text": "I would add a slider.", "explainer": str(PAGE)}
    for line in (
        {"id": 1, "exercise": ODDS, "text": CONFUSED},
        {"id": 2, "exercise": "sigmoid", "code": CODE["sigmoid"]},
        critique,
    ):
        (tmp_path / "a.jsonl").write_text(json.dumps(line), "utf-8")
        sent = line | ({"explainer": PAGE.read_text("utf-8")} if line is critique else {})
        assert api.post("grade", json=sent).json() == command("grade", tmp_path / "a.jsonl")
    assert api.post("audit", json={"explainer": PAGE.read_text("utf-8"), "file": str(PAGE)}).json() == command(
        "audit", PAGE
    )
    assert api.post("fit", json={"formula": "defaulted ~ C(region)"}).json() == command("fit", "defaulted ~ C(region)")
    assert api.post("fit", json={"formula": "y ~ x", "data": "x,y\n1,2\n2,3\n3,7\n4,8"}).json()["n"] == 4


def test_a_token_opens_only_the_api_and_only_until_it_is_revoked(api, command):
    assert [api.get(f"http://127.0.0.1{path}").status_code for path in ("/instructor/", "/table.csv")] == [401, 401]
    assert command("token")["name"] == "quiz"
    command("token", "quiz", "--revoke")
    refused = api.post("fit", json={"formula": "defaulted ~ noise_a"})
    assert (refused.status_code, "revoked" in refused.json()["error"]) == (401, True)


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("grade", {"text": "x"}, 422, "exercise is missing"),
        ("grade", {"exercise": "nope\ud800", "text": "x"}, 400, "no exercise named nope"),
        ("grade", {"exercise": ODDS, "text": "x" * 30_000}, 400, "20,000"),
        ("grade", {"exercise": "explainer-critique", "text": "x", "explainer": str(PAGE)}, 400, "no HTML tags"),
        ("grade", [], 422, "JSON object"),
        ("audit", {"explainer": "x" * 6_000_001}, 413, "6 MB"),
        ("fit", {"formula": "defaulted ~ exec('1')"}, 400, "exec is not one of the functions"),
        ("fit", {"formula": "defaulted ~ noise_a", "family": "probit"}, 422, "family is not valid"),
        ("fits", {}, 404, "grade, audit or fit"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(api, path, body, status, cause):
    response = api.post(path, content=json.dumps(body), headers={"Content-Type": "application/json"})
    assert (response.status_code, cause in response.json()["error"]) == (status, True), response.text


def test_too_many_requests_are_refused(api, monkeypatch):
    monkeypatch.setattr("summit_tutor.web.api.CALLS_A_MINUTE", 3)
    responses = [api.post("fit", json={"formula": "defaulted ~ noise_a"}) for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert responses[-1].headers["Retry-After"] == "60"


def test_the_docs_load_nothing_and_their_examples_work(api):
    docs, described = api.get("").text, api.get("openapi.json").json()
    assert not any(fetch in docs for fetch in ("<script", "<link", "https://"))
    for path in ("grade", "audit", "fit"):
        assert f"POST /{path}" in docs
        assert api.post(
            path, json=described["components"]["schemas"][f"{path.title()}Request"]["examples"][0]
        ).is_success
