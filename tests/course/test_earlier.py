"""A sitting opens with the student's earlier answers where they pass, and the models where not."""

import sys
from types import ModuleType

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from chase.course import check, from_my_lesson, lesson_files
from chase.course.aids import earlier
from chase.course.checks.catalog import find

RIGHT = """\
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}

def next_cell(cell, direction):
    return (cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1])
"""
WRONG = RIGHT.replace("-1", "1")
CHECK = 'step = check("next_cell", next_cell).or_model()'


@pytest.fixture(autouse=True)
def kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))
    return vars(sys.modules["__main__"])


def save(folder, *sources, name="00_start_here.ipynb"):
    cells = [new_code_cell(source) for source in sources]
    cells[0].metadata.tags = ["exercise:next_cell"]
    lesson_files.write(new_notebook(cells=cells), folder / name)


def test_an_answer_in_the_kernel_is_used_before_it_is_saved(kernel, capsys):
    exec(RIGHT, kernel)
    assert from_my_lesson("next_cell")((1, 1), "up") == (1, 0)
    assert "Using your `next_cell`" in capsys.readouterr().out


def test_half_written_work_in_the_kernel_is_left_as_it_is(kernel, capsys):
    exec(WRONG, kernel)
    mine = kernel["next_cell"]
    assert from_my_lesson("next_cell") is find("next_cell").model
    assert kernel["next_cell"] is mine
    assert "Using our" in capsys.readouterr().out


def test_a_saved_answer_is_found_in_a_renamed_notebook_full_of_other_troubles(tmp_path, capsys):
    troubles = ["def half(:", "while True:\n    pass", "1 / 0"]
    save(tmp_path, RIGHT, *troubles, CHECK, "STEPS = 3", name="monday.ipynb")
    assert from_my_lesson("next_cell")((1, 1), "up") == (1, 0)
    assert "Using your" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("end", ["", "\nnext_cell = next_cell(0, 0)"])
def test_an_endless_answer_gives_way_to_the_model(tmp_path, monkeypatch, end):
    monkeypatch.setattr(earlier, "SECONDS", 0.2)
    save(tmp_path, "def next_cell(cell, direction):\n    while True:\n        pass" + end)
    assert from_my_lesson("next_cell") is find("next_cell").model


def test_a_saved_answer_may_rest_on_one_that_was_lent_to_it(tmp_path, capsys):
    lent = "from chase.course import from_my_lesson\nfind = from_my_lesson('find_cells')"
    save(tmp_path, lent, RIGHT.replace("    return", "    assert callable(find)\n    return"))
    from_my_lesson("next_cell")
    assert capsys.readouterr().out == "Using your `next_cell` from lesson 00.\n"


def test_a_lent_model_is_never_taken_for_the_students_own(tmp_path, kernel, capsys):
    save(tmp_path, "next_cell = from_my_lesson('next_cell')")
    for _ in range(2):
        kernel["next_cell"] = from_my_lesson("next_cell")
    assert "Using your" not in capsys.readouterr().out
    assert not check("next_cell", kernel["next_cell"])


def test_a_check_hands_on_an_answer_that_passes_and_else_the_model(kernel):
    exec(WRONG, kernel)
    assert check("next_cell", kernel["next_cell"]).or_model() is find("next_cell").model
    exec(RIGHT, kernel)
    assert check("next_cell", kernel["next_cell"]).or_model() is not find("next_cell").model
