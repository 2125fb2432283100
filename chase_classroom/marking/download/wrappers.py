"""Go down through the folders and archives that hold a class, to those that hold one student."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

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
        if entry.entries and not _from_platform(entry) and _is_wrapper(entry, is_all, rivals):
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
    listed = {found[1:3] for each in people if (found := _from_platform(each))}
    if len(listed) > 1 or (listed and (is_all or any(map(_is_from_a_download, rivals)))):
        return True

    others = _strangers(entry, people)
    by_lesson = defaultdict(list)
    for other in others:
        for lesson in other.lessons:
            by_lesson[lesson].append(other)
    crowd = max((_strangers(entry, each) for each in by_lesson.values()), key=len, default=[])
    is_class = len(crowd) > 2 or sum(bool(each.entries) for each in crowd) == 2
    if is_all:
        if is_class:
            return True
        named = _strangers(entry, [e for e in entry.entries if e.is_folder or WORK.search(e.name)])
        crowd = max(others, named if others else [], _saved_twice(entry), key=len)
    elif not is_class and any(e.entries and not _strangers(e, _people_in(e)) for e in rivals):
        return False  # two versions under odd names, in a class of ordinary folders
    if len(crowd) > 1:
        raise MarkingError(
            f"is {entry.where} one student? If so, add --depth {len(entry.where.parts)}; if "
            f"{crowd[0].name} and {crowd[1].name} in it are two, add --depth "
            f"{len(crowd[0].where.parts)}"
        )
    return False


def _is_from_a_download(entry: Entry) -> bool:
    """Did a platform name it, or the work that it wraps?"""
    return any(map(_from_platform, [entry] if entry.person else _people_in(entry)))


def _people_in(entry: Entry) -> list[Entry]:
    """The highest entries inside it that hold notebooks and bear what may be a person's name."""
    found = []
    for each in entry.entries:
        if each.notebooks:
            is_named = each.person or (_from_platform(each) and not entry.person)
            found += [each] if is_named else _people_in(each)
    if len(found) == 1 and not _from_platform(found[0]):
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


def _from_platform(entry: Entry) -> tuple[object, ...] | None:
    """Its origin, unless it merely has Canvas's form, as `CS101_2025_1001_all.zip` has."""
    found = origin(entry)
    is_code = found and found.platform == "Canvas" and re.search(r"\d", found.student)
    return None if found and is_code and re.fullmatch(r"20\d\d", found.id) else found
