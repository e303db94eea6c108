"""Starts the process, holds it to its limits, and reads its report."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from summit_tutor.errors import TutorError
from summit_tutor.sandbox.jobs import Job, Outcome, Trial

CPU_SECONDS, WALL_SECONDS, MEMORY_BYTES, PRINTED_CHARACTERS = 5, 12, 1 << 30, 10_000
_REPORT_BYTES = 6_000_000  # for each program
# All that code may import beside the standard library: three libraries, and what they need.
_LIBRARIES = ("numpy", "pandas", "scipy", "dateutil", "six", "tzdata")
_START = "import sys; sys.path.append(sys.argv.pop()); from inside.main import main; main()"
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}
_ENVIRONMENT |= {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}  # Python on Windows needs it
_REPORT = TypeAdapter(list[Outcome])
_AT_ONCE = threading.BoundedSemaphore(max(os.cpu_count() or 1, 2))
_PROBE = """
import os, pandas, socket
for attempt in (lambda: open(path), lambda: os.fork() or os._exit(0), lambda: socket.create_server(("127.0.0.1", 0))):
    try:
        attempt()
    except PermissionError:
        print("refused")
"""


class NoIsolation(TutorError):
    pass


@dataclass(frozen=True)
class Sandbox:
    runs_own_code_only: bool = False  # one user, behind a launch token, so it may run even with no isolation

    def run(self, job: Job) -> list[Outcome]:
        """One outcome for each program."""
        if (reason := why_not_isolated()) and not self.runs_own_code_only:
            raise NoIsolation(f"The code was not run, since {reason}.")
        return _run(job, confined=reason is None)


@cache
def why_not_isolated() -> str | None:
    """Found by trying. A confined process cannot save bytecode, so the libraries are first imported outside."""
    subprocess.run([sys.executable, "-I", "-c", "import pandas"], env=_ENVIRONMENT, capture_output=True)
    [outcome] = _run(Job(programs=(_PROBE,), trials=(Trial(setup=f"path = {__file__!r}"),)), confined=True)
    if [result.printed.split() for result in outcome.results] == [["refused"] * 3]:
        return None
    if outcome.stopped == "time":  # raised, so that it is not remembered as the answer
        raise NoIsolation("The computer was too busy to test the sandbox for code; try again.")
    return "this computer cannot isolate it (that takes macOS, or Linux 5.13 or later with Landlock on)"


def _run(job: Job, confined: bool) -> list[Outcome]:
    longest_report = _REPORT_BYTES * len(job.programs)
    limits = {"cpu": CPU_SECONDS, "memory": MEMORY_BYTES, "report": longest_report, "printed": PRINTED_CHARACTERS}
    request = job.model_dump() | {"confined": confined, "limits": limits, "libraries": _library_paths()}
    # A file and not a pipe, so that the limit on file size bounds the report.
    with _AT_ONCE, tempfile.TemporaryFile() as report:
        try:
            status = subprocess.run(
                [sys.executable, "-I", "-S", "-X", "utf8", "-c", _START, str(Path(__file__).parent)],
                input=json.dumps(request).encode(),
                stdout=report,
                stderr=subprocess.DEVNULL,
                env=_ENVIRONMENT,
                cwd=Path(sys.executable).anchor,
                timeout=WALL_SECONDS,
            ).returncode
        except subprocess.TimeoutExpired:
            status = None
        report.seek(0)
        with suppress(ValidationError):
            outcomes = _REPORT.validate_json(report.read(longest_report))
            if status == 0 and len(outcomes) == len(job.programs):
                return [_whole(outcome, job) for outcome in outcomes]
    return [Outcome(stopped=_why_stopped(status))] * len(job.programs)


def _whole(outcome: Outcome, job: Job) -> Outcome:
    """The code could have written the report itself, and one with trials left out must not pass."""
    is_whole = outcome.stopped is None and (outcome.failure or len(outcome.results) == len(job.trials))
    return outcome if is_whole and len(outcome.results) <= len(job.trials) else Outcome(stopped="exit")


def _why_stopped(status: int | None) -> str:
    if status is None or -status == getattr(signal, "SIGXCPU", None):
        return "time"
    return "crash" if status < 0 else "exit"


@cache
def _library_paths() -> dict[str, str]:
    specs = filter(None, map(find_spec, _LIBRARIES))
    return {spec.name: (spec.submodule_search_locations or [str(spec.origin)])[0] for spec in specs}
