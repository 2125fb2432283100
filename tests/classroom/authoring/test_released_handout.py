"""What `chase export` of release e7d1405 handed out still checks answers, and is still marked."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from chase.course import check, hint, load_exercises
from chase.course.checks.catalog import find
from chase.course.checks.source import build
from chase_classroom.cli import main
from tests.classroom.marking.handed_in import hand_in
from tests.helpers import CHECKOUT

SAMPLE = CHECKOUT / "tests/samples/e7d1405/own_lesson"
# Each answer, an edit that makes it wrong, and the name of that mistake if the file knows it.
ANSWERS = {
    "clamp": ("def clamp(ns):\n    return [min(n, 10) for n in ns]", "10", "99", "no limit"),
    "lamp": (
        "class Lamp:\n    def size(self, watts, sizes):\n        return sizes(1 + (watts > 59))",
        *("59", "60", "strict"),
    ),
    "count": ("count = 7000 + 319", "319", "320", "one more"),
    "password": ("password = 'Open Secret'", "Open", "Shut", None),
    "test_abs": ("def test_abs(f):\n    assert f(-3) == 3 == f(3)", "f(-3) == ", "", "one side"),
    "whole_rules": (
        "from chase import CLASSIC\nwhole_rules = CLASSIC.but(lives=8)",
        "8",
        "9",
        None,
    ),
    "our_dead_ends": (
        "def dead_ends(m):\n    return [c for c in m.floor if len(m.exits(c)) == 1]",
        *("== 1", "<= 1", "walled in"),
    ),
}


@pytest.mark.parametrize("id", ANSWERS)
def test_each_kind_of_answer_is_checked_by_the_handed_out_file(id):
    assert load_exercises(shutil.copy(SAMPLE / "handed_out.py.txt", "ours.py")) == [*ANSWERS]
    exercise, (right, old, new, mistake) = find(id), ANSWERS[id]
    assert check(id, exercise.untouched()).status == "waiting"
    for seed in (0, 2):
        assert check(id, build(right, exercise.name), seed=seed)
    wrong = check(id, build(right.replace(old, new), exercise.name))
    assert wrong.status == "failed" and mistake in (None, wrong.mistake)
    assert id != "our_dead_ends" or wrong.picture and "exactly one" in hint(id, 2)


@pytest.mark.slow
def test_the_handout_is_marked_with_the_instructors_file_of_that_time():
    for student in ("right", "wrong"):
        notebook = json.loads((SAMPLE / "handed_out.ipynb.txt").read_bytes())
        for cell in notebook["cells"]:
            for tag in cell["metadata"].get("tags", []):
                right, old, new, _ = ANSWERS[tag.removeprefix("exercise:")]
                cell["source"] = right if student == "right" else right.replace(old, new)
        theirs = (SAMPLE / "handed_out.py.txt").read_bytes()
        hand_in(Path("class", student), {"lesson.ipynb": json.dumps(notebook), "ours.py": theirs})
    hand_in(Path("private"), {"ours.py": (SAMPLE / "instructors.py.txt").read_bytes()})
    assert main(["grade", "class", "--exercises", "private/ours.py", "--seed", "5"]) == 0
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = {(row["student"], row["exercise"], row["passed"]) for row in csv.DictReader(file)}
    assert rows == {
        (who, id, mark) for who, mark in (("right", "1"), ("wrong", "0")) for id in ANSWERS
    }
