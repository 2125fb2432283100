"""Every sitting stands alone: its opening cell brings in all that it needs."""

import copy

import nbformat
import pytest

from chase.bundle import lessons
from chase.course import lesson_files
from chase_classroom.editions.openings import lacking, write_openings
from chase_classroom.editions.routes import route
from chase_classroom.editions.sittings import sittings

AFTERNOON = route("afternoon")
each_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@each_lesson
def test_each_sitting_begins_with_a_folded_cell_and_uses_no_name_from_another(path):
    for sitting in sittings(lesson_files.read(path)):
        assert sitting.opening is next(c for c in sitting.cells if c.cell_type == "code")
        assert sitting.opening.metadata.jupyter.source_hidden
        assert not lacking(sitting), sitting.title


@pytest.mark.slow
@each_lesson
def test_the_opening_cells_are_as_refreshing_would_write_them(path):
    lesson = lesson_files.read(path)
    write_openings(written := copy.deepcopy(lesson))
    assert written == lesson


@pytest.mark.slow
@pytest.mark.sweep
@pytest.mark.parametrize("number", [number for number, _ in route("whole").sittings()])
def test_a_sitting_runs_alone_in_a_fresh_kernel_with_nothing_answered(number):
    (short,) = route(number).notebooks().values()
    assert not [o for o in outputs(lesson_files.executed(short)) if o.get("name") == "stderr"]


@pytest.mark.slow
@pytest.mark.parametrize("path", AFTERNOON.stops, ids=lambda path: path.stem)
def test_a_sitting_of_the_afternoon_runs_alone_on_the_answers_saved_in_the_others(path):
    solved = {each: lesson_files.solved(short) for each, short in AFTERNOON.notebooks().items()}
    files = {each.name: nbformat.writes(solved[each]).encode() for each in solved if each < path}
    done = lesson_files.executed(solved[path], files)
    for cell in lesson_files.tagged(done, "check").values():
        assert "Passed." in cell.outputs[0].data["text/plain"], cell.source
    for output in outputs(done):
        text = output.get("text", "") + output.get("data", {}).get("text/plain", "")
        assert output.get("name") != "stderr"
        assert "Using our" not in text and "Using the model" not in text
