"""A `NameError` says which cell was skipped."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, writes

from chase.course import lesson_files
from chase.course.aids.skipped import which_cell

LESSON = new_notebook(
    cells=[
        new_markdown_cell("## Sitting 1: Dots"),
        new_code_cell("import chase.course\ndots = 1"),
        new_code_cell("def half(:"),
        new_markdown_cell("## Sitting 2: More dots"),
        new_code_cell("# Run this first.\ndots = 2"),
        new_code_cell("print(dots)"),
        new_code_cell("print(early)\nearly = 1"),
        new_markdown_cell("## Sitting 3: Dots again"),
        new_code_cell("dots = 3"),
        new_code_cell("print(dots)"),
    ]
)


@pytest.fixture(autouse=True)
def in_the_lessons_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    lesson_files.write(LESSON, tmp_path / "lesson.ipynb")
    (tmp_path / "damaged.ipynb").write_text("[")


def test_the_nearest_cell_above_is_named_with_its_heading():
    advice = which_cell("dots", ["print(dots)"])
    assert '"Sitting 2: More dots"' in advice and "# Run this first." in advice


def test_of_two_cells_that_are_alike_the_one_beside_the_last_to_run_is_meant():
    assert "Sitting 3" in which_cell("dots", ["dots = 3", "print(dots)"])


def test_a_half_written_answer_is_named_from_a_cell_that_is_not_saved_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "lesson.ipynb"))
    assert "def half(:" in which_cell("half", ["half(3)"])


@pytest.mark.parametrize(
    ("name", "cell"),
    [("dost", "print(dots)"), ("early", "print(early)\nearly = 1"), ("dots", "no_lesson = dots")],
)
def test_nothing_is_said_of_a_slip_or_of_another_notebook(name, cell):
    assert which_cell(name, [cell]) == ""


@pytest.mark.slow
def test_the_error_in_a_kernel_carries_the_advice():
    run = new_notebook(cells=[new_code_cell("import chase.course"), new_code_cell("print(dots)")])
    files = {"lesson.ipynb": writes(LESSON).encode()}
    (error,) = lesson_files.executed(run, files, allow_errors=True).cells[1].outputs
    assert error.ename == "NameError" and "# Run this first." in "".join(error.traceback)
