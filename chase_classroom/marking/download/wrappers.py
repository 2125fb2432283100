"""Go down through the folders and archives that hold a class, to those that hold one student."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import PurePosixPath

from chase_classroom.marking.download import names
from chase_classroom.marking.download.handins import Entry, MarkingError
from chase_classroom.marking.download.platforms import origin

WORK = re.compile(r"(?i)\.(ipynb|pdf|html?|py|docx?|odt|rar|7z)$")  # as opposed to a class list


def at_depth(folder: Entry, depth: int) -> Iterator[Entry]:
    """The entries that lie so many folders down, and the files on the way."""
    if depth == 0 or not folder.entries:
        yield folder
    else:
        for entry in folder.entries:
            yield from at_depth(entry, depth - 1)


def hand_ins(folder: Entry, alone: bool = True) -> Iterator[Entry]:
    """The entries of which each is at most one student's."""
    rivals = [each for each in folder.entries if each.notebooks and (each.entries or each.person)]
    for entry in folder.entries:
        is_all = alone and rivals == [entry] and folder.name != "submitted"
        if entry.entries and not origin(entry) and _is_wrapper(entry, is_all, rivals):
            yield from hand_ins(entry, is_all)
        else:
            yield entry


def _is_wrapper(entry: Entry, is_all: bool, rivals: Sequence[Entry]) -> bool:
    """Does it hold a class? `is_all` says that no work lies anywhere else."""
    people = _people_in(entry)
    if not entry.person:  # such as week1, which is a student only for want of any other
        lessons = [lesson for file in entry.notebooks for lesson in file.lessons]
        several = len(entry.notebooks) > 1 and (is_all or len(lessons) > len(entry.lessons))
        return bool(people or several or not entry.notebooks)
    listed = {found.student for each in people if (found := origin(each))}
    if len(listed) > 1 or (listed and (is_all or any(map(_is_from_a_download, rivals)))):
        return True
    if not is_all:
        return False

    others = _strangers(entry, people)
    by_lesson = defaultdict(list)
    for other in others:
        for lesson in other.lessons:
            by_lesson[lesson].append(other)
    crowd = max((_strangers(entry, each) for each in by_lesson.values()), key=len, default=[])
    if len(crowd) > 2 or sum(bool(each.entries) for each in crowd) == 2:
        return True
    named = _strangers(entry, [e for e in entry.entries if e.is_folder or WORK.search(e.name)])
    crowd = max(others, named if others else [], _saved_twice(entry), key=len)
    if len(crowd) > 1:
        raise MarkingError(_question(entry, crowd[0].where, crowd[1].where))
    return False


def doubt_about(entry: Entry) -> str:
    """A question, if it holds two notebooks of one lesson that are not named as copies are."""
    for a, b in combinations(entry.notebooks, 2):
        if a.lessons & b.lessons and names.original(str(a.where)) != names.original(str(b.where)):
            return _question(entry, a.where, b.where)
    return ""


def _question(entry: Entry, a: PurePosixPath, b: PurePosixPath) -> str:
    shared = next(depth for depth, part in enumerate(a.parts) if part != b.parts[depth])
    return (
        f"is {entry.where} one student? If so, add --depth {len(entry.where.parts)}; if "
        f"{a.parts[shared]} and {b.parts[shared]} in it are two, add --depth {shared + 1}"
    )


def _is_from_a_download(entry: Entry) -> bool:
    """Did a platform name it, or the work that it wraps?"""
    return any(map(origin, [entry] if entry.person else _people_in(entry)))


def _people_in(entry: Entry) -> list[Entry]:
    """The highest entries inside it that hold notebooks and bear what may be a person's name."""
    found = []
    for each in entry.entries:
        if each.notebooks:
            is_named = each.person or (origin(each) and not entry.person)
            found += [each] if is_named else _people_in(each)
    if len(found) == 1 and not origin(found[0]):
        return _people_in(found[0]) or found
    return found


def _saved_twice(entry: Entry) -> list[Entry]:
    """Two notebooks in it like `work.ipynb` and `work(1).ipynb`, if there are such."""
    first: dict[str, Entry] = {}
    for each in (Entry(file.where, [file]) for file in entry.notebooks):
        twin = first.setdefault(
            re.sub(rf"({names.DUPLICATE}|[- ]\d)(?=\.)", "", str(each.where)), each
        )
        if twin is not each:
            return [twin, each]
    return []


def _strangers(entry: Entry, inside: Sequence[Entry]) -> list[Entry]:
    """One of these entries for each name that is not the entry's own."""
    own = set(names.words(entry.name))
    by_name = {frozenset(names.words(each.person)) - own: each for each in inside}
    return [each for name, each in by_name.items() if name]
