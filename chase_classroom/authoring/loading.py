"""Read an instructor's files for a command, where any fault in them gets one line."""

import ast
import json
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path, PureWindowsPath

from bs4 import BeautifulSoup, ParserRejectedMarkup
from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode, validate
from nbformat.v4 import upgrade

from chase.course import lesson_files
from chase.course.checks.catalog import find, load_exercises
from chase.course.checks.exercise import Exercise
from chase.guard import FAILURES, describe
from chase_classroom.authoring.refusal import Refusal


@contextmanager
def working_in(folder: Path) -> Iterator[None]:
    """Meanwhile files and modules are found as a notebook in `folder` finds them."""
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(str(folder))


@contextmanager
def blaming(file: Path) -> Iterator[None]:
    """Meanwhile an error is a fault of this file's."""
    try:
        yield
    except Refusal:
        raise
    except FAILURES as error:
        line = f", line {error.lineno}" if isinstance(error, SyntaxError) else ""
        raise Refusal(f"{file.name}{line}: {one_line(error)}") from error


def one_line(error: BaseException) -> str:
    return " ".join(describe(error).split())


def exercises_in(file: Path, folder: Path) -> list[Exercise]:
    """Load an instructor's own file, with its answers."""
    if not file.is_file():
        raise Refusal(f"there is no file {file}")
    with blaming(file), working_in(folder):
        exercises = [find(id) for id in load_exercises(file)]
    if any(exercise.is_private for exercise in exercises):
        raise Refusal(f"{file} is the copy for handing out; name your own, which has the answers")
    return exercises


def notebook_in(file: Path) -> NotebookNode:
    """A notebook of any age, in today's format."""
    if not file.is_file():
        raise Refusal(f"there is no file {file}")
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = upgrade(lesson_files.read(file))
            validate(notebook)
    except OSError:
        raise
    except Exception:  # nbformat has many ways to say that a file is not a notebook
        raise Refusal(f"{file} is not a notebook that Jupyter could open") from None
    if not notebook.cells:
        raise Refusal(f"{file} has no cells")
    return notebook


def code_of(cell: NotebookNode) -> ast.Module:
    """A cell's statements, magics and all. There are none in prose, or in code that is broken."""
    try:
        source = cell.source if cell.cell_type == "code" else ""
        if source.startswith(("%%time", "%%capture")):
            source = source.partition("\n")[2]
        return ast.parse(TransformerManager().transform_cell(source))
    except SyntaxError:
        return ast.Module([], [])


def text_in(content: bytes) -> str:
    """A file's text, from any kind of Unicode, or else from the usual encoding of Windows."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def code_in(content: bytes) -> ast.Module:
    """A Python file's statements. There are none in one that is broken."""
    try:
        return parsed(text_in(content))
    except SyntaxError:
        return ast.Module([], [])


def parsed(text: str) -> ast.Module:
    """Parse what may not be Python at all, with no warning, and no error but `SyntaxError`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from None


def page_in(text: str) -> BeautifulSoup:
    """Parse what may not be HTML at all."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return BeautifulSoup(text, "html.parser")
    except ParserRejectedMarkup:  # it has a `<![` that opens no known section
        return BeautifulSoup(text.replace("<!", "&lt;!"), "html.parser")


def calls_of(name: str, cells: Sequence[NotebookNode]) -> Iterator[ast.Call]:
    for node in (node for cell in cells for node in ast.walk(code_of(cell))):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name:
            yield node


def paths_loaded(notebook: NotebookNode) -> list[str]:
    """Each path that the notebook gives to `load_exercises` in so many words."""
    calls = calls_of("load_exercises", notebook.cells)
    nodes = [node for call in calls for node in [*call.args, *(k.value for k in call.keywords)]]
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def exercise_files(path: Path, notebook: NotebookNode, named: Sequence[Path] = ()) -> list[Path]:
    """The files that were named, and any others that the notebook at `path` loads."""
    files = {file.resolve(): file.name for file in named}
    for text in paths_loaded(notebook):
        file = path.parent / PureWindowsPath(text).as_posix()
        if file.name in files.values():
            continue
        if not file.is_file():
            raise Refusal(f"{path.name} loads {text}, which is not there; name it with --exercises")
        files[file.resolve()] = file.name
    return list(files)
