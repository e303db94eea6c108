"""Runs the code in a draft against each graded exercise's checks, under whatever name it defines a function."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent

from summit_tutor.course import CodeRules, Course, Exercise
from summit_tutor.grading import grade_code
from summit_tutor.sandbox import Sandbox

_BLOCK = re.compile(r"```[^\n]*\n(.*?)(?:```|\Z)", re.S)
_INLINE = re.compile(r"(?<!`)`([^`\n]{8,300})`(?!`)")
_IMPORTS = "import math, itertools\nimport numpy as np, pandas as pd\nfrom math import exp, sqrt\n"
_MOST_RUNS = 8


def exercise_solved(draft: str, course: Course, exercises: list[Exercise]) -> Exercise | None:
    """One whose checks the draft passes. Code that cannot be isolated is not run, and counts as passing."""
    blocks = [dedent(block) for block in _BLOCK.findall(draft)] or [dedent(draft)]
    snippets = [*blocks, *(["\n".join(blocks)] if len(blocks) > 1 else []), *_INLINE.findall(draft)]
    trees = [tree for snippet in snippets if (tree := _parsed(snippet))]
    tries = [(e, code) for e in exercises if e.code for tree in trees for code in _as_answers(tree, e.code)]
    for exercise, code in tries[:_MOST_RUNS]:
        marks = grade_code(course, exercise, _IMPORTS + code, Sandbox()).marks
        if all(
            mark.verdict != "wrong" for name, mark in marks.items() if "code_works" in exercise.criteria[name].facts
        ):
            return exercise
    return None


def _as_answers(tree: ast.Module, rules: CodeRules) -> Iterator[str]:
    """Only those that could be right, since each costs a run."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    starter = next((n for n in ast.walk(_parsed(rules.starter) or tree) if isinstance(n, ast.FunctionDef)), None)
    if not (rules.function and starter):
        given = {
            n.id
            for n in ast.walk(_parsed(rules.example) or tree)
            if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        }
        yield from [ast.unparse(tree)] * bool(used & given and "print" in used)
        return
    parameters = [argument.arg for argument in starter.args.args]
    fewest = len(parameters) - len(starter.args.defaults)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    definitions = "\n".join(
        ast.unparse(n) for n in tree.body if isinstance(n, ast.FunctionDef | ast.Import | ast.ImportFrom)
    )
    for function in (each for each in functions if fewest <= len(each.args.args) <= len(parameters)):
        yield f"{definitions}\n{rules.function} = {function.name}"
    if not functions and used >= set(parameters[:fewest]) and tree.body:
        *first, last = tree.body
        value = last.value if isinstance(last, ast.Expr | ast.Return | ast.Assign) else None
        yield ast.unparse(
            ast.FunctionDef(rules.function, starter.args, [*first, ast.Return(value) if value else last], [], lineno=1)
        )


def _parsed(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
