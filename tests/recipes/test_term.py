"""The term of docs/marking.md, command by command, with a small class on Canvas."""

import csv
import re
import shlex
from pathlib import Path
from random import Random

import nbformat
import pytest

from chase.course import lesson_files
from chase.course.checks import catalog
from chase.course.checks.checking import verdict
from chase_classroom.cli import main
from tests.classroom.marking.handed_in import zipped
from tests.helpers import CHECKOUT

pytestmark = pytest.mark.slow
PAGE = (CHECKOUT / "docs" / "marking.md").read_text("utf-8").partition("## Who is who")[0]
ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lesson 02 (88)
    Points Possible,,,,,70.00
"King, Ada",4,0011,aking,A,
"Li, Wei",5,0012,wli,A,
"Li, Wei",6,0013,wli2,A,
"Müller, Zoë",7,0014,zm,A,
"""
ENDS = "def dead_ends(maze):\n    return {c for c in maze.floor if len(maze.exits(c)) == 1}"


def answered(path, answers):
    notebook = lesson_files.read(Path(path))
    for id, source in answers.items():
        lesson_files.tagged(notebook, "exercise")[id].source = source
    return nbformat.writes(notebook)


def folder(*ids):
    """All that was handed out, zipped, with these exercises solved."""
    files = {p.as_posix(): p.read_bytes() for p in Path("lesson2").rglob("*") if p.is_file()}
    (name,) = (name for name in files if name.startswith("lesson2/02_"))
    return zipped(files | {name: answered(name, {id: catalog.find(id).solution for id in ids})})


def by_heart():
    """An answer that passes in the notebook: a table of the results that were handed out."""
    exercise = catalog.read_exercises(Path("handout/ours.py").resolve())["our_dead_ends"]
    pairs = zip(exercise.cases(Random(0)), exercise.right_results(0), strict=True)
    table = {str(case.maze): [*map(tuple, cells)] for case, cells in pairs}
    assert verdict(exercise, lambda maze: table.get(str(maze), []))
    return f"def dead_ends(maze):\n    return {table}.get(str(maze), [])"


def test_every_student_ends_with_the_points_that_they_earned(tmp_path, monkeypatch, capsys):
    blocks = iter(re.findall(r"^```sh\n(.*?)^```$", PAGE, re.M | re.S))

    def follow(download="", files=None):
        if download:
            Path(download).write_bytes(zipped(files))
        for line in next(blocks).replace("\\\n", "").splitlines():
            assert main(shlex.split(line)[1:]) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalog, "_loaded", {})
    Path("class.csv").write_text(ROSTER, "utf-8-sig", newline="\r\n")
    follow()
    ids = [each.id for each in catalog.all_exercises() if each.lesson == 2 and not each.optional]
    assert len(ids) == 5

    said = follow(
        "week1.zip",
        {"kingada_4_17_lesson2.zip": folder(*ids), "liwei_6_18_work.zip": folder("pick_turn")},
    )
    assert "7 for lesson 02 (scaled to 70)" in said and "Not marked" not in said
    assert "Handed in nothing: Wei Li (5); Zoë Müller (7)" in said

    follow()
    assert "== 1" not in Path("handout/ours.py").read_text("utf-8")
    answers = {"müllerzoë_7_21_lesson.ipynb": ENDS, "liwei_6_22_lesson.ipynb": by_heart()}
    follow(
        "week2.zip",
        {n: answered("handout/lesson.ipynb", {"our_dead_ends": a}) for n, a in answers.items()},
    )

    late = {"liwei_LATE_5_30_late.zip": folder("advance"), "kingada_LATE_4_31_oops.zip": folder()}
    assert "Lesson 02 of Wei Li (5) was 0, and is now 30" in follow("late.zip", late)
    assert next(blocks, None) is None

    rows = list(csv.reader(Path("final-gradebook.csv").read_text("utf-8-sig").splitlines()))
    assert [[row[2], *row[5:]] for row in rows] == [
        ["SIS User ID", "Lesson 02 (88)", "Lesson 20", "Total (Final Points)"],
        ["", "70", "10", "(read only)"],
        ["0011", "70", "0", "70"],
        ["0012", "30", "0", "30"],
        ["0013", "10", "0", "10"],
        ["0014", "0", "10", "10"],
    ]
