"""Saved outputs: the command that renews them, and the strict nbval run that holds them true."""

import subprocess
import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.refresh import main

PYPROJECT = Path(__file__).parents[3] / "pyproject.toml"


def saved(path, *sources):
    lesson_files.write(new_notebook(cells=list(map(new_code_cell, sources))), path)
    return path


def nbval(path):
    """The project's own test command, on one notebook."""
    command = [sys.executable, "-m", "pytest", "-c", PYPROJECT, "--rootdir", path.parent, path]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.slow
def test_the_test_command_passes_a_fresh_notebook_and_fails_a_changed_output(tmp_path):
    path = saved(tmp_path / "lesson.ipynb", "print('dots:', 6 * 7)")
    assert main([str(path)]) == 0
    assert nbval(path).returncode == 0
    path.write_text(path.read_text("utf-8").replace("dots: 42", "dots: 41"), "utf-8")
    run = nbval(path)
    assert run.returncode == 1
    assert "Cell outputs differ" in run.stdout


@pytest.mark.slow
def test_refreshing_keeps_a_widgets_picture_and_strips_its_state_timings_and_paths(tmp_path):
    path = saved(
        tmp_path / "lesson.ipynb",
        "import chase.course\nprint(chase.__file__)",
        "chase.course.predict_cell('?', chase.Maze.parse('P.'), answer=(1, 0), why='Because.')",
    )
    assert main([str(path)]) == 0
    first, second = lesson_files.read(path).cells
    assert first.outputs[0].text == "__init__.py\n"
    assert sorted(second.outputs[1].data) == ["image/png", "text/plain"]
    assert "widget" not in path.read_text("utf-8")
    assert not first.metadata


@pytest.mark.slow
def test_a_notebook_that_fails_is_left_as_it_was(tmp_path, capsys):
    path = saved(tmp_path / "lesson.ipynb", "1 / 0")
    before = path.read_bytes()
    assert main([str(path), str(tmp_path / "absent.ipynb")]) == 1
    assert path.read_bytes() == before
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.slow
def test_refreshing_writes_each_starter_cell_from_its_exercise(tmp_path):
    path = tmp_path / "lesson.ipynb"
    cell = new_code_cell("", metadata={"tags": ["exercise:next_cell"]})
    lesson_files.write(new_notebook(cells=[cell]), path)
    assert main([str(path)]) == 0
    assert lesson_files.read(path).cells[0].source == find("next_cell").starter_cell
