"""Lists the lines of training text that break the rules in CLAIMS.md."""

import sys
from pathlib import Path

from marks import BadMarks, parse_marks, require_sound
from tables import parse_header


def faults(path: Path) -> list[str]:
    found = []
    keys: set[str] = set()
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        try:
            if line.startswith("@"):
                keys = parse_header(line).keys
            else:
                require_sound(parse_marks(line), keys)
        except BadMarks as error:
            found.append(f"{path.name}:{number}: {error}")
    return found


if __name__ == "__main__":
    listed = [fault for name in sys.argv[1:] for fault in faults(Path(name))]
    print("\n".join(listed) or "Every line is sound.")
    sys.exit(bool(listed))
