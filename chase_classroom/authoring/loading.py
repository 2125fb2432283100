"""Read an instructor's files for a command, where any fault in them gets one line."""

import ast
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from pathlib import Path, PureWindowsPath

from nbformat import NotebookNode, validate
from nbformat.v4 import upgrade

from chase.course import lesson_files
from chase.course.checks.catalog import find, load_exercises
from chase.course.checks.exercise import Exercise
from chase.course.statements import names_in, plain_python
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
    with suppress(SyntaxError):
        return code_in(plain_python(cell.source) if cell.cell_type == "code" else "")
    return ast.Module([], [])


def code_in(source: str | bytes) -> ast.Module:
    """Some Python's statements. There are none if it is broken."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.parse(source)
    return ast.Module([], [])


def names_imported(code: Sequence[ast.Module], module: str) -> set[str]:
    """What some code takes with `from ours import x`, `ours.x`, or a star and a name it lacks."""
    nodes = [node for part in code for node in ast.walk(part)]
    aliases = [each for node in nodes if isinstance(node, ast.Import) for each in node.names]
    called = {alias.asname or module for alias in aliases if alias.name == module}
    names = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == module:
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in called:
            names.add(node.attr)
    if "*" in names:
        found = [names_in(statement) for part in code for statement in part.body]
        names |= set().union(*(uses for _, uses in found)).difference(*(b for b, _ in found))
    return names - {"*"}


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
