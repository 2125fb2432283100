"""Write an edition of the course to hand out, never over a file that is there."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import nbformat
import psutil
from joblib import cpu_count
from nbformat import NotebookNode
from tqdm import tqdm

from chase.bundle import PRIMER, lessons
from chase.course import lesson_files
from chase.saving import write_whole
from chase_classroom.editions import pages
from chase_classroom.editions.copying import copy_course, handed_out, write_new
from chase_classroom.editions.routes import Route
from chase_classroom.editions.updating.stamps import SOLVED, stamp


def export(
    folder: Path,
    chosen: Sequence[Path],
    solved: bool = False,
    html: bool = False,
    on: Route | None = None,
) -> tuple[list[Path], list[Path]]:
    """Write some lessons. Returns the files written, and those that were there and are kept."""
    suffix = ".html" if html else ".ipynb"
    if html and set(chosen) == set(
        on.stops if on else lessons()
    ):  # a notebook export copies it with the mazes
        chosen = [*chosen, PRIMER]
    targets = {folder / (lesson.stem + suffix): lesson for lesson in chosen}
    kept = [target for target in targets if target.exists()]
    written = [target for target in targets if target not in kept]
    folder.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in (*targets, *folder.iterdir())} if html else None
    # Threads are enough: the work of solving a lesson is done in a kernel of its own.
    with ThreadPoolExecutor(cpu_count()) as pool:
        texts = {path: pool.submit(_edition, targets[path], solved, names, on) for path in written}
        try:
            for target in tqdm(written, unit="lesson", disable=None if solved else True):
                write_new(target, texts[target].result())
        finally:
            _abandon(texts.values())
    if html:
        (written if write_index(folder) else kept).append(folder / "index.html")
    else:
        written += copy_course(folder, routes=[])[0]  # the mazes, which the lessons read
    return written, kept


def _edition(
    lesson: Path, solved: bool, page_names: Collection[str] | None, on: Route | None
) -> str:
    if not solved and page_names is None:
        return f"{nbformat.writes(handed_out(lesson, on))}\n"
    notebook = on.notebook(lesson) if on and lesson != PRIMER else lesson_files.read(lesson)
    if solved:
        notebook = lesson_files.executed(lesson_files.solved(notebook))
    return as_text(notebook, lesson, solved, page_names)


def as_text(
    notebook: NotebookNode, source: Path, solved: bool, page_names: Collection[str] | None
) -> str:
    """A notebook or, given the names of the pages that it may link to, a page."""
    if page_names is not None:
        return pages.lesson_page(notebook, page_names, solved)
    if solved:
        if notebook.cells[0].cell_type != "markdown":
            notebook.cells.insert(0, nbformat.v4.new_markdown_cell())
        notebook.cells[0].source = f"> **{SOLVED}**\n\n{notebook.cells[0].source}"
    stamp(notebook, source)
    return f"{nbformat.writes(notebook)}\n"


def _abandon(texts: Collection[Future[str]]) -> None:
    """A thread cannot be stopped, but it ends when the kernel that it is waiting for does."""
    running = [text for text in texts if not text.cancel()]
    while wait(running, timeout=0.2).not_done:
        for kernel in psutil.Process().children():
            with suppress(psutil.Error):
                if "ipykernel_launcher" in kernel.cmdline():
                    for process in (*kernel.children(recursive=True), kernel):
                        process.kill()


def write_index(folder: Path) -> bool:
    """List every page in the folder, earlier exports too, unless the index has been edited."""
    index = folder / "index.html"
    pages_of = [folder / f"{lesson.stem}.html" for lesson in (*lessons(), PRIMER)]
    there = [page for page in pages_of if page.is_file()]
    there += [page for page in sorted(folder.glob("*.html")) if page not in there and _is_own(page)]
    if index.exists():
        old = index.read_text(encoding="utf-8", errors="replace")
        if old != pages.index_page([page for page in there if f'"{quote(page.name)}"' in old]):
            return False
    write_whole(index, pages.index_page(there))
    return True


def _is_own(page: Path) -> bool:
    """Whether it was exported from an instructor's notebook."""
    return page.is_file() and pages.NOTE.encode() in page.read_bytes()
