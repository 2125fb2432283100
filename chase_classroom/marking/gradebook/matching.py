"""Whose row each hand-in and each earlier row goes to. What is not sure becomes a question."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import combinations

from chase_classroom.marking.download.handins import MarkingError, Student
from chase_classroom.marking.download.names import forms, plain, words
from chase_classroom.marking.download.roll import Roll
from chase_classroom.marking.gradebook.earlier import Earlier
from chase_classroom.marking.gradebook.roster import (
    CANVAS,
    WORKSHEET,
    Person,
    Roster,
    numbers_participants,
)
from chase_classroom.marking.listing import is_shut

Told = dict[str, list[str]]
"""`--match`: for the name of a hand-in or an earlier row, whose it is. It may be nobody's."""


@dataclass
class Matches:
    roster: Roster
    hand_ins: dict[Person, list[str]] = field(default_factory=dict)  # by their names in marks.csv
    rows: dict[Person, Person] = field(default_factory=dict)  # who each earlier row is now
    notes: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)  # nothing is marked while one is open


def match(
    roll: Roll, roster: Roster | None, weeks: Sequence[Earlier], given: Sequence[str]
) -> Matches:
    """With no roster, each hand-in and each earlier row is a student."""
    names = [each.name for each in roll.students] + [old.name for w in weeks for old in w.points]
    told = _told(given, list(dict.fromkeys(names)))
    found = _listed(roll.students, roster, told) if roster else _unlisted(roll.students, told)
    people = found.roster.people
    for week in weeks:
        lost = _follow(week, found, told)
        if roster:
            _leave_out(lost, week, found, told)
        else:
            found.rows |= {old: old for old in lost}
            people += lost
    if not roster and len(people) > len(found.hand_ins):  # one of whom may go by a new name now
        new = [own[0] for p, own in found.hand_ins.items() if p not in found.rows.values()]
        found.questions += [
            f"{name} is in no added gradebook. Add --match {_typed(name, 'NAME')} with their name "
            f"there, or --match {_typed(name, name)} if they are new."
            for name in new
            if name not in told
        ]
    unread = [f for one in roll.students if not one.lessons for f in one.files] + roll.strays
    found.questions += [
        f"{file.where} may hold work, and cannot be opened. Unpack it yourself, or remove it."
        for file in filter(is_shut, unread)
    ]
    return found


def _told(given: Sequence[str], known: Sequence[str]) -> Told:
    told: Told = {}
    for word in given:
        name, equals, id = (part.strip() for part in word.rpartition("="))
        if not equals:
            raise MarkingError(f"--match takes HAND-IN=ID, and not {word!r}")
        names = [name] if name in known else [each for each in known if plain(each) == plain(name)]
        if len(names) != 1:
            raise MarkingError(f"--match: no hand-in is called {name!r}; --list shows their names")
        if bool(told.setdefault(names[0], [id] * bool(id))) != bool(id):
            raise MarkingError(f"--match gives {name!r} to somebody, and to nobody")
        told[names[0]] = list(dict.fromkeys(filter(None, [*told[names[0]], id])))
    return told


def _typed(name: str, whose: str) -> str:
    """A value for `--match` that is safe to paste into any shell, whatever a file is called."""
    return '"' + re.sub(r'[$`"\\!%]|^-', " ", f"{name}={whose}") + '"'


def _unlisted(students: Sequence[Student], told: Told) -> Matches:
    by_name = defaultdict(list)
    for student in students:
        for name in told.get(student.name, [student.name]):
            by_name[name].append(student.name)
    hand_ins = {Person([name], [name]): own for name, own in by_name.items()}
    doubts = [each.doubt for each in students if each.doubt and each.name not in told]
    return Matches(Roster(["Student"], list(hand_ins)), hand_ins, questions=doubts)


def _listed(students: Sequence[Student], roster: Roster, told: Told) -> Matches:
    numbers = [id for each in students if each.platform == WORKSHEET for id in each.ids]
    if roster.platform != WORKSHEET and numbers_participants(roster, numbers):
        problem = "the roster is Moodle's worksheet, but its grade and maximum cannot be found"
        raise MarkingError(f"{problem}; download it again, and leave its columns as they are")
    index, found = _Index(roster), Matches(roster)
    claims = defaultdict(list)
    for student in students:
        name = student.name
        if name in told:
            people, is_sure = _each_once(map(index.one, told[name])), True
        elif people := index.group(student):
            is_sure = True
        else:
            people, is_sure = index.whose(student)
            is_sure = is_sure and len(people) == 1
        for person in people * is_sure:
            claims[person].append(student)
        if not is_sure:
            whose = (
                f"may be {' or '.join(map(str, people))}"
                if people
                else "matches nobody on the roster"
            )
            question = (
                f"{name} {whose}. Add --match {_typed(name, 'ID')}, once for each member if it is "
                f"a group's, or --match {_typed(name, '')} if it is nobody's."
            )
            found.questions.append(student.doubt or question)
    for person, own in claims.items():
        found.hand_ins[person] = [each.name for each in own]
        # Two weeks may be named in two ways, but one lesson twice may be two students.
        found.questions += [
            f"{a.name} and {b.name} both match {person}, with the same lesson. Say whose each is: "
            f"--match {_typed(a.name, 'ID')} {_typed(b.name, 'ID')}."
            for a, b in combinations(own, 2)
            if a.lessons & b.lessons and not (a.name in told and b.name in told)
        ]
    found.notes.append(f"Matched {len(claims)} of {len(roster.people)} on the roster.")
    found.notes += filter(None, [roster.remark])
    return found


def _follow(week: Earlier, found: Matches, told: Told) -> list[Person]:
    """Find who each earlier row is now, and return the rows that are nobody's."""
    people, roster = found.roster.people, found.roster
    ids = {p: _lasting_ids(p, roster) for p in people}
    claims = defaultdict(list)
    for old in week.points:
        own = _lasting_ids(old, week.roster)
        same = [p for p in people if p.cells == old.cells or (old.ids and p.ids == old.ids)]
        same = same or [p for p in people if own & ids[p]]
        same = same or [p for p in people if _letters(p) & _letters(old) and not (own and ids[p])]
        if len(same) > 1:  # as where one student's SIS number is another's Canvas number
            same = [p for p in same if p.name == old.name and own <= ids[p]]
        if len(same) == 1:
            claims[same[0]].append(old)
    for person, rows in claims.items():  # two rows of one file are two students
        rows = [old for old in rows if len(rows) == 1 or old.cells == person.cells]
        found.rows |= dict.fromkeys(rows * (len(rows) == 1), person)
    for old in week.points:
        if old not in found.rows and told.get(old.name):
            found.rows[old] = _Index(roster).one(told[old.name][0])
    return [old for old in week.points if old not in found.rows]


def _leave_out(lost: Sequence[Person], week: Earlier, found: Matches, told: Told) -> None:
    """Who is not on the roster has left, unless somebody who seems to be new may be them."""
    followed = {found.rows.get(old) for old in week.points}
    new = [person for person in found.roster.people if person not in followed]
    for old in lost:
        is_known = _lasting_ids(old, week.roster)
        rivals = [
            p for p in new if p.name == old.name or not (is_known and _lasting_ids(p, found.roster))
        ]
        if rivals and old.name not in told and any(week.points[old].values()):
            found.questions.append(
                f"{old} has points in {week.path}, and is not surely on the roster. Add --match "
                f"{_typed(old.name, 'ID')}, or --match {_typed(old.name, '')} if they have left."
            )
    if lost:
        problem = "but not on the roster, so their points are left out"
        found.notes.append(f"In {week.path}, {problem}: {'; '.join(map(str, lost))}")


class _Index:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.by_name: dict[str, list[Person]] = defaultdict(list)
        self.by_id: dict[str, list[Person]] = defaultdict(list)
        self.words = {person: set(plain(person.name).split()) for person in roster.people}
        for person in roster.people:
            for form in forms(person.names):
                self.by_name[form].append(person)
            for form in {_id(part) for id in person.ids for part in (id, id.partition("@")[0])}:
                self.by_id[form].append(person)

    def named(self, name: str) -> list[Person]:
        return _each_once(p for form in sorted(forms([name])) for p in self.by_name.get(form, []))

    def identified(self, id: str) -> list[Person]:
        """A spreadsheet drops the zeros from `007`, so they only serve to tell two apart."""
        people = self.by_id.get(_id(id), [])
        return [person for person in people if id in person.ids] or people

    def one(self, id: str) -> Person:
        """The student whom the instructor means."""
        holders = [person for person in self.roster.people if id in person.cells]
        people = self.identified(id) or self.named(id) or holders
        if len(people) != 1:
            problem = (
                f"could be {' or '.join(map(str, people))}" if people else "is not on the roster"
            )
            raise MarkingError(f"--match: {id!r} {problem}")
        return people[0]

    def group(self, student: Student) -> list[Person]:
        """Canvas and Moodle name a group's one hand-in after the group."""
        name = "".join(words(student.called))
        if student.platform not in (CANVAS, WORKSHEET) or self.named(name):
            return []
        return [p for p in self.roster.people if name in ["".join(words(g)) for g in p.groups]]

    def whose(self, student: Student) -> tuple[list[Person], bool]:
        """Who may have handed this in, and whether that is more than a likeness."""
        called = student.called
        named = self.named(called)
        if student.platform == self.roster.platform and student.ids:
            # A group has a number too: on Canvas one member's, and on Moodle its own.
            numbered = [p for p in self.roster.people if p.number in student.ids]
            if agreed := [p for p in numbered if p in named or _bears(p, called)]:
                return agreed, True
            if student.platform == CANVAS:  # its number is for life, so a namesake is somebody else
                return numbered or named, False
        # Any other platform's number may be on the list by chance, so it needs the name too.
        numbered = [person for id in student.ids for person in self.identified(id)]
        if both := [p for p in numbered if p in named or student.platform == "Gradescope"]:
            return _each_once(both), True

        if identified := self.identified(called):
            # `ada` is one student's login, but may be what another calls herself.
            typed = [] if student.platform else self.sharing(called, all) + named
            return _each_once(identified + typed), True
        for token in re.findall(r"[^\W_]*\d\d\d[^\W_]*", called):  # as in `0012345 Ada`
            if identified := self.identified(token):
                rest = called.replace(token, " ")
                fitting = self.named(rest) + self.sharing(rest, all)
                if len(token) > 4 and not self.named(rest) + self.sharing(rest, any):
                    fitting = identified  # as in `bio_310_0012345`
                agreed = [person for person in identified if person in fitting]
                return agreed or _each_once(identified + self.named(rest)), bool(agreed)
        return (named, True) if named else (_each_once(numbered + self.similar(called)), False)

    def sharing(self, name: str, how: Callable[[Iterable[bool]], bool]) -> list[Person]:
        """Those who have all of these words in their name, or any."""
        parts = plain(name).split()
        return [p for p, own in self.words.items() if how(part in own for part in parts)]

    def similar(self, name: str) -> list[Person]:
        """Those whose name has a part more or less, or is a slip of the finger away."""
        close = get_close_matches(plain(name).replace(" ", ""), self.by_name, 3, 0.82)
        within = [p for p, own in self.words.items() if set() < own <= set(plain(name).split())]
        return self.sharing(name, all) + within + [p for form in close for p in self.by_name[form]]


def _bears(person: Person, called: str) -> bool:
    """Is this their name in some order? In blind marking, Moodle calls everybody `Participant`."""
    names = [person.name, *(id.removesuffix(person.number) for id in person.ids)]
    letters = [sorted(plain(name).replace(" ", "")) for name in names]
    is_within = set() < set(plain(person.name).split()) <= set(plain(called).split())
    return is_within or called.isdigit() or sorted(plain(called).replace(" ", "")) in letters


def _lasting_ids(person: Person, roster: Roster) -> set[str]:
    """A worksheet's own number is for one assignment."""
    passing = rf"\D+{person.number}" if roster.platform == WORKSHEET else ""
    return {_id(id) for id in person.ids if not re.fullmatch(passing, id)}


def _letters(person: Person) -> set[str]:
    """A name without its letter case, spacing and separators. Its accents stay."""
    names = [person.name, *person.cells] if len(person.cells) == 1 else [person.name]
    return {"".join(words(name)) or name for name in names if name}


def _id(text: str) -> str:
    return re.sub(r"^#?0*(?=\d+$)|^#", "", " ".join(text.casefold().replace("_", " ").split()))


def _each_once(people: Iterable[Person]) -> list[Person]:
    return list(dict.fromkeys(people))
