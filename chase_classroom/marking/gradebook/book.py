"""The gradebook: a row for each student, with the points for each lesson and their total."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from chase_classroom.marking.classroom import Marks, Report
from chase_classroom.marking.gradebook import tables
from chase_classroom.marking.gradebook.earlier import EXCUSED, Earlier, Points
from chase_classroom.marking.gradebook.matching import Matches
from chase_classroom.marking.gradebook.points import worth
from chase_classroom.marking.gradebook.roster import CANVAS, POSSIBLE, WORKSHEET, Person, Roster
from chase_classroom.marking.gradebook.successors import near_names, spellings, successors

TOTAL = "Total"
CANVAS_TOTAL = "Total (Final Points)"  # Canvas skips this, and would count a plain Total twice
SPARE_LESSON = 90  # far from any with exercises, whose marking would replace the column


@dataclass
class Book:
    roster: Roster
    possible: Points
    points: dict[Person, Points]
    marked: list[int]  # the lessons of this run
    warnings: list[str] = field(default_factory=list)
    excused: set[tuple[Person, int]] = field(default_factory=set)  # in an earlier gradebook
    left_open: set[tuple[Person, int]] = field(default_factory=set)  # there too, as by a doubt

    def text(self) -> str:
        roster, lessons = self.roster, sorted(self.possible)
        titles = [roster.lessons.get(lesson, f"Lesson {lesson:02}") for lesson in lessons]
        rows = [[*roster.headings, *titles, CANVAS_TOTAL if roster.platform == CANVAS else TOTAL]]
        if roster.platform == CANVAS:
            start = [POSSIBLE, *[""] * (len(roster.headings) - 1)]
            rows.append([*start, *(_cell(self.possible[n]) for n in lessons), "(read only)"])
        for person, points in self.points.items():
            cells = list(person.cells)
            if roster.platform == WORKSHEET:  # which is for one assignment, and so for this run
                place = [heading.lower() for heading in roster.headings].index("grade")
                cells[place] = _cell(_total([points[n] for n in self.marked]))
            known = [each for each in points.values() if each is not None]
            off = {n for n in lessons if (person, n) in self.excused and points.get(n) is None}
            is_open = not known or any(points[n] is None for n in set(self.marked) - off)
            cells += [EXCUSED if n in off else _cell(points.get(n)) for n in lessons]
            rows.append([*cells, "" if is_open else _cell(sum(known))])
        return tables.written(rows)

    def owing_nothing(self) -> set[Person]:
        """Those who have points for each lesson of this run, or are excused from it."""
        return {
            person
            for person, points in self.points.items()
            if all(points[n] or (person, n) in self.excused for n in self.marked)
        }

    def worth(self) -> str:
        parts = [f"{_cell(self.possible[n])} for lesson {n:02}" for n in self.marked]
        return f"Points possible: {', '.join(parts)}."


def book_of(marks: Marks, matches: Matches | None, earlier: Sequence[Earlier]) -> Book:
    """With no class list, each hand-in is a student."""
    is_listed = matches is not None
    matches = matches or _everybody(marks)
    reports = {report.student: report for report in marks.reports}
    lessons = sorted({exercise.lesson for exercise in marks.exercises})
    possible: Points = {n: sum(worth(e) for e in marks.exercises if e.lesson == n) for n in lessons}
    people = matches.roster.people
    book = Book(matches.roster, possible, {person: {} for person in people}, lessons)
    _add(book, earlier, is_listed)
    in_doubt = matches.in_doubt
    for person, points in book.points.items():
        own = [reports[name] for name in matches.sure.get(person, [])]
        for lesson in lessons:
            if any(_handed_in(report, marks, lesson) for report in own):
                before, points[lesson] = points.get(lesson), earned(own, marks, lesson)
                if before is not None and before != points[lesson]:
                    change = f"was {_cell(before)}, and is now {_cell(points[lesson])}"
                    book.warnings.append(f"Lesson {lesson:02} of {person} {change}.")
            elif points.get(lesson) is None:
                is_waiting = (person, lesson) in book.left_open
                is_empty = is_waiting or person in in_doubt or (person, lesson) in book.excused
                points[lesson] = None if is_empty else 0
                if is_waiting:
                    book.warnings.append(f"Lesson {lesson:02} of {person} was empty, and still is.")
    old = {lesson for each in earlier for lesson in each.possible}
    book.warnings += _out_of_scale(book) + _gaps(book) + _seldom(marks, set(lessons) - old)
    book.warnings += _older_copies(marks)
    return book


def earned(reports: Sequence[Report], marks: Marks, lesson: int | None = None) -> float:
    """The points of one student, for a lesson or for all."""
    exercises = [each for each in marks.exercises if lesson in (None, each.lesson)]
    return sum(worth(e) for e in exercises if any(report.results[e.id] for report in reports))


def _everybody(marks: Marks) -> Matches:
    people = [Person([report.student], [report.student]) for report in marks.reports]
    return Matches(Roster(["Student"], people), {person: [person.name] for person in people})


def _handed_in(report: Report, marks: Marks, lesson: int) -> bool:
    results = [report.results[each.id] for each in marks.exercises if each.lesson == lesson]
    return any(result.mistake != "no notebook" for result in results)


def _add(book: Book, weeks: Sequence[Earlier], is_listed: bool) -> None:
    """Bring in the earlier points, which come out the same in any order of the files."""
    for lesson in sorted({lesson for week in weeks for lesson in week.possible}):
        _add_worth(book, lesson, [week for week in weeks if lesson in week.possible])
    offers: dict[tuple[Person, int], list[tuple[float | None, Path]]] = defaultdict(list)
    for week in weeks:
        now = _rows_for(book, week, is_listed)
        book.warnings += _left_behind(book, week, now)
        for old, person in now.items():
            book.left_open |= {(person, lesson) for lesson in week.left_open(old)}
            for lesson, points in week.points[old].items():
                if points is not None or lesson in week.excused[old]:
                    offers[person, lesson].append((points, week.path))
    for (person, lesson), offered in offers.items():
        _keep_best(book, person, lesson, offered)
    if weeks and not is_listed:
        book.warnings += [
            f"These have a row each, but may be one student: {'; '.join(map(str, group))}. "
            "If so, spell the name alike in the hand-ins and the added files, or use --roster."
            for group in near_names(list(book.points))
        ]


def _rows_for(book: Book, week: Earlier, is_listed: bool) -> dict[Person, Person]:
    """The row that each earlier one goes to. With no class list, there is always one."""
    if not is_listed:
        taken = {name for person in book.points for name in spellings(person)}
        for old in week.points:
            if not spellings(old) & taken:
                book.points[old] = {}
                taken |= spellings(old)
    now = successors(week, list(book.points))
    lost = [old for old in week.points if old not in now]
    book.warnings += [each for each in week.roster.remarks if each not in book.roster.remarks]
    if respelt := [
        f"{old} is {new}"
        for old, new in now.items()
        if not old.ids and old.name != new.name and old.cells != new.cells
    ]:
        book.warnings.append(f"In {week.path}, taken for the same student: {'; '.join(respelt)}")
    if not is_listed:
        book.points |= {old: {} for old in lost}
        return now | {old: old for old in lost}
    if lost:
        problem = "but not surely on the roster, so their points are left out"
        book.warnings.append(f"In {week.path}, {problem}: {'; '.join(map(str, lost))}")
    return now


def _keep_best(
    book: Book, person: Person, lesson: int, offers: Sequence[tuple[float | None, Path]]
) -> None:
    """Here None is an excuse, which is better than 0 and worse than any points."""
    best = max((points for points, _ in offers), key=lambda each: (each or 0, each is None))
    book.points[person][lesson] = best
    if best is None:
        book.excused.add((person, lesson))
    if any(points != best for points, _ in offers):
        said = " and ".join(f"{_cell(points) or EXCUSED} in {path}" for points, path in offers)
        book.warnings.append(
            f"Lesson {lesson:02} of {person} is {said}. Kept the best, {_cell(best) or EXCUSED}; "
            "if that is wrong, correct it in its file."
        )


def _add_worth(book: Book, lesson: int, weeks: Sequence[Earlier]) -> None:
    """A column must have one scale, but only a gradebook for Canvas says what that was."""
    if lesson not in book.marked:
        stated = [each for week in weeks if (each := week.possible[lesson]) is not None]
        book.possible[lesson] = max(stated, default=None)
    ours, title = book.possible[lesson], f"Lesson {lesson:02}"
    here = f"is worth {_cell(ours)} here"
    advice = "Mark it with the same `--points` and `--exercises` as in its week."
    for week in weeks:
        theirs = week.possible[lesson]
        given = [each for own in week.points.values() if (each := own[lesson]) is not None]
        if theirs is not None and _cell(theirs) != _cell(ours):
            change = f"{title} was worth {_cell(theirs)} in {week.path}, and {here}."
            book.warnings.append(f"{change} {advice}" if lesson in book.marked else change)
        elif theirs is None and given and lesson in book.marked:
            if max(given) > round(ours or 0, 4):
                problem = f"but has up to {_cell(max(given))} points in {week.path}. {advice}"
            else:
                problem = (
                    f"and {week.path} does not say what it was worth. "
                    "Check that `--points` is the same as in its week."
                )
            book.warnings.append(f"{title} {here}, {problem}")


def _left_behind(book: Book, week: Earlier, now: Mapping[Person, Person]) -> list[str]:
    """Points that are in no lesson's column, and that the roster does not bring along either."""
    listed = {new: dict(zip(book.roster.headings, new.cells, strict=True)) for new in now.values()}
    columns = [
        f"`{heading}`"
        for heading, cells in week.others.items()
        if heading not in book.roster.headings
        or any(listed[now[old]][heading] != cells[old] for old in cells if old in now)
    ]
    free = next(n for n in count(SPARE_LESSON) if n not in book.possible)
    advice = f"with just `Lesson` and a number that no lesson has, such as `Lesson {free}`"
    if columns:
        problem = f"not carried on, and in no total: {', '.join(columns)}"
        return [f"In {week.path}, {problem}. To carry a column of points, head it {advice}."]
    if changed := "; ".join(
        f"{old} has {_cell(total)}"
        for old, total in week.totals.items()
        if total > sum(filter(None, week.points[old].values())) + 0.01
    ):
        problem = f"a total is more than its lessons, and only they are carried on: {changed}"
        return [f"In {week.path}, {problem}. To add points, head a column {advice}."]
    return []


def _gaps(book: Book) -> list[str]:
    lessons = sorted(book.possible.keys() - book.marked)
    empty = [(p, n) for p, own in book.points.items() for n in lessons if own.get(n) is None]
    owed = [pair for pair in empty if pair not in book.excused]
    gaps = {lesson: [str(person) for person, n in owed if n == lesson] for lesson in lessons}
    return [
        f"No earlier points for lesson {lesson:02}, so the total has none: {'; '.join(people)}"
        for lesson, people in gaps.items()
        if people
    ]


def _seldom(marks: Marks, lessons: Set[int]) -> list[str]:
    """One stray notebook makes a column of zeros, which an import would write over real marks."""
    counts = {n: sum(_handed_in(each, marks, n) for each in marks.reports) for n in sorted(lessons)}
    return [
        f"Only {number} of {len(marks.reports)} handed in lesson {lesson:02}, and the rest get 0. "
        "If it was not due, leave it out with `--lessons`."
        for lesson, number in counts.items()
        if number < len(marks.reports) / 2
    ]


def _older_copies(marks: Marks) -> list[str]:
    """An update can bring an exercise that part of the class has never seen."""
    lacking = {
        each.id: [r.student for r in marks.reports if r.results[each.id].mistake == "older copy"]
        for each in marks.exercises
        if worth(each)
    }
    return [
        f"`{id}` counts, but is not in the older copies of: {'; '.join(students)}. "
        f"To excuse it, add `--points {id}=optional`."
        for id, students in lacking.items()
        if students
    ]


def _out_of_scale(book: Book) -> list[str]:
    first = dict(
        zip(map(str.lower, book.roster.headings), book.roster.people[0].cells, strict=True)
    )
    theirs, ours = first.get("maximum grade", ""), _total([book.possible[n] for n in book.marked])
    if book.roster.platform != WORKSHEET or not theirs or tables.number(theirs) == ours:
        return []
    return [f"The worksheet's maximum grade is {theirs}, but Grade is out of {_cell(ours)} points."]


def _total(points: Sequence[float | None]) -> float | None:
    return None if None in points else sum(filter(None, points))


def _cell(points: float | None) -> str:
    return "" if points is None else tables.figure(points)
