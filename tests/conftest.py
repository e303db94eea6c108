import ctypes
import os
import secrets
import sys
from functools import cache
from pathlib import Path

import pytest
from sqlalchemy import create_engine, make_url
from statsmodels.datasets import anes96
from tests.school import School

from summit_tutor.chat import BuiltinTutor
from summit_tutor.claims import builtin_reader
from summit_tutor.classroom import Classroom, Toolkit
from summit_tutor.course import load_course
from summit_tutor.files import Table
from summit_tutor.grading import Grader
from summit_tutor.records import open_database
from summit_tutor.sandbox import Sandbox, why_not_isolated

CASES = Path(__file__).parent / "cases"


@cache
def course_on(table):
    return load_course(data=own if (own := CASES / table / "customers.csv").exists() else None)


def voters():
    """The table of the course in cases/voting."""
    columns = ["vote", "selfLR", "age", "educ", "income", "TVnews"]
    return Table.of("anes96", anes96.load_pandas().data[columns].astype(int))


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("SUMMIT_TUTOR_HOME", str(tmp_path / "home"))
    for name in ("DATABASE_URL", "MODEL", "MODEL_READS", "MODEL_CONTEXT", "MODEL_TIMEOUT", "DAILY_TOKENS"):
        monkeypatch.delenv(f"SUMMIT_TUTOR_{name}", raising=False)


@pytest.fixture(scope="session")
def course():
    return load_course()


@pytest.fixture(scope="session")
def reader():
    if builtin_reader().limitation:
        pytest.skip(builtin_reader().limitation)
    return builtin_reader()


@pytest.fixture(scope="session")
def grader(course, reader):
    return Grader(course, reader)


@pytest.fixture(scope="session")
def tutor(grader, reader):
    return BuiltinTutor(grader, reader)


@pytest.fixture
def classroom(grader, tutor):
    return Classroom(Toolkit(grader, tutor), open_database())


@pytest.fixture
def new_postgres():
    """Makes empty databases, and gives their URLs."""
    server = make_url(os.environ["SUMMIT_TUTOR_TEST_POSTGRES"])

    def create():
        with create_engine(server, isolation_level="AUTOCOMMIT").connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {(name := f'test_{secrets.token_hex(6)}')}")
        return server.set(database=name).render_as_string(hide_password=False)

    return create


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    return f"sqlite:///{tmp_path}/t.sqlite" if request.param == "sqlite" else request.getfixturevalue("new_postgres")()


@pytest.fixture
def school(url, grader, tutor, tmp_path):
    school = School(Toolkit(grader, tutor), open_database(url), tmp_path / "links")
    yield school
    school.database.engine.dispose()


@pytest.fixture(scope="session")
def sandbox():
    """Where the kernel has Landlock, a sandbox that does not work is a failure and not a reason to skip."""
    has_landlock = sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, 0, 1) > 0
    if reason := why_not_isolated():
        (pytest.fail if has_landlock else pytest.skip)(reason)
    return Sandbox()


@pytest.fixture
def no_isolation(monkeypatch):
    monkeypatch.setattr("summit_tutor.sandbox.running.why_not_isolated", lambda: "this computer cannot isolate it")
