"""Account for every student and every file, in words that the screen and the pages share."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from chase import bundle
from chase_classroom.marking.download.handins import HANDED_OUT, File, Student
from chase_classroom.marking.download.roll import Roll
from chase_classroom.marking.download.unpacking import ARCHIVE, CLUTTER

MOST_NAMED = 10  # on screen, of a student's files in one folder that have one reason


def why_not(file: File, lessons: Collection[int]) -> str:
    """Why a student's file is not marked, or not all of it. Nothing, if it is."""
    if file.problem == HANDED_OUT or _is_our_maze(file):
        return ""
    if file.notebook is None:
        return file.problem or (
            "is an archive, but no zip" if is_shut(file) else "is not a notebook"
        )
    if reason := file.notebook.excluded or file.notebook.damage:
        return reason
    if not file.lessons:
        return "holds none of the exercises"
    if lessons and file.lessons.isdisjoint(lessons):
        return f"is lesson {min(file.lessons):02}, which --lessons leaves out"
    return ""


def _is_our_maze(file: File) -> bool:
    """Or the hidden record of them, which lies in the same folder."""
    _, found, name = f"/{file.where}".rpartition("/mazes/")
    return bool(found) and (file.problem == CLUTTER or os.path.isfile(bundle.MAZES / name))


def is_shut(file: File) -> bool:
    """Is it an archive that we could not look into?"""
    is_archive = ARCHIVE.search(file.where.name) or file.where.suffix.lower() in (".rar", ".7z")
    return bool(is_archive) and file.problem != CLUTTER and not file.problem.endswith("is empty")


def unmarked(roll: Roll, lessons: Collection[int]) -> list[tuple[File, str, str]]:
    """Each file that is not marked, whose it is, and why."""
    rows = [(f, one.name, why_not(f, lessons)) for one in roll.students for f in one.files]
    for file in roll.strays:
        reason = "is nbgrader's own copy" if file.notebook else "is not a notebook, and is nobody's"
        if file.notebook or why_not(file, ()):
            rows.append((file, "", file.problem or reason))
    return [row for row in rows if row[2]]


def remarks(student: Student) -> list[str]:
    """What an instructor should look at before trusting that this is one student."""
    counts = Counter(lesson for file in student.notebooks for lesson in file.lessons)
    versions = [
        f"versions of lesson {lesson:02}: "
        + ", ".join(str(file.name) for file in student.notebooks if lesson in file.lessons)
        for lesson in sorted(counts)
        if counts[lesson] > 1
    ]
    return student.remarks + versions


def lines(roll: Roll, lessons: Collection[int]) -> Iterator[str]:
    """Who was found, with how many notebooks, and what is left over."""
    source = f", named by {' and '.join(roll.platforms)}" if roll.platforms else ""
    yield f"Found {counted(len(roll.students), 'student')}{source}:"
    width = min(40, max((len(student.name) for student in roll.students), default=0))
    for student in roll.students:
        held = sorted(student.lessons)
        about = ["lesson " + ", ".join(f"{lesson:02}" for lesson in held)] * bool(held)
        count = counted(len(student.notebooks), "notebook")
        yield f"  {student.name:{width}}  {count:12} {'; '.join(about + remarks(student))}".rstrip()

    groups = defaultdict(list)
    for file, owner, reason in unmarked(roll, lessons):
        groups[None if reason == CLUTTER else (owner, file.where.parent), reason].append(file)
    if groups:
        yield "Not marked:"
    for (place, reason), files in sorted(groups.items(), key=lambda group: not group[0][0]):
        if len(files) > MOST_NAMED and (place is None or place[0]):
            yield f"  {files[0].where} {reason} (and {len(files) - 1} more: see the summary)"
        else:
            yield from (f"  {file.where} {reason}" for file in files)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"
