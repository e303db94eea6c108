import pytest

from summit_tutor.chat import Script, replay


@pytest.fixture
def chat(tutor, course):
    return lambda exercise, *turns: replay(Script(id=1, exercise=exercise, turns=turns), tutor, course)
