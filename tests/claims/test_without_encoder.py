import pytest

from summit_tutor.chat import BuiltinTutor, Conversation
from summit_tutor.claims import NO_READER, builtin_reader
from summit_tutor.grading import Grader


@pytest.fixture
def bare_grader(course, monkeypatch, tmp_path):
    monkeypatch.setenv("SUMMIT_TUTOR_ENCODER", str(tmp_path))
    return Grader(course, builtin_reader.__wrapped__())


def test_it_says_what_is_missing(bare_grader):
    assert "has no tokenizer.json" in bare_grader.reader.limitation


def test_every_mark_is_pending_and_the_grade_says_that_nothing_read_it(bare_grader, course):
    grade = bare_grader.grade(course.exercise("odds-ratio-read"), "Each late payment raises the odds by 87%.")
    assert (grade.pending, grade.reader) == (grade.max_score, NO_READER)


def test_the_chat_still_fits(bare_grader, course):
    tutor, conversation = (
        BuiltinTutor(bare_grader, bare_grader.reader),
        Conversation(course.exercise("logit-interpret")),
    )
    assert "1.866" in tutor.respond(conversation, "fit the default model").text
