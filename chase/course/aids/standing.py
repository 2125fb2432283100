"""How far a student has come, read from the checks saved in their own notebooks."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from chase.bundle import lessons
from chase.course.checks.catalog import bundled_ids, find
from chase.course.checks.notes import Note

MARKS = {"passed": "[x]", "failed": "[!]", "waiting": "[ ]"}
KEY = "[x] passed   [!] not yet   [ ] waiting.   This reads saved notebooks, so save yours first."


def progress(folder: str | PathLike[str] = ".", only: Collection[str] | None = None) -> Note:
    """One table of every exercise, and the last verdict on it in the folder's notebooks.

    `only` has the ids to count. For a route's short notebooks, it is those that they hold.
    """
    from chase.course import lesson_files

    verdicts: dict[str, str] = {}
    unreadable, held, is_short = [], set(), False
    for path in sorted(Path(folder).glob("*.ipynb"), key=lambda path: path.stat().st_mtime):
        try:
            verdicts.update(_verdicts(notebook := lesson_files.read(path)))
            held |= {*lesson_files.tagged(notebook, "exercise"), *verdicts}
            is_short |= "route" in notebook.metadata.get("chase", {})
        except Exception:  # nbformat has many ways to say that a file is not a notebook
            unreadable.append(f"{path.name} could not be read, and is left out.")

    only = held if only is None and is_short else only
    rows, passed, total = [("lesson", "passed", "exercises")], 0, 0
    for lesson in lessons():
        tagged = lesson_files.tagged(lesson_files.read(lesson), "exercise")
        if not (ids := [id for id in tagged if only is None or id in only]):
            continue
        done = sum(verdicts.get(id) == "passed" for id in ids)
        marks = [f"{MARKS[verdicts.get(id, 'waiting')]} {id}" for id in ids]
        rows.append((lesson.stem.replace("_", " "), f"{done} of {len(ids)}", "  ".join(marks)))
        passed, total = passed + done, total + len(ids)
    rows.append(("in all", f"{passed} of {total}", ""))

    lines = [f"{lesson:21}{count:>9}  {marks}".rstrip() for lesson, count, marks in rows]
    cell = '<td style="text-align: left; white-space: pre-wrap">{}</td>'
    table = "".join(f"<tr>{''.join(cell.format(escape(t)) for t in row)}</tr>" for row in rows)
    notes = "".join(f"<p>{escape(note)}</p>" for note in [KEY, *unreadable])
    return Note(
        "\n".join([*lines, KEY, *unreadable]), {"text/html": f"<table>{table}</table>{notes}"}
    )


def _verdicts(notebook: Any) -> Iterator[tuple[str, str]]:
    """Each exercise that was tried, and its verdict, in the order in which the cells were run."""
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell in sorted(cells, key=lambda cell: cell.execution_count or 0):
        yield from verdicts_in(cell)


def verdicts_in(cell: Any) -> list[tuple[str, str]]:
    """Each exercise that a cell's saved outputs judge, and the verdict."""
    found = []
    for output in cell.get("outputs", []):
        with suppress(KeyError):
            verdict = output["metadata"]["chase"]
            id, status = verdict["exercise"], verdict["status"]
            if status == "passed" or (status == "failed" and not _is_a_demonstration(cell, id)):
                found.append((id, status))
    return found


def _is_a_demonstration(cell: Any, id: str) -> bool:
    """A lesson may check a wrong answer on purpose. It gives it another name than the student's."""
    if f"check:{id}" in cell.metadata.get("tags", []) or id not in bundled_ids():
        return False
    checked = re.findall(rf"""check\(\s*["']{id}["'],\s*(\w+)""", cell.source)
    return bool(checked) and find(id).name not in checked
