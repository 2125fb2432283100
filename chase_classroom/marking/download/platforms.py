"""Whose file is this? Read the names that learning platforms give to a download."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

import yaml

from chase_classroom.marking.download import names
from chase_classroom.marking.download.handins import Entry, File, MarkingError

GRADESCOPE_LIST = "submission_metadata.yml"
_AGAIN = re.compile(r"-[1-9]\d?(?=\.\w+$)")  # what Canvas adds to a name that it has had before
_PATTERNS = [
    # Ada King_4711_assignsubmission_file_NAME. A group has the group's name and number, or none.
    (
        "Moodle",
        r"(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?P<name>.*)",
    ),
    # Week 1_aking_attempt_2025-01-31-09-15-00_NAME
    (
        "Blackboard",
        r"(?P<student>.+)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_?(?P<name>[^.].*)|\..*)?",
    ),
    # LATE_anon_x7Kq2_90210_NAME, where the case of a letter counts
    (
        "Canvas",
        r"(?P<late>(?i:late)_)?(?P<student>anon_(?!LATE)[^\W_]+)_"
        r"(?:(?P<upload>\d+)_|(?=text|link))(?P<name>.+)",
    ),
    # kingada_LATE_4711_90210_NAME, or kingada_4711_text.html for what was typed into a form
    (
        "Canvas",
        r"(?P<student>.*?)(?:^|_)(?P<late>(?i:late)_)?(?P<id>[1-9]\d*)_"
        r"(?:(?P<upload>[1-9]\d*)_|(?=(?:text|link)\.html))(?P<name>.+)",
    ),
    # 4711-90210 - Ada King - Jan 31, 2025 915 AM - NAME
    ("Brightspace", r"(?P<id>\d+)-\d+ - (?P<student>.+?) - .*?\d{4}.*?(?: - (?P<name>.+))?"),
    ("Gradescope", r"(?P<student>submission_\d+)"),
]


class Origin(NamedTuple):
    platform: str
    student: str
    id: str = ""  # tells two students of one name apart
    attempt: int = 0
    name: str = ""  # what the student called the file
    late: bool = False
    upload: int = 0  # Canvas numbers all files as they come in


def origin(entry: Entry) -> Origin | None:
    """What an entry's name says, if it has the form that a platform gives."""
    for platform, pattern in _PATTERNS:
        if match := re.fullmatch(pattern, entry.name):
            parts = match.groupdict(default="")
            id, name = parts.get("id", ""), parts.get("name", "")
            attempt = int(parts.get("attempt", "0").replace("-", ""))
            late, upload = bool(parts.get("late")), int(parts.get("upload") or 0)
            if 0 < upload < 100 and not names.person(parts["student"]):  # lab_1_2_ada
                return None
            return Origin(platform, parts["student"] or id, id, attempt, name, late, upload)
    return None


def origins(
    entries: Sequence[Entry], layout: str | None, on_canvas: Collection[str]
) -> dict[Entry, list[Origin]]:
    """Who handed in each entry that a platform has named. A group has several origins."""
    found = {entry: each for entry in entries if (each := origin(entry))}
    if layout != "canvas":
        for entry in _not_from_canvas(found, on_canvas, refuse=layout is None):
            del found[entry]
    found |= _canvas_attempts(found)
    heads = [each.student for each in found.values() if each.platform == "Blackboard"]
    submitters = _submitters(entries)
    for entry, each in found.items():
        if each.platform == "Blackboard":
            found[entry] = each._replace(student=_user_name(each.student, heads))
    return {entry: submitters.get(entry.name) or [each] for entry, each in found.items()}


def _canvas_attempts(found: dict[Entry, Origin]) -> dict[Entry, Origin]:
    """`a-1` after `a` begins a new attempt. Alone, `lesson-1` may be the student's own name."""
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    attempts: Counter[tuple[str, str]] = Counter()
    numbered = {}
    for entry, each in sorted(found.items(), key=lambda it: (it[1].upload, len(it[1].name))):
        if each.platform == "Canvas":
            who, first = (each.student, each.id), _AGAIN.sub("", each.name)
            attempts[who] += first != each.name and first in seen[who]
            seen[who] |= {each.name, first}
            numbered[entry] = each._replace(attempt=attempts[who])
    return numbered


def _not_from_canvas(
    found: dict[Entry, Origin], known: Collection[str], refuse: bool
) -> list[Entry]:
    """Any name with two numbers has Canvas's form, as `bio_310_8800123_lab.ipynb` has.

    So it is Canvas's word that two unlike notebooks are one student's only if the roster has that
    student's number, or if most of the download is plainly one student to a number.
    """
    holders = defaultdict(list)
    for entry, each in found.items():
        if each.platform == "Canvas" and each.id:
            holders[each.student, each.id].append(entry)
    doubts = {}
    for who, own in holders.items():
        work = [
            (f, f"{found[e].name}{str(f.where)[len(str(e.where)) :]}")
            for e in own
            for f in e.notebooks
        ]
        for (a, one), (b, other) in combinations(work if who[1] not in known else [], 2):
            if one == other and a.where.parent == b.where.parent:  # Canvas would have renamed one
                doubts[who] = a, b, True
            elif (a.lessons & b.lessons or len(holders) == 1) and _unlike(a, one, b, other):
                doubts.setdefault(who, (a, b, False))
    is_usual = 2 * sum(len(holders[who]) for who in doubts) > sum(map(len, holders.values()))
    others = []
    for who, (a, b, is_twice) in doubts.items():
        if (is_usual or is_twice) and refuse:
            raise MarkingError(
                f"did Canvas name {a.where} and {b.where}? If so, add --layout canvas; "
                "if each is another student's, add --layout separate"
            )
        others += holders[who] * (is_usual or is_twice)
    return others


def _unlike(a: File, one: str, b: File, other: str) -> bool:
    """Are these one lesson, and no copies? Or two lessons, under what may be two people's names?"""
    one, other = _AGAIN.sub("", one), _AGAIN.sub("", other)
    if a.lessons & b.lessons:
        return names.original(one) != names.original(other)
    people = {names.person(names.stem(n), f.lessons).lower() for f, n in [(a, one), (b, other)]}
    return len(people - {""}) == 2


def _user_name(head: str, heads: list[str]) -> str:
    """Task and user may both hold underscores, but others in the class share the task."""
    parts = head.split("_")
    count = 1
    while count < len(parts) - 1 and re.fullmatch(r"\d{0,2}", names.person(parts[count])):
        count += 1
    same_task = {other for other in heads if other.split("_")[:count] == parts[:count]}
    while count < len(parts) - 1 and len(same_task) > 1:
        if any(other.split("_")[count:-1][:1] != [parts[count]] for other in same_task):
            break
        count += 1
    return "_".join(parts[count:]) or head


def _submitters(entries: Sequence[Entry]) -> dict[str, list[Origin]]:
    """Gradescope numbers its folders, and says in one file whose they are."""
    found = {}
    for entry in (entry for entry in entries if entry.name == GRADESCOPE_LIST):
        try:
            listed = yaml.load(entry.files[0].path.read_bytes(), yaml.BaseLoader) or {}
            for folder, about in listed.items():
                found[folder] = [
                    Origin(
                        "Gradescope", one[":name"], one.get(":email") or one.get(":sid") or folder
                    )
                    for one in about.get(":submitters") or []
                ]
        except (yaml.YAMLError, AttributeError, KeyError, TypeError):
            raise MarkingError(
                f"{entry.where} is damaged; export again, or remove it to mark by folder number"
            ) from None
    return found
