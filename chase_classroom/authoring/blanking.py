"""Make the student's edition of an instructor's notebook: starters in, and answers out."""

import ast
import copy
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PureWindowsPath

from nbformat import NotebookNode, from_dict

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase.course.checks.exercise import Exercise
from chase.course.checks.source import names_bound
from chase_classroom.authoring.leaks.telltale import Telltale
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
        if exercise.id not in lesson_files.tagged(edition, "exercise"):
            _tag(edition, exercise)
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


def _tag(edition: NotebookNode, exercise: Exercise) -> None:
    """Its cell is the first that defines the answer, or else an empty one before its check."""
    code = [cell for cell in edition.cells if cell.cell_type == "code" and not is_private(cell)]
    found = [cell for cell in code if _defines(cell, exercise.name)]
    checks = [place for place, cell in enumerate(code) if _checks(cell, exercise)]
    if checks and not found:
        found = [c for c in code[: checks[0]][-1:] if not c.source.strip() and not _ids_of(c)]
        if not found:
            raise Refusal(
                f"{exercise.id} is checked, but no cell is there for its answer: "
                f"add one with the tag `exercise:{exercise.id}`"
            )
    if found:
        found[0].metadata.setdefault("tags", []).append(f"exercise:{exercise.id}")


def _checks(cell: NotebookNode, exercise: Exercise) -> bool:
    usual = [repr(exercise.id), exercise.name]
    return any([*map(ast.unparse, call.args)] == usual for call in calls_of("check", [cell]))


def blank(edition: NotebookNode, exercises: Sequence[Exercise]) -> list[str]:
    """Put the starters in a tidied notebook, and take its private cells out. Returns notes."""
    notes: list[str] = []
    telltales = [Telltale(exercise) for exercise in exercises]
    for number, cell in enumerate(edition.cells, 1):
        if is_private(cell):
            continue
        for id in _ids_of(cell):
            cell.source = find(id).starter_cell
        for telltale in telltales:
            exercise = telltale.exercise
            notes += telltale.look_at(cell.source, f"cell {number}", REMOVE, code_of(cell))
            if _defines(cell, exercise.name) and not _ids_of(cell):
                raise Refusal(f"cell {number} defines `{exercise.name}` once more: {REMOVE}")
            for helper in telltale.helpers:
                if _defines(cell, helper) and not _ids_of(cell):
                    notes.append(
                        f"cell {number} defines `{helper}`, as {exercise.id}'s answer does."
                    )
    edition.cells = [cell for cell in edition.cells if not is_private(cell)]
    return notes


def inspect_outputs(edition: NotebookNode, exercises: Sequence[Exercise]) -> Iterator[str]:
    """Refuse a student's edition which, now that it has been run, shows an answer."""
    telltales = [Telltale(exercise) for exercise in exercises]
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
            text = "\n".join(texts)
            for telltale in telltales:
                yield from telltale.look_at(text, f"the output of {name_of(cell)}", REMOVE)


def seeds_used(notebook: NotebookNode) -> set[int]:
    seeds = set()
    for keyword in (each for call in calls_of("check", notebook.cells) for each in call.keywords):
        with suppress(ValueError, TypeError):
            seeds |= {int(ast.literal_eval(keyword.value))} if keyword.arg == "seed" else set()
    return seeds


def names_imported(code: Sequence[ast.Module], module: str) -> set[str]:
    """What some code takes from an exercises file, with `from ours import x` or `ours.x`."""
    nodes = [node for part in code for node in ast.walk(part)]
    aliases = [each for node in nodes if isinstance(node, ast.Import) for each in node.names]
    called = {alias.asname or module for alias in aliases if alias.name == module}
    names = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == module:
            names |= {alias.name for alias in node.names} - {"*"}
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in called:
            names.add(node.attr)
    return names


def name_of(cell: NotebookNode) -> str:
    first = cell.source.strip().partition("\n")[0]
    return f"the cell `{first[:50]}`"


def _ids_of(cell: NotebookNode) -> list[str]:
    return list(lesson_files.tagged(NotebookNode(cells=[cell]), "exercise"))


def is_private(cell: NotebookNode) -> bool:
    return any(tag.strip().lower() == "private" for tag in cell.metadata.get("tags", []))


def _defines(cell: NotebookNode, name: str) -> bool:
    return any(name in names_bound(node) for node in code_of(cell).body)


def _only(metadata: NotebookNode, keys: Sequence[str]) -> NotebookNode:
    kept: NotebookNode = from_dict({key: metadata[key] for key in keys if key in metadata})
    return kept
