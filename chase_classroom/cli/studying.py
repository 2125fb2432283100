"""The student's commands: `chase lab`, `update`, `progress`, `routes` and `publish`."""

from __future__ import annotations

import shlex
import shutil
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chase import bundle
from chase.saving import user_path
from chase_classroom.cli.arguments import AddCommand, UsageError, add_route, route_given

if TYPE_CHECKING:
    from chase_classroom.editions.sittings import Sitting


def add_commands(command: AddCommand) -> None:
    add_route(parser := command(lab, jupyter=True), "copy only these sittings")
    add = parser.add_argument
    add("dir", metavar="DIR", nargs="?", default="chase-course", help="default: chase-course")

    for run, purpose in [(update, "add these sittings"), (progress, "count only these sittings")]:
        add_route(parser := command(run), purpose)
        add = parser.add_argument
        add("dir", metavar="DIR", nargs="?", help="default: chase-course if it exists, else here")

    add = command(routes).add_argument
    add("route", nargs="*", metavar="ROUTE", help="list its sittings; `whole` has them all")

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
    onto = route_given(arguments.route)
    folder.mkdir(parents=True, exist_ok=True)
    survey = Survey(folder, onto)
    written, kept = copy_course(folder, survey.wanted)
    print(f"The course is in {folder}: {len(written)} files copied, {len(kept)} kept.", flush=True)
    if survey.routes and not onto:
        print("It holds a short route. To go on to the whole course, with your work kept, run")
        print(f"\n    {_update_command(folder, ['whole'])}\n", flush=True)
    due = [found for found in survey.findings if found.is_due]
    if due:
        files = "1 file has" if len(due) == 1 else f"{len(due)} files have"
        print(f"An update is due: {files} a new edition. To get it, with your work kept, run")
        print(f"\n    {_update_command(folder, arguments.route)}\n", flush=True)
    # JupyterLab's log soon pushes that out of sight, so the page says it too.
    editions = {old.path.name: old.edition for old in due if isinstance(old, OldLesson)}
    page = {"due": editions, "command": _update_command(folder.resolve(), arguments.route)}
    # Someone who comes back finds the tabs that they left open.
    first = next(iter(onto.stops)) if onto else bundle.lessons()[0]
    launch_lab(folder, "" if kept else first.name, arguments.jupyter, page)


def update(arguments: Namespace) -> int:
    """Bring a course folder to the installed edition, with your work kept in place."""
    folder = _course_folder(arguments)
    if not folder.is_dir():
        raise UsageError(f"there is no folder {folder}; name your course's folder")
    if folder.resolve() == bundle.NOTEBOOKS.resolve():
        raise UsageError(f"{folder} holds the package's own lessons; name your course's folder")
    from chase_classroom.editions.updating import rewriting, survey

    found = survey.Survey(folder, route_given(arguments.route))
    if not found.is_a_course:
        raise UsageError(f"there are no lessons in {folder.resolve()}; name your course's folder")
    return 0 if rewriting.update(folder, found, say=partial(print, flush=True)) else 1


def progress(arguments: Namespace) -> None:
    """Show which exercises you have passed, from your saved notebooks."""
    folder = _course_folder(arguments)
    if not any(folder.glob("*.ipynb")):
        raise UsageError(f"there are no notebooks in {folder.resolve()}; name your course's folder")
    from chase.course.aids import standing

    on = route_given(arguments.route)
    print(standing.progress(folder, on.exercises if on else None))


def routes(arguments: Namespace) -> None:
    """List the ways through the course, or the sittings of one, with their minutes."""
    from chase_classroom.editions.routes import WHOLE, route
    from chase_lessons.routes import ROUTES

    if on := route_given(arguments.route):
        found = dict(on.sittings())
        for number, each in found.items():
            print(f"{number:5} {each.title}: {each}")
        print(f"In all: {_time(found.values())}.")
        return
    for name in [*ROUTES, WHOLE]:
        print(f"{name:10} {_time(each for _, each in route(name).sittings())}")
        print(f"{'':10} {ROUTES.get(name, 'every lesson')}")
    print("To see a route's sittings, name it: chase routes afternoon")


def _time(sittings: Iterable[Sitting]) -> str:
    whole, core = map(sum, zip(*((s.minutes, s.core_minutes) for s in sittings), strict=True))
    return f"{whole} minutes" + f", of which {whole - core} are optional" * (whole > core)


def publish(arguments: Namespace) -> None:
    """Write a game as one web page, which a friend can play with no Python."""
    from chase.course import publishing

    try:
        publishing.publish(arguments.game, arguments.page)
    except publishing.PublishError as error:
        raise UsageError(str(error)) from None


def _course_folder(arguments: Namespace) -> Path:
    return user_path(arguments.dir or ("chase-course" if Path("chase-course").is_dir() else "."))


def _update_command(folder: Path, route: Sequence[str]) -> str:
    """As it can be pasted into a terminal, where a plain `chase` may be on no path."""
    words = [
        sys.executable,
        "-m",
        "chase",
        "update",
        str(folder),
        *["--route"] * bool(route),
        *route,
    ]
    if (found := shutil.which("chase")) and Path(found).parent == Path(sys.executable).parent:
        words[:3] = ["chase"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
