import subprocess
import sys
from pathlib import Path

TRAINING = Path(__file__).parents[2] / "tools" / "training"


def checked(*paths):
    return subprocess.run([sys.executable, TRAINING / "check_marks.py", *paths], capture_output=True, encoding="utf-8")


def test_every_line_is_marked_by_the_rules():
    assert (
        checked(*(path for path in TRAINING.glob("*/*.txt") if path.parent.name != "chat")).stdout
        == "Every line is sound.\n"
    )


def test_an_argument_that_names_nothing_is_found(tmp_path):
    (path := tmp_path / "lines.txt").write_text("@fit y=rent; a=area\nIts slope is {4|coef x=a}.\n", "utf-8")
    assert "lines.txt:2: x=a" in checked(path).stdout
