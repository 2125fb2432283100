"""The primer: each part stands by itself, and the lessons' links lead to one."""

import re

import pytest

from chase import bundle
from chase.course import lesson_files
from chase.course.checks.catalog import all_exercises, bundled_ids, find

PRIMER = lesson_files.read(bundle.PRIMER)
PARTS = {}
for cell in lesson_files.solved(PRIMER).cells:
    if heading := re.match("## (.*)", cell.source):
        PARTS[heading[1].replace(" ", "-")] = part = []
    elif cell.cell_type == "code":
        part.append(cell.source)


@pytest.mark.parametrize("name", [name for name in PARTS if name != "Glossary"])
def test_a_part_runs_by_itself_and_ends_on_an_exercise_that_can_be_passed(name):
    *cells, checking = PARTS[name]
    names = {"__name__": __name__}
    for source in cells:
        exec(source, names)
    assert eval(checking, names).passed


def test_it_has_the_exercises_that_no_lesson_has_with_their_starters():
    cells = lesson_files.tagged(PRIMER, "exercise")
    assert set(cells) == set(bundled_ids()) - {exercise.id for exercise in all_exercises()}
    assert all(cell.source == find(id).starter_cell for id, cell in cells.items())


def test_every_link_to_a_part_finds_it():
    prose = "".join(c.source for path in bundle.lessons() for c in lesson_files.read(path).cells)
    assert set(re.findall(r"\(#([^)]*)\)", PRIMER.cells[0].source)) == set(PARTS)
    assert set(re.findall(r"python_primer\.ipynb#([^)]*)\)", prose)) <= set(PARTS)
