"""Seconds to audit large pages, once the tutor has started: `uv run tests/benchmarks/audit_speed.py`."""

import time
from pathlib import Path

from summit_tutor.claims import builtin_reader
from summit_tutor.course import load_course
from summit_tutor.files.pages import parse_page
from summit_tutor.grading.explainers import Auditor

CASES = Path(__file__).parents[1] / "cases"


def main():
    course = load_course()
    auditor = Auditor(course, builtin_reader(), course.critique_exercise())
    first, *others = (path.read_bytes() for path in sorted(CASES.glob("natural_c/explainers/*.html")))
    auditor.audit(parse_page(first, "warm-up"))
    # Different pages end to end, since a block that repeats is read only once.
    pages = {
        "30 KB": b"".join(others[:4])[:30_000],
        "100 KB": b"".join(others[4:-1])[:100_000],
        "with the whole table": others[-1] + course.table.frame.to_html().encode(),
    }
    for name, content in pages.items():
        start = time.perf_counter()
        page = parse_page(content, name)
        auditor.audit(page)
        print(f"{name}, {len(page.text.split()):,} words: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
