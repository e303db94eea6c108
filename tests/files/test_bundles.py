import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.canvas import zipped

from summit_tutor.errors import TutorError
from summit_tutor.files import bundles
from summit_tutor.files.bundles import files_at, files_in_zip
from summit_tutor.files.rich_text import plain_text


@pytest.mark.parametrize("name", ["../a.html", "a/../../b.html", "/etc/a.html", "..\\a.html", "C:\\a.html"])
def test_a_zip_that_would_escape_its_folder_is_refused(name):
    with pytest.raises(TutorError, match="outside its folder"):
        files_in_zip(zipped({"fine.html": "x", name: "x"}), "z.zip")


def test_a_zip_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(bundles, "MAX_UNPACKED_BYTES", 1_000)
    with pytest.raises(TutorError, match="past the limit"):
        files_in_zip(zipped({"a": "x" * 600, "b": "x" * 600}), "z.zip")


def test_an_entry_that_understates_its_size_is_not_unpacked():
    content = zipped({"a.html": "x" * 70_000}).replace((70_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    with pytest.raises(TutorError, match="damaged"):
        files_in_zip(content, "z.zip")[0].read()


def test_clutter_and_links_are_left_out(tmp_path):
    files = {"s/a.html": "A", "__MACOSX/s/._a.html": "", "s/.ipynb_checkpoints/b.ipynb": "", ".DS_Store": ""}
    (tmp_path / "z.zip").write_bytes(zipped(files))
    zipfile.ZipFile(tmp_path / "z.zip").extractall(tmp_path / "folder")
    with suppress(OSError):  # Windows lets few users make one
        (tmp_path / "folder/link.html").symlink_to(tmp_path / "z.zip")
    for path in ("z.zip", "folder"):
        assert [(file.name, file.read()) for file in files_at(tmp_path / path)] == [("s/a.html", b"A")]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, 220), st.binary(min_size=1, max_size=3))
def test_a_damaged_zip_gives_its_file_or_a_clear_error(at, damage):
    whole = zipped({"a.html": "some words " * 9, "b.html": "more"})
    try:
        contents = {file.read() for file in files_in_zip(whole[:at] + damage + whole[at + len(damage) :], "z.zip")}
    except TutorError:
        return
    assert contents <= {b"some words " * 9, b"more", b""}


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>The R<sup>2</sup>&nbsp;is <strong>0.5</strong>.</p>\n<p>p &lt; 0.05</p>", "The R² is 0.5.\np < 0.05"),
        ("<ul><li>one</li><li>two</li></ul><script>x</script>", "one\ntwo"),
        ("<p>def f(z):<br>&nbsp; &nbsp; return z</p>", "def f(z):\n    return z"),
        ("<p>when low<high it holds.</p>", "when low<high it holds."),
        ("if a<b and b>c: pass", "if a<b and b>c: pass"),
    ],
)
def test_an_essay_becomes_the_text_that_was_typed(cell, text):
    assert plain_text(cell) == text
