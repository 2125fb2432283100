"""A download as a tree of entries, and the students that they are shared out to."""

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from chase import bundle
from chase_classroom.marking.download import names
from chase_classroom.marking.download.unpacking import (
    ARCHIVE,
    CLUTTER,
    MACHINE_FAULTS,
    MAX_BYTES,
    Found,
)
from chase_classroom.marking.reading import Notebook

HANDED_OUT = "came with the course"  # so it is nobody's work, and says nothing of whose a folder is
_NBGRADERS_OWN = {"source", "release", "autograded", "feedback"}


class MarkingError(Exception):
    """Marking cannot be done, through no fault of a student's."""


@dataclass(frozen=True)
class File(Found):
    notebook: Notebook | None = None
    lessons: frozenset[int] = frozenset()
    name: PurePosixPath = PurePosixPath()  # as it was on the student's computer
    attempt: int = 0  # higher is later, where the platform says


@dataclass(eq=False)
class Entry:
    """A file, a folder or an archive in the download."""

    where: PurePosixPath
    files: list[File]

    @property
    def name(self) -> str:
        return self.where.name

    @cached_property
    def entries(self) -> list["Entry"]:
        """What lies directly inside it, and may be somebody's work."""
        inside = defaultdict(list)
        for file in self.files:
            for name in file.where.parts[len(self.where.parts) :][:1]:
                if file.problem not in (CLUTTER, HANDED_OUT) or file.where != self.where / name:
                    inside[name].append(file)
        ignored = _NBGRADERS_OWN if "submitted" in inside else ()
        found = [Entry(self.where / name, inside[name]) for name in inside if name not in ignored]
        logins = [each for each in found if re.fullmatch(names.LOGIN, each.stem) and each.notebooks]
        if any(each.person for each in logins):  # beside jd56, hw34 is no homework
            for each in logins:
                each.person = each.stem
        return found

    @cached_property
    def is_folder(self) -> bool:
        holds = any(file.where != self.where or file.path.is_dir() for file in self.files)
        return holds and not ARCHIVE.search(self.name)

    @cached_property
    def notebooks(self) -> list[File]:
        return [file for file in self.files if file.notebook]

    @cached_property
    def lessons(self) -> frozenset[int]:
        return frozenset(lesson for file in self.files for lesson in file.lessons)

    @cached_property
    def stem(self) -> str:
        return self.name if self.is_folder else names.stem(self.name)

    @cached_property
    def person(self) -> str:
        """As much of its name as may be a person's."""
        if self.is_folder and not any(map(str.isalpha, self.name)):
            return self.name
        unread = set() if self.is_folder else names.lessons_named(self.stem)
        return names.person(self.stem, self.lessons or unread)


@dataclass(eq=False)
class Student:
    name: str
    files: list[File] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the instructor
    called: str = ""  # the name, before anything was added to tell two students apart
    platform: str = ""
    ids: list[str] = field(default_factory=list)  # what the platform knows them by
    doubt: str = ""  # a question, if their folder may hold the work of two

    @property
    def notebooks(self) -> list[File]:
        return [file for file in self.files if file.notebook]

    @property
    def lessons(self) -> set[int]:
        return {lesson for file in self.files for lesson in file.lessons}

    def take(self, entry: Entry, name: str = "", attempt: int = 0) -> None:
        """Add an entry's files. If it is one file, its student called that `name`."""
        for file in entry.files:
            *folders, last = file.where.relative_to(entry.where).parts or [name or entry.name]
            kept = [part for part in folders if not ARCHIVE.search(part)]
            own = PurePosixPath(*(re.sub(r'[:*?"<>|]', "_", part)[:60] for part in kept), last)
            self.files.append(replace(file, name=own, attempt=attempt))


def furnish(scratch: Path, notebook: File, own: Sequence[File]) -> Path:
    """Copy a student's files as they lay, and return the folder that the notebook was in."""
    home = scratch / notebook.name.parent
    shutil.copytree(bundle.MAZES, home / "mazes", copy_function=shutil.copyfile)
    room, files = MAX_BYTES, []
    usable = [file for file in own if not file.problem]
    for file in sorted(usable, key=lambda file: file.path.stat().st_size):
        room -= file.path.stat().st_size  # small files first, so a video cannot crowd out a maze
        files += [file] * (room >= 0)

    # Of two for one name, the nearer wins, then the later, then the one that really has it.
    claims = defaultdict(list)
    for file in files:
        nearness = len(set(file.where.parents) & set(notebook.where.parents))
        for name in names.spellings(file.name.name, file.where.name):
            claim = nearness, file.attempt, name == file.name.name, file.path
            claims[file.name.parent / name].append(claim)
    for target in claims:
        _copy(max(claims[target])[-1], scratch / target)
    if notebook.notebook:
        _respell(home, "\n".join(notebook.notebook.cells.values()))
    return home


def _respell(home: Path, code: str) -> None:
    """Windows and macOS find `Maze.txt` as "maze.txt", and Windows takes `\\` between folders."""
    files = {f.relative_to(home).as_posix().casefold(): f for f in home.rglob("*") if f.is_file()}
    for quoted in re.findall(r"""["']([^"'\n]+)(?=["'])""", code):
        name = quoted.replace("\\\\", "\\")
        source = files.get(name.replace("\\", "/").removeprefix("./").casefold())
        if source and not os.path.exists(home / name):
            _copy(source, home / name)


def _copy(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    except OSError as error:  # if its name is at fault, a cell that needs it will say so
        if error.errno in MACHINE_FAULTS or error.filename == str(source):
            raise
