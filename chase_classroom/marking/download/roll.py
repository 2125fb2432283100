"""Who is who. Two students never share a mark and one never becomes two: in doubt, refuse."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path, PurePosixPath

from chase.course.checks.catalog import all_exercises
from chase.course.checks.exercise import Exercise
from chase_classroom.marking import reading
from chase_classroom.marking.download import names, platforms, wrappers
from chase_classroom.marking.download.handins import Entry, File, MarkingError, Student
from chase_classroom.marking.download.unpacking import ARCHIVE, Found, files_in
from chase_classroom.marking.private.files import blank_unpacked, is_copy


@dataclass(frozen=True)
class Roll:
    students: list[Student]
    strays: list[File]  # nobody's
    platforms: list[str]


def take_roll(
    download: Path,
    scratch: Path,
    layout: str | None = None,
    depth: int | None = None,
    private: Sequence[Path] = (),
) -> Roll:
    """Share out every file of a folder or an archive. `private` are the instructor's own files."""
    known = all_exercises()
    top = Entry(PurePosixPath(), [_opened(file, known) for file in files_in(download, scratch)])
    for file in top.files:
        if file.where == top.where:
            raise MarkingError(f"{download} {file.problem}")
    blank_unpacked(top.files, private, scratch)
    if depth == 0:
        student = Student(download.resolve().name)
        student.take(top)
        return Roll([student], [], [])
    entries = list(wrappers.hand_ins(top) if depth is None else wrappers.at_depth(top, depth))
    origins = platforms.origins(entries, layout)
    students = list(_from_platforms(origins, layout))
    plain = [entry for entry in entries if entry not in origins]
    work = [e for e in plain if e.notebooks or e.person and (e.is_folder or ARCHIVE.search(e.name))]
    for own in _by_name(work, layout):
        folders = {entry.name for entry in own if entry.is_folder}
        called = (
            entry.stem if layout == "separate" else entry.person or entry.stem for entry in own
        )
        name = folders.pop() if len(folders) == 1 else min(called, key=len)
        students.append(Student(name, remarks=["not named like the rest"] * bool(origins)))
        for entry in own:
            students[-1].take(entry)
    for entry in plain:
        if entry not in work and not is_copy(entry.files[0], private):
            _place(entry, students)
    _tell_apart(students)
    taken = {file.where for student in students for file in student.files}
    return Roll(
        sorted(students, key=lambda student: student.name.casefold()),
        [file for file in top.files if file.where not in taken],
        sorted({each[0].platform for each in origins.values()}),
    )


def _opened(file: Found, known: Sequence[Exercise]) -> File:
    if file.problem or not reading.is_notebook(file.path, file.where.name):
        return File(file.path, file.where, file.problem)
    notebook = reading.read(file.path)
    lessons = reading.lessons_of(notebook, file.where.name, known)
    return File(file.path, file.where, notebook=notebook, lessons=frozenset(lessons))


def _from_platforms(
    origins: dict[Entry, list[platforms.Origin]], layout: str | None
) -> Iterator[Student]:
    by_name: dict[str, dict[str, Student]] = defaultdict(dict)
    for entry, group in origins.items():
        for origin in group:
            new = Student(origin.student, called=origin.student, platform=origin.platform)
            new.ids = [origin.id] * bool(origin.id)
            student = by_name[origin.student].setdefault(origin.id, new)
            student.take(entry, origin.name, origin.attempt)
            remarks = ["late"] * origin.late + [f"in a group: {entry.name}"] * (len(group) > 1)
            student.remarks = sorted({*student.remarks, *remarks})
    # Moodle gives a student another number in each assignment.
    renumbered = {each[0].student for each in origins.values() if each[0].platform == "Moodle"}
    for name, by_id in by_name.items():
        own = list(by_id.values())
        if name in renumbered and layout != "separate" and _complement([s.files for s in own]):
            _settle([one.files[0] for one in own], layout)
            files = [file for one in own for file in one.files]
            yield Student(name, files, platform="Moodle", ids=list(by_id))
            continue
        for id, student in by_id.items():
            student.name += f" ({id})" * (len(own) > 1)
            yield student


def _by_name(entries: list[Entry], layout: str | None) -> list[list[Entry]]:
    """The entries of each student, among those that no platform has named."""
    if layout == "separate":
        return [[entry] for entry in entries]
    anybody = any(entry.person for entry in entries)

    def called(entry: Entry) -> str:
        return entry.person or (entry.name if entry.is_folder and anybody else "")

    found = []
    for family in _grouped(entries, lambda e: names.roughly(names.without_numbers(called(e)))):
        groups = _grouped(family, lambda entry: names.words(called(entry)))
        siblings = all(e.is_folder and e.where.parent == family[0].where.parent for e in family)
        pairs = [pair for group in groups for pair in combinations(group, 2)]
        if siblings and all(_kept_apart(a, b) for a, b in pairs) and called(family[0]):
            groups, pairs = [[entry] for entry in family], []
        doubt = next((pair for pair in pairs if not called(pair[0]) or _may_be_two(*pair)), None)
        numbered = any(re.search(r"[-_ ]\d\d?$", e.person) and not e.is_folder for e in family)
        if doubt or _complement(groups) or (numbered and len(groups) > 1):
            _settle(doubt or [group[0] for group in groups], layout)
            groups = [family]
        found += groups
    # `ada_paths` and `ada_ghosts` share a word, and each has the lesson that the other lacks.
    for word in sorted(
        {word for e in entries if not e.is_folder for word in names.words(e.person)}
    ):
        sharing = [group for group in found if word in names.words(group[0].person)]
        if word[2:] and not re.fullmatch(names.ROLE, word) and _complement(sharing):
            _settle([group[0] for group in sharing], layout)
            found = [group for group in found if group not in sharing] + [sum(sharing, [])]
    return found


def _kept_apart(a: Entry, b: Entry) -> bool:
    """Folders `Li`, `li` and `li_1` with the same lesson were made for three students."""
    alike = names.without_numbers(a.name) == names.without_numbers(b.name)
    return alike and bool(a.lessons & b.lessons) and not re.search(names.DUPLICATE, a.name + b.name)


def _may_be_two(a: Entry, b: Entry) -> bool:
    """One name on two entries is one student if they are two lessons, or two plain versions."""
    if re.findall(names.DUPLICATE, a.stem) != re.findall(names.DUPLICATE, b.stem):
        bare = {re.sub(names.DUPLICATE, "", entry.stem) for entry in (a, b)}
        if len(bare) == 1:
            return True
    versions = names.without_version(a.stem) == names.without_version(b.stem)
    return bool(a.lessons & b.lessons) and not (versions and a.where.parent == b.where.parent)


def _complement(groups: Sequence[Sequence[Entry | File]]) -> bool:
    """Does each have lessons that the others lack, as the parts of one student's work would?"""
    lessons = [{lesson for each in group for lesson in each.lessons} for group in groups]
    return len(groups) > 1 and all(lessons) and all(not a & b for a, b in combinations(lessons, 2))


def _settle(entries: Sequence[Entry | File], layout: str | None) -> None:
    if layout != "names":
        raise MarkingError(
            f"are {entries[0].where} and {entries[1].where} from one student? If so, add --layout "
            "names; if not, add --layout separate, or make a folder for each student"
        )


def _place(entry: Entry, students: list[Student]) -> None:
    """A loose file goes to whoever it is named after, or else to the only one who uses it."""
    owners = []
    for student in students:
        start = r"[\W_]*".join(map(re.escape, names.words(student.name))) or "$^"
        if match := re.match(rf"(?i){start}[-_ ]+(.+)", entry.name):
            owners.append((len(student.name), match[1], student))
        elif entry.person and names.words(student.name) == names.words(entry.person):
            owners.append((len(student.name), "", student))
    if owners:
        _, name, owner = max(owners, key=lambda owner: owner[0])
        owner.take(entry, name)
    elif users := [student for student in students if _uses(student, entry)]:
        if len(users) == 1:
            users[0].take(entry)
    elif entry.person and wrappers.WORK.search(entry.name):  # a PDF may be all that they have sent
        students.append(Student(entry.person))
        students[-1].take(entry)


def _uses(student: Student, entry: Entry) -> bool:
    beside = [f.notebook for f in student.files if f.where.parent == entry.where.parent]
    code = "\n".join(cell for notebook in beside if notebook for cell in notebook.cells.values())
    imported = rf"|(?:from|import) +{re.escape(entry.stem)}\b" * entry.name.endswith(".py")
    return bool(re.search(rf"\b{re.escape(entry.name)}{imported}", code))


def _tell_apart(students: list[Student]) -> None:
    """Give each student a name of their own, and point out those who may be one after all."""
    counts = Counter(student.name for student in students)
    for student in students:
        if counts[student.name] > 1:
            student.called = student.called or student.name
            student.name += f" ({student.files[0].where})"
    named = [(student, _traits(student.name)) for student in students]
    for (a, (these, one)), (b, (those, other)) in combinations(named, 2):
        if these and those and (these <= those or those <= these or one == other):
            b.remarks.append(f"not counted as {a.name}")


def _traits(name: str) -> tuple[set[str], str]:
    return set(names.words(name)), names.roughly(names.words(name))


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return list(groups.values())
