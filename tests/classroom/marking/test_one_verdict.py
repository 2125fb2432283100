"""The marker says what the notebook says, and says it again for the same seed."""

import csv
from contextlib import chdir
from random import Random

import pytest

from chase import bundle
from chase.course.checks.catalog import find
from chase_classroom.cli import main
from tests.classroom.marking.handed_in import LESSON, Work, hand_in

pytestmark = pytest.mark.slow

TOSSES = """
import random
import numpy
tosses = random.random(), random.Random().random(), numpy.random.rand()
def outline(maze):
    raise ValueError((tosses, random.random()))
"""
OPENS = "from_my_lesson('outline')"


def using_find():
    """A right `parse_maze` that calls the lesson's `find`, as the lesson suggests."""
    model = find("parse_maze").solution
    source = model.replace("    return Maze(", "    assert find(['.#'], '#')\n    return Maze(")
    assert source != model
    return Work().answer("parse_maze", source)


def graded(folder, files, *options):
    with chdir(folder):
        hand_in(folder / "class", files)
        main(["grade", "class", "--seed", "7", *options])
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return {
        student: {r["exercise"]: r["reason"] for r in own if r["passed"] != "1"}
        for student in {row["student"] for row in rows}
        if (own := [row for row in rows if row["student"] == student])
    }


@pytest.fixture(scope="module")
def lost(tmp_path_factory):
    cells = find("find_cells")
    head = "def find_cells(rows, symbol):\n    "
    # It passes with the notebook's seed, and on no other generated case.
    seen = [case.rows for case in cells.cases(Random(0))]
    lucky = f"{cells.solution.replace('def find_cells', 'def right')}\n{head}"
    lucky += f"return right(rows, symbol) if rows in {seen!r} else []"
    generous = f"{cells.solution}\nfind_cells.is_mine = True"
    works = {
        "unsolved": using_find().answer("find_cells", cells.starter_cell),
        "broken": using_find().answer("find_cells", head + "return [)"),
        "deadly": using_find().answer("find_cells", head + "import os; os._exit(1)"),
        "lucky": using_find().answer("find_cells", lucky),
        "own": Work()
        .answer("find_cells", generous)
        .answer("parse_maze", "assert find.is_mine\n" + find("parse_maze").solution),
        "borrower": Work()
        .before("outline", "from chase.course import yours_or_model")
        .answer("outline", "lent = yours_or_model('outline', None)\noutline = lambda m: lent(m)")
        .answer("new_tunnel", "tunnel_text = yours_or_model('new_tunnel', None)"),
        "opener": Work().answer(
            "outline", "from chase.course import from_my_lesson\noutline = " + OPENS
        ),
        "heads": Work().answer("outline", TOSSES),
        "tails": Work().answer("outline", TOSSES),
    }
    files = {f"{name}/{LESSON}": work for name, work in works.items()}
    return graded(tmp_path_factory.mktemp("verdict"), files)


@pytest.mark.parametrize("student", ["unsolved", "broken", "deadly", "lucky"])
def test_one_unsolved_exercise_costs_one_mark(lost, student):
    assert list(lost[student]) == ["find_cells"]


def test_an_answer_that_passes_is_the_one_that_is_lent(lost):
    assert lost["own"] == {}


def test_a_lent_model_earns_nothing_for_its_own_exercise(lost):
    assert list(lost["borrower"]) == ["outline", "new_tunnel"]
    assert list(lost["opener"]) == ["outline"]


def test_one_seed_gives_one_fall_of_the_dice(lost):
    assert "ValueError: ((0." in lost["heads"]["outline"] and lost["heads"] == lost["tails"]


@pytest.mark.sweep
def test_each_lessons_model_answers_earn_full_marks_when_typed_in(tmp_path):
    files = {f"ada/{path.name}": Work(lesson=path.name) for path in bundle.lessons()}
    assert graded(tmp_path, files) == {"ada": {}}
