"""`--points`: what each exercise is worth, where that is not what its file says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from chase.course.checks.exercise import Exercise
from chase.saving import user_path
from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook import tables

Changes = dict[str, dict[str, Any]]
"""For an exercise's id, its new `points` or `optional`, or both."""

_OPTIONAL = {"optional": True, "required": False}


def read(given: Sequence[str], known: Sequence[Exercise]) -> Changes:
    """From words such as `exits=2` and `route=required`, and files of them. The later wins."""
    ids = {each.id.casefold(): each.id for each in known}
    changes: Changes = {}
    for word in given:
        is_file = "=" not in word or user_path(word).is_file()
        source = word if is_file else "--points"
        own: Changes = {}
        for id, value in _in_file(word) if is_file else [word.rsplit("=", 1)]:
            if id.casefold() not in ids:
                close = get_close_matches(id.casefold(), ids, n=1)
                advice = f"try {ids[close[0]]}" if close else "name your own with --exercises"
                raise MarkingError(f"{source}: there is no exercise {id!r}; {advice}")
            id = id if id in ids.values() else ids[id.casefold()]
            field, setting = _meaning(value, f"{source}: {id}")
            if own.setdefault(id, {}).setdefault(field, setting) != setting:
                raise MarkingError(f"{source}: {id} is there twice, with different values")
        for id in own:
            changes.setdefault(id, {}).update(own[id])
    return changes


def _in_file(name: str) -> Iterator[Sequence[str]]:
    path = user_path(name)
    if not path.exists():
        raise MarkingError(f"--points takes ID=POINTS or a file, and there is no file {name}")
    wanted = "Exercise and Points"
    table = tables.read(path, lambda cell: cell.lower() in ("exercise", "points"), wanted)
    headings = [heading.lower() for heading in table.headings]
    if not {"exercise", "points"} <= set(headings):
        raise MarkingError(f"{path} needs a row of headings, with {wanted}")
    for row in table.rows:
        yield row[headings.index("exercise")], row[headings.index("points")]


def _meaning(value: str, place: str) -> tuple[str, Any]:
    if value.lower() in _OPTIONAL:
        return "optional", _OPTIONAL[value.lower()]
    if (points := tables.number(re.sub(r"\s", "", value))) is None:
        raise MarkingError(f"{place} needs 0 or more points, optional or required; not {value!r}")
    return "points", points


def applied(changes: Changes, exercises: Sequence[Exercise]) -> list[Exercise]:
    return [replace(each, **changes.get(each.id, {})) for each in exercises]


def in_vain(changes: Changes, exercises: Sequence[Exercise]) -> list[str]:
    """A warning for points that were given to an exercise which does not count."""
    return [
        f"`{each.id}` is optional, so its points are in no total. "
        f"To count them, add `--points {each.id}=required`."
        for each in exercises
        if each.optional and list(changes.get(each.id, ())) == ["points"]
    ]


def worth(exercise: Exercise) -> float:
    return 0 if exercise.optional else exercise.points
