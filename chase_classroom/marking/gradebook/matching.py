"""Which student of the class list made each hand-in? What is not sure is left to the instructor."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import combinations

from chase_classroom.marking.download.handins import MarkingError, Student
from chase_classroom.marking.gradebook.roster import Person, Roster
from chase_classroom.marking.gradebook.tables import plain

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@dataclass
class Matches:
    """Hand-ins go by their names in `marks.csv`."""

    roster: Roster
    sure: dict[Person, list[str]] = field(default_factory=dict)
    doubts: dict[str, list[Person]] = field(default_factory=dict)
    strangers: list[str] = field(default_factory=list)

    @property
    def in_doubt(self) -> set[Person]:
        return {person for people in self.doubts.values() for person in people}

    @property
    def absent(self) -> list[Person]:
        accounted = self.in_doubt | self.sure.keys()
        return [person for person in self.roster.people if person not in accounted]

    def lines(self, done: Collection[Person] = ()) -> Iterator[str]:
        """What the instructor has to know before importing. `done` have earlier points."""
        yield from self.roster.remarks
        if absent := [person for person in self.absent if person not in done]:
            yield f"Handed in nothing: {'; '.join(map(str, absent))}"
        if self.strangers:
            yield f"Match nobody on the roster, and are in no row: {'; '.join(self.strangers)}"
        for name, people in self.doubts.items():
            whose = " or ".join(map(str, people))
            yield f"In doubt, and in no row: {name} may be {whose}"
        if self.strangers or self.doubts:
            yield 'Say whose one is with --match "HAND-IN=ID", or "HAND-IN=" for nobody\'s.'


def match(students: Sequence[Student], roster: Roster, told: Sequence[str] = ()) -> Matches:
    """`told` has the instructor's own `HAND-IN=ID`, which settle a doubt."""
    index, found = _Index(roster), Matches(roster)
    settled = dict(_told(word, students, index) for word in told)
    spelt = {_spelling(student.called or student.name) for student in students}
    claims = defaultdict(list)
    for student in students:
        if student.name in settled:
            people, is_sure = settled[student.name], True
        else:
            people, is_sure = index.whose(student, spelt)
        if not people:
            found.strangers.append(student.name)
        elif is_sure and len(people) == 1:
            claims[people[0]].append(student)
        else:
            found.doubts[student.name] = people
    for person, own in claims.items():
        # Two weeks may be named in two ways, but one lesson twice may be two students.
        if any(_lessons(a) & _lessons(b) for a, b in combinations(own, 2)):
            found.doubts |= {each.name: [person] for each in own if each.name not in settled}
        if names := [each.name for each in own if each.name not in found.doubts]:
            found.sure[person] = names
    return found


class _Index:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.by_name: dict[str, list[Person]] = defaultdict(list)
        self.by_id: dict[str, list[Person]] = defaultdict(list)
        self.words = {person: set(plain(person.name).split()) for person in roster.people}
        for person in roster.people:
            for form in name_forms(person.names):
                self.by_name[form].append(person)
            for form in {_id(part) for id in person.ids for part in (id, id.partition("@")[0])}:
                self.by_id[form].append(person)

    def named(self, name: str) -> list[Person]:
        return _each_once([p for form in name_forms([name]) for p in self.by_name.get(form, [])])

    def identified(self, id: str) -> list[Person]:
        """A spreadsheet drops the zeros from `007`, so they only serve to tell two apart."""
        people = self.by_id.get(_id(id), [])
        return [person for person in people if id in person.ids] or people

    def whose(self, student: Student, spelt: set[str]) -> tuple[list[Person], bool]:
        """Who may have handed this in, and whether that is more than a likeness."""
        called = student.called or student.name
        named = self.named(called)
        if student.platform == self.roster.platform and student.ids:
            if numbered := [p for p in self.roster.people if p.number in student.ids]:
                return numbered, True
            if student.platform == "Canvas":  # its number is for life, so this is somebody else
                return named, False
        # Any other platform's number may be on the list by chance, so it needs the name too.
        numbered = [person for id in student.ids for person in self.identified(id)]
        if both := [p for p in numbered if p in named or student.platform == "Gradescope"]:
            return _each_once(both), True

        words = set(plain(called).split())
        if identified := self.identified(called):
            # `ada` is one student's login, but may be what another calls herself.
            rivals = [person for person, own in self.words.items() if words <= own]
            typed = [] if student.platform else rivals + named
            return _each_once(identified + typed), True
        for token in re.findall(r"[^\W_]*\d\d\d[^\W_]*", called):  # as in `0012345 Ada`
            if identified := self.identified(token):
                rest = called.replace(token, " ")
                rest_words = set(plain(rest).split())
                agreed = [
                    p for p in identified if p in self.named(rest) or rest_words <= self.words[p]
                ]
                return agreed or _each_once(identified + self.named(rest)), bool(agreed)
        if len(named) > 1 and all(_spelling(person.name) in spelt for person in named):
            # `Zoe Li` and `Zoë Li` have each handed in, under just that name.
            named = [p for p in named if _spelling(p.name) == _spelling(called)] or named
        return (named, True) if named else (_each_once(numbered + self.similar(called)), False)

    def similar(self, name: str) -> list[Person]:
        """Those whose name has a part more or less, or is a slip of the finger away."""
        words = {word for word in plain(name).split() if not word.isdigit()}
        people = [
            p for p, own in self.words.items() if own and words and (words <= own or own <= words)
        ]
        for form in get_close_matches(plain(name).replace(" ", ""), self.by_name, 3, 0.82):
            people += self.by_name[form]
        return _each_once(people)


def _told(word: str, students: Sequence[Student], index: _Index) -> tuple[str, list[Person]]:
    name, equals, id = (part.strip() for part in word.rpartition("="))
    if not equals:
        raise MarkingError(f"--match takes HAND-IN=ID, and not {word!r}")
    names = [each.name for each in students if each.name == name]
    names = names or [each.name for each in students if plain(each.name) == plain(name)]
    if len(names) != 1:
        raise MarkingError(f"--match: no hand-in is called {name!r}; --list shows their names")
    holders = [person for person in index.roster.people if id in person.cells]
    people = (index.identified(id) or index.named(id) or holders) if id else []
    if id and len(people) != 1:
        problem = f"could be {' or '.join(map(str, people))}" if people else "is not on the roster"
        raise MarkingError(f"--match: {id!r} {problem}")
    return names[0], people


def name_forms(names: Sequence[str]) -> list[str]:
    """A name in either order, with its words apart or run together, and `ü` as `u` or `ue`."""
    forms = []
    for parts in (names, [_spelling(part).translate(_SPELT_OUT) for part in names]):
        words = plain(" ".join(parts)).split()
        forms.append(" ".join(sorted(words)))
        forms += ["".join(words), "".join(plain(" ".join(parts[::-1])).split())]
        forms += ["".join(words[-1:] + words[:-1])] * (len(parts) == 1)
    return [form for form in dict.fromkeys(forms) if form]


def _spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("_", " ").split())


def _id(text: str) -> str:
    return re.sub(r"^#?0*(?=\d+$)|^#", "", _spelling(text))


def _lessons(student: Student) -> set[int]:
    return {lesson for file in student.notebooks for lesson in file.lessons}


def _each_once(people: list[Person]) -> list[Person]:
    return list(dict.fromkeys(people))
