"""Make the student's edition of an instructor's notebook: starters in, and answers out."""

import ast
import copy
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import PureWindowsPath

from nbformat import NotebookNode, from_dict

from chase import bundle
from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase.course.checks.exercise import Exercise
from chase.course.statements import names_in
from chase_classroom.authoring.copies import refuse_copies
from chase_classroom.authoring.loading import calls_of, code_of, paths_loaded
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.editions.spoilers import outputs_of

# Any other metadata might hold an output, or an earlier version of a cell.
CELL_METADATA = ("tags", "slideshow", "jupyter", "alt", "editable", "deletable", "nbgrader")
NOTEBOOK_METADATA = ("title", "authors")
REMOVE = "take it out, or tag that cell `private`"


def tidied(notebook: NotebookNode, exercises: Sequence[Exercise]) -> NotebookNode:
    """A copy with no outputs, which looks for its exercises beside it, and has them tagged."""
    edition = copy.deepcopy(notebook)
    edition.metadata = _only(edition.metadata, NOTEBOOK_METADATA)
    edition.metadata.update(copy.deepcopy(lesson_files.METADATA))
    for cell in edition.cells:
        cell.metadata = _only(cell.metadata, CELL_METADATA)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            for path in paths_loaded(NotebookNode(cells=[cell])):
                written = "|".join(re.escape(each) for each in (path, repr(path)[1:-1]))
                name = PureWindowsPath(path).name
                cell.source = re.sub(rf"""(["'])(?:{written})\1""", rf"\g<1>{name}\1", cell.source)
    for number, cell in enumerate(edition.cells, 1):
        try:
            list(map(find, _ids_of(cell)))
        except ValueError as error:
            raise Refusal(f"cell {number}: {error} Name its file with --exercises.") from None
    for exercise in exercises:
        if cell := answer_cell(edition, exercise):
            if exercise.id not in _ids_of(cell):
                cell.metadata.setdefault("tags", []).append(f"exercise:{exercise.id}")
        elif any(_checks(cell, exercise) for cell in edition.cells if not is_private(cell)):
            raise Refusal(
                f"{exercise.id} is checked, but no cell is there for its answer: "
                f"add one with the tag `exercise:{exercise.id}`"
            )
    for number, cell in enumerate(edition.cells, 1):
        ids = _ids_of(cell)
        if len(ids) > 1 or ids and cell.cell_type != "code":
            raise Refusal(
                f"cell {number} has {' and '.join(ids)}: each needs a code cell to itself"
            )
        for name in ("check", "load_exercises") if ids else ():
            if any(calls_of(name, [cell])):
                raise Refusal(
                    f"cell {number} has both the answer to {ids[0]} and `{name}(...)`: "
                    "split it, as the starter will take the whole cell"
                )
    return edition


def answer_cell(notebook: NotebookNode, exercise: Exercise) -> NotebookNode | None:
    """The cell with its tag, the first that defines its name, or an empty one before its check."""
    if cell := lesson_files.tagged(notebook, "exercise").get(exercise.id):
        return cell
    code = [cell for cell in notebook.cells if cell.cell_type == "code" and not is_private(cell)]
    found = [cell for cell in code if defines(cell, exercise.name)]
    before_checks = [cell for cell, after in pairwise(code) if _checks(after, exercise)]
    found += [cell for cell in before_checks[:1] if not cell.source.strip() and not _ids_of(cell)]
    return next(iter(found), None)


def _checks(cell: NotebookNode, exercise: Exercise) -> bool:
    usual = [repr(exercise.id), exercise.name]
    return any([*map(ast.unparse, call.args)] == usual for call in calls_of("check", [cell]))


def blank(edition: NotebookNode, exercises: Sequence[Exercise]) -> list[str]:
    """Put the starters in a tidied notebook, and take its private cells out.

    Any cell that the instructor wrote may tell an answer in other words, so those are listed.
    """
    ours = {cell.source for path in bundle.lessons() for cell in lesson_files.read(path).cells}
    listed = []
    for number, cell in enumerate(edition.cells, 1):
        if is_private(cell):
            continue
        for id in _ids_of(cell):
            cell.source = find(id).starter_cell
        refuse_copies(cell.source, exercises, f"cell {number}", REMOVE)
        if _ids_of(cell):
            continue
        if again := [each.name for each in exercises if defines(cell, each.name)]:
            raise Refusal(f"cell {number} defines `{again[0]}` once more: {REMOVE}")
        if cell.source.strip() and cell.source not in ours:
            listed.append(f"cell {number}: {' '.join(cell.source.split())[:80]}")
    edition.cells = [cell for cell in edition.cells if not is_private(cell)]
    return listed


def inspect_outputs(edition: NotebookNode, exercises: Sequence[Exercise]) -> None:
    """Refuse a student's edition which, now that it has been run, shows an answer."""
    for cell in (cell for cell in edition.cells if cell.cell_type == "code"):
        for output in outputs_of(cell):
            verdict = output.get("metadata", {}).get("chase", {})
            is_ours = any(verdict.get("exercise") == exercise.id for exercise in exercises)
            if is_ours and verdict["status"] == "passed":
                raise Refusal(
                    f"{name_of(cell)} passes before the student has begun, so the notebook holds "
                    f"an answer to {verdict['exercise']}: {REMOVE}"
                )
            data = output.get("data", {})
            texts = [output.get("text", ""), *(data[k] for k in data if k.startswith("text/"))]
            refuse_copies("\n".join(texts), exercises, f"the output of {name_of(cell)}", REMOVE)


def seeds_used(cells: Sequence[NotebookNode]) -> set[int]:
    seeds = set()
    for keyword in (each for call in calls_of("check", cells) for each in call.keywords):
        with suppress(ValueError, TypeError):
            seeds |= {int(ast.literal_eval(keyword.value))} if keyword.arg == "seed" else set()
    return seeds


def name_of(cell: NotebookNode) -> str:
    first = cell.source.strip().partition("\n")[0]
    return f"the cell `{first[:50]}`"


def _ids_of(cell: NotebookNode) -> list[str]:
    return list(lesson_files.tagged(NotebookNode(cells=[cell]), "exercise"))


def is_private(cell: NotebookNode) -> bool:
    """Whether it is tagged so, or is the speaker's notes for a slide."""
    is_notes = cell.metadata.get("slideshow", {}).get("slide_type") == "notes"
    return is_notes or any(
        tag.strip().lower() == "private" for tag in cell.metadata.get("tags", [])
    )


def defines(cell: NotebookNode, name: str) -> bool:
    return any(name in names_in(node)[0] for node in code_of(cell).body)


def _only(metadata: NotebookNode, keys: Sequence[str]) -> NotebookNode:
    kept: NotebookNode = from_dict({key: metadata[key] for key in keys if key in metadata})
    return kept
