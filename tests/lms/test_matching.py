"""Questions to exercises, and files to students."""

import pytest
from tests.canvas import QUESTIONS
from tests.lab_answers import ANSWERS, CODE

from summit_tutor.classroom import Enrolee
from summit_tutor.errors import TutorError
from summit_tutor.lms.questions import Matcher
from summit_tutor.lms.uploads import Owners

ASKED = {
    **{text: name for name, text in QUESTIONS.items()},
    "Q1. Read two coefficients from your first regression in collections terms and explain the R².": "ols-interpret",
    "Interpret your OLS results.": "ols-interpret",
    "Why did you drop the predictors you dropped? Cite the correlation matrix.": "collinearity-justify",
    "In a paragraph, describe the collinearity you found and how you fixed it.": "collinearity-justify",
    "Interpret the logistic model.": "logit-interpret",
    "In one or two sentences, what does the odds ratio on late payments tell you?": "odds-ratio-read",
    "Did the AI's page actually teach you anything? Point to specifics and check its numbers.": "explainer-critique",
    "Your assessment of lab_08_explainer.html": "explainer-critique",
    "Paste predicted_days here.": "predicted-days",
    "Submit your sigmoid implementation": "sigmoid",
    "cutoff-read": "cutoff-read",
    "How many hours did this lab take you?": None,
    "I affirm that this is my own work. Type your name.": None,
    "Which AI tool did you use?": None,
    "Explain the central limit theorem in your own words.": None,
    "What was the most confusing part of this week's lecture?": None,
    "What is the difference between a sample and a population?": None,
    "": None,
}
STUDENTS = [
    Enrolee("Rossi, Zoë Ann", "1001"),
    Enrolee("Li Wu", "8"),
    Enrolee("Li Wu", "1003"),
    Enrolee("Student 7", "44"),
]
STUDENTS += [Enrolee("No Id", email="nid@example.edu")]


@pytest.mark.parametrize("question", ASKED)
def test_a_question_is_matched_by_its_text(grader, question):
    assert (Matcher(grader).best(question) or [None])[0] == ASKED[question]


def test_each_exercises_own_task_matches_it(grader):
    matcher = Matcher(grader)
    for name, answer in (ANSWERS | CODE).items():
        assert matcher.best(grader.course.exercises[name].task, [answer])[0] == name


def test_the_answers_decide_between_close_rivals(grader):
    for name in ("odds-ratio-read", "logit-interpret"):
        assert (
            Matcher(grader).best("Interpret the odds ratio from the logistic regression.", [ANSWERS[name]])[0] == name
        )


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("rossizoeann_1001_55501_lab_08_explainer.html", 0),
        ("wuli_LATE_8_55502_lab_08_explainer-1.html", 1),
        ("wu_li1003_question_77_55503_Li Wu.html", 2),
        ("student_744_question_77_55504_a.html", 3),
        ("idno_2002_55505_a.html", 4),
        ("Zoe Rossi - lab_8.ipynb", 0),
        ("ROSSI_ZOË/lab.ipynb", 0),
        ("lab8_1003.ipynb", 2),
        ("Li_Wu_1003.ipynb", 2),
        ("8.ipynb", 1),
        ("wuli_1003_555_1001_question_1_1_x.ipynb", 2),
        ("lab_8_1001_final.ipynb", 0),
        ("stat_301_1001_final.ipynb", 0),
        ("nid.html", 4),
    ],
)
def test_a_file_is_matched_by_its_name(name, student):
    assert Owners(STUDENTS, takes_strangers=False).of(name) == STUDENTS[student]


@pytest.mark.parametrize("name", ["lab_8.ipynb", "Li Wu.html", "Zoe Rossi 1003.html", "lab_08_2026_final.html"])
def test_a_file_that_could_be_anyones_or_either_of_two_is_nobodys(name):
    with pytest.raises(TutorError):
        Owners(STUDENTS, takes_strangers=False).of(name)


def test_with_nobody_known_files_are_kept_apart_unless_they_share_an_id():
    names = ["a_2026.ipynb", "STAT_301_a.ipynb", "STAT_301_b.ipynb", "x/lab.ipynb", "y/lab.ipynb"]
    owners = Owners([], True, names := [*names, "1001.ipynb", "1001_page.html"])
    assert len({owners.of(name) for name in names}) == 6


@pytest.mark.parametrize("takes_strangers", [True, False])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("anon_aB3xZ_1001_lab.ipynb", "Anonymous grading"),
        ("LATE_anon_12345_555_lab.ipynb", "Anonymous grading"),
        ("anon_12345_text.html", "Anonymous grading"),
        ("studenttest_999_555_lab.ipynb", "Test Student"),
        ("student_test999_question_77_555_lab.ipynb", "Test Student"),
    ],
)
def test_an_anonymous_file_and_the_test_students_are_nobodys(name, cause, takes_strangers):
    with pytest.raises(TutorError, match=cause):
        Owners(STUDENTS, takes_strangers).of(name)
