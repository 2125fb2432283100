"""`chase grade`."""

from __future__ import annotations

import random
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from chase.saving import user_path
from chase_classroom.cli.arguments import AddCommand, UsageError, add_route, between, route_given


def add_commands(command: AddCommand) -> None:
    add_route(parser := command(grade), "count only the exercises of these sittings")
    add = parser.add_argument
    add("dir", metavar="DIR", help="a folder or a zip of hand-ins, as it was downloaded")
    add("--list", action="store_true", help="show who and what was found, and stop")
    doubt = "in doubt: one name is one student, each file or folder is one, or Canvas named them"
    add("--layout", choices=["names", "separate", "canvas"], help=doubt)
    down = "how far down the students' files or folders lie; 1 is directly in DIR"
    add("--depth", type=between(int, 0, 100), metavar="N", help=down)
    add("--out", default="marks.csv", metavar="FILE.csv", help="default: marks.csv")
    add("--lessons", type=int, nargs="+", default=[], metavar="N", help="the lessons that were due")
    add("--exercises", action="append", default=[], metavar="FILE.py", help="your own exercises")
    worth = "ID=2, ID=optional, ID=required, default, or a CSV file of Exercise and Points"
    add("--points", action="extend", nargs="+", default=[], metavar="ID=N", help=worth)
    add("--roster", metavar="FILE.csv", help="the class list, from Canvas, Moodle or a spreadsheet")
    whose = "whose a hand-in is; give it again for each member of a group"
    add("--match", action="extend", nargs="+", default=[], metavar="HAND-IN=ID", help=whose)
    weeks = "earlier gradebooks, whose lessons join this one and its total"
    add("--add", action="extend", nargs="+", default=[], metavar="FILE.csv", help=weeks)
    hold = "give a mark even where a notebook or a package is lacking"
    add("--as-is", action="store_true", help=hold)
    add("--seed", type=int, metavar="S", help="for the generated cases; default: a new one")
    slow = "the time for one statement, without waits for a busy processor; default: 10"
    add("--seconds", type=between(float, 1, 1e6), default=10, metavar="T", help=slow)
    large = "the memory for one kernel; default: 2000"
    add("--memory", type=between(int, 300, 1e7), default=2000, metavar="MB", help=large)
    add("--workers", type=between(int, 1, 256), metavar="N", help="default: all cores, up to 8")


def grade(arguments: Namespace) -> int:
    """Mark handed-in notebooks. This runs the students' code, and is no sandbox."""
    folder, sheet = user_path(arguments.dir), user_path(arguments.out)
    from joblib import cpu_count

    from chase_classroom.marking import classroom, listing, saving
    from chase_classroom.marking.download.handins import MarkingError
    from chase_classroom.marking.download.roll import take_roll
    from chase_classroom.marking.download.unpacking import ARCHIVE
    from chase_classroom.marking.gradebook import earlier, matching, points, roster, scale
    from chase_classroom.marking.gradebook.book import book_of
    from chase_classroom.marking.gradebook.likeness import find_alike
    from chase_classroom.marking.kernel import Limits
    from chase_classroom.marking.marker import Settings
    from chase_classroom.marking.private.files import scratch_folder

    if not folder.is_dir() and not (folder.is_file() and ARCHIVE.search(folder.name)):
        raise UsageError(f"{folder} is not a folder or a zip")
    class_list = user_path(arguments.roster) if arguments.roster else None
    seed = random.randrange(1000, 1_000_000) if arguments.seed is None else arguments.seed
    files = [user_path(file).resolve() for file in arguments.exercises]
    settings = Settings(seed, Limits(arguments.seconds, arguments.memory), files)
    workers = arguments.workers or min(cpu_count(), 8)
    on = route_given(arguments.route)
    try:
        listed = roster.read(class_list) if class_list else None
        weeks = [earlier.read(user_path(file), bool(listed)) for file in arguments.add]
        if not arguments.list:
            saving.check_destination(sheet, folder, class_list)
        classroom.load_exercises(settings, arguments.lessons)
        named = scale.lessons_on(on, arguments.lessons) if on else arguments.lessons
        told = points.told(arguments.points)
        on_canvas = listed.people if listed and listed.platform == roster.CANVAS else []
        numbers = {person.number for person in on_canvas}
        with scratch_folder(files) as scratch:
            roll = take_roll(
                folder, Path(scratch), arguments.layout, arguments.depth, files, numbers
            )
            _show(listing.lines(roll, named))
            if not any(student.notebooks for student in roll.students):
                raise MarkingError(f"there are no notebooks in {folder}")
            matches = matching.match(roll, listed, weeks, arguments.match)
            _show(matches.notes)
            _show((f"chase: {question}" for question in matches.questions), sys.stderr)
            if matches.questions or arguments.list:
                return 2 if matches.questions else 0
            due = named or scale.lessons_due(roll.students, matches.roster, weeks)
            settled = scale.settle(due, told, roll.students, matches.roster, weeks, on)
            marks = classroom.mark_class(roll, settings, settled.exercises, workers)
    except MarkingError as error:
        raise UsageError(_printable(str(error))) from None
    book = book_of(marks, matches, weeks, settled, arguments.as_is)
    _show(marks.warnings + book.warnings)
    marks.warnings.extend(book.questions() + book.warnings + matches.notes)
    alike = find_alike(roll.students, marks.exercises)
    saving.save(marks, book, alike, sheet)
    passed = [result.passed for report in marks.reports for result in report.results.values()]
    summary, feedback = saving.beside(sheet)
    total = f"Students: {len(marks.reports)}. Passed: {sum(passed)} of {len(passed)}. Seed: {seed}."
    _show([total, str(settled), f"Marks: {sheet}", f"Gradebook: {saving.gradebook_beside(sheet)}"])
    _show([f"Summary: {summary}", f"Feedback: {feedback}"])
    _show(["The summary notes some answers that are alike."] * bool(alike))
    _show((f"chase: {question}" for question in book.questions()), sys.stderr)
    return 2 if book.held else 0


def _show(lines: Iterable[str], file: TextIO | None = None) -> None:
    for line in lines:
        print(_printable(line), file=file, flush=True)


def _printable(text: str) -> str:
    """A file's name may hold anything, and a console may know few letters."""
    encoding = sys.stdout.encoding or "utf-8"
    plain = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
    return plain.encode(encoding, "backslashreplace").decode(encoding)
