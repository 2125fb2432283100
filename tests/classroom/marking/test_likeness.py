"""Which answers the summary calls alike."""

import re
from pathlib import Path

import pytest

from chase import bundle
from chase.course.checks.catalog import all_exercises, find
from chase.course.checks.result import Result
from chase_classroom.cli import main
from chase_classroom.marking import classroom
from chase_classroom.marking.download.roll import take_roll
from chase_classroom.marking.gradebook.likeness import find_alike
from tests.classroom.marking.handed_in import Work, hand_in

OWN = """
def is_open(maze, cell):
    return cell not in maze.walls

def outline(maze):
    sides = []
    for x, y in sorted(maze.walls):
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if is_open(maze, (x + dx, y + dy)):
                sides.append(((x, y), (dx, dy)))
    return sides
"""
DISGUISED = '''
def outline(m: "Maze") -> list:
    """All my own work."""
    out: list = []  # the result
    for col, row in sorted(m.walls):
        for a, b in [(0, 1), (1, 0),
                     (0, -1), (-1, 0)]:
            if free(m, (col + a, row + b)): out.append(((col, row), (a, b)))
    return out

def free(grid, place):
    return (place not in grid.walls)
'''


def alike(tmp_path, files, lesson=1):
    roll = take_roll(hand_in(tmp_path / "class", files), tmp_path)
    found = find_alike(roll.students, [each for each in all_exercises() if each.lesson == lesson])
    return {(each.exercise.id, *each.students): each.is_model for each in found}


def answering(id, source):
    return Work(solved=False).answer(id, source)


def test_other_names_comments_and_layout_hide_nothing_but_other_code_is_not_alike(tmp_path):
    sources = {"ada": OWN, "bob": DISGUISED, "cy": OWN.replace("x + dx", "x - dx")}
    sources |= {"dee": OWN.replace("cell not in maze.walls", "cell in maze.floor")}
    files = {f"{name}.ipynb": answering("outline", code) for name, code in sources.items()}
    assert alike(tmp_path, files) == {("outline", "ada", "bob"): False}


def test_one_student_is_enough_for_the_model_answer(tmp_path):
    renamed = re.sub(r"\btext\b", "words", find("parse_maze").solution) + "\n# mine"
    files = {"ada.ipynb": answering("parse_maze", renamed), "bob.ipynb": Work(solved=False)}
    assert alike(tmp_path, files) == {("parse_maze", "ada"): True}


@pytest.mark.parametrize(
    ("lesson", "solved"),
    [(0, True), (10, True), (4, False)],
)
def test_short_answers_small_mends_and_starters_mean_nothing(tmp_path, lesson, solved):
    name = next(bundle.NOTEBOOKS.glob(f"{lesson:02}_*.ipynb")).name
    files = {f"{student}.ipynb": Work(solved, name) for student in ("ada", "bob")}
    assert alike(tmp_path, files, lesson) == {}


def test_a_student_is_not_like_herself_nor_a_group_like_its_members(tmp_path):
    work = answering("outline", OWN)
    assert alike(tmp_path / "a", {"ada/a.ipynb": work, "ada/a-Copy1.ipynb": work}) == {}
    group = "submission_1:\n  :submitters:\n  - :name: Ada\n  - :name: Bob\n"
    files = {"submission_metadata.yml": group, "submission_1/a.ipynb": work}
    assert alike(tmp_path / "b", files) == {}


def test_the_note_is_in_the_summary_alone(tmp_path, monkeypatch):
    async def mark(paper, settings, nursery):
        paper.results = {"outline": Result("outline", "passed", "Right.")}

    monkeypatch.setattr(classroom, "_mark", mark)
    files = {f"class/{name}.ipynb": answering("outline", OWN) for name in ("ada", "bob")}
    monkeypatch.chdir(hand_in(tmp_path, files))
    assert main(["grade", "class"]) == 0
    assert "<td>each other</td><td>ada; bob" in Path("marks-summary.html").read_text("utf-8")
    assert "bob" not in Path("marks-feedback/ada.html").read_text("utf-8")
    assert Path("marks-gradebook.csv").read_text("utf-8").endswith("ada,1,1\nbob,1,1\n")
