"""Who is who. Two students never share a mark and one never becomes two: in doubt, refuse."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path, PurePosixPath

from chase.course.checks.catalog import all_exercises
from chase.course.checks.exercise import Exercise
from chase_classroom.marking import reading
from chase_classroom.marking.download import names, platforms, wrappers
from chase_classroom.marking.download.handins import HANDED_OUT, Entry, File, MarkingError, Student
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
    on_canvas: Collection[str] = (),
) -> Roll:
    """Share out every file of a folder or an archive.

    `private` are the instructor's own files, and `on_canvas` the numbers on a roster from Canvas.
    """
    known = all_exercises()
    top = Entry(PurePosixPath(), [_opened(file, known) for file in files_in(download, scratch)])
    for file in top.files:
        if file.where == top.where:
            raise MarkingError(f"{download} {file.problem}")
    blank_unpacked(top.files, private, scratch)
    if depth == 0:
        student = Student(download.resolve().name, called=download.resolve().name)
        student.take(top)
        return Roll([student], [], [])
    entries = list(wrappers.hand_ins(top) if depth is None else wrappers.at_depth(top, depth))
    origins = platforms.origins(entries, layout, on_canvas)
    students = _from_platforms(origins)
    plain = [entry for entry in entries if entry not in origins]
    work = [e for e in plain if e.notebooks or e.person and (e.is_folder or ARCHIVE.search(e.name))]
    for own in _by_name(work, layout):
        folders = {entry.name for entry in own if entry.is_folder}
        called = (e.stem if layout == "separate" else e.person or e.stem for e in own)
        name = folders.pop() if len(folders) == 1 else min(called, key=len)
        students.append(Student(name, remarks=["not named like the rest"] * bool(origins)))
        for entry in own:
            students[-1].take(entry)
            if depth is None:
                students[-1].doubt = students[-1].doubt or wrappers.doubt_about(entry)
    if layout != "separate":
        _join_parts(students, layout)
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
    if "primer" in notebook.excluded:
        return File(file.path, file.where, HANDED_OUT)
    return File(file.path, file.where, notebook=notebook, lessons=frozenset(lessons))


def _from_platforms(origins: dict[Entry, list[platforms.Origin]]) -> list[Student]:
    students: dict[tuple[str, str], Student] = {}
    for entry, group in origins.items():
        for origin in group:
            new = Student(
                origin.student, platform=origin.platform, ids=[origin.id] * bool(origin.id)
            )
            student = students.setdefault((origin.student, origin.id), new)
            student.take(entry, origin.name, origin.attempt)
            remarks = ["late"] * origin.late + [f"in a group: {entry.name}"] * (len(group) > 1)
            student.remarks = sorted({*student.remarks, *remarks})
    return list(students.values())


def _by_name(entries: list[Entry], layout: str | None) -> list[list[Entry]]:
    """The entries that bear one name, among those that no platform has named."""
    anybody = any(entry.person for entry in entries)
    groups: dict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        name = names.words(entry.person or entry.name * (entry.is_folder and anybody))
        earlier = groups[name]
        if layout == "separate" or any(_kept_apart(each, entry) for each in earlier):
            groups[entry] = [entry]
            continue
        for each in earlier:
            if not name or _may_be_two(each, entry):
                _settle([each, entry], layout)
        earlier.append(entry)
    return list(filter(None, groups.values()))


def _kept_apart(a: Entry, b: Entry) -> bool:
    """Folders `Li`, `li` and `li_1`, side by side with one lesson, were made for three students."""
    siblings = a.is_folder and b.is_folder and a.where.parent == b.where.parent
    alike = names.without_numbers(a.name) == names.without_numbers(b.name)
    is_copy = re.search(names.DUPLICATE, a.name + b.name)
    return siblings and alike and bool(a.lessons & b.lessons) and not is_copy


def _may_be_two(a: Entry, b: Entry) -> bool:
    """One name on two entries is one student if they are two lessons, or two plain versions."""
    if a.stem != b.stem and len({re.sub(names.DUPLICATE, "", each.stem) for each in (a, b)}) == 1:
        return True
    versions = names.without_version(a.stem) == names.without_version(b.stem)
    return bool(a.lessons & b.lessons) and not (versions and a.where.parent == b.where.parent)


def _join_parts(students: list[Student], layout: str | None) -> None:
    """Like names, each with lessons that the others lack, may be parts of one student's work.

    `José` and `Jose` are like, and so are `ada_paths` and `ada_ghosts`, `eve4` and `eve6`, and one
    name with two of Moodle's numbers, which change with each assignment. A file `ada-2` beside
    `ada` may be a copy, whatever its lesson.
    """
    alike, numbered = defaultdict(list), set()
    for student in students:
        name, file = student.name, student.files[0]
        keys = {name} if student.platform else {names.roughly(names.without_numbers(name))}
        if not student.platform and file.where.name == str(file.name) and name in file.where.name:
            numbered |= keys if re.search(r"[-_ ]\d\d?$", name) else set()
            keys |= {word for word in names.words(name) if word[2:]}
        for key in keys:
            if not re.fullmatch(names.ROLE, key.lower()) and student.platform.lower() != layout:
                alike[key].append(student)
    for key, group in sorted(alike.items()):
        group = [student for student in group if student in students]
        lessons = [lesson for student in group for lesson in student.lessons]
        is_apart = all(each.lessons for each in group) and len(lessons) == len(set(lessons))
        for part in group[1:] if is_apart or key in numbered else []:
            _settle([group[0].files[0], part.files[0]], layout)
            group[0].files += part.files
            group[0].ids += part.ids
            students.remove(part)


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
        student.called = student.name
        if counts[student.name] > 1:
            student.name += f" ({next(iter(student.ids), student.files[0].where)})"
    named = [(s, set(names.words(s.name)), names.roughly(names.words(s.name))) for s in students]
    for (a, these, one), (b, those, other) in combinations(named, 2):
        if these and those and (these <= those or those <= these or one == other):
            b.remarks.append(f"not counted as {a.name}")
