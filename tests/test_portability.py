"""Windows reads and writes text in a code page unless it is told otherwise, and CI on Linux would never notice."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
ENCODING_AT = {"read_text": 0, "write_text": 1}


def leaves_encoding_open(call):
    keywords = {keyword.arg for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    if isinstance(call.func, ast.Attribute) and call.func.attr in ENCODING_AT:
        return len(call.args) <= ENCODING_AT[call.func.attr]
    return "text" in keywords and ast.unparse(call.func).startswith("subprocess.")


def test_every_text_file_is_read_and_written_in_a_named_encoding():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in [*ROOT.glob("tools/**/*.py"), *ROOT.glob("tests/**/*.py")]
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and leaves_encoding_open(node)
    ]
    assert found == []
