"""Show an instructor's own notebook as slides, and save what they type back into it.

JupyterLab is handed the slides when it asks for the file. When it saves them, all that was done to
make slides is undone, so the file changes only by the instructor's edits.
"""

import copy
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import nbformat
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat import NotebookNode

from chase.course import lesson_files
from chase.course.checks.catalog import bundled_ids, find
from chase.course.checks.exercise import Exercise
from chase_classroom.authoring.blanking import answer_cell, defines, is_private
from chase_classroom.authoring.loading import calls_of, exercise_files, exercises_in, notebook_in
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.editions.slides.presenting import LECTURE, as_slides, serve

UNDO = "before_slides"  # in a cell's metadata, so that it goes wherever the cell is moved
SAVING = {"autosave": True, "autosaveInterval": 2}


def present_own(path: Path, files: list[Path], arguments: list[str]) -> None:
    """Serve the notebook's folder, so that it finds its mazes and its exercises."""
    notebook, path = notebook_in(path), path.resolve()
    SlideFiles.name, SlideFiles.exercises = path.name, exercises_of(notebook, path, files)
    option = f"--ServerApp.contents_manager_class={__name__}.SlideFiles"
    print(f"Page Down turns the page. What you type is saved in {path.name}.", flush=True)
    serve(path.parent, path.name, [option, *arguments], {"docmanager-extension/plugin": SAVING})


def exercises_of(notebook: NotebookNode, path: Path, files: list[Path]) -> list[Exercise]:
    """Those in the instructor's files, and those of the course's that are tagged or checked."""
    own = [
        e for file in exercise_files(path, notebook, files) for e in exercises_in(file, path.parent)
    ]
    calls = calls_of("check", notebook.cells)
    checked = {getattr(call.args[0], "value", "") for call in calls if call.args}
    ids = [*lesson_files.tagged(notebook, "exercise"), *checked.intersection(bundled_ids())]
    try:
        return [*own, *map(find, ids)]
    except ValueError as error:
        raise Refusal(f"{path.name}: {error} Name its file with --exercises.") from None


class SlideFiles(AsyncLargeFileManager):
    """The files of a folder, of which one notebook reads as slides."""

    name: ClassVar[str] = ""
    exercises: ClassVar[Sequence[Exercise]] = ()

    async def get(self, path: str, *arguments: Any, **options: Any) -> Any:
        model = await super().get(path, *arguments, **options)
        if path.strip("/") == self.name and model["type"] == "notebook" and model["content"]:
            model["content"] = dressed(model["content"], self.exercises)
        return model

    async def save(self, model: Any, path: str = "") -> Any:
        cells = model["content"].get("cells", []) if model.get("type") == "notebook" else []
        if path.strip("/") == self.name or any(UNDO in cell["metadata"] for cell in cells):
            original = Path(self.root_dir, self.name)  # also for a copy that is made by Save As
            saved = nbformat.from_dict(model["content"])
            before = lesson_files.read(original) if original.is_file() else saved
            model = {**model, "content": undressed(saved, before)}
            if path.strip("/") == self.name and original.is_file() and model["content"] == before:
                return await self.get(path, content=False)
        return await super().save(model, path)


def dressed(notebook: NotebookNode, exercises: Sequence[Exercise]) -> NotebookNode:
    """Slides, with the model answer in each exercise cell that is empty or holds its starter."""
    slides = copy.deepcopy(notebook)
    slides.nbformat_minor = max(5, slides.nbformat_minor)
    slides.metadata.update(copy.deepcopy(lesson_files.METADATA))
    slides.metadata.pop("widgets", None)
    has_types = any(c.metadata.get("slideshow", {}).get("slide_type") for c in slides.cells)
    for number, cell in enumerate(slides.cells):
        cell.setdefault("id", f"cell-{number}")
        cell.metadata[UNDO] = {"slideshow": copy.deepcopy(cell.metadata.get("slideshow"))}
        if not has_types and cell.cell_type == "markdown" and re.match(r"\s*#+ ", cell.source):
            cell.metadata.slideshow = NotebookNode(slide_type="slide")
        if cell.cell_type == "markdown" and LECTURE in cell.metadata:
            cell.metadata[UNDO]["study"], cell.source = cell.source, cell.metadata[LECTURE]
        if is_private(cell):
            cell.metadata.slideshow = NotebookNode(slide_type="skip")
    for each in exercises:
        cell = answer_cell(slides, each)
        if cell and cell.source.strip() in ("", each.starter_cell):
            cell.metadata[UNDO].update(source=cell.source, answer=each.solution)
            cell.source = each.solution
    answers = [cell for cell in slides.cells if any(defines(cell, e.name) for e in exercises)]
    for cell in as_slides(slides, answers).cells:
        cell.metadata[UNDO]["shown"] = cell.metadata.slideshow.get("slide_type")
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return slides


def undressed(slides: NotebookNode, before: NotebookNode) -> NotebookNode:
    """The notebook with the edits in it. An output is kept as it was, unless its code changed."""
    notebook: NotebookNode = nbformat.v4.nbjson.to_notebook(json.loads(json.dumps(slides)))
    notebook.metadata, notebook.nbformat_minor = before.metadata, before.nbformat_minor
    unmatched = list(before.cells)
    for place, cell in enumerate(notebook.cells):
        undo = cell.metadata.pop(UNDO, None)
        cell.metadata.pop("prediction", None)
        if undo and cell.source == undo.get("answer"):
            cell.source = undo["source"]
        if undo and "study" in undo:
            cell.metadata[LECTURE], cell.source = cell.source, undo["study"]
        if undo and cell.metadata.get("slideshow", {}).get("slide_type") == undo["shown"]:
            cell.metadata.slideshow = undo["slideshow"]
            if undo["slideshow"] is None:
                del cell.metadata["slideshow"]
        if before.nbformat_minor < 5:
            cell.pop("id", None)
        same = [n for n, old in enumerate(unmatched) if _essence(old) == _essence(cell)]
        if same:
            notebook.cells[place] = unmatched.pop(same[0])
        elif cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            cell.metadata.pop("put_away", None)
    return notebook


def _essence(cell: NotebookNode) -> list[Any]:
    """What is the instructor's doing, and not that of running the cell or showing it."""
    metadata = [cell.metadata.get(key) or None for key in ("tags", "slideshow", LECTURE)]
    return [cell.get("id"), cell.cell_type, cell.source, cell.get("attachments") or None, *metadata]
