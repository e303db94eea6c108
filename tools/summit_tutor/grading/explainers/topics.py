"""Which of a lab's topics a page teaches. Naming one, in a menu or in passing, is not teaching it."""

from summit_tutor.claims import parse_passage, stems
from summit_tutor.course import Course, Exercise, Topic
from summit_tutor.grading.explainers.page_claims import ReadSentence

_FEWEST_STATEMENTS, _FEWEST_SIGNS, _FEWEST_WORDS = 2, 2, 4


def topics_taught(
    sentences: list[ReadSentence], facts: list[tuple[str, ...]], exercise: Exercise, course: Course
) -> tuple[str, ...]:
    shown = [sentence for sentence in sentences if sentence.asserted]
    topics = exercise.explainer.topics if exercise.explainer else {}
    return tuple(name for name, topic in topics.items() if _is_taught(topic, shown, facts, course))


def _is_taught(topic: Topic, shown: list[ReadSentence], facts: list[tuple[str, ...]], course: Course) -> bool:
    """It takes two statements in two of the topic's terms, or one in three. A checked claim on it counts as both."""
    statements = {
        stems(s.text) for s in shown if s.kind != "heading" and (s.has_figure or len(s.text.split()) >= _FEWEST_WORDS)
    }
    everything = "".join({stems(sentence.text) for sentence in shown})
    signs = set(filter(everything.__contains__, map(stems, topic.signs)))
    count = sum(any(sign in statement for sign in signs) for statement in statements)
    checked = sum(not set(topic.facts).isdisjoint(of_sentence) for of_sentence in facts)
    checked += sum(_names_just(topic.together, sentence, course) for sentence in shown if topic.together)
    return count + checked > 0 and len(signs) + checked >= _FEWEST_SIGNS + (count + checked < _FEWEST_STATEMENTS)


def _names_just(columns: tuple[str, ...], sentence: ReadSentence, course: Course) -> bool:
    if sentence.kind != "text" or not any(stems(column) in stems(sentence.text) for column in columns):
        return False
    passage = parse_passage(sentence.text, course.vocabulary)
    named = set(passage.terms_in(range(len(passage.tokens))))
    return len(named) > 1 and named <= set(columns)
