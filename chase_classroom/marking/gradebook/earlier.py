"""`--add`: the points of earlier weeks, from their gradebooks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook import roster, tables
from chase_classroom.marking.gradebook.roster import Person, Roster

Points = dict[int, float | None]
"""By lesson. None is an empty cell: nobody knows yet."""
EXCUSED = "EX"  # as Canvas writes it
NO_POINTS = ("", "-", EXCUSED)

_LIKE_POINTS = r"[-+]?\d{0,4}[.,]?\d{1,4} *(%|/ *\d+)?"
# Headings, as `plain` leaves them, over numbers that nobody gave as points.
_NOT_POINTS = r"(course )?total( final points| real| percentage)?|maximum grade|section|group|year"


@dataclass(frozen=True)
class Earlier:
    path: Path
    roster: Roster
    points: dict[Person, Points]
    possible: Points = field(default_factory=dict)
    excused: dict[Person, set[int]] = field(default_factory=dict)
    others: dict[str, dict[Person, str]] = field(
        default_factory=dict
    )  # points that are no lesson's
    totals: dict[Person, float] = field(default_factory=dict)

    def left_open(self, person: Person) -> set[int]:
        """The lessons in which others have points, and this student an empty cell."""
        marked = {n for own in self.points.values() for n in own if own[n] is not None}
        return {n for n in marked - self.excused[person] if self.points[person][n] is None}


def read(path: Path, has_roster: bool) -> Earlier:
    table = roster.read_table(path)
    lessons = {n: _lesson_in(heading) for n, heading in enumerate(table.headings)}
    columns = {lesson: n for n, lesson in lessons.items() if lesson is not None}
    for n, lesson in lessons.items():
        if lesson is not None and columns[lesson] != n:
            both = f"{table.headings[n]} and {table.headings[columns[lesson]]}"
            advice = "delete one, or give it a number of its own"
            raise MarkingError(f"{path} has two columns for one lesson, {both}; {advice}")
    if not columns:
        raise MarkingError(f"{path} has no column such as Lesson 01; --add takes a -gradebook.csv")

    def points_in(row: list[str]) -> Points:
        for n in columns.values():
            if row[n].upper() not in NO_POINTS and tables.number(row[n]) is None:
                place = f"{path}: {table.headings[n]} of {row[0]}"
                raise MarkingError(f"{place} is {row[n]!r}; make it a number, or empty")
        return {lesson: tables.number(row[n]) for lesson, n in columns.items()}

    listed = roster.of(table, path)
    naming = list(filter(roster.identifies, listed.headings))
    if not has_roster and len(listed.headings) > 1 and naming != ["Student"]:
        raise MarkingError(f"{path} was made with a class list, so name that with --roster")
    possible: Points = dict.fromkeys(columns)
    for row in filter(roster.is_possible, table.rows):
        possible = points_in(row)
    points = {person: points_in(person.rows[0]) for person in listed.people}
    for person in listed.people:
        if any(points_in(row) != points[person] for row in person.rows):
            raise MarkingError(f"{path} has rows with different points for {person}; keep one")
        if not has_roster:  # so that the instructor's own columns are no part of who it is
            person.cells = [person.cells[listed.headings.index(naming[0])]]
    excused = {
        person: {lesson for lesson, n in columns.items() if person.rows[0][n].upper() == EXCUSED}
        for person in listed.people
    }
    totals = {
        person: total
        for n, heading in enumerate(table.headings)
        for person in listed.people
        if tables.plain(heading) in ("total", "total final points")
        and (total := tables.number(person.rows[0][n])) is not None
    }
    return Earlier(path, listed, points, possible, excused, _other_points(table, listed), totals)


def _other_points(table: tables.Table, listed: Roster) -> dict[str, dict[Person, str]]:
    """The cells that look like points, in each column that is neither a lesson nor a sum."""
    others = {}
    for n, heading in enumerate(table.headings):
        cells = {p: p.rows[0][n] for p in listed.people if re.fullmatch(_LIKE_POINTS, p.rows[0][n])}
        is_sum = any(row[n] == "(read only)" for row in table.rows)  # as Canvas marks its own
        is_copy = listed.platform == roster.WORKSHEET and heading.lower() == "grade"
        is_known = roster.identifies(heading) or re.fullmatch(_NOT_POINTS, tables.plain(heading))
        if cells and _lesson_in(heading) is None and not (is_sum or is_copy or is_known):
            others[heading or f"column {n + 1}"] = cells
    return others


def _lesson_in(heading: str) -> int | None:
    """Moodle's export calls a column `Assignment: Lesson 01 (Real)`."""
    return roster.lesson_in(re.sub(r"(?i)^(?:.*: *)?(.*) \(real\)$", r"\1", heading))
