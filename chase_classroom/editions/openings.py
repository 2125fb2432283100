"""The cell that opens a sitting, and brings in all that the sitting needs from outside it."""

import ast
import builtins
import re
import subprocess
import sys
from collections.abc import Iterable

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from chase.course.aids.earlier import loan_in
from chase.course.checks.catalog import find
from chase.course.statements import Statement, plain_python, statements_of
from chase_classroom.editions.sittings import OPENING, Sitting, sittings

COMMENT = "# Run this first. It brings in all that this sitting needs."
ALWAYS = {"Cell", "Direction", "hint", "solution"}  # a student may want these anywhere
COURSE = "from chase.course import from_my_lesson, hint, solution"
PYTHONS = {*vars(builtins), "display", "get_ipython"}


def write_openings(lesson: NotebookNode) -> None:
    """Give each sitting an opening cell, and write that cell's imports and earlier answers.

    The imports are those, of any in the lesson's openings, whose names the sitting mentions.
    Whatever else an author has put in the cell stays as it is.
    """
    for number, sitting in enumerate(sittings(lesson), 1):
        if not sitting.opening:
            _add_opening(lesson, sitting, is_first=number == 1)
    found = sittings(lesson)
    imports = _imports(statements_of(COURSE))
    imports |= _imports(_statements(each.opening for each in found if each.opening))
    elsewhere = _imports(_statements(lesson.cells))
    lent: dict[str, str] = {}  # the id of the answer that each name stands for
    for sitting in found:
        assert sitting.opening
        written, lacks = _statements([sitting.opening]), lacking(sitting)
        imports = {name: elsewhere[name] for name in lacks if name in elsewhere} | imports
        answers = [f'{name} = from_my_lesson("{lent[name]}")' for name in lacks if name in lent]
        rest = "\n".join([*answers, _without_imports(sitting.opening.source, written)])
        wanted = sorted(imports.keys() & (_mentioned(sitting, rest) | ALWAYS))
        had = sorted(_imports(written))
        if answers or wanted != had or not sitting.opening.source.startswith(COMMENT):
            lines = [COMMENT, *(imports[name] for name in wanted), rest]
            sitting.opening.source = _tidied("\n".join(lines))
        for each in _statements(sitting.cells):
            match each.node:
                case ast.Assign([ast.Name(name)], value) if loan := loan_in(value):
                    lent[name] = loan[0]


def _add_opening(lesson: NotebookNode, sitting: Sitting, is_first: bool) -> None:
    """A lesson's first cell of code will do, if its imports are there."""
    cell = next(each for each in sitting.cells if each.cell_type == "code")
    if not (is_first and _imports(_statements([cell]))):
        place = lesson.cells.index(cell) if is_first else lesson.cells.index(sitting.heading) + 1
        lesson.cells.insert(place, cell := new_code_cell())
    cell.metadata.tags = [*cell.metadata.get("tags", []), OPENING]
    cell.metadata.jupyter = {"source_hidden": True}
    cell.metadata.slideshow = {"slide_type": "skip"}


def _imports(statements: list[Statement]) -> dict[str, str]:
    return {name: s.only([name]).code for s in statements if s.is_import for name in s.binds}


def lacking(sitting: Sitting) -> list[str]:
    """The names that a sitting uses, and that nothing in it defines."""
    own = _statements(sitting.cells)
    used = {name for each in own if "get_ipython" not in each.code for name in each.uses}
    return sorted(used - PYTHONS - {name for each in own for name in each.binds})


def _mentioned(sitting: Sitting, more: str) -> set[str]:
    """By its code, its text, or the hints and model answers of its exercises."""
    own = statements_of(plain_python(more))
    texts = []
    for cell in sitting.cells:
        own += [] if cell is sitting.opening else _statements([cell])
        texts += [cell.source] * (cell.cell_type == "markdown")
        for tag in cell.metadata.get("tags", []):
            if tag.startswith("exercise:"):
                exercise = find(tag.removeprefix("exercise:"))
                own += statements_of(exercise.solution)
                texts += exercise.hints
    quoted = " ".join(code for text in texts for code in re.findall(r"`([^`]+)`", text))
    return {name for each in own for name in each.uses} | set(re.findall(r"(?<![\w.])\w+", quoted))


def _statements(cells: Iterable[NotebookNode]) -> list[Statement]:
    code = (cell.source for cell in cells if cell.cell_type == "code")
    return [each for source in code for each in statements_of(plain_python(source))]


def _without_imports(source: str, statements: list[Statement]) -> str:
    """The cell's own first comment goes too."""
    lines = dict(enumerate(source.splitlines(), 1))
    for each in statements:
        for line in range(each.line, (each.node.end_lineno or 0) + 1) if each.is_import else ():
            lines.pop(line, None)
    return re.sub(r"\A#.*", "", "\n".join(lines.values())).strip()


def _tidied(code: str) -> str:
    for command in (["check", "--select=I", "--fix-only"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--stdin-filename=opening.py", "-"]
        code = subprocess.check_output(ruff, input=code, encoding="utf-8")
    return code.strip()
