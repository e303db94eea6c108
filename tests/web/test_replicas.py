"""Two replicas on PostgreSQL, behind the nginx set-up in the docs, over HTTPS."""

import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from tests.lab_answers import ANSWERS
from tests.server import Server, free_port
from tests.web.driving import Student

from summit_tutor.course import BUILTIN_COURSE

pytestmark = [pytest.mark.postgres, pytest.mark.browser]
NAMES = [f"A{number}" for number in range(3)]


def start_nginx(folder, port, replicas):
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(making.split(), cwd=folder, check=True, capture_output=True)
    site = (BUILTIN_COURSE / "docs" / "nginx.conf").read_text("utf-8")
    changes = {
        "7861": replicas[0].port,
        "7862": replicas[1].port,
        "443 ssl": f"127.0.0.1:{port} ssl",
        "/etc/ssl/tutor": folder,
    }
    for old, new in changes.items():
        site = site.replace(f":{old};" if old.isdigit() else old, f":{new};" if old.isdigit() else str(new))
    folders = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    logging = f"log_format plain '$upstream_addr $request'; access_log {folder}/access.log plain;"
    whole = f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {folders} {logging}\n{site} }}"
    (folder / "nginx.conf").write_text(whole, "utf-8")
    process = subprocess.Popen(["nginx", "-c", folder / "nginx.conf", "-e", folder / "error.log"])
    while process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return process
        time.sleep(0.1)
    pytest.fail((folder / "error.log").read_text("utf-8"))


def test_when_a_replica_dies_its_students_carry_on(browser, new_postgres, tmp_path):
    port, database = free_port(), new_postgres()

    def start(name):
        return Server.for_class(
            tmp_path / name, NAMES, "--url", f"https://127.0.0.1:{port}", SUMMIT_TUTOR_DATABASE_URL=database
        )

    def last_replica():
        events = [line for line in (tmp_path / "access.log").read_text("utf-8").splitlines() if "predict" in line]
        return next(replica for replica in replicas if f":{replica.port} POST" in events[-1])

    with ExitStack() as running, ThreadPoolExecutor() as together:
        replicas = [running.enter_context(replica) for replica in together.map(start, ("one", "two"))]
        assert sorted(replica.said["added"] for replica in replicas) == [0, len(NAMES)]
        running.callback(start_nginx(tmp_path, port, replicas).kill)
        link = (replicas[0].links | replicas[1].links)["A0"]
        student = Student(browser, None, link, ignore_https_errors=True)
        student.say("fit the kitchen-sink model")
        first = last_replica()
        student.say("give me a hint")
        assert last_replica() is first

        student.answer.fill(ANSWERS["ols-interpret"])
        first.kill()
        expect(student.say("drop the noise ones").locator("code").first).not_to_contain_text("noise_a")
        student.hand_in()
        student.sees_all_green()
        assert last_replica() is not first
        student.page.reload()
        expect(student.page.locator(".exchange")).to_have_count(4)

        assert [cookie["secure"] for cookie in student.page.context.cookies()] == [True]
        assert link[-43:] not in (tmp_path / "access.log").read_text("utf-8") + (tmp_path / "error.log").read_text(
            "utf-8"
        )
        student.page.goto(first.said["instructor_url"])
        student.page.get_by_role("link", name="Grades").click()
        expect(student.page.get_by_role("row", name="A0")).to_contain_text("20")
