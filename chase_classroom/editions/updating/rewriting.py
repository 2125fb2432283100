"""Carry out an update, a file at a time. Each is backed up first, and replaced whole."""

import errno
import os
import stat
from collections import Counter
from collections.abc import Callable
from datetime import date
from itertools import count
from pathlib import Path

import nbformat

import chase
from chase.saving import write_whole
from chase_classroom.editions.copying import copy_course, write_new
from chase_classroom.editions.updating import mazes
from chase_classroom.editions.updating.merging import Merge
from chase_classroom.editions.updating.survey import Left, OldLesson, OldMaze, Survey

BACKUPS = ".before-update"  # hidden, so that no tool takes an old copy for the student's work
WORDS = {
    "answer": "{} answer{} in place",
    "added": "{} cell{} of your own kept",
    "changed": "your changes to {} cell{} kept",
    "restored": "{} deleted cell{} put back",
    "moved": "moved cells put back in the lesson's order",
}
OPEN = (
    "If a lesson was open with unsaved work, save it (if asked, choose Overwrite), and then run "
    "this command again."
)
NOTED = ("both", "gone", "starter", "carried")


def update(folder: Path, survey: Survey, say: Callable[[str], None]) -> bool:
    """Renew what is old, add what is missing, and tell of each. Returns whether all is done."""
    backups, faults = set(), 0
    for finding in survey.findings:
        name = finding.path.relative_to(folder)
        if isinstance(finding, Left):
            faults += finding.is_fault
            say(f"{name}: left as it is, because {finding.why}")
            continue
        try:
            words, backup = _renew(folder, finding)
        except OSError as error:
            faults += 1
            say(f"{name}: left as it is, because it could not be replaced: {error.strerror}.")
        else:
            backups.add(folder / BACKUPS / backup.relative_to(folder / BACKUPS).parts[0])
            say(f"{name}: {words}.")
    written, _ = copy_course(folder, survey.wanted)
    for path in written:
        say(f"{path.relative_to(folder)}: new.")
    if backups:
        say(f"The old files are kept in {' and '.join(map(str, sorted(backups)))}.\n{OPEN}")
    if faults:
        say(f"{faults} file{'s' * (faults > 1)} in {folder} could not be updated: see above.")
    else:
        unchanged = "" if backups or written else " Nothing was changed."
        say(f"{folder.resolve()} is up to date with chase {chase.__version__}.{unchanged}")
    return not faults


def _renew(folder: Path, old: OldLesson | OldMaze) -> tuple[str, Path]:
    """Replace one file. Returns what became of the work in it, and where the old one is."""
    if isinstance(old, OldMaze):
        backup = _replace(folder, old, old.source.read_bytes())
        mazes.record(folder / "mazes", [old.path])
        return "updated", backup
    new = old.renewed()
    if old.is_due:
        merge = Merge(old.notebook, old.handed, new, old.certain)
        notebook, words = merge.notebook, _told(merge.tally)
    else:
        notebook, words = old.notebook, "its edition is now recorded"
        notebook.metadata.chase = new.metadata.chase
    data = f"{nbformat.v4.writes(notebook)}\n".encode("utf-8", "backslashreplace")
    saved = old.path.stat()
    backup = _replace(folder, old, data)
    # Of two copies of a lesson, `progress` believes the one that the student saved last. And
    # chase-stills knows by this that an update, and no save, is what changed an open notebook.
    os.utime(old.path, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    return words, backup


def _told(tally: Counter[str]) -> str:
    parts = [WORDS[key].format(n, "s" * (n > 1)) for key in WORDS if (n := tally[key])]
    if noted := sum(tally[key] for key in NOTED):
        parts.append(f'{noted} place{"s" * (noted > 1)} to look at (search for "Update:")')
    return "; ".join(["updated", ", ".join(parts)]) if parts else "updated"


def _replace(folder: Path, old: OldLesson | OldMaze, data: bytes) -> Path:
    if not (old.path.stat().st_mode & stat.S_IWUSR and os.access(old.path, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only")
    backup = _back_up(folder, old)
    # While Jupyter saves, it keeps the last version beside the file, under this name.
    if old.path.with_name(f".~{old.path.name}").exists() or old.path.read_bytes() != old.data:
        raise OSError(errno.EBUSY, "it is being saved. Save it, and try again")
    write_whole(old.path, data)
    return backup


def _back_up(folder: Path, old: OldLesson | OldMaze) -> Path:
    """Keep the file in today's folder or, if that has another of its name, in the next."""
    names = (f"{date.today()}" + f"-{n}" * (n > 1) for n in count(1))
    while True:
        backup = folder / BACKUPS / next(names) / old.path.relative_to(folder)
        if write_new(backup, old.data) or backup.read_bytes() == old.data:
            return backup
