"""Whose row in this gradebook each row of an earlier one is."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from chase_classroom.marking.gradebook.earlier import Earlier
from chase_classroom.marking.gradebook.matching import name_forms
from chase_classroom.marking.gradebook.roster import Person


def successors(earlier: Earlier, people: Sequence[Person]) -> dict[Person, Person]:
    """Who each earlier student is now. A name or a section may have changed, or else an address."""
    spelt = {person: spellings(person) for person in people}
    claims = defaultdict(list)
    for old in earlier.points:
        ids, names = _ids(old), spellings(old)
        same = [person for person in people if person.cells == old.cells]
        same = same or [person for person in people if ids & _ids(person)]
        if not same:
            same = [p for p in people if names & spelt[p] and not (ids and _ids(p))]
        if len(same) > 1:  # as where one student's SIS number is another's Canvas number
            same = [person for person in same if person.name == old.name and ids <= _ids(person)]
        if len(same) == 1:
            claims[same[0]].append(old)
    found: dict[Person, Person] = {}
    for new, rows in claims.items():
        exact = [old for old in rows if old.cells == new.cells]
        if len(rows) == 1 or _are_one_student(rows, earlier):
            found |= dict.fromkeys(rows, new)
        elif len(exact) == 1:
            found[exact[0]] = new
    return found


def spellings(person: Person) -> set[str]:
    """A name without its letter case, spacing and separators. Its accents stay."""
    names = [person.name, *person.cells] if len(person.cells) == 1 else [person.name]
    return {_letters(name) or name for name in names if name}


def near_names(people: Sequence[Person]) -> list[list[Person]]:
    """Those whose names differ at most in accents and in the order of their words."""
    holders = defaultdict(list)
    for person in people:
        for form in name_forms(person.names):
            holders[form].append(person)
    return [list(group) for group in dict.fromkeys(map(tuple, holders.values())) if len(group) > 1]


def _are_one_student(rows: Sequence[Person], earlier: Earlier) -> bool:
    """Rows of one name are two students if it is spelt alike, or if both earned in one lesson."""
    earned = Counter(n for row in rows for n, points in earlier.points[row].items() if points)
    is_respelt = len({row.name for row in rows}) == len(rows) and not any(row.ids for row in rows)
    return is_respelt and max(earned.values(), default=0) < 2


def _letters(name: str) -> str:
    text = unicodedata.normalize("NFC", name.casefold())
    return "".join(each for each in text if unicodedata.category(each)[0] in "LMN")


def _ids(person: Person) -> set[str]:
    return {id.casefold().lstrip("0") for id in person.ids}
