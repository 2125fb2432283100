"""`--roster`: who is in the class, and which columns an import needs to know them by."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook import identifiers, tables
from chase_classroom.marking.gradebook.tables import plain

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
_WORKSHEET_OWN = {"grade", "maximum grade", "last modified grade"}  # its upload asks for these
_MARKS = r"(?i).*(\((real|percentage|letter|feedback)\)|\[total pts.*)|last downloaded .*|total\b.*"


@dataclass(eq=False)
class Person:
    cells: list[str]  # under the roster's headings
    names: list[str]  # the given name and then the family name, or else the whole name
    ids: list[str] = field(default_factory=list)  # numbers, logins and addresses
    number: str = ""  # the platform's own
    rows: list[list[str]] = field(default_factory=list)  # in full, with any marks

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
    remarks: list[str] = field(default_factory=list)  # on what was decided in reading it


def read(path: Path) -> Roster:
    return of(read_table(path), path)


def read_table(path: Path) -> tables.Table:
    return tables.read(path, _role, "Name, First name and Last name, ID, Username or Email")


def of(table: tables.Table, path: Path) -> Roster:
    headings = [plain(heading) for heading in table.headings]
    roles = _roles(table)
    platform = _platform(headings)
    kept = [n for n, heading in enumerate(table.headings) if _is_carried(heading, platform)]
    if platform == CANVAS:  # which reads its columns by their places
        kept = [headings.index(heading) for heading in _CANVAS_OWN if heading in headings]
    telling = kept + [n for n, role in enumerate(roles) if role and n not in kept]
    numbered = {CANVAS: "id", WORKSHEET: "identifier"}.get(platform)
    names = [_names([(roles[n], row[n]) for n in telling]) for row in table.rows]
    columns = [n for n in telling if roles[n] == "id"]
    found, remarks = identifiers.read(table, columns, [" ".join(each) for each in names], path)
    people: dict[object, Person] = {}
    for row, name, own in zip(table.rows, names, found, strict=True):
        ids = list(own.values())
        number = re.findall(r"\d+|$", own.get(headings.index(numbered), ""))[0] if numbered else ""
        person = Person([row[n] for n in kept], name, ids, number)
        if (
            (ids or plain(person.name) not in _SUMS)
            and not is_possible(row)
            and not (platform == CANVAS and _is_test(person))
        ):
            key = (*name, *ids) if ids else person  # one who is in two sections is there twice
            people.setdefault(key, person).rows.append(row)
    if not people:
        raise MarkingError(f"{path} lists no students")
    students = list(people.values())
    remarks += _repeats(students, path)
    ours = [(n, each) for each in table.headings if (n := lesson_in(each)) is not None]
    lessons = dict(ours) if platform == CANVAS else {}
    remarks += [
        f"In {path}, `{each}` and `{lessons[n]}` are both lesson {n:02}. Its points go to the last."
        for n, each in ours
        if lessons.get(n, each) != each
    ]
    return Roster([table.headings[n] for n in kept], students, platform, lessons, remarks)


def lesson_in(heading: str) -> int | None:
    """The lesson of one of our columns, to which Canvas may have added its own number."""
    match = re.fullmatch(r"(?i)lesson +(\d+)( \(\d+\))?", heading)
    return int(match[1]) if match else None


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


def _repeats(people: Sequence[Person], path: Path) -> list[str]:
    remarks = [
        f"In {path}, {count} students are called {name}, and have no ID to tell them apart. "
        "Give each one."
        for name, count in Counter(person.name for person in people if not person.ids).items()
        if count > 1
    ]
    if twice := "; ".join(str(person) for person in people if len(person.rows) > 1):
        remarks.append(f"In {path}, rows with the same name and ID count as one student: {twice}")
    return remarks


def _role(heading: str) -> str:
    word = plain(heading).replace(" ", "")
    return next((role for role in _ROLES if re.fullmatch(_ROLES[role], word)), "")


def _platform(headings: list[str]) -> str:
    if {"id", "section"} <= set(headings) and {"student", "sis login id"} & set(headings):
        return CANVAS
    return WORKSHEET if {"identifier", "grade", "maximum grade"} <= set(headings) else ""


def _is_carried(heading: str, platform: str) -> bool:
    """Other marks are left behind, or else an import would write old ones over new ones."""
    if platform == WORKSHEET:
        return bool(_role(heading)) or plain(heading) in _WORKSHEET_OWN
    return lesson_in(heading) is None and not re.fullmatch(_MARKS, heading)


def _is_test(person: Person) -> bool:
    """Canvas makes one up for its Student View. In any language, its login is 40 digits of hex."""
    is_made_up = any(re.fullmatch(r"[0-9a-f]{40}", id) for id in person.ids)
    return is_made_up or plain(person.name) == "test student"
