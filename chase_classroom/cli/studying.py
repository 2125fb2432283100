"""The student's commands: `chase lab`, `chase update`, `chase progress` and `chase publish`."""

from __future__ import annotations

import shlex
import shutil
import subprocess
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from chase import bundle
from chase.saving import user_path
from chase_classroom.cli.arguments import AddCommand, UsageError


def add_commands(command: AddCommand) -> None:
    add = command(lab, jupyter=True).add_argument
    add("dir", metavar="DIR", nargs="?", default="chase-course", help="default: chase-course")

    for run in (update, progress):
        add = command(run).add_argument
        add("dir", metavar="DIR", nargs="?", help="default: chase-course if it exists, else here")

    add = command(publish).add_argument
    add("game", metavar="GAME.py", help="a file, or a notebook, that defines make_game()")
    add("page", metavar="PAGE.html", help="the page to write")


def lab(arguments: Namespace) -> None:
    """Copy the course to a folder, keeping any file that is there, and open it in JupyterLab."""
    from chase_classroom.editions.copying import copy_course
    from chase_classroom.editions.launching import launch_lab
    from chase_classroom.editions.updating.survey import OldLesson, Survey

    folder = user_path(arguments.dir)
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file; name a folder to keep the course in")
    written, kept = copy_course(folder)
    print(f"The course is in {folder}: {len(written)} files copied, {len(kept)} kept.", flush=True)
    due = [found for found in Survey(folder).findings if found.is_due] if kept else []
    if due:
        files = "1 file has" if len(due) == 1 else f"{len(due)} files have"
        print(f"An update is due: {files} a new edition. To get it, with your work kept, run")
        print(f"\n    {_update_command(folder)}\n", flush=True)
    # JupyterLab's log soon pushes that out of sight, so the page says it too.
    editions = {old.path.name: old.edition for old in due if isinstance(old, OldLesson)}
    page = {"due": editions, "command": _update_command(folder.resolve())}
    # Someone who comes back finds the tabs that they left open.
    launch_lab(folder, "" if kept else written[0].name, arguments.jupyter, page)


def update(arguments: Namespace) -> int:
    """Bring a course folder to the installed edition, with your work kept in place."""
    folder = _course_folder(arguments)
    if not folder.is_dir():
        raise UsageError(f"there is no folder {folder}; name your course's folder")
    if folder.resolve() == bundle.NOTEBOOKS.resolve():
        raise UsageError(f"{folder} holds the package's own lessons; name your course's folder")
    from chase_classroom.editions.updating import rewriting, survey

    found = survey.Survey(folder)
    if not found.is_a_course:
        raise UsageError(f"there are no lessons in {folder.resolve()}; name your course's folder")
    return 0 if rewriting.update(folder, found.findings, say=partial(print, flush=True)) else 1


def progress(arguments: Namespace) -> None:
    """Show which exercises you have passed, from your saved notebooks."""
    folder = _course_folder(arguments)
    if not any(folder.glob("*.ipynb")):
        raise UsageError(f"there are no notebooks in {folder.resolve()}; name your course's folder")
    from chase.course.aids import standing

    print(standing.progress(folder))


def publish(arguments: Namespace) -> None:
    """Write a game as one web page, which a friend can play with no Python."""
    from chase.course import publishing

    try:
        publishing.publish(arguments.game, arguments.page)
    except publishing.PublishError as error:
        raise UsageError(str(error)) from None


def _course_folder(arguments: Namespace) -> Path:
    return user_path(arguments.dir or ("chase-course" if Path("chase-course").is_dir() else "."))


def _update_command(folder: Path) -> str:
    """As it can be pasted into a terminal, where a plain `chase` may be on no path."""
    words = [sys.executable, "-m", "chase", "update", str(folder)]
    if (found := shutil.which("chase")) and Path(found).parent == Path(sys.executable).parent:
        words[:3] = ["chase"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
