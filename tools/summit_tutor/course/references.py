"""Checks that what one course file names, another has."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from summit_tutor.claims import FACT_NAMES, MEASURES, STATEMENTS
from summit_tutor.course.course import Course
from summit_tutor.course.faults import Fault, one_of
from summit_tutor.course.schema import Exercise, Outline
from summit_tutor.modeling import QUANTITIES


def exercise_file(folder: Path, exercise: str) -> Path:
    return folder / "rubrics" / "exercises" / f"{exercise}.yaml"


def unknown(
    file: Path, keys: Sequence[str | int], names: Iterable[str | None], known: Iterable[str], kind: str
) -> Iterator[Fault]:
    for name in sorted(set(filter(None, names)) - set(known := sorted(known))):
        yield Fault.at(file, keys, f"There is no {kind} named {name}", one_of(name, known))


def missing_files(folder: Path, outline: Outline) -> Iterator[Fault]:
    file, written = folder / "rubrics/course.yaml", [path.stem for path in folder.glob("rubrics/exercises/*.yaml")]
    for i, lesson in enumerate(outline.lessons):
        for j, part in enumerate(lesson.parts):
            for name in (name for name in part.exercises if name not in written):
                keys = "lessons", i, "parts", j, "exercises", part.exercises.index(name)
                yield Fault.at(file, keys, f"There is no exercises/{name}.yaml", "Write it, or correct the name here.")
    tables = {("table",): outline.table} | {
        ("models", key, "table"): m.table for key, m in outline.models.items() if m.table
    }
    for place, name in tables.items():
        if not (folder / "data" / f"{name}.yaml").is_file():
            yield Fault.at(
                file, place, f"There is no data/{name}.yaml", "Write the table's dictionary, or correct the name here."
            )


def broken_references(folder: Path, course: Course) -> Iterator[Fault]:
    rubrics, models = folder / "rubrics", course.outline.models
    for key, model in models.items():
        yield from unknown(rubrics / "course.yaml", ["models", key, "baseline"], [model.baseline], models, "model")
    for kind, stance in course.stances.items():
        yield from unknown(rubrics / "stances.yaml", [kind], [kind], STATEMENTS, "kind of statement")
        for test in filter(None, (stance.when, stance.unless)):
            named = [side for side in (test.quantity, test.above, test.below) if isinstance(side, str)]
            yield from unknown(rubrics / "stances.yaml", [kind], named, {*QUANTITIES, *MEASURES}, "quantity")
    for exercise in course.exercises.values():
        yield from _in_exercise(exercise_file(folder, exercise.id), exercise, course)


def _in_exercise(file: Path, exercise: Exercise, course: Course) -> Iterator[Fault]:
    yield from unknown(file, ["model"], [exercise.model], course.outline.models, "model")
    if rules := exercise.explainer:
        in_use = {other.model for other in course.exercises.values()}
        yield from unknown(file, ["explainer", "models"], rules.models, in_use, "exercise on a model")
        yield from unknown(file, ["explainer", "practice_after"], rules.practice_after, course.exercises, "exercise")
    facts = FACT_NAMES | {stance.fact for stance in course.stances.values()}
    for name, criterion in exercise.criteria.items():
        yield from unknown(file, ["criteria", name, "needs"], criterion.facts, facts, "fact")
        if (ladder := criterion.hints or name) not in course.ladders:
            remedy = f"Add `{ladder}:` to hints.yaml, with a question, an idea and an example."
            yield Fault.at(file, ["criteria", name, "hints"], f"{name} has no hints", remedy)
