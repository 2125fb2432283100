"""The recipes of docs/marking.md, as they stand there, with the real nbgrader and Otter."""

import csv
import json
import os
import re
import shutil
from importlib.util import find_spec

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_raw_cell

from chase.course import lesson_files
from tests.helpers import CHECKOUT
from tests.recipes.shell import bash, needs_bash

pytestmark = [pytest.mark.slow, needs_bash]
PAGE = (CHECKOUT / "docs" / "marking.md").read_text(encoding="utf-8")
FIND = "def find_cells(rows, symbol):\n    places = [(x, y) for y, row in enumerate(rows) "
FIND += "for x in range(len(row))]\n    return [{} for x, y in places if rows[y][x] == symbol]"
ENDS = "def dead_ends(maze):\n    return {{c for c in maze.floor if len(maze.exits(c)) {}}}"
# It knows the handed-out cases by heart, so only the hidden test can fail it.
BY_HEART = """\
from chase.course import check
seen = []
check("our_dead_ends", lambda maze: seen.append(maze) or [], show=False)
def dead_ends(maze):
    return [c for c in maze.floor if len(maze.exits(c)) == 1 and maze in seen]"""
ANSWERS = {
    "right": [FIND.format("(x, y)"), ENDS.format("== 1")],
    "wrong": [FIND.format("(y, x)"), ENDS.format("in (1, 2)")],
    "by_heart": [FIND.format("(x, y)"), BY_HEART],
    "untouched": [],
}
MARKS = {"right": 2, "wrong": 0, "by_heart": 1, "untouched": 0}
DIAGNOSES = ["with the column first", "Two ways out make a corridor"]


def need(module):
    if not find_spec(module):
        required = os.environ.get("CHASE_REQUIRE_GRADERS") == "1"
        (pytest.fail if required else pytest.skip)(f'needs {module}: pip install -e ".[graders]"')


def blocks(heading):
    section = PAGE.partition(f"# {heading}\n")[2].partition("\n##")[0]
    linked = re.findall(r"\]\((examples/\w+\.txt)\)", section)
    cells = [(CHECKOUT / "docs" / name).read_text(encoding="utf-8") for name in linked]
    return cells + re.findall(r"^```\w+\n(.*?)^```$", section, re.M | re.S)


def cells_in(block):
    _, *parts = re.split(r"^# %% (.*)\n", block, flags=re.M)
    return [(kind, source.strip()) for kind, source in zip(parts[::2], parts[1::2], strict=True)]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    bash(next(block for block in blocks("A term") if block.startswith("chase new")), folder)
    return folder


def begin(request, tmp_path):
    return shutil.copytree(request.getfixturevalue("exported"), tmp_path / "course")


def hand_in(released, place):
    """Each student's copy of the released folder, which must give nothing away."""
    files = [path for path in released.rglob("*") if path.is_file()]
    assert sorted(path.name for path in files) == ["ghosts.ipynb", "ours.py"]
    for path in files:
        assert not re.search(r"4711|neighbors\(cell\)\) == 1|private/", path.read_text("utf-8"))
    for student, answers in ANSWERS.items():
        file = shutil.copytree(released, place(student)) / "ghosts.ipynb"
        notebook = lesson_files.read(file)
        blanks = [cell for cell in notebook.cells if cell.source.startswith("def ")]
        for cell, answer in zip(blanks, answers, strict=bool(answers)):
            cell.source = answer
        nbformat.write(notebook, file)


def test_nbgrader_goes_from_a_notebook_to_marks_and_feedback(request, tmp_path):
    need("nbgrader")
    course, (source, release, mark) = begin(request, tmp_path), blocks("nbgrader")
    notebook = new_notebook(metadata=lesson_files.METADATA)
    for number, (kind, text) in enumerate(cells_in(source.replace("/srv/course", str(course)))):
        is_answer, is_test = kind == "Autograded answer", kind == "Autograder tests"
        role = {"solution": is_answer, "grade": is_test, "locked": not is_answer, "task": False}
        role |= {"grade_id": f"cell-{number}", "schema_version": 3}
        role |= {"points": 1} if is_test else {}
        notebook.cells.append(new_code_cell(text, metadata={"nbgrader": role}))
    (course / "source" / "ps1").mkdir(parents=True)
    nbformat.write(notebook, course / "source" / "ps1" / "ghosts.ipynb")

    bash(release, course)
    hand_in(course / "release" / "ps1", lambda student: course / "submitted" / student / "ps1")
    bash(mark, course)
    rows = csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())
    assert {row["student_id"]: float(row["score"]) for row in rows} == MARKS
    by_heart = (course / "feedback" / "by_heart" / "ps1" / "ghosts.html").read_text("utf-8")
    assert by_heart.count("✓ Passed.") == 3 and "For this maze. You gave" in by_heart
    feedback = (course / "feedback" / "wrong" / "ps1" / "ghosts.html").read_text("utf-8")
    assert all(words in feedback for words in [*DIAGNOSES, "image/png"])


def test_otter_goes_from_a_notebook_to_marks_and_reasons(request, tmp_path):
    need("otter")
    course, (source, release, mark) = begin(request, tmp_path), blocks("Otter")
    kinds = {"Raw": new_raw_cell, "Code": new_code_cell}
    cells = [kinds[kind](text) for kind, text in cells_in(source)]
    nbformat.write(
        new_notebook(cells=cells, metadata=lesson_files.METADATA), course / "ghosts.ipynb"
    )
    bash("cp handout/ours.py . && jupyter execute --inplace ghosts.ipynb", course)

    bash(release, course)
    hand_in(course / "dist" / "student", lambda student: course / "submitted" / student)
    bash(mark, course)
    reports = {
        student: json.loads((course / "submitted" / student / "results.json").read_bytes())["tests"]
        for student in ANSWERS
    }
    marks = {name: sum(test.get("score", 0) for test in tests) for name, tests in reports.items()}
    assert marks == MARKS
    assert all(words in str(reports["wrong"]) for words in DIAGNOSES)
    assert re.search("Test case passed.*Test case failed", reports["by_heart"][-1]["output"], re.S)
