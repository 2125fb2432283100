"""Give a student their own copy of the course, without ever touching their work."""

from collections.abc import Collection, Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_output

from chase import bundle
from chase.course import lesson_files
from chase.saving import write_whole
from chase_classroom.editions.routes import WHOLE, Route, route
from chase_classroom.editions.updating import mazes
from chase_classroom.editions.updating.stamps import Stamp


def course_files(folder: Path) -> dict[Path, Path]:
    """Each lesson and maze of the package, and where it belongs in a student's folder."""
    files = {}
    for source, target in [(bundle.NOTEBOOKS, folder), (bundle.MAZES, folder / "mazes")]:
        for path in sorted(source.rglob("*")):
            name = path.relative_to(source)
            if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
                files[path] = target / name
    return files


def copy_course(
    folder: Path, routes: Sequence[Route] | None = None
) -> tuple[list[Path], list[Path]]:
    """Copy the lessons, or those of some routes, with the primer and the mazes.

    Returns the files written, and those that were there.
    """
    routes = [route(WHOLE)] if routes is None else routes
    wanted = {lesson: each for each in routes for lesson in each.stops}
    written: list[Path] = []
    kept: list[Path] = []
    left_out = set(bundle.lessons()) - set(wanted)
    for source, target in course_files(folder).items():
        if source not in left_out:
            is_new = not target.exists() and write_new(target, _file(source, wanted.get(source)))
            (written if is_new else kept).append(target)
    mazes.record(folder / "mazes", [p for p in written if p.is_relative_to(folder / "mazes")])
    return written, kept


def _file(source: Path, on: Route | None) -> str | bytes:
    if source.suffix != ".ipynb":
        return source.read_bytes()
    return f"{nbformat.writes(handed_out(source, on))}\n"


def handed_out(source: Path, on: Route | None = None, also: Collection[str] = ()) -> NotebookNode:
    """A lesson as a student gets it: stamped, and with no cell that looks as if it had run.

    A game keeps its picture, since that says by itself that its cell has to be run.
    """
    notebook = on.notebook(source, also) if on else lesson_files.read(source)
    name = on.name if on and on.name != WHOLE else ""
    notebook.metadata["chase"] = Stamp.of(notebook, source.stem, name).to_json()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [_unnumbered(each) for each in cell.outputs if _is_a_still(each)]
            cell.execution_count = None
            cell.metadata.pop("put_away", None)
    return notebook


def _is_a_still(output: NotebookNode) -> bool:
    return "run this cell to play" in output.get("data", {}).get("text/plain", "")


def _unnumbered(output: NotebookNode) -> NotebookNode:
    shown: NotebookNode = new_output("display_data", output.data, metadata=output.metadata)
    return shown


def write_new(path: Path, content: str | bytes) -> bool:
    """Write a file, unless there is one of that name already."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, content, replace=False)
    except FileExistsError:
        return False
    return True
