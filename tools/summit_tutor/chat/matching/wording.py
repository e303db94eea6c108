"""What the matcher sees of a message. Training shares this, so its weights must be rebuilt if this changes."""

from collections.abc import Iterator

from summit_tutor.chat.cells import cell_for
from summit_tutor.chat.screen import Screen
from summit_tutor.claims import Passage

_STAND_INS = {"OUTCOME": "outcome", "EVENT": "default"}
_MOST_FIGURES = 12  # the matcher sees little of a long message


def wording_of(passage: Passage, tokens: range, screen: Screen) -> str:
    """Each column's name gives way to its part, and each number from the screen is followed by what it is."""
    return "".join(_pieces(passage, tokens, screen)).strip()


def situation_of(screen: Screen) -> tuple[str, str]:
    """The step, and its kind. Each has its own usual questions."""
    course, exercise = screen.course, screen.exercise
    family = course.family_of(course.model_of(exercise).target)
    return f"{course.outline.id}/{exercise.id}", "code" if exercise.code else family


def _pieces(passage: Passage, tokens: range, screen: Screen) -> Iterator[str]:
    end = passage.tokens[tokens.start].start if tokens.start else 0
    looked_up = [token for token in passage.tokens[tokens.start : tokens.stop] if token.figure][-_MOST_FIGURES:]
    for token in passage.tokens[tokens.start : tokens.stop]:
        words = passage.text[token.start : token.end]
        if token.mention and token.is_a("TERM"):
            words = "noise" if token.mention.columns[0] in screen.course.outline.noise else "variable"
        elif token.mention and not token.mention.opposite and not screen.exercise.code:
            words = next((stand_in for kind, stand_in in _STAND_INS.items() if token.is_a(kind)), words)
        elif (
            token.figure
            and token in looked_up
            and not screen.exercise.code
            and (cell := cell_for(token.figure, screen))
        ):
            words = f"{words} [{cell.kind}]"
        yield passage.text[end : token.start] + words
        end = token.end
    yield passage.text[end:] if tokens.stop == len(passage.tokens) else ""
