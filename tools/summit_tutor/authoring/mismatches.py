"""Where a course that loads does not agree with its table, or with itself."""

from collections.abc import Iterator
from pathlib import Path

from summit_tutor.course import Course, Exercise, Model
from summit_tutor.course.faults import BrokenCourse, Fault
from summit_tutor.course.references import exercise_file, unknown
from summit_tutor.errors import TutorError
from summit_tutor.modeling import ModelSpec


def mismatches(folder: Path, course: Course) -> Iterator[Fault]:
    outline, phrases = folder / "rubrics/course.yaml", set[str]()
    for path in sorted(folder.glob("rubrics/exercises/*.yaml")):
        if path.stem not in course.exercises:
            yield Fault(path, 1, "No lesson has this exercise", f"List {path.stem} under `lessons` in course.yaml.")
    for name in course.dictionary.columns if course.is_own_table else ():
        yield from unknown(_dictionary(folder, course), ["columns", name], [name], course.table.columns, "column")
    for note in (note for note in course.table.notes if note.is_doubt):
        problem, _, remedy = note.text.rpartition("; ")
        yield Fault.at(
            _dictionary(folder, course), ["columns", note.column or ""], problem, remedy[0].upper() + remedy[1:]
        )
    for key, model in course.outline.models.items():
        for phrase in sorted(phrases.intersection(model.called)):
            yield Fault.at(outline, ["models", key, "called"], f"Two models are called “{phrase}”", "Rename one.")
        phrases |= set(model.called)
        if not (exercises := [exercise for exercise in course.exercises.values() if exercise.model == key]):
            continue
        try:
            on_its_table = course.about(exercises[0])
            if exercises[0].hands_in in (
                "text",
                "model",
                "critique",
            ):  # a lesson may be about one that cannot be fitted
                on_its_table.fit(model.formula)
            spec = on_its_table.spec(model.formula)
        except BrokenCourse as error:
            yield from error.faults
        except TutorError as error:
            yield Fault.at(outline, ["models", key, "formula"], str(error), "Correct the formula, or the table.")
        else:
            yield from _in_model(folder, on_its_table, key, model, spec)
            for exercise in exercises:
                yield from _in_exercise(exercise_file(folder, exercise.id), exercise, spec)


def _in_model(folder: Path, course: Course, key: str, model: Model, spec: ModelSpec) -> Iterator[Fault]:
    outline, dictionary = folder / "rubrics/course.yaml", _dictionary(folder, course)
    yield from unknown(outline, ["models", key, "focus"], [model.focus], spec.predictors, "predictor")
    for name, case in model.examples.items() if course.is_own_table else ():
        yield from unknown(outline, ["models", key, "examples", name], case, course.table.columns, "column")
    outcome = "event" if course.family_of(spec.target) == "logit" else "number"
    if course.vocabulary.about(spec.target).outcome != outcome:
        problem = f"The model {key} predicts {spec.target}, which is not marked as that kind of outcome"
        yield Fault.at(dictionary, ["columns", spec.target], problem, f"Give it `outcome: {outcome}`.")
    for column in sorted(course.coded_groups.intersection(spec.predictors) - spec.as_categories):
        problem = f"{column} has levels, but the model {key} takes it as a number"
        yield Fault.at(dictionary, ["columns", column, "levels"], problem, f"Remove them, or write C({column}) there.")


def _in_exercise(file: Path, exercise: Exercise, spec: ModelSpec) -> Iterator[Fault]:
    yield from unknown(file, ["focus"], [exercise.focus], spec.predictors, "predictor")
    for name, criterion in exercise.criteria.items():
        for word, column in (("about", criterion.about), ("except", criterion.except_)):
            yield from unknown(file, ["criteria", name, word], [column], spec.predictors, "predictor")


def _dictionary(folder: Path, course: Course) -> Path:
    return folder / "data" / f"{course.outline.table}.yaml"
