"""A student's code goes from an earlier lesson to a later one, and from there to a module."""

import runpy
import sys
from types import ModuleType

import pytest

from chase import bundle
from chase.course import lesson_files, load_exercises
from chase.course.checks import catalog
from chase.course.publishing import from_my_lesson, save_module

MINE = """\
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}

def next_cell(cell, direction):
    return (cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1])
"""
CELLS = [
    "from chase.course.publishing import from_my_lesson\nstep = from_my_lesson('next_cell')",
    "def north():\n    return step((1, 1), 'up')",
]


@pytest.fixture(autouse=True)
def in_a_course_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def save_answer(folder, source):
    lesson = lesson_files.read(bundle.lessons()[0])
    lesson_files.tagged(lesson, "exercise")["next_cell"].source = source
    lesson_files.write(lesson, folder / bundle.lessons()[0].name)


@pytest.mark.parametrize("source", [MINE.replace("-1", "1"), "def next_cell(:", "1 / 0", None])
def test_an_earlier_answer_that_is_wrong_or_missing_is_made_up_for(tmp_path, capsys, source):
    if source:
        save_answer(tmp_path, source)
    assert from_my_lesson("next_cell") is catalog.find("next_cell").model
    assert "Using our" in capsys.readouterr().out


def test_a_passing_one_goes_into_the_module_which_is_replaced_only_until_edited(
    tmp_path, monkeypatch
):
    save_answer(tmp_path, MINE)
    notebook = ModuleType("__main__")
    notebook._ih = CELLS
    monkeypatch.setitem(sys.modules, "__main__", notebook)
    for cell in CELLS:
        exec(cell, vars(notebook))
    for _ in range(2):
        save_module(notebook.north, "mine.py")
    assert "STEPS" in (tmp_path / "lesson_00_next_cell.py").read_text()
    assert runpy.run_path("mine.py")["north"]() == (1, 0)

    edited = (tmp_path / "mine.py").read_text() + "# tidied\n"
    (tmp_path / "mine.py").write_text(edited)
    save_module(notebook.north, "mine.py")
    assert (tmp_path / "mine.py").read_text() == edited


def test_an_instructors_lesson_12_and_ids_stay_theirs(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "_loaded", {})
    (tmp_path / "ours.py").write_text(
        "from chase.course import Case, Exercise\ntwo = 2\n"
        "E = Exercise(id='own_item', lesson=12, title='Two', name='two', starter='two = 0',"
        " cases=lambda rng: [Case('It')], run=lambda answer, case: answer)"
    )
    load_exercises("ours.py")
    later = {(each.lesson, each.id) for each in catalog.all_exercises() if each.lesson in (12, 13)}
    assert later == {(12, "own_item"), (13, "own_levels"), (13, "own_state")}
