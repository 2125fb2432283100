"""A notebook's statements: those that a kernel has run, or those of a saved file."""

import ast
import linecache
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from chase.course.lesson_files import read
from chase.course.publishing.errors import PublishError
from chase.course.statements import Statement, plain_python, statements_of
from chase.guard.blame import running_shell

CELL_FILE = re.compile(r"ipykernel_\d+.\d+\.py$")
RUNNING_MAGICS = ("time", "capture", "prun")  # these run their code as a plain cell would


def statements_run(notebook: Mapping[str, Any]) -> list[Statement]:
    """In the order in which they ran. One that failed is left out, with the rest of its cell."""
    cells = notebook["_ih"]
    if not any(cells):  # nbval keeps no history, but the text of its cells is cached
        cached = filter(CELL_FILE.search, list(linecache.cache))
        cells = ["".join(linecache.getlines(name)) for name in cached]
    errors = getattr(getattr(running_shell(), "history_manager", None), "exceptions", {})
    found: list[Statement] = []
    for count, cell in enumerate(cells):
        end = _failing_line(errors[count]) if count in errors else sys.maxsize
        with suppress(SyntaxError, ValueError):
            found += [each for each in _statements(cell) if (each.node.end_lineno or 0) < end]
    return found


def statements_saved(notebook: Path) -> tuple[list[Statement], dict[str, str]]:
    """From top to bottom. With them comes each cell that is no Python, and what is wrong in it."""
    try:
        cells = [cell.source for cell in read(notebook).cells if cell.cell_type == "code"]
    except ValueError:
        raise PublishError(f"{notebook.name} is damaged, or is no notebook.") from None
    found, broken = [], {}
    for cell in cells:
        try:
            found += list(_statements(plain_python(cell)))
        except SyntaxError as error:
            broken[cell] = f"`{(error.text or cell).strip()}`: SyntaxError: {error.msg}"
    return found, broken


def _statements(cell: str) -> Iterator[Statement]:
    """Each import is of one name, so that `play` does not come with `Maze`."""
    for each in statements_of(cell):
        match each.node:
            case ast.Expr(
                ast.Call(ast.Attribute(), [ast.Constant(magic), *_, ast.Constant(str(code))])
            ) if magic in RUNNING_MAGICS and "get_ipython" in each.uses:
                yield from _statements(plain_python(code))
            case ast.ImportFrom(str(module), [ast.alias("*")]):
                yield replace(each, binds=_exported(module))
            case ast.Import() | ast.ImportFrom():
                yield from (each.only([name]) for name in sorted(each.binds))
            case _:
                yield each


def _exported(module: str) -> frozenset[str]:
    """What `import *` brings. No code of the student's is run to find out: then it is "*"."""
    if module.partition(".")[0] in ("chase", *sys.stdlib_module_names):
        with suppress(ImportError):
            import_module(module)
    if module not in sys.modules:
        return frozenset("*")
    public = [name for name in vars(sys.modules[module]) if not name.startswith("_")]
    return frozenset(getattr(sys.modules[module], "__all__", public))


def _failing_line(error: Mapping[str, Any]) -> int:
    plain = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"]))
    timed = re.search(r"<timed \w+>:(\d+)", plain)
    line = timed or re.search(r'(?:In ?\[\d*\]|\.py"), line (\d+)', plain)
    return int(line[1]) if line else 1
