"""Refreshing gives each sitting an opening cell, and writes what can be known of it."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from chase_classroom.editions.openings import COMMENT, lacking, write_openings
from chase_classroom.editions.sittings import sittings

pytest.importorskip("ruff", reason="it tidies the imports, and comes with the `dev` extra")


def heading(text):
    return new_markdown_cell(text, metadata={"tags": ["sitting"]})


@pytest.mark.slow
def test_a_sitting_gets_the_imports_and_answers_that_it_mentions_and_is_told_of_the_rest():
    cells = [
        heading("## Sitting 1: Aim"),
        new_code_cell("import math\nfrom chase import Maze, World\nfrom chase.course import check"),
        new_code_cell("class Ambush: ...\nmaze = Maze.load('pocket')"),
        new_code_cell("Pinky = check('ambush', Ambush).or_model()"),
        heading("## Sitting 2: Play\n\nYou may want `math.dist`."),
        new_code_cell("World(maze), Pinky()"),
    ]
    write_openings(lesson := new_notebook(cells=cells))
    first, second = sittings(lesson)
    assert "World" not in first.opening.source
    assert second.opening.source.splitlines() == [
        COMMENT,
        "import math",
        "",
        "from chase import World",
        "from chase.course import from_my_lesson, hint, solution",
        "",
        'Pinky = from_my_lesson("ambush")',
    ]
    assert (lacking(first), lacking(second)) == ([], ["maze"])
