"""What Windows, and a host with no sandbox, do differently."""

import io
import json

import pytest
from fastapi.testclient import TestClient
from tests.lab_answers import CODE
from tests.school import links_in
from tests.web.http_student import HttpStudent

from summit_tutor.cli import main

pytestmark = pytest.mark.usefixtures("reader")


def test_output_that_is_redirected_in_a_windows_code_page_is_utf_8(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    (tmp_path / "prose.txt").write_text("R² is 0.99 ← really.", "utf-8")
    main(["check", str(tmp_path / "prose.txt"), "days_to_pay ~ prior_late_count"])
    assert "✗" in written.getvalue().decode("utf-8")


@pytest.mark.usefixtures("no_isolation")
def test_a_class_with_no_sandbox_is_told_so_and_its_code_goes_to_staff(monkeypatch, tmp_path, capsys):
    served = []
    monkeypatch.setattr("summit_tutor.cli.serve.why_not_isolated", lambda: "this computer cannot isolate it")
    monkeypatch.setattr("summit_tutor.cli.serve.serve", lambda app, listener, _: (served.append(app), listener.close()))
    (tmp_path / "roster.csv").write_text("Name\nA1\n", "utf-8")
    main(["serve", "--roster", str(tmp_path / "roster.csv"), "--port", "0", "--json"])
    said = json.loads(capsys.readouterr().out)
    assert "cannot isolate" in said["warning"]

    client = TestClient(served[0], base_url=said["url"])
    client.get(links_in(said["links_file"])["A1"])
    student = HttpStudent(client)
    assert "This server cannot run code" in student.sees("open", "sigmoid")
    student.sees("hand_in", "sigmoid", "", CODE["sigmoid"])
    queue = client.get(said["instructor_url"]).text
    assert "code will not be run" in queue
    assert "def sigmoid" in queue
