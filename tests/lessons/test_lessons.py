"""What is proved of every lesson. nbval runs each as committed; here it is also run solved."""

import ast
import re
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest

from chase.course import lesson_files
from chase.course.checks.catalog import all_exercises, find
from chase.course.statements import names_in
from chase_classroom.editions.sittings import is_live, is_prediction, sittings, write_headings
from chase_classroom.editions.spoilers import outputs_of

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("[0-9]*.ipynb"))
SLIDE_TYPES = {"slide", "subslide", "fragment", "-", "skip", "notes"}


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture
def lesson(path):
    return lesson_files.read(path)


def number(path):
    return int(path.name[:2])


def code_cells(lesson):
    """An empty one is the student's to fill, and is never run."""
    return [cell for cell in lesson.cells if cell.cell_type == "code" and cell.source]


def outputs(lesson):
    return [output for cell in code_cells(lesson) for output in outputs_of(cell)]


def is_reveal(cell):
    return "reveal" in cell.metadata.get("tags", [])


def text_of(output):
    data = output.get("data", {})
    return output.get("text", "") + "".join(data[kind] for kind in data if kind.startswith("text/"))


def test_it_is_a_valid_notebook_that_was_run_from_top_to_bottom(lesson):
    nbformat.validate(lesson)
    counts = [cell.execution_count for cell in code_cells(lesson)]
    assert counts == [None if is_reveal(c) else n for n, c in enumerate(code_cells(lesson), 1)]
    assert not [o for o in outputs(lesson) if "traceback" in o or o.get("name") == "stderr"]


def test_it_keeps_its_pictures(path, lesson):
    pictures = [output for output in outputs(lesson) if "image/png" in output.get("data", {})]
    assert len(pictures) >= (3 if number(path) else 1)


def test_it_holds_no_widget_state_and_no_timings(path, lesson):
    assert "application/vnd.jupyter.widget" not in path.read_text(encoding="utf-8")
    assert not any("execution" in cell.metadata for cell in lesson.cells)


def test_it_holds_nothing_of_the_machine_that_ran_it(lesson):
    text = "\n".join([*map(text_of, outputs(lesson)), *(cell.source for cell in lesson.cells)])
    assert not re.findall(r"(?<![\w.])/(?:tmp|home|work|Users|root|usr|var)/|\b[A-Z]:\\", text)
    assert not re.findall(r" at 0x[0-9a-fA-F]+|ipykernel_\d+", text)


def test_every_cell_has_its_place_in_the_slides(lesson):
    for cell in lesson.cells:
        assert cell.metadata.get("slideshow", {}).get("slide_type") in SLIDE_TYPES, cell.source


def test_it_has_exactly_the_exercises_that_name_it_and_enough_of_them(path, lesson):
    ids = {exercise.id for exercise in all_exercises() if exercise.lesson == number(path)}
    assert set(lesson_files.tagged(lesson, "exercise")) == ids
    assert len(ids) >= (1 if number(path) == 0 else 4 if number(path) <= 7 else 3)


def test_each_starter_cell_is_the_one_in_the_definition(lesson):
    for id, cell in lesson_files.tagged(lesson, "exercise").items():
        assert cell.source == find(id).starter_cell


def test_each_exercise_has_a_check_after_it_that_is_waiting(lesson):
    checks = lesson_files.tagged(lesson, "check")
    for id, cell in lesson_files.tagged(lesson, "exercise").items():
        assert f'check("{id}", {find(id).name})' in checks[id].source
        assert lesson.cells.index(checks[id]) > lesson.cells.index(cell)
        assert "Waiting." in text_of(checks[id].outputs[0])


@pytest.mark.slow
def test_only_its_own_cell_gives_an_answers_name_a_value(lesson):
    for edition in (lesson, lesson_files.solved(lesson)):
        for id, starter in lesson_files.tagged(edition, "exercise").items():
            for cell in code_cells(edition):
                bound = {n for node in ast.parse(cell.source).body for n in names_in(node)[0]}
                assert (find(id).name in bound) == (cell is starter), cell.source


def test_it_asks_for_a_prediction_whose_answer_is_in_no_cell(lesson):
    assert any(map(is_prediction, lesson.cells))
    assert not [c.source for c in code_cells(lesson) if re.search(r"\bpredict(_cell)?\(", c.source)]


def test_it_has_no_chores_on_the_page(lesson):
    chores = r"# noqa|need not (be )?read|Run All Above"
    assert not [cell.source for cell in lesson.cells if re.search(chores, cell.source)]


def test_it_ends_with_questions_whose_answers_are_folded(lesson):
    prose = "\n".join(cell.source for cell in lesson.cells if cell.cell_type == "markdown")
    assert prose.partition("Check yourself")[2].count("<details>") >= 2


def test_what_follows_a_prediction_is_not_saved_in_sight(lesson):
    for cell, following in pairwise(code_cells(lesson)):
        if is_prediction(cell):
            assert not following.outputs or is_prediction(following), following.source
    assert not [cell for cell in code_cells(lesson) if is_reveal(cell) and cell.outputs]


def test_each_sitting_is_timed_takes_50_minutes_at_most_and_ends_on_something_that_plays(lesson):
    headings = [sitting.heading.source for sitting in sittings(lesson)]
    write_headings(lesson)
    assert headings and headings == [sitting.heading.source for sitting in sittings(lesson)]
    for sitting in sittings(lesson):
        assert sitting.minutes <= 50, sitting.title
        code = [cell for cell in sitting.core or sitting.optional if cell in code_cells(lesson)]
        assert is_live(code[-1]), sitting.title


def test_the_optional_exercises_are_those_under_an_optional_heading(lesson):
    optional = [cell for sitting in sittings(lesson) for cell in sitting.optional]
    for id, cell in lesson_files.tagged(lesson, "exercise").items():
        assert find(id).optional == (cell in optional), id


def test_the_readme_gives_its_times(path, lesson):
    core = sum(sitting.core_minutes for sitting in sittings(lesson))
    whole = sum(sitting.minutes for sitting in sittings(lesson))
    readme = (path.parents[1] / "README.md").read_text("utf-8")
    assert re.search(rf"{path.name}\).*\| {core} of {whole} \|", readme)
