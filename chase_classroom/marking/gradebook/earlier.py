"""`--add`: the points of earlier weeks, from their gradebooks."""

import re
from dataclasses import dataclass
from pathlib import Path

from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.download.names import plain
from chase_classroom.marking.gradebook import roster, tables
from chase_classroom.marking.gradebook.roster import Person, Roster

Mark = float | str
"""Points, or else the text of a cell that has none. An empty one means that nobody knows yet."""
EXCUSES = ("EX", "N/A")  # as Canvas writes them: excused, and not assigned

_LIKE_POINTS = r"[-+]?\d{0,4}[.,]?\d{1,4} *(%|/ *\d+)?"
# Headings, as `plain` leaves them, over numbers that nobody gave as points.
_NOT_POINTS = r"(course )?total( final points| real| percentage)?|section|group|year"


@dataclass(frozen=True)
class Earlier:
    path: Path
    roster: Roster
    points: dict[Person, dict[int, Mark]]
    possible: dict[int, float | None]  # for each of its lessons, where it says
    others: dict[str, dict[Person, str]]  # the cells that look like points, and are no lesson's
    raised: list[Person]  # those whose total is more than their lessons

    def best(self, lesson: int) -> float:
        return max(points_of(own.get(lesson, "")) for own in self.points.values())


def mark_in(cell: str) -> Mark:
    number = tables.number(cell)
    if number is None:
        return cell.upper() if cell.upper() in EXCUSES else cell.strip("-")
    return number


def points_of(mark: Mark) -> float:
    return 0 if isinstance(mark, str) else mark


def read(path: Path, has_roster: bool) -> Earlier:
    table = roster.read_table(path)
    listed, columns = roster.of(table, path), roster.lesson_columns(table, path)
    if not columns:
        raise MarkingError(f"{path} has no column such as Lesson 01; --add takes a -gradebook.csv")

    def marks_in(row: list[str]) -> dict[int, Mark]:
        marks = {lesson: mark_in(row[n]) for lesson, n in columns.items()}
        for lesson, mark in marks.items():
            if isinstance(mark, str) and mark not in ("", *EXCUSES):
                place = f"{path}: {table.headings[columns[lesson]]} of {row[0]}"
                raise MarkingError(f"{place} is {mark!r}; make it a number, or empty")
        return marks

    naming = list(filter(roster.identifies, listed.headings))
    if not has_roster and len(listed.headings) > 1 and naming != ["Student"]:
        raise MarkingError(f"{path} was made with a class list, so name that with --roster")
    possible: dict[int, float | None] = dict.fromkeys(columns)
    for row in filter(roster.is_possible, table.rows):
        possible = {lesson: points_of(mark) or None for lesson, mark in marks_in(row).items()}
    points = {person: marks_in(person.rows[0]) for person in listed.people}
    totals = [
        n for n, h in enumerate(table.headings) if plain(h) in ("total", "total final points")
    ]
    raised = []
    for person, own in points.items():
        if any(marks_in(row) != own for row in person.rows):
            raise MarkingError(f"{path} has rows with different points for {person}; keep one")
        if not has_roster:  # so that the instructor's own columns are no part of who it is
            person.cells = [person.cells[listed.headings.index(naming[0])]]
        earned = sum(map(points_of, own.values())) + 0.01
        raised += [person for n in totals if points_of(mark_in(person.rows[0][n])) > earned]
    return Earlier(path, listed, points, possible, _other_points(table, listed), raised)


def _other_points(table: tables.Table, listed: Roster) -> dict[str, dict[Person, str]]:
    others = {}
    for n, heading in enumerate(table.headings):
        cells = {p: p.rows[0][n] for p in listed.people if re.fullmatch(_LIKE_POINTS, p.rows[0][n])}
        is_sum = any(row[n] == "(read only)" for row in table.rows)  # as Canvas marks its own
        is_copy = listed.platform == roster.WORKSHEET and heading in listed.headings
        is_known = roster.identifies(heading) or re.fullmatch(_NOT_POINTS, plain(heading))
        if cells and roster.lesson_in(heading) is None and not (is_sum or is_copy or is_known):
            others[heading or f"column {n + 1}"] = cells
    return others
