"""Show the solved lessons as slides, in a JupyterLab of their own that leaves nothing behind.

jupyterlab-deck shows one of the author's slides at a time. The scripts beside this run the lesson,
cut each slide into pages that fit the screen, and turn the pages.
"""

import json
import math
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from jupyterlab.commands import get_app_dir
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from chase.bundle import lessons
from chase.course import lesson_files
from chase_classroom.editions.copying import copy_course, write_new
from chase_classroom.editions.launching import launch_lab
from chase_classroom.editions.sittings import Sitting, is_prediction, sittings

SLIDES = Path(__file__).parent
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    # A cell has to be in the page to be measured.
    "notebook-extension/tracker": {"windowingMode": "none", "scrollPastEnd": False},
}
SCRIPTS = ("cutting.js", "editing.js", "contents.js", "turning.js")
LECTURE = "lecture"  # in a cell's metadata: what a slide shows in place of its text or its code
# A cell with nothing in it for a class to read.
SHOWS_ONLY = r"(questions|figures)\.\w+\(.*\)|show_source\([^()]*\)"
THIN_LINES = 3
# The deck knows no "-", and going forward it would jump over subslides.
DECK_TYPES = {
    "slide": "slide",
    "subslide": "slide",
    "fragment": "fragment",
    "skip": "skip",
    "notes": "skip",
}


def present(lesson: Path, arguments: Sequence[str] = ()) -> None:
    """Serve the slides until the user stops them. `arguments` are for JupyterLab."""
    # All of the lessons, as each ends with a link to the next.
    _present([{path.name: lesson_files.read(path)} for path in lessons()], lesson.name, arguments)


def present_route(notebooks: Mapping[str, NotebookNode], arguments: Sequence[str] = ()) -> None:
    """Serve a route's notebooks, given by their files' names, as one lecture."""
    _present([notebooks], next(iter(notebooks)), arguments)


def _present(
    lectures: Sequence[Mapping[str, NotebookNode]], first: str, arguments: Sequence[str]
) -> None:
    with tempfile.TemporaryDirectory(prefix="chase-", ignore_cleanup_errors=True) as scratch:
        course = Path(scratch)
        for notebooks in lectures:
            for name, slides in as_lecture(notebooks).items():
                lesson_files.write(with_answers(slides), course / name)
        copy_course(course)
        serve(course, first, arguments)


def as_lecture(notebooks: Mapping[str, NotebookNode]) -> Mapping[str, NotebookNode]:
    """Slides that lead from each file into the next. Each has a kernel of its own."""
    contents = [
        {"file": name, "cell": each.heading.id, "title": _title_of(notebook, each)}
        for name, notebook in notebooks.items()
        for each in sittings(notebook)
    ]
    for notebook in notebooks.values():
        found = sittings(notebook)
        for each in found:
            _shorten(each.heading, notebook, alone=len(found) == 1)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = cell.metadata.get(LECTURE, cell.source)
            elif re.fullmatch(SHOWS_ONLY, cell.source):
                cell.metadata[LECTURE] = ""
            elif not cell.source:  # it could hardly be seen
                cell.source = "# Type here, and press Shift+Enter."
        as_slides(notebook).metadata["talk"] = {"files": list(notebooks), "sittings": contents}
    return notebooks


def with_answers(slides: NotebookNode) -> NotebookNode:
    """The solved edition. A model answer's imports run in a cell that is not shown."""
    slides = lesson_files.solved(slides)
    for cell in lesson_files.tagged(slides, "exercise").values():
        if imports := re.match(r"((from|import) [\w., ]+\n+)+", cell.source):
            unseen = new_code_cell(imports[0], metadata={"slideshow": {"slide_type": "skip"}})
            slides.cells.insert(slides.cells.index(cell), unseen)
            cell.source = cell.source[imports.end() :]
    return slides


def _shorten(heading: NotebookNode, notebook: NotebookNode, alone: bool) -> None:
    """A sitting's title heads its first slide, without its plan and minutes.

    A first sitting that is shown alone needs no title but the lesson's.
    """
    heading.source = heading.source.partition("\n")[0]
    needless = alone and heading.source.startswith("## Sitting 1:")
    heading.metadata["slideshow"] = {"slide_type": "skip" if needless else "slide"}
    later = notebook.cells[notebook.cells.index(heading) + 1 :]
    if first := next((cell for cell in later if DECK_TYPES.get(_type_of(cell)) != "skip"), None):
        first.metadata["slideshow"] = {"slide_type": "slide" if needless else "-"}


def _title_of(notebook: NotebookNode, sitting: Sitting) -> str:
    lesson = notebook.cells[0].source.partition("\n")[0].lstrip("# ")
    return f"{lesson}: {sitting.title}"


def serve(
    folder: Path, notebook: str, arguments: Sequence[str], changes: Mapping[str, object] = {}
) -> None:
    """Open a notebook that has the deck's slide types, with any changes to `SETTINGS`."""
    with tempfile.TemporaryDirectory(prefix="chase-", ignore_cleanup_errors=True) as scratch:
        settings, templates = Path(scratch, "settings"), Path(scratch, "page")
        for plugin, values in {**SETTINGS, **changes}.items():
            path = settings / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            write_new(path, json.dumps(values))
        _write_templates(templates)
        options = [
            "--LabApp.expose_app_in_browser=True",
            f"--LabApp.templates_dir={templates}",
            f"--LabApp.user_settings_dir={settings}",
            f"--LabApp.workspaces_dir={Path(scratch, 'workspaces')}",
        ]
        launch_lab(folder, notebook, [*options, *arguments])


def as_slides(notebook: NotebookNode, untagged: Sequence[NotebookNode] = ()) -> NotebookNode:
    """Put the slide types in the deck's terms, and hold back answers until the next key."""
    answers = [cell.id for cell in [*lesson_files.tagged(notebook, "exercise").values(), *untagged]]
    _join_thin_slides(notebook)
    first, asked = True, False
    for cell in notebook.cells:
        kind = DECK_TYPES.get(_type_of(cell))
        if kind != "skip":
            if first:
                kind = "slide"
            elif not kind and (asked or cell.id in answers):
                kind = "fragment"
            first, asked = False, is_prediction(cell)
            if asked:
                cell.metadata["prediction"] = True  # which cutting.js keeps in one piece
        cell.metadata["slideshow"] = {"slide_type": kind} if kind else {}
    return notebook


def _type_of(cell: NotebookNode) -> str:
    return str(cell.metadata.get("slideshow", {}).get("slide_type"))


def _join_thin_slides(notebook: NotebookNode) -> None:
    """A slide with next to nothing on it leads in to the next subslide, or else ends the last."""
    slides: list[list[NotebookNode]] = []
    for cell in notebook.cells:
        kind = DECK_TYPES.get(_type_of(cell))
        if kind == "skip":
            continue
        if not slides or (kind == "slide" and not _joins(cell, slides[-1])):
            slides.append([])
        elif kind == "slide":
            cell.metadata.slideshow.slide_type = "-"
        slides[-1].append(cell)
    for slide in slides:
        if _joins(slide[0], slide):
            slide[0].metadata.slideshow.slide_type = "-"


def _joins(cell: NotebookNode, slide: list[NotebookNode]) -> bool:
    """Whether `cell` may give up its new slide, and `slide` is only a remark or some set-up."""
    return _type_of(cell) == "subslide" and sum(map(_lines_of, slide)) <= THIN_LINES


def _lines_of(cell: NotebookNode) -> float:
    """About how many lines a cell fills, with its saved outputs."""
    outputs = cell.get("outputs", [])
    unknown = cell.cell_type == "code" and not outputs and not cell.execution_count
    drawn = any("image/png" in output.get("data", {}) for output in outputs)
    titled = cell.cell_type == "markdown" and re.search(r"^# |!\[|<img", cell.source)
    if unknown or drawn or titled or is_prediction(cell) or cell.metadata.get(LECTURE):
        return math.inf  # enough for a slide
    texts = [
        output.get("text") or output.get("data", {}).get("text/plain", "") for output in outputs
    ]
    if not cell.metadata.get("jupyter", {}).get("source_hidden"):
        texts.append(cell.source)
    return sum(len(line) // 100 + 1 for text in texts for line in text.splitlines() if line)


def _write_templates(folder: Path) -> None:
    """JupyterLab's own pages, with the slides' style and scripts added to the main one."""
    folder.mkdir()
    for page in Path(get_app_dir(), "static").glob("*.html"):
        shutil.copyfile(page, folder / page.name)
    style, *scripts = ((SLIDES / n).read_text(encoding="utf-8") for n in ("slides.css", *SCRIPTS))
    ours = f'<style>{style}</style><script type="module">{"".join(scripts)}</script>'
    index = folder / "index.html"
    theirs = index.read_text(encoding="utf-8")
    index.write_text(
        theirs.replace("</body>", "{% raw %}" + ours + "{% endraw %}</body>"), encoding="utf-8"
    )
