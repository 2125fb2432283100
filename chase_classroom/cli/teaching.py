"""The instructor's commands: `chase present`, `export`, `new` and `prove`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chase.bundle import lessons
from chase.saving import user_path
from chase_classroom.cli.arguments import (
    AddCommand,
    UsageError,
    add_route,
    lesson_named,
    lesson_or_notebook,
    route_given,
)

if TYPE_CHECKING:
    from chase_classroom.editions.routes import Route


def add_commands(command: AddCommand) -> None:
    files: dict[str, Any] = {"type": user_path, "action": "append", "default": []}
    loaded = "your own exercises; default: the file that the notebook loads"

    add_route(parser := command(present, jupyter=True), "in place of a lesson")
    add = parser.add_argument
    what = "its number, such as 04, or a notebook of your own"
    add("lesson", type=lesson_or_notebook, nargs="?", metavar="LESSON", help=what)
    add("--exercises", metavar="FILE.py", help=loaded, **files)

    add_route(parser := command(export), "only these sittings")
    add = parser.add_argument
    add("dir", metavar="DIR", help="the folder to write to")
    add("--solved", action="store_true", help="put the model answers in, and run each lesson")
    add("--html", action="store_true", help="write web pages in place of notebooks")
    only = "only this; may be repeated"
    add("--lesson", type=lesson_named, action="append", metavar="NN", help=only)
    own = "a lesson of your own; may be repeated"
    add("--notebook", metavar="FILE.ipynb", help=own, **files)
    add("--exercises", metavar="FILE.py", help=loaded, **files)

    add = command(new).add_argument
    add("dir", metavar="DIR", help="the folder to write lesson.ipynb and ours.py to")

    add = command(prove).add_argument
    add("file", type=user_path, metavar="FILE.py", help="your own exercises")
    add("ids", nargs="*", metavar="ID", help="default: all in the file")


def present(arguments: Namespace) -> None:
    """Show a solved lesson, or any notebook, as slides, with the game live in them."""
    from chase_classroom.editions.slides import in_place, presenting

    on = route_given(arguments.route)
    if not on and not arguments.lesson:
        raise UsageError("name a lesson or a route: chase present 04, or --route afternoon")
    chosen = _on_route([arguments.lesson] if arguments.lesson else [], on)
    if chosen[0] not in lessons():
        with _refusing():
            in_place.present_own(arguments.lesson, arguments.exercises, arguments.jupyter)
        return
    if arguments.exercises:
        raise UsageError("--exercises is for a notebook of your own: chase present FILE.ipynb")
    print("Page Down turns the page. Changes to the slides last until you stop this.", flush=True)
    if on:
        presenting.present_route(
            {path.name: on.notebook(path) for path in chosen}, arguments.jupyter
        )
    else:
        presenting.present(arguments.lesson, arguments.jupyter)


def export(arguments: Namespace) -> None:
    """Write the student's or the solved edition, keeping any file that is there."""
    folder = _folder(arguments.dir)
    if arguments.exercises and not arguments.notebook:
        raise UsageError("--exercises goes with --notebook FILE.ipynb, the lesson that uses them")
    from chase_classroom.authoring.handing_out import Export, export_own
    from chase_classroom.editions import exporting

    on = route_given(arguments.route)
    chosen = _on_route(arguments.lesson or [], on)
    done, edition = Export(), (arguments.solved, arguments.html)
    if arguments.notebook:
        with _refusing():
            done = export_own(folder, arguments.notebook, arguments.exercises, *edition)
    if arguments.lesson or on or not arguments.notebook:
        written, kept = exporting.export(folder, chosen, *edition, on)
        done.written += written
        done.kept += kept
    if done.unread:
        _say("These go out as you wrote them. Read them for answers; tag such a cell `private`.")
    for line in done.unread:
        _say(f"    {line}")
    for note in done.notes:
        _say(f"Note: {note}")
    _say_kept(done.kept)
    _say(f"The lessons are in {folder}: {len(done.written)} files written, {len(done.kept)} kept.")
    if done.kept and not (arguments.solved or arguments.html or arguments.notebook):
        route = " ".join(arguments.route) or "whole"
        _say(f"To add what kept lessons lack, with any work kept: chase update DIR --route {route}")
    if stale := ", ".join(str(path) for path in done.stale):
        _say(f"Not up to date with your files: {stale}. Export to a new folder before handing out.")
    if arguments.notebook and arguments.solved:
        _say("This edition holds your answers, so it is not for handing out.")


def new(arguments: Namespace) -> None:
    """Write a short lesson and its exercises file to start from, keeping any file that is there."""
    folder = _folder(arguments.dir)
    from chase_classroom.authoring.starting import write_template

    written, kept = write_template(folder)
    _say_kept(kept)
    for path in written:
        _say(f"Wrote {path}.")
    _say(
        "Edit them. Then, in that folder:\n    chase prove ours.py\n    chase present lesson.ipynb"
    )
    _say("    chase export handout --notebook lesson.ipynb --exercises ours.py")


def prove(arguments: Namespace) -> None:
    """Try your own exercises as the course's are tried: right answers, wrong ones and mutants."""
    from chase_classroom.authoring import loading, proving

    file, count = arguments.file.resolve(), 0
    with _refusing():
        exercises = {each.id: each for each in loading.exercises_in(file, file.parent)}
    if unknown := [id for id in arguments.ids if id not in exercises]:
        raise UsageError(f"{file.name} has no exercise {unknown[0]}, only {', '.join(exercises)}")
    for id in arguments.ids or exercises:
        with loading.working_in(file.parent):
            faults = list(proving.faults(exercises[id]))
            gaps = [] if faults else list(proving.gaps(exercises[id]))
        _say(f"{id}: {'not proved' if faults else 'proved'}.")
        for line in [*(f"Fault: {each}" for each in faults), *(f"Note: {each}" for each in gaps)]:
            _say("    " + line.replace("\n", "\n        "))
        count += len(faults)
    if count:
        raise UsageError(f"{file.name} has {count} fault{'s' * (count > 1)}")


def _on_route(named: list[Path], on: Route | None) -> list[Path]:
    """The lessons that were named or, if none was, all of the route's."""
    for path in named:
        if on and path not in on.stops:
            raise UsageError(f"{path.name} is not on the route {on.name}")
    return named or (list(on.stops) if on else lessons())


def _folder(text: str) -> Path:
    folder = user_path(text)
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file; name a folder to write the lessons to")
    return folder


@contextmanager
def _refusing() -> Iterator[None]:
    from chase_classroom.authoring.refusal import Refusal

    try:
        yield
    except Refusal as refusal:
        raise UsageError(str(refusal)) from None


def _say_kept(paths: Sequence[Path]) -> None:
    for path in paths:
        _say(f"{path} was there already, and is kept. Delete it to have it written afresh.")


def _say(text: str) -> None:
    """An instructor's words may hold letters that their console lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
