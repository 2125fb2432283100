"""What is in a course folder, and which of it is out of date. Nothing here writes."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from packaging.version import InvalidVersion, Version

import chase
from chase import bundle
from chase.course import lesson_files
from chase.course.aids.standing import verdicts_in
from chase_classroom.editions.copying import course_files, handed_out
from chase_classroom.editions.routes import Route, RouteError, route
from chase_classroom.editions.updating import mazes, releases
from chase_classroom.editions.updating.stamps import SOLVED, Stamp, Trace, prints_of

# The share of a lesson's lines that makes a notebook a copy of it, and not one that borrows cells.
ENOUGH, ENOUGH_UNDER_ITS_NAME = 1 / 3, 1 / 10
FRESH = "For a fresh lesson, rename this file and run the command again."


@dataclass(frozen=True)
class OldLesson:
    path: Path
    data: bytes
    notebook: NotebookNode
    handed: Stamp
    source: Path  # of the new edition
    certain: bool = True
    is_due: bool = True  # or else it only lacks its stamp
    route: Route | None = None  # the one that it is to follow, if it is not the whole lesson

    def renewed(self) -> NotebookNode:
        """The new edition, with every sitting that the student has had."""
        had = {mark for trace in self.handed.cells for mark in (trace.id, trace.exercise)}
        return handed_out(self.source, self.route, had)

    @property
    def edition(self) -> str:
        """What its stamp says, if it has one."""
        mark = self.notebook.metadata.get("chase")
        return str(mark.get("edition", "")) if isinstance(mark, dict) else ""


@dataclass(frozen=True)
class OldMaze:
    path: Path
    data: bytes
    source: Path
    is_due: bool = True


@dataclass(frozen=True)
class Left:
    """A file that an update leaves as it is, and why."""

    path: Path
    why: str
    is_fault: bool = False
    is_due: bool = False


Finding = OldLesson | OldMaze | Left


class Survey:
    """With `onto`, short notebooks are to gain that route's sittings. No notebook loses any."""

    def __init__(self, folder: Path, onto: Route | None = None) -> None:
        self.onto = onto
        self.routes: list[Route] = []  # those that the folder's notebooks were cut for
        self.sources = {path.stem: path for path in sorted(bundle.NOTEBOOKS.glob("*.ipynb"))}
        self.installed = {
            name: Stamp.of(lesson_files.read(path), name) for name, path in self.sources.items()
        }
        self.is_a_course = False
        paths = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".ipynb"]
        found = [self._notebook(path) for path in paths if not path.name.startswith(".")]
        self.findings: list[Finding] = [*filter(None, found), *_mazes(folder)]

    @property
    def wanted(self) -> list[Route] | None:
        """The routes whose lessons belong in the folder, unless all lessons do."""
        return [*self.routes, *filter(None, [self.onto])] or None

    def _notebook(self, path: Path) -> Finding | None:
        has_our_name = path.stem.lower() in self.sources
        self.is_a_course |= has_our_name
        try:
            data = path.read_bytes()
            notebook = _parsed(data)
        except OSError as error:
            return Left(path, f"it cannot be read: {error.strerror}.", has_our_name)
        except Exception:  # nbformat has many ways to say that a file is not a notebook
            why = "it is damaged." if data.strip() else "it is empty."
            return Left(path, f"{why} {FRESH}" if has_our_name else why, has_our_name)

        mark = notebook.metadata.get("chase")
        if isinstance(mark, dict) and mark.get("own"):
            return Left(path, "it is your instructor's own edition.") if has_our_name else None
        if isinstance(mark, dict) and is_newer(version := str(mark.get("version"))):
            self.is_a_course = True
            why = f"it is from chase {version}, and this is {chase.__version__}. Upgrade chase."
            return Left(path, why, is_fault=True)
        stamped = None
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            stamped = Stamp.from_json(mark)
        handed = _copied_from(path, notebook, [stamped] if stamped else self._unstamped())
        if handed is None:
            why = "it has too little of a lesson in it, so it counts as your own."
            return Left(path, f"{why} {FRESH}") if has_our_name else None
        self.is_a_course = True
        new = self.installed.get(handed.lesson) or _copied_from(
            path, notebook, list(self.installed.values())
        )
        if new is None:
            return Left(path, "the course no longer has this lesson.")
        old = OldLesson(path, data, notebook, handed, self.sources[new.lesson])
        if on := self._route_of(old):
            old = replace(old, route=on)
            new = Stamp.from_json(old.renewed().metadata.chase)
        return self._lesson(old, new, bool(stamped))

    def _route_of(self, old: OldLesson) -> Route | None:
        try:
            was_on = route(old.handed.route, strict=False)
        except RouteError:  # it is a whole lesson, or the course no longer has its route
            return None
        if was_on not in self.routes:
            self.routes.append(was_on)
        return next((r for r in (self.onto, was_on) if r and old.source in r.stops), None)

    def _unstamped(self) -> list[Stamp]:
        return [*releases.unstamped_lessons(), *self.installed.values()]

    def _lesson(self, old: OldLesson, new: Stamp, is_stamped: bool) -> Finding | None:
        if old.path.resolve() == old.source.resolve():  # a link to the package's own file
            return None
        if old.handed is new:  # a guess: its stamp was lost, or it was not handed out by `chase`
            there = {Trace.of(cell).content for cell in old.notebook.cells}
            is_new = all(trace.content in there for trace in new.cells if not trace.exercise)
            old = replace(old, certain=is_new, is_due=not is_new)
        elif (old.handed.edition, old.handed.route) == (new.edition, new.route):
            if is_stamped:
                return None
            old = replace(old, is_due=False)
        if any(SOLVED in cell.source for cell in old.notebook.cells):
            why = "it is a solved edition. A new one comes from: chase export DIR --solved"
            return Left(old.path, why) if old.is_due else None
        return old


def is_newer(version: str) -> bool:
    try:
        return Version(version) > Version(chase.__version__)
    except InvalidVersion:
        return False


def _parsed(data: bytes) -> NotebookNode:
    """Read with no repairs: `nbformat.reads` would give new ids, and log what it dislikes."""
    text = data.decode(json.detect_encoding(data), "surrogatepass")
    notebook: NotebookNode = nbformat.convert(nbformat.reader.reads(text), 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.setdefault("outputs", [])
            cell.setdefault("execution_count", None)
        str(Trace.of(cell)), verdicts_in(cell)  # these fail on what a merge cannot do without
    return notebook


def _copied_from(path: Path, notebook: NotebookNode, editions: list[Stamp]) -> Stamp | None:
    """The edition that a notebook is most like. What is in it decides, as files get renamed."""
    has = {line for cell in notebook.cells for line in prints_of(cell.source)}
    best, most = None, 0.0
    for edition in editions:
        lines = {line for trace in edition.cells for line in trace.lines}
        enough = ENOUGH_UNDER_ITS_NAME if path.stem.lower() == edition.lesson else ENOUGH
        likeness = len(has & lines) / max(len(has | lines), 1)
        if len(has & lines) >= enough * len(lines) and likeness > most:
            best, most = edition, likeness
    return best


def _mazes(folder: Path) -> Iterator[Finding]:
    recorded = mazes.recorded(folder / "mazes")
    for source, path in course_files(folder).items():
        if source.is_relative_to(bundle.MAZES) and path.is_file():
            name = source.relative_to(bundle.MAZES).as_posix()
            try:
                data = path.read_bytes()
            except OSError as error:
                yield Left(path, f"it cannot be read: {error.strerror}.", is_fault=True)
                continue
            theirs, ours = mazes.maze_print(data), mazes.maze_print(source.read_bytes())
            version, mark = recorded.get(name, ("0", ""))
            handed = {mark} if mark else releases.unstamped_mazes(name)
            if theirs == ours or is_newer(version):
                continue
            if theirs in handed:
                yield OldMaze(path, data, source)
            elif ours not in handed:
                ours_is = f'Maze.load("{name.removesuffix(".txt")}")'
                yield Left(path, f"it has your changes. The course's new one is {ours_is}.")
