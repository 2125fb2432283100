"""`--roster`: who is in the class, and which columns an import needs to know them by."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.download.names import plain
from chase_classroom.marking.gradebook import tables

CANVAS, WORKSHEET = "Canvas", "Moodle"  # the lists that hold the number in a hand-in's name
POSSIBLE = "Points Possible"

# Headings, as `plain` leaves them and with no spaces.
_ROLES = {
    "first": r"(student|preferred)?(first|given|fore)names?|first|vorname|prenom|nombre|voornaam",
    "last": r"(student)?(last|family|sur)names?|last|nachname|nomdefamille|apellidos?|achternaam",
    "name": r"(student|full|display|sortable)?s?name|students?|pupil|participant|learner|nom|naam"
    r"|vollstandigername|nomcomplet|nombrecompleto",
    "id": r"(student|sis|user|sisuser|sislogin|login|integration|orgdefined|canvas|net|campus"
    r"|university|candidate|registration|s|u)?(id|idnumber|number|no|nr)|identifier|login"
    r"|user(name)?|e?mail(address|adresse)?|(student|school)email|matrikel(nummer|nr)|idnummer"
    r"|anmeldename|adressedecourriel|numerodidentification|direcciondecorreo|numerodeid",
}
_CANVAS_OWN = ["student", "lastname", "firstname", "id", "sis user id", "sis login id"]
_CANVAS_OWN += ["integration id", "root account", "section"]
_SUMS = {"", "total", "totals", "sum", "average", "mean", "median", "overall average"}
_PLACEHOLDER = r"0*|x+|n ?a|k ?a|nan|nil|none|null|tb[acd]|unknown|pending|missing|no id|ref|value"
_ROUNDED = r"(?i)\d([.,]\d+)?e\+\d+"  # as Excel saves a number of twelve digits or more
_GROUP = r"group|team|gruppe|groupe|grupo|groep"
_CHANGED = r"-|.*\d[:.h]\d\d.*\d{4}.*|.*\d{4}.*\d[:.h]\d\d.*"  # when, in Moodle's worksheet
_PARTICIPANT = r"(\D{3,})(\d+)"
_MARKS = r"(?i).*(\((real|percentage|letter|feedback)\)|\[total pts.*)|last downloaded .*|total\b.*"


@dataclass(eq=False)
class Person:
    cells: list[str]  # under the roster's headings
    names: list[str]  # the given name and then the family name, or else the whole name
    ids: list[str] = field(default_factory=list)  # numbers, logins and addresses
    number: str = ""  # the platform's own
    rows: list[list[str]] = field(default_factory=list)  # in full, with any marks
    groups: list[str] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)  # what Canvas has now, by lesson

    @property
    def name(self) -> str:
        return " ".join(self.names)

    def __str__(self) -> str:
        return (
            f"{self.name} ({self.ids[0]})" if self.name and self.ids else self.name or self.ids[0]
        )


@dataclass(frozen=True)
class Roster:
    headings: list[str]
    people: list[Person]
    platform: str = ""
    lessons: dict[int, str] = field(default_factory=dict)  # its own headings, as `Lesson 01 (88)`
    remark: str = ""
    maxima: dict[int, float | None] = field(default_factory=dict)  # of Canvas's assignments
    grade: int = 0  # the place of a worksheet's grade among the headings
    maximum: float = 0  # of that grade; 0 if this is no worksheet


def read(path: Path) -> Roster:
    return of(read_table(path), path)


def read_table(path: Path) -> tables.Table:
    return tables.read(path, _role)


def of(table: tables.Table, path: Path) -> Roster:
    headings, roles = [plain(heading) for heading in table.headings], _roles(table)
    grouping = [n for n, heading in enumerate(headings) if re.fullmatch(_GROUP, heading)]
    platform, numbered, grade = "", -1, (0, 0.0)
    # Other marks are left behind, or else an import would write old ones over new ones.
    kept = [n for n, heading in enumerate(table.headings) if not _holds_marks(heading)]
    if {"id", "section"} <= set(headings) and {"student", "sis login id"} & set(headings):
        platform, numbered = CANVAS, headings.index("id")
        kept = [headings.index(heading) for heading in _CANVAS_OWN if heading in headings]
    elif own := _worksheet_columns(table):
        platform, numbered = WORKSHEET, _participants(table)
        roles[numbered] = "id"
        if own[0] > 2 and not roles[1] and "name" not in roles and 1 not in grouping:
            roles[1] = "name"
        grouping = grouping or [n for n in range(2, own[0]) if not roles[n] and n not in own]
        kept = sorted({*own, *(n for n, role in enumerate(roles) if role)})
        grade = kept.index(own[0]), _maximum(table, own[1], path)
    if not any(roles):
        wanted = "Name, First name and Last name, ID, Username or Email"
        raise MarkingError(f"{path} needs a row of headings, with {wanted}")
    places = lesson_columns(table, path) if platform == CANVAS else {}
    telling = [n for n in dict.fromkeys([*kept, *range(len(roles))]) if roles[n]]
    names = [_names([(roles[n], row[n]) for n in telling]) for row in table.rows]
    columns = {n: _identifiers(table, n, names) for n in telling if roles[n] == "id"}
    people: dict[object, Person] = {}
    maxima = {}
    for row, name in zip(table.rows, names, strict=True):
        ids = {n: known[row[n]] for n, known in columns.items() if row[n] in known}
        number = re.findall(r"\d+|$", ids.get(numbered, ""))[0]
        person = Person([row[n] for n in kept], name, list(ids.values()), number)
        person.groups = [row[n] for n in grouping if row[n]]
        person.marks = {lesson: row[n] for lesson, n in places.items()}
        if is_possible(row):
            maxima = {lesson: tables.number(cell) for lesson, cell in person.marks.items()}
        elif (ids or plain(person.name) not in _SUMS) and not (
            platform == CANVAS and _is_test(person)
        ):
            key = (*name, *person.ids) if ids else person  # one in two sections is there twice
            people.setdefault(key, person).rows.append(row)
    if not people:
        raise MarkingError(f"{path} lists no students")
    remark = ""
    for row, name in zip(table.rows, names, strict=True):
        for cell in (row[n] for n in columns if re.fullmatch(_ROUNDED, row[n])):
            remark = f"{path} has IDs that a spreadsheet program has rounded, such as {cell}. "
            remark += "They identify nobody, here or in an import, so export the list again."
            if not name and not any(row[n] in known for n, known in columns.items()):
                raise MarkingError(remark)
    lessons = {lesson: table.headings[n] for lesson, n in places.items()}
    carried = [table.headings[n] for n in kept]
    return Roster(carried, list(people.values()), platform, lessons, remark, maxima, *grade)


def _identifiers(table: tables.Table, column: int, names: Sequence[list[str]]) -> dict[str, str]:
    """The cells of a column that tell one student from another, each with the ID that it holds."""
    cells = [row[column] for row in table.rows]
    if plain(table.headings[column]) in ("no", "nr", "number") and cells[:1] == ["1"]:
        return {}  # it only counts the rows
    holders = defaultdict(set)
    for cell, name in zip(cells, names, strict=True):
        if not re.fullmatch(_PLACEHOLDER, plain(cell)) and not re.fullmatch(_ROUNDED, cell):
            holders[cell].add(plain(" ".join(name)))
    return {cell: cell.removesuffix(".0") for cell in holders if len(holders[cell]) == 1}


def _participants(table: tables.Table) -> int:
    """The column in which a worksheet numbers its students, as `Participant 51`."""
    for n, heading in enumerate(table.headings):
        cells = [re.fullmatch(_PARTICIPANT, row[n]) for row in table.rows if row[n]]
        words = {cell[1] if cell else "" for cell in cells}
        if plain(heading) == "identifier" or len(words) == 1 and all(words):
            return n
    return 0


def _worksheet_columns(table: tables.Table) -> list[int]:
    """The grade, its maximum and the times of change, if this is Moodle's grading worksheet.

    Moodle translates the headings, and then the cells tell: the maximum is the same for each
    participant. The grade is the column that `Last modified (grade)` names or, in a language where
    that names none, the one before the maximum.
    """
    headings = [plain(heading) for heading in table.headings]
    if {"identifier", "grade"} <= set(headings) and {"maximum grade", "scale"} & set(headings):
        wanted = ["grade", "maximum grade", "scale", "last modified grade"]
        return [headings.index(heading) for heading in wanted if heading in headings]
    numbered = _participants(table)
    rows = [row for row in table.rows if re.fullmatch(_PARTICIPANT, row[numbered])]
    columns = [set(column) for column in zip(*rows, strict=True)]
    times = [n for n, c in enumerate(columns) if all(re.fullmatch(_CHANGED, cell) for cell in c)]
    maxima = [
        n
        for n, (cell, *others) in enumerate(columns)
        if not others and (tables.number(cell) or "\n" in cell and len(rows) > 1)
    ]
    for time in times:
        inside = plain("".join(re.findall(r"[(（](.*)[)）]", table.headings[time])))
        if inside and inside in headings:
            grade = headings.index(inside)
            beside = [n for n in maxima if n != grade]
            if len(beside) == 1 or grade + 1 in beside:
                return [grade, grade + 1 if grade + 1 in beside else beside[0], time]
    for n in reversed(maxima if numbered == 0 else []):
        is_graded = all(tables.number(each) is not None for each in columns[n - 1] - {""})
        if 3 <= n < max(times, default=0) and (is_graded or "\n" in min(columns[n])):
            return [n - 1, n, *(each for each in times if each > n)]
    return []


def numbers_participants(roster: Roster, numbers: Sequence[str]) -> bool:
    """Does it hold each of these numbers from a Moodle download? Only the worksheet does."""
    cells = (cell for person in roster.people for cell in person.rows[0])
    held = {found[2] for cell in cells if (found := re.fullmatch(_PARTICIPANT, cell))}
    return bool(numbers) and held.issuperset(numbers)


def _maximum(table: tables.Table, column: int, path: Path) -> float:
    found = {tables.number(row[column]) for row in table.rows} - {None, 0}
    if not found:
        problem = "has no maximum grade; if it is graded on a scale, set the assignment to points"
        raise MarkingError(f"{path} {problem}")
    return min(filter(None, found))  # a row of totals has a larger one


def lesson_in(heading: str) -> int | None:
    """Canvas adds its own number to a column of ours, and Moodle `Assignment:` and `(Real)`."""
    match = re.fullmatch(r"(?i)(?:.*: *(?=.*real))?lesson +(\d+)( ?[(（](\d+|real)[)）])?", heading)
    return int(match[1]) if match else None


def lesson_columns(table: tables.Table, path: Path) -> dict[int, int]:
    columns: dict[int, int] = {}
    for n, heading in enumerate(table.headings):
        if (lesson := lesson_in(heading)) is not None and columns.setdefault(lesson, n) != n:
            both = f"{table.headings[columns[lesson]]} and {heading}"
            advice = "delete one, or give it a number of its own"
            raise MarkingError(f"{path} has two columns for one lesson, {both}; {advice}")
    return columns


def is_possible(row: Sequence[str]) -> bool:
    return plain(POSSIBLE) in map(plain, row)


def identifies(heading: str) -> bool:
    return bool(_role(heading))


def _roles(table: tables.Table) -> list[str]:
    """Beside half a name, `Name` is the other half, as in `Vorname;Name` and `Name,Surname`."""
    roles = [_role(heading) for heading in table.headings]
    halves = {"first", "last"}.intersection(roles)
    if len(halves) == 1 and "name" in roles:
        half = roles.index(min(halves))
        bare = [n for n, each in enumerate(table.headings) if plain(each) in ("name", "nom")]
        other = bare[0] if bare else roles.index("name")
        words = [[set(plain(row[n]).split()) for n in (half, other)] for row in table.rows]
        is_whole = [part < whole for part, whole in words if part]  # as `King` and `Ada King`
        if sum(is_whole) < len(is_whole) / 2:
            roles[other] = "first" if "last" in halves else "last"
    return roles


def _names(cells: Sequence[tuple[str, str]]) -> list[str]:
    """A student's name, from the role and the text of each of their cells."""
    under = {role: cell for role, cell in reversed(cells) if cell}
    names = [under[role] for role in ("first", "last") if role in under]
    if len(names) < 2 and "name" in under:
        return [part.strip() for part in under["name"].split(",", 1)[::-1]]
    return names


def _role(heading: str) -> str:
    word = plain(heading).replace(" ", "")
    return next((role for role in _ROLES if re.fullmatch(_ROLES[role], word)), "")


def _holds_marks(heading: str) -> bool:
    return lesson_in(heading) is not None or bool(re.fullmatch(_MARKS, heading))


def _is_test(person: Person) -> bool:
    """Canvas makes one up for its Student View. In any language, its login is 40 digits of hex."""
    is_made_up = any(re.fullmatch(r"[0-9a-f]{40}", id) for id in person.ids)
    return is_made_up or plain(person.name) == "test student"
