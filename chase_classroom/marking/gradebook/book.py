"""The gradebook: a row for each student, with the points for each lesson and their total."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from chase.course.checks.exercise import Exercise
from chase_classroom.marking.classroom import Marks, Report
from chase_classroom.marking.gradebook import tables
from chase_classroom.marking.gradebook.earlier import EXCUSES, Earlier, Mark, mark_in, points_of
from chase_classroom.marking.gradebook.matching import Matches
from chase_classroom.marking.gradebook.roster import CANVAS, POSSIBLE, Person, Roster
from chase_classroom.marking.gradebook.scale import Scale, worth

TOTAL = "Total"
CANVAS_TOTAL = "Total (Final Points)"  # Canvas skips this, and would count a plain Total twice
SPARE_LESSON = 90  # far from any with exercises, whose marking would replace the column


@dataclass
class Book:
    roster: Roster
    scale: Scale
    points: dict[Person, dict[int, Mark]]
    tried: set[Person] = field(default_factory=set)  # those who attempted anything in this run
    warnings: list[str] = field(default_factory=list)
    held: dict[Person, str] = field(default_factory=dict)  # who gets no new mark yet, and why

    def questions(self) -> list[str]:
        """A line for each reason to hold marks back, and then what to do."""
        people = defaultdict(list)
        for person, doubt in self.held.items():
            people[doubt].append(str(person))
        lines = [f"No mark yet for {'; '.join(who)}: {doubt}" for doubt, who in people.items()]
        advice = "The others are marked. Mark again, or add --as-is to count only what passed here."
        return lines and [*lines, advice]

    def text(self) -> str:
        roster, lessons = self.roster, sorted(self.scale.out_of)
        titles = [roster.lessons.get(lesson, f"Lesson {lesson:02}") for lesson in lessons]
        rows = [[*roster.headings, *titles, CANVAS_TOTAL if roster.platform == CANVAS else TOTAL]]
        if roster.platform == CANVAS:
            start = [POSSIBLE, *[""] * (len(roster.headings) - 1)]
            rows.append([*start, *(_cell(self.scale.out_of[n]) for n in lessons), "(read only)"])
        for person, own in self.points.items():
            cells, due = list(person.cells), [own[n] for n in self.scale.lessons]
            is_new = person in self.tried or not cells[roster.grade]
            if roster.maximum and is_new and person not in self.held:
                possible = sum(self.scale.out_of[n] or 0 for n in self.scale.lessons)
                cells[roster.grade] = _cell(_scaled(_total(due), possible, self.scale.grade))
            total = "" if "" in due else _total(list(own.values()))
            rows.append([*cells, *(_cell(own.get(n)) for n in lessons), _cell(total)])
        return tables.written(rows)


def book_of(
    marks: Marks, matches: Matches, weeks: Sequence[Earlier], scale: Scale, as_is: bool = False
) -> Book:
    """An attempt at a lesson replaces its mark. No attempt changes nothing, nor does a doubt."""
    book = Book(matches.roster, scale, {person: {} for person in matches.roster.people})
    _add(book, weeks, matches)
    reports = {report.student: report for report in marks.reports}
    for person, points in book.points.items():
        own = [reports[name] for name in matches.hand_ins.get(person, [])]
        for lesson in scale.lessons:
            exercises = [each for each in marks.exercises if each.lesson == lesson]
            before = points.get(lesson)
            statuses = {r.results[e.id].status for r in own for e in exercises}
            doubts = [r.doubts[lesson] for r in own if lesson in r.doubts and not as_is]
            if doubts and earned(own, exercises) < scale.worth(lesson) and before not in EXCUSES:
                book.held[person] = doubts[0]
                points[lesson] = before or mark_in(person.marks.get(lesson, "")) or ""
            elif statuses & {"passed", "failed"}:
                book.tried.add(person)
                now = _scaled(earned(own, exercises), scale.worth(lesson), scale.out_of[lesson])
                points[lesson] = now
                if before not in (None, "") and _cell(before) != _cell(now):
                    change = f"was {_cell(before)}, and is now {_cell(now)}"
                    book.warnings.append(f"Lesson {lesson:02} of {person} {change}.")
            elif not before:
                points[lesson] = _without_attempt(person, lesson, before, book.roster)
    book.warnings += _gaps(book, matches)
    return book


def earned(reports: Sequence[Report], exercises: Sequence[Exercise]) -> float:
    """The points of one student, whose best hand-in counts for each exercise."""
    return sum(worth(e) for e in exercises if any(report.results[e.id] for report in reports))


def _without_attempt(person: Person, lesson: int, before: Mark | None, roster: Roster) -> Mark:
    """Zero, unless an import would then write over a mark that the platform has."""
    if theirs := mark_in(person.marks.get(lesson, "")):
        return theirs
    if before is not None:
        return before
    return "" if roster.maximum and mark_in(person.cells[roster.grade]) else 0


def _add(book: Book, weeks: Sequence[Earlier], matches: Matches) -> None:
    """Bring in the earlier points, which come out the same in any order of the files."""
    offers: dict[tuple[Person, int], list[tuple[Mark, Path]]] = defaultdict(list)
    for week in weeks:
        book.warnings += _left_behind(book, week, matches)
        for lesson in week.possible:
            was, now = book.scale.earlier[week.path, lesson], book.scale.out_of[lesson]
            # In a column that has no points yet, an empty cell only means that it is not marked.
            is_marked = any(not isinstance(own[lesson], str) for own in week.points.values())
            for old, own in week.points.items():
                if old in matches.rows and (is_marked or own[lesson]):
                    offer = _scaled(own[lesson], was, now), week.path
                    offers[matches.rows[old], lesson].append(offer)
    for (person, lesson), offered in offers.items():
        offered = [offer for offer in offered if offer[0] != ""] or offered
        # An excuse is better than 0, and worse than any points.
        best = max((mark for mark, _ in offered), key=lambda m: (points_of(m), _cell(m)))
        book.points[person][lesson] = best
        if any(_cell(mark) != _cell(best) for mark, _ in offered):
            said = " and ".join(f"{_cell(mark)} in {path}" for mark, path in offered)
            book.warnings.append(
                f"Lesson {lesson:02} of {person} is {said}. Kept the best, {_cell(best)}; "
                "if that is wrong, correct it in its file."
            )


def _left_behind(book: Book, week: Earlier, matches: Matches) -> Iterator[str]:
    """Points that are in no lesson's column, and that the roster does not bring along either."""
    headings, now = book.roster.headings, matches.rows
    columns = ", ".join(
        f"`{heading}`"
        for heading, cells in week.others.items()
        if heading not in headings
        or any(now[old].cells[headings.index(heading)] != cells[old] for old in cells if old in now)
    )
    free = next(n for n in count(SPARE_LESSON) if n not in book.scale.out_of)
    advice = f"Points are carried under a lesson number that is free, such as `Lesson {free}`."
    if columns:
        yield f"In {week.path}, not carried on, and in no total: {columns}. {advice}"
    elif raised := "; ".join(map(str, week.raised)):
        yield f"In {week.path}, a total is more than its lessons, for: {raised}. {advice}"


def _gaps(book: Book, matches: Matches) -> Iterator[str]:
    due = book.scale.lessons
    owing = [p for p, own in book.points.items() if not all(own[n] for n in due)]
    if absent := "; ".join(str(person) for person in owing if person not in matches.hand_ins):
        yield f"Handed in nothing: {absent}"
    for lesson in sorted(book.scale.out_of):
        lacking = [p for p, own in book.points.items() if own.get(lesson, "") == ""]
        if empty := "; ".join(str(p) for p in lacking if p not in book.held or lesson not in due):
            yield f"Lesson {lesson:02} is empty, and in no total, for: {empty}"
    for each in book.scale.in_vain:
        yield f"`{each}` is optional. To count its points, add `--points {each}=required`."


def _scaled(mark: Mark, was: float | None, now: float | None) -> Mark:
    return mark if isinstance(mark, str) or not was or not now else mark * now / was


def _total(marks: Sequence[Mark]) -> Mark:
    return "" if all(isinstance(mark, str) for mark in marks) else sum(map(points_of, marks))


def _cell(mark: Mark | None) -> str:
    return mark or "" if mark is None or isinstance(mark, str) else tables.figure(mark)
