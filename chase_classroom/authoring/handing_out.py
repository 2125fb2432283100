"""Export an instructor's own lessons. Nothing is written until all of it has been tried."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from chase.bundle import MAZES
from chase.course import lesson_files
from chase.course.checks.exercise import Exercise
from chase_classroom.authoring import blanking
from chase_classroom.authoring.copies import has_copy, refuse_copies
from chase_classroom.authoring.gathering import files_needed
from chase_classroom.authoring.loading import (
    blaming,
    calls_of,
    code_in,
    code_of,
    exercise_files,
    exercises_in,
    names_imported,
    notebook_in,
    working_in,
)
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import HEADING, Handout, seal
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
    unread: list[str] = field(default_factory=list)  # what goes out as the instructor wrote it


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
        for path, edition in editions.items():
            done.unread += [f"{path.name}, {cell}" for cell in blanking.blank(edition, everything)]
    beside = {file.name: file.read_bytes() for file in homes}
    needed = {path: files_needed(each, path.parent, but=beside) for path, each in editions.items()}
    if not solved:
        copied = {name: content for data in needed.values() for name, content in data.items()}
        _check_copied(copied, beside.values(), everything)
        done.unread += sorted(copied)
        cells = [cell for edition in editions.values() for cell in edition.cells]
        for file, some in exercises.items():
            handout = _sealed(file, homes[file], some, cells, copied)
            beside[file.name] = handout.text.encode()
            parts = ["the starters", "hints", "diagnoses", "the code of the checks", *handout.names]
            done.unread.append(f"{file.name}: {', '.join(parts)}")
            done.notes += handout.notes
            if not any(calls_of("load_exercises", cells)):
                done.notes.append(f'no cell calls `load_exercises("{file.name}")` for students.')

    texts: dict[Path, str | bytes] = {}
    pages = {path.stem + ".html" for path in editions} | {"index.html"}
    pages |= {page.name for page in folder.glob("*.html")}
    for path, edition in editions.items():
        data = needed[path]
        edition = _run(edition, _mazes() | data | beside, solved, done.notes)
        if not solved:
            blanking.inspect_outputs(edition, everything)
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
                found = (has_copy(text, exercise) for exercise in exercises)
                has_answers = SOLVED in text or any(found)
            if has_answers:
                raise Refusal(f"{old} is there already, and is no student's copy; move it away")


def _sealed(
    file: Path,
    home: Path,
    exercises: Sequence[Exercise],
    cells: Sequence[NotebookNode],
    copied: dict[str, bytes],
) -> Handout:
    helpers = [code_in(content) for name, content in copied.items() if name.endswith(".py")]
    wanted = names_imported([*map(code_of, cells), *helpers], file.stem)
    with blaming(file), working_in(home):
        handout = seal(exercises, blanking.seeds_used(cells), wanted)
    verify(handout, file, home)
    return handout


def _mazes() -> dict[str, bytes]:
    """As they lie in a course folder, for a notebook that began as one of the lessons."""
    files = MAZES.rglob("*.txt")
    return {f"mazes/{path.relative_to(MAZES).as_posix()}": path.read_bytes() for path in files}


def _check_copied(
    files: dict[str, bytes], own: Collection[bytes], exercises: Sequence[Exercise]
) -> None:
    for name, content in sorted(files.items()):
        if content in own:
            raise Refusal(f"{name} is your exercises file, with its answers: {WITHOUT}")
        refuse_copies(content.decode(errors="replace"), exercises, name, WITHOUT)


def _run(
    notebook: NotebookNode, files: dict[str, bytes], solved: bool, notes: list[str]
) -> NotebookNode:
    """Run a notebook in a folder with only these files. A cell that fails is saved as not run."""
    try:
        edition = lesson_files.executed(notebook, files, allow_errors=True)
    except (TimeoutError, RuntimeError) as error:  # a cell that never ends, or a kernel that died
        raise Refusal(f"the notebook could not be run: {str(error).splitlines()[0]}") from None
    for cell in edition.cells:
        for failure in [each for each in cell.get("outputs", []) if each.output_type == "error"]:
            words = f"{failure.ename}: {failure.evalue}"
            failure.traceback = [words]  # the rest has this machine's paths
            if "raises-exception" in cell.metadata.get("tags", []):
                continue
            when = "with the answers in" if solved else "until the student has begun"
            if failure.ename in MISSING and not solved:
                when = "with only what students get"
            notes.append(f"{blanking.name_of(cell)} fails {when}: {' '.join(words.split())[:200]}")
            if solved:
                raise Refusal(notes[-1])
            cell.outputs, cell.execution_count = [], None
    return edition
