"""`--points`, and the record of them that lies beside each gradebook."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from chase.course.checks import catalog
from chase.saving import user_path
from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook import tables

HEADINGS = ["Lesson", "Exercise", "Points"]
Record = dict[int, dict[str, float]]
"""For each lesson that has been marked, what each exercise was worth."""
_OPTIONAL = {"optional": True, "required": False}


@dataclass
class Told:
    """What `--points` says."""

    changes: dict[str, dict[str, Any]] = field(default_factory=dict)  # of an exercise's fields
    record: Record = field(default_factory=dict)
    is_default: bool = False


def record_beside(gradebook: Path) -> Path:
    """The file that says with which points a gradebook was made."""
    return gradebook.with_name(re.sub(r"-gradebook\.csv$", "-scale.csv", gradebook.name))


def read_record(path: Path) -> Record:
    record: Record = {}
    for lesson, id, value in _columns(path, HEADINGS):
        if not lesson.isdecimal() or (points := tables.number(value)) is None:
            raise MarkingError(f"{path} needs a lesson's number and points for {id}")
        record.setdefault(int(lesson), {})[id] = points
    return record


def told(given: Sequence[str]) -> Told:
    """From words such as `exits=2` and `route=required`, and files of them. The later wins."""
    ids = {each.id.casefold(): each.id for each in catalog.all_exercises()}
    found = Told(is_default="default" in given)
    for word in (each for each in given if each != "default"):
        is_file = "=" not in word or user_path(word).is_file()
        if is_file and not user_path(word).exists():
            raise MarkingError(f"--points takes ID=POINTS or a file, and there is no file {word}")
        if word.endswith("-scale.csv") and _is_record(user_path(word)):
            found.record |= read_record(user_path(word))
            continue
        source = word if is_file else "--points"
        own: dict[str, dict[str, Any]] = {}
        for id, value in (
            _columns(user_path(word), HEADINGS[1:]) if is_file else [word.rsplit("=", 1)]
        ):
            if id.casefold() not in ids:
                close = get_close_matches(id.casefold(), ids, n=1)
                advice = f"try {ids[close[0]]}" if close else "name your own with --exercises"
                raise MarkingError(f"{source}: there is no exercise {id!r}; {advice}")
            id = id if id in ids.values() else ids[id.casefold()]
            name, setting = _meaning(value, f"{source}: {id}")
            if own.setdefault(id, {}).setdefault(name, setting) != setting:
                raise MarkingError(f"{source}: {id} is there twice, with different values")
        for id in own:
            found.changes.setdefault(id, {}).update(own[id])
    return found


def _is_record(path: Path) -> bool:
    return tables.read(path, HEADINGS.__contains__).headings == HEADINGS


def _columns(path: Path, wanted: Sequence[str]) -> Iterator[Sequence[str]]:
    table = tables.read(path, lambda cell: cell.title() in wanted)
    headings = [heading.title() for heading in table.headings]
    if not set(wanted) <= set(headings):
        raise MarkingError(f"{path} needs a row of headings, with {' and '.join(wanted)}")
    for row in table.rows:
        yield [row[headings.index(heading)] for heading in wanted]


def _meaning(value: str, place: str) -> tuple[str, Any]:
    if value.lower() in _OPTIONAL:
        return "optional", _OPTIONAL[value.lower()]
    if (points := tables.number(re.sub(r"\s", "", value))) is None:
        raise MarkingError(f"{place} needs 0 or more points, optional or required; not {value!r}")
    return "points", points
