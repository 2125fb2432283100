"""Export an instructor's own lessons. Nothing is written until all of it has been tried."""

import ast
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from chase.bundle import MAZES
from chase.course import lesson_files
from chase.course.checks.exercise import Exercise
from chase_classroom.authoring import blanking
from chase_classroom.authoring.gathering import files_needed
from chase_classroom.authoring.leaks.telltale import Telltale
from chase_classroom.authoring.loading import (
    blaming,
    calls_of,
    code_in,
    code_of,
    exercise_files,
    exercises_in,
    notebook_in,
    text_in,
    working_in,
)
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import HEADING, seal
from chase_classroom.authoring.verifying import verify
from chase_classroom.editions import exporting, spoilers
from chase_classroom.editions.copying import write_new
from chase_classroom.editions.updating.stamps import SOLVED

WITHOUT = "the notebook must do without that file"
MISSING = ("ModuleNotFoundError", "FileNotFoundError")


@dataclass
class Export:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    stale: list[Path] = field(default_factory=list)  # kept, though it would be different now
    notes: list[str] = field(default_factory=list)


def export_own(
    folder: Path, paths: Sequence[Path], files: Sequence[Path], solved: bool, html: bool
) -> Export:
    """Write these notebooks, and the exercise files that are named or that they load."""
    originals = {path.resolve(): notebook_in(path) for path in paths}
    homes = {
        file: path.parent
        for path, notebook in originals.items()
        for file in exercise_files(path, notebook, files)
    }
    _check_names(folder, [*originals, *homes])
    exercises = {file: exercises_in(file, home) for file, home in homes.items()}
    everything = [exercise for some in exercises.values() for exercise in some]
    editions = {path: blanking.tidied(each, everything) for path, each in originals.items()}
    done = Export()
    if solved:
        editions = {path: lesson_files.solved(each) for path, each in editions.items()}
    else:
        _check_leftovers(folder, [*originals, *homes], everything)
        for edition in editions.values():
            done.notes += blanking.blank(edition, everything)
    own = {file.name: file.read_bytes() for file in homes}
    needed = {path: files_needed(each, path.parent, but=own) for path, each in editions.items()}
    if solved:
        beside = own
    else:
        copied = [file for data in needed.values() for file in data.items()]
        done.notes += _inspect_files(copied, own, everything)
        helpers = [code_in(content) for name, content in copied if name.endswith(".py")]
        beside = {
            file.name: _sealed(file, homes[file], some, [*editions.values()], helpers, done.notes)
            for file, some in exercises.items()
        }

    texts: dict[Path, str | bytes] = {}
    pages = {path.stem + ".html" for path in editions} | {"index.html"}
    pages |= {page.name for page in folder.glob("*.html")}
    for path, edition in editions.items():
        data = needed[path]
        _run(edition, _mazes() | data | beside, solved, done.notes)
        if not solved:
            done.notes += blanking.inspect_outputs(edition, everything)
            spoilers.put_away(edition)
        target = folder / (path.stem + (".html" if html else ".ipynb"))
        texts[target] = exporting.as_text(edition, path, solved, {*pages, *data} if html else None)
        texts |= {folder / name: content for name, content in data.items()}
    if not html:
        texts |= {folder / name: content for name, content in beside.items()}
    for target, content in texts.items():
        (done.written if write_new(target, content) else done.kept).append(target)
        if target in done.kept and _differs(target, content):
            done.stale.append(target)
    if html:
        is_new = exporting.write_index(folder)
        (done.written if is_new else done.kept).append(folder / "index.html")
    done.notes = list(dict.fromkeys(done.notes))
    return done


def _differs(old: Path, content: str | bytes) -> bool:
    """Of a notebook only the cells count, as its outputs may change from run to run."""
    if old.suffix == ".ipynb":
        with suppress(Refusal):
            pair = notebook_in(old), nbformat.reads(content, 4)
            return len({tuple(cell.source for cell in each.cells) for each in pair}) > 1
    return old.read_bytes() != (content.encode() if isinstance(content, str) else content)


def _check_names(folder: Path, sources: Sequence[Path]) -> None:
    names = [source.name.lower() for source in sources]
    for source in sources:
        if names.count(source.name.lower()) > 1:
            raise Refusal(f"two files are called {source.name}; rename one")
        if source.is_relative_to(folder.resolve()):
            raise Refusal(f"{folder} holds your own {source.name}; export to a folder without it")


def _check_leftovers(folder: Path, sources: Sequence[Path], exercises: Sequence[Exercise]) -> None:
    """A file that is there is kept, so it must not be one with the answers."""
    for source in sources:
        for old in filter(Path.is_file, [folder / source.name, folder / f"{source.stem}.html"]):
            text = old.read_text(encoding="utf-8", errors="replace")
            if old.suffix == ".py":
                has_answers = not text.startswith(HEADING)
            else:
                found = (Telltale(exercise).is_in(text) for exercise in exercises)
                has_answers = SOLVED in text or any(found)
            if has_answers:
                raise Refusal(f"{old} is there already, and is no student's copy; move it away")


def _sealed(
    file: Path,
    home: Path,
    exercises: Sequence[Exercise],
    editions: Sequence[NotebookNode],
    helpers: Sequence[ast.Module],
    notes: list[str],
) -> bytes:
    seeds = {seed for edition in editions for seed in blanking.seeds_used(edition)}
    cells = [code_of(cell) for edition in editions for cell in edition.cells]
    wanted = blanking.names_imported([*cells, *helpers], file.stem)
    with blaming(file), working_in(home):
        handout = seal(exercises, seeds, wanted)
    verify(handout, file, home)
    notes += handout.notes
    if not any(any(calls_of("load_exercises", edition.cells)) for edition in editions):
        notes.append(f'no cell calls `load_exercises("{file.name}")`, which students will need.')
    return handout.text.encode()


def _mazes() -> dict[str, bytes]:
    """As they lie in a course folder, for a notebook that began as one of the lessons."""
    files = MAZES.rglob("*.txt")
    return {f"mazes/{path.relative_to(MAZES).as_posix()}": path.read_bytes() for path in files}


def _inspect_files(
    files: Iterable[tuple[str, bytes]], own: dict[str, bytes], exercises: Sequence[Exercise]
) -> Iterator[str]:
    """Refuse a file that is to be copied, if it has an answer or is one of the `own` files."""
    telltales = [Telltale(exercise) for exercise in exercises]
    for name, content in sorted(files):
        if content in own.values():
            raise Refusal(f"{name} is your exercises file, with its answers: {WITHOUT}")
        text, code = text_in(content), code_in(content) if name.endswith(".py") else None
        for telltale in telltales:
            yield from telltale.look_at(text, name, WITHOUT, code)
        yield f"{name} is handed out as it is, since the notebook needs it."


def _run(edition: NotebookNode, files: dict[str, bytes], solved: bool, notes: list[str]) -> None:
    """Run a notebook in a folder with only these files. A cell that fails is saved as not run."""
    with tempfile.TemporaryDirectory(prefix="chase-", ignore_cleanup_errors=True) as scratch:
        for name, content in files.items():
            write_new(Path(scratch, name), content)
        _execute(edition, scratch)
    lesson_files.clean(edition)
    for cell in edition.cells:
        for error in [each for each in cell.get("outputs", []) if each.output_type == "error"]:
            if "raises-exception" not in cell.metadata.get("tags", []):
                words = " ".join(f"{error.ename}: {error.evalue}".split())[:200]
                if solved:
                    raise Refusal(f"{blanking.name_of(cell)} fails with the answers in: {words}")
                is_missing = error.ename in MISSING
                when = (
                    "with only what students get" if is_missing else "until the student has begun"
                )
                notes.append(f"{blanking.name_of(cell)} fails {when}: {words}")
                cell.outputs, cell.execution_count = [], None
            error.traceback = [
                f"{error.ename}: {error.evalue}"
            ]  # the rest has this machine's paths


def _execute(edition: NotebookNode, folder: str) -> None:
    client = NotebookClient(
        edition,
        km=lesson_files.own_kernel(),
        allow_errors=True,
        timeout=600,
        startup_timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    )
    try:
        with client.setup_kernel(cwd=folder, cleanup_kc=True):
            client.execute()
    except (TimeoutError, RuntimeError) as error:  # a cell that never ends, or a kernel that died
        raise Refusal(f"the notebook could not be run: {str(error).splitlines()[0]}") from None
