"""Which exercises count, what each is worth, and what each column of the gradebook is out of.

All of it is settled before any marking, by the course, the instructor, the roster and the record
of earlier weeks. A hand-in can raise a question here, but never changes an answer.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chase.course.checks import catalog
from chase.course.checks.exercise import Exercise
from chase_classroom.editions.routes import Route
from chase_classroom.marking.download.handins import MarkingError, Student
from chase_classroom.marking.gradebook import tables
from chase_classroom.marking.gradebook.earlier import Earlier
from chase_classroom.marking.gradebook.points import (
    HEADINGS,
    Record,
    Told,
    read_record,
    record_beside,
)
from chase_classroom.marking.gradebook.roster import WORKSHEET, Roster
from chase_classroom.marking.gradebook.tables import figure
from chase_classroom.marking.reading import Notebook, lesson_cells


@dataclass(frozen=True)
class Scale:
    exercises: list[Exercise]  # those to mark, in the course's order, with their points
    record: Record
    out_of: dict[int, float | None]  # each column of the gradebook, where that is known
    earlier: dict[tuple[Path, int], float | None]  # and each column of an added one
    grade: float  # the maximum of Moodle's worksheet
    in_vain: list[str]  # optional exercises that were given points

    @property
    def lessons(self) -> list[int]:
        return sorted({each.lesson for each in self.exercises})

    def worth(self, lesson: int) -> float:
        return sum(self.record[lesson].values())

    def text(self) -> str:
        rows = [
            [f"{lesson:02}", id, figure(points)]
            for lesson in sorted(self.record)
            for id, points in self.record[lesson].items()
        ]
        return tables.written([HEADINGS, *rows])

    def __str__(self) -> str:
        parts = []
        for lesson in self.lessons:
            ours, theirs = figure(self.worth(lesson)), figure(self.out_of[lesson] or 0)
            parts.append(
                f"{ours} for lesson {lesson:02}" + f" (scaled to {theirs})" * (ours != theirs)
            )
        grade = f" The worksheet's grade is scaled to {figure(self.grade)}." if self.grade else ""
        return f"Points possible: {', '.join(parts)}.{grade}"


def worth(exercise: Exercise) -> float:
    return 0 if exercise.optional else exercise.points


def exercises_of(lessons: Collection[int]) -> list[Exercise]:
    """The exercises that are marked, in the order in which a student meets them."""

    def place(exercise: Exercise) -> tuple[int, int]:
        cells = lesson_cells(exercise.lesson)
        places = [n for n, code in enumerate(cells) if f'check("{exercise.id}"' in code]
        return exercise.lesson, min(places, default=len(cells))

    return sorted((each for each in catalog.all_exercises() if each.lesson in lessons), key=place)


def lessons_on(route: Route, named: Collection[int]) -> list[int]:
    """Those of a route that have something to mark, or those that `--lessons` names."""
    found = sorted({catalog.find(id).lesson for id in route.exercises})
    for lesson in named:
        if not _on_route(exercises_of([lesson]), route):
            raise MarkingError(f"the route {route.name} has no exercise in lesson {lesson:02}")
    if not found and not named:
        raise MarkingError(f"the route {route.name} has no exercise")
    return sorted(named) or found


def _on_route(exercises: Sequence[Exercise], route: Route | None) -> list[Exercise]:
    """An instructor's own exercises are in no sitting, and count on any route."""
    return [e for e in exercises if not route or e.id in route.exercises or not _is_ours(e)]


def _is_ours(exercise: Exercise) -> bool:
    return exercise.module.__name__.startswith("chase_lessons.")


def lessons_due(students: Sequence[Student], roster: Roster, weeks: Sequence[Earlier]) -> set[int]:
    """Without `--lessons`: those that everybody has handed in, and late work for earlier ones."""
    counts = Counter(lesson for student in students for lesson in student.lessons)
    if not counts:
        raise MarkingError("no notebook holds a known exercise; name your own with --exercises")
    old = {lesson for week in weeks for lesson in week.possible}
    everybody = sum(bool(student.lessons) for student in students)
    is_agreed = all(counts[lesson] == everybody for lesson in counts.keys() - old)
    if roster.platform == WORKSHEET and old & counts.keys():  # its one grade is for all of them
        is_agreed = old == counts.keys()
    if not is_agreed:
        found = ", ".join(f"{counts[n]} of lesson {n:02}" for n in sorted(counts))
        usual = [n for n in sorted(counts) if n in old or 2 * counts[n] >= max(counts.values())]
        option = " ".join(map(str, usual))  # to name one that a few did early gives the rest 0
        raise MarkingError(
            f"the hand-ins are {found}; say which were due, as in --lessons {option}"
        )
    return set(counts)


def settle(
    lessons: Collection[int],
    told: Told,
    students: Sequence[Student],
    roster: Roster,
    weeks: Sequence[Earlier],
    route: Route | None = None,
) -> Scale:
    record, earlier = dict(told.record), {}
    for week in weeks:
        beside = record_beside(week.path)
        own = read_record(beside) if beside != week.path and beside.exists() else {}
        for lesson, stated in week.possible.items():
            earlier[week.path, lesson] = stated or sum(own.get(lesson, {}).values()) or None
            if lesson in own and record.setdefault(lesson, own[lesson]) != own[lesson]:
                problem = f"lesson {lesson:02} has other points in {beside} than in another record"
                raise MarkingError(f"{problem}; delete its column from one gradebook")

    exercises = []
    for lesson in sorted(set(lessons)):
        usual = _on_route(exercises_of([lesson]), route)
        if lesson in record:
            off = [
                e.id for e in exercises_of([lesson]) if record[lesson].get(e.id) and e not in usual
            ]
            if off:
                raise MarkingError(
                    f"lesson {lesson:02} was marked with {off[0]}; leave --route out"
                )
            weighed = _as_recorded(usual, record[lesson], told)
        else:
            weighed = [replace(each, **told.changes.get(each.id, {})) for each in usual]
            if not route:
                _ask_about_routes(weighed, students)
            _ask_about_additions(weighed, told, students)
            _ask_about_earlier(weighed, told, weeks)
        record[lesson] = {each.id: round(worth(each), 4) for each in weighed}
        exercises += weighed

    out_of: dict[int, float | None] = {}
    for lesson in {*lessons, *(lesson for _, lesson in earlier)}:
        if lesson not in roster.maxima and "(" in roster.lessons.get(lesson, ""):
            problem = f"the roster does not say what {roster.lessons[lesson]} is out of"
            raise MarkingError(f"{problem}; export it again, with its Points Possible row")
        known = [most for (_, n), most in earlier.items() if n == lesson and most]
        ours = sum(record[lesson].values()) if lesson in lessons else None
        out_of[lesson] = most = roster.maxima.get(lesson) or max(known, default=ours)
        for week in (each for each in weeks if not earlier.get((each.path, lesson), True)):
            if week.best(lesson) and most and (most != ours or week.best(lesson) > most + 0.001):
                raise MarkingError(
                    f"{week.path} does not say what lesson {lesson:02} was out of, and here it is "
                    f"{figure(most)}; give that week's --points, or put the number in a row named "
                    "Points Possible"
                )
    in_vain = [
        e.id for e in exercises if e.optional and [*told.changes.get(e.id, ())] == ["points"]
    ]
    return Scale(exercises, record, out_of, earlier, roster.maximum, in_vain)


def _as_recorded(usual: Sequence[Exercise], points: dict[str, float], told: Told) -> list[Exercise]:
    """Late work gets the points of its week. An exercise that has come since is optional."""
    title = f"lesson {usual[0].lesson:02} was marked with"
    for id in sorted(points.keys() - {each.id for each in usual}):
        if points[id]:
            raise MarkingError(f"{title} {id}; add the --exercises file that has it")
    weighed = []
    for each in usual:
        before = points.get(each.id, 0)
        weighed.append(replace(each, points=before or each.points, optional=not before))
        if round(worth(replace(weighed[-1], **told.changes.get(each.id, {}))), 4) != before:
            raise MarkingError(
                f"{title} {each.id}={figure(before)}; leave that --points out or, to mark the "
                "whole class anew, delete the lesson's column from the added gradebook"
            )
    return weighed


def _ask_about_routes(exercises: Sequence[Exercise], students: Sequence[Student]) -> None:
    """A short notebook would get 0 for exercises that it never had."""
    counted = {each.id for each in exercises if worth(each) and _is_ours(each)}
    for student in students:
        copies = [
            f.notebook for f in student.files if f.notebook and exercises[0].lesson in f.lessons
        ]
        if copies and all(copy.route and counted - copy.handed for copy in copies):
            raise MarkingError(
                f"{student.name}'s lesson {exercises[0].lesson:02} is a route's short notebook. To "
                f"count only its exercises, add --route {copies[0].route}; to count those of the "
                "whole lessons, add --route whole"
            )


def _ask_about_additions(
    exercises: Sequence[Exercise], told: Told, students: Sequence[Student]
) -> None:
    """An update can bring an exercise that some of the class have never seen."""
    unsettled = [e for e in exercises if worth(e) and e.id not in told.changes]
    lacking = defaultdict(list)
    for exercise in filter(catalog.is_an_addition, unsettled):
        for student in students:
            copies = [f.notebook for f in student.files if exercise.lesson in f.lessons]
            if copies and not any(copy and _has(copy, exercise) for copy in copies):
                lacking[exercise.id].append(student.name)
    if lacking:
        off, on = (" ".join(f"{id}={word}" for id in lacking) for word in ("optional", "required"))
        names = sorted({name for each in lacking.values() for name in each})
        raise MarkingError(
            f"older copies of lesson {exercises[0].lesson:02}, such as that of {names[0]}, lack "
            f"some exercises. To count them for nobody, add --points {off}; to count them for "
            f"everybody, add --points {on}"
        )


def _has(copy: Notebook, exercise: Exercise) -> bool:
    ids = copy.handed | copy.mentions
    return exercise.id in ids if ids else bool(copy.damage) or copy.defines(exercise.name)


def _ask_about_earlier(exercises: Sequence[Exercise], told: Told, weeks: Sequence[Earlier]) -> None:
    """Marks with no record may have been given with any `--points`, unless their maximum fits."""
    lesson, ours = exercises[0].lesson, figure(sum(map(worth, exercises)))
    is_told = told.is_default or any(each.id in told.changes for each in exercises)
    for week in weeks:
        if week.best(lesson) and not is_told and figure(week.possible[lesson] or 0) != ours:
            raise MarkingError(
                f"{week.path} has marks for lesson {lesson:02}, and no record of its points. Add "
                "that week's --points (its -scale.csv will do), or --points default if it had none"
            )
