"""The page "A term", command by command, with a class of thirty on Canvas."""

import csv
import re
from random import Random

import nbformat
import pytest

from chase.course import lesson_files
from chase.course.checks.catalog import read_exercises
from chase.course.checks.checking import verdict
from chase_classroom.cli import main
from tests.classroom.marking.handed_in import IDS, Work, mistaken, zipped
from tests.helpers import CHECKOUT
from tests.recipes.shell import bash, needs_bash

pytestmark = [pytest.mark.slow, needs_bash]
PAGE = (CHECKOUT / "docs" / "term.md").read_text("utf-8")
CLASS = range(30)
ABSENT, ONLY_A_PDF, LATE = 7, 11, 4
ENDS = "def dead_ends(maze):\n    return {{c for c in maze.floor if len(maze.exits(c)) {}}}"
LENT = 'dead_ends = yours_or_model("our_dead_ends", None)'


def name_of(student):
    """Two students have each name."""
    lasts, firsts = ["King", "Li", "Müller", "Okafor", "Silva"], ["Ada", "Wei", "Zoë"]
    return f"{lasts[student % 5]}, {firsts[student % 3]}"


def download(path, works):
    files = {}
    for student, work in works.items():
        start = re.sub("[^a-z]", "", name_of(student).lower()) + f"_{4700 + student}_9{student:04}"
        files[f"{start}_work.{'pdf' if isinstance(work, bytes) else 'ipynb'}"] = work
    path.write_bytes(zipped(files))


def lesson_one(student):
    """The first `student % 6` exercises are right. One who has none tries a wrong answer."""
    work, right = Work(solved=False), Work()
    for id in IDS[: student % 6]:
        work.answer(id, right.cells[right.place(f"exercise:{id}")]["source"])
    return (
        work
        if student % 6
        else work.answer("find_cells", mistaken("find_cells", "x and y swapped"))
    )


def by_heart(folder):
    """An answer that passes in the notebook: a table of the results that were handed out."""
    exercise = read_exercises(folder / "handout" / "ours.py")["our_dead_ends"]
    pairs = zip(exercise.cases(Random(0)), exercise.right_results(0), strict=True)
    table = {str(case.maze): [*map(tuple, cells)] for case, cells in pairs}
    assert verdict(exercise, lambda maze: table.get(str(maze), []))
    return f"def dead_ends(maze):\n    return {table}.get(str(maze), [])"


def assignment(folder, answer):
    notebook = lesson_files.read(folder / "handout" / "lesson.ipynb")
    lesson_files.tagged(notebook, "exercise")["our_dead_ends"].source = answer
    return nbformat.writes(notebook)


def test_every_student_ends_with_the_points_that_they_earned(tmp_path):
    blocks = iter(re.findall(r"^```sh\n(.*?)^```$", PAGE, re.M | re.S))

    def follow():
        return bash(next(blocks), tmp_path)

    rows = [f'"{name_of(s)}",{4700 + s},00{100 + s},user{s},A' for s in CLASS]
    lines = ["Student,ID,SIS User ID,SIS Login ID,Section", "    Points Possible,,,,", *rows]
    (tmp_path / "class.csv").write_text("\n".join(lines), "utf-8-sig", newline="\r\n")
    assert "our_dead_ends: proved" in follow()

    present = [student for student in CLASS if student != ABSENT]
    first = {s: Work(s % 4 > 0, "00_start_here.ipynb") for s in present}
    download(tmp_path / "week1.zip", first | {ONLY_A_PDF: b"%PDF-1.4"})
    assert "Matched 29 of 30" in follow()
    assert "Handed in nothing: Wei Müller (4707)" in follow()

    download(tmp_path / "week2.zip", {s: lesson_one(s) for s in present if s != LATE})
    follow()

    assert main(["export", str(tmp_path / "chase-course"), "--lesson", "00"]) == 0
    assert "01_maze_parsing.ipynb: new" in follow()

    follow()
    assert "== 1" not in (tmp_path / "handout" / "ours.py").read_text("utf-8")
    right, also_right, wrong = map(ENDS.format, ["== 1", "in [1]", "<= 1"])
    answers = [right, wrong, by_heart(tmp_path), LENT, also_right]
    download(tmp_path / "week3.zip", {s: assignment(tmp_path, answers[s % 5]) for s in CLASS})
    follow()
    assert len(list((tmp_path / "week3-feedback").iterdir())) == 30

    download(tmp_path / "late.zip", {LATE: lesson_one(LATE)})
    assert "Lesson 01 of Wei Silva (4704) was 0, and is now 4" in follow()
    assert next(blocks, None) is None

    with (tmp_path / "final-gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        headings, possible, *marks = csv.reader(file)
    assert headings[5:] == ["Lesson 00", "Lesson 01", "Lesson 20", "Total (Final Points)"]
    assert possible[5:8] == ["1", "5", "10"]
    for student, row in zip(CLASS, marks, strict=True):
        earned = [
            int(student % 4 > 0 and student not in (ABSENT, ONLY_A_PDF)),
            0 if student == ABSENT else student % 6,
            10 if student % 5 in (0, 4) else 0,
        ]
        assert row[:3] == [name_of(student), str(4700 + student), f"00{100 + student}"]
        assert row[5:] == [*map(str, earned), str(sum(earned))]
