"""Give a student their own copy of the course, without ever touching their work."""

from collections.abc import Sequence
from pathlib import Path

import nbformat

from chase import bundle
from chase.course import lesson_files
from chase.saving import write_whole
from chase_classroom.editions.updating import mazes
from chase_classroom.editions.updating.stamps import stamp


def course_files(folder: Path) -> dict[Path, Path]:
    """Each lesson and maze of the package, and where it belongs in a student's folder."""
    files = {}
    for source, target in [(bundle.NOTEBOOKS, folder), (bundle.MAZES, folder / "mazes")]:
        for path in sorted(source.rglob("*")):
            name = path.relative_to(source)
            if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
                files[path] = target / name
    return files


def copy_course(folder: Path, but: Sequence[Path] = ()) -> tuple[list[Path], list[Path]]:
    """Copy the lessons and the mazes. Returns the files written, and those that were there."""
    written: list[Path] = []
    kept: list[Path] = []
    for source, target in course_files(folder).items():
        if source not in but:
            is_new = not target.exists() and write_new(target, _handed_out(source))
            (written if is_new else kept).append(target)
    mazes.record(folder / "mazes", [p for p in written if p.is_relative_to(folder / "mazes")])
    return written, kept


def _handed_out(source: Path) -> str | bytes:
    if source.suffix != ".ipynb":
        return source.read_bytes()
    notebook = lesson_files.read(source)
    stamp(notebook, source)
    return f"{nbformat.writes(notebook)}\n"


def write_new(path: Path, content: str | bytes) -> bool:
    """Write a file, unless there is one of that name already."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, content, replace=False)
    except FileExistsError:
        return False
    return True
