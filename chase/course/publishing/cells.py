"""A notebook's cells as Python, from a running kernel or a saved file, and how far each ran."""

import ast
import linecache
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from chase.course.lesson_files import read
from chase.course.publishing.packing import PublishError
from chase.guard.blame import running_shell

CELL_FILE = re.compile(r"ipykernel_\d+.\d+\.py$")
RUNNING_MAGICS = ("time", "capture", "prun")  # these run their code as a plain cell would


class Cell(NamedTuple):
    text: str
    failed_at: int = sys.maxsize  # the line where it stopped with an error
    saved: bool = False  # if so, it may have been edited since it was run


def cells_run(notebook: Mapping[str, Any]) -> list[Cell]:
    """The cells that have been run. nbval keeps no history, but their text is cached."""
    if not any(notebook["_ih"]):
        cached = filter(CELL_FILE.search, list(linecache.cache))
        return [_cell("".join(linecache.getlines(name))) for name in cached]
    errors = getattr(getattr(running_shell(), "history_manager", None), "exceptions", {})
    return [_cell(text, errors.get(count)) for count, text in enumerate(notebook["_ih"])]


def cells_of(notebook: Path) -> list[Cell]:
    try:
        cells = [cell for cell in read(notebook).cells if cell.cell_type == "code"]
    except ValueError:
        raise PublishError(f"{notebook.name} is damaged, or is no notebook.") from None
    return [
        _cell(_as_python(cell.source), _error_in(cell.get("outputs", ())))._replace(saved=True)
        for cell in cells
    ]


def is_from_a_cell(function: FunctionType, notebook: Mapping[str, Any]) -> bool:
    """One that came by `%run` is in the notebook too, but it has a file of its own."""
    file = function.__code__.co_filename
    has_file = os.path.isfile(file) and not CELL_FILE.search(file)
    return function.__module__ == "__main__" and "_ih" in notebook and not has_file


def name_in(notebook: Mapping[str, Any], thing: Any) -> str:
    """What a function or class is called now, which may not be what its `def` says."""
    for name in (thing.__name__, *(name for name in notebook if not name.startswith("_"))):
        if notebook.get(name) is thing:
            return str(name)
    raise PublishError(
        "that function has no name in the notebook. Write it as `def make_game():` in a cell, "
        "and give make_game in its place."
    )


def code_in_magic(node: ast.stmt) -> str | None:
    """The code that `%time`, `%%time` or the like runs."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr="run_cell_magic" | "run_line_magic"), parts)):
            match parts:
                case [ast.Constant(magic), *_, ast.Constant(str(code))] if magic in RUNNING_MAGICS:
                    return _as_python(code)
    return None


def _as_python(source: str) -> str:
    try:
        return str(TransformerManager().transform_cell(source))
    except SyntaxError:
        return source


def _error_in(outputs: Iterable[Mapping[str, Any]]) -> Mapping[str, Any] | None:
    return next((output for output in outputs if "traceback" in output), None)


def _cell(text: str, error: Mapping[str, Any] | None = None) -> Cell:
    place = r'(?:In ?\[\d*\]|\.py"), line (\d+)'
    with suppress(SyntaxError, ValueError):
        match ast.parse(text).body:
            case [only] if code := code_in_magic(only):
                text, place = code, r"<timed \w+>:(\d+)"
    if not error:
        return Cell(text)
    line = re.search(place, re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"])))
    return Cell(text, int(line[1]) if line else 1)
