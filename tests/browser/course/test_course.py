"""Exercises and predictions, as a student meets them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chase.course import lesson_files
from chase.course.checks.catalog import find
from tests.browser.harness import PANEL

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"
PATIENT = {"timeout": 60_000}


def test_a_prediction_keeps_its_answer_until_one_is_picked(open_notebook):
    notebook = open_notebook(
        [
            "from chase import Maze\nfrom chase.course import predict, predict_cell",
            "predict('How many?', [5, 7], answer=5, why='Count ' + 'them.')",
            "predict_cell('Where?', Maze(9, 5), answer=(4, 2), why='The ' + 'middle.')",
        ]
    ).run_all()
    choice, picker = notebook.cell(1), notebook.cell(2)
    expect(choice.get_by_text("Count them.")).to_be_hidden()
    choice.locator("summary", has_text="5").click()
    expect(choice.get_by_text("Count them.")).to_be_visible(**PATIENT)

    image = picker.locator(".chase-picker")
    notebook.wait(lambda: image.evaluate("image => image.width * 2 <= image.naturalWidth + 1"))
    box = image.bounding_box()
    image.click(position={"x": box["width"] * 0.1, "y": box["height"] * 0.85})
    expect(picker.get_by_text("Not (0, 4).")).to_be_visible(**PATIENT)
    image.click()
    expect(picker.get_by_text("Yes, (4, 2).")).to_be_visible(**PATIENT)


def test_an_exercise_waits_then_is_stopped_then_fails_with_a_picture_then_passes(open_notebook):
    exercise = find("next_cell")
    notebook = open_notebook(
        ["from chase.course import check", exercise.starter_cell, "check('next_cell', next_cell)"]
    ).run_all()
    verdict = notebook.cell(2).locator(".jp-OutputArea")
    expect(verdict).to_contain_text("Waiting.", **PATIENT)
    for answer, told, pictures in [
        ("def next_cell(cell, direction):\n    while True: print(cell)", "while True", 1),
        (exercise.mistakes[0].answer.apply(exercise.solution), "Up and down are swapped", 1),
        (exercise.solution, "Passed.", 0),
    ]:
        notebook.run(1, answer)
        notebook.run(2)
        expect(verdict).to_contain_text(told, **PATIENT)
        expect(verdict.locator("img")).to_have_count(pictures, **PATIENT)


def test_a_game_that_is_partly_below_the_window_comes_into_view_when_it_starts(open_notebook):
    game = "from chase import Maze, World\nfrom chase.view import play\n" + "\n" * 22
    notebook = open_notebook([game + "play(World(Maze.load('classic')))", "\n" * 40]).run_all()
    # Chromium scrolls to a canvas that takes the focus. Firefox does not.
    notebook.canvas().evaluate("canvas => { canvas.focus = () => {} }")
    for start in (notebook.view().get_by_role("button", name="Play"), notebook.canvas()):
        notebook.page.evaluate(f"{PANEL}.content.outerNode.scrollTop = 0")
        expect(notebook.canvas()).not_to_be_in_viewport(ratio=0.7, **PATIENT)
        box = start.first.bounding_box()
        notebook.page.mouse.click(box["x"] + 15, box["y"] + 15)
        expect(notebook.canvas()).to_be_in_viewport(ratio=0.99, **PATIENT)


def test_no_button_is_cut_in_a_narrow_window_with_or_without_the_file_browser(open_notebook):
    game = "from chase import Maze, World\nfrom chase.view import play\n"
    notebook = open_notebook([game + "play(World(Maze.load('pocket')))"], size=(600, 768)).run_all()
    buttons = notebook.view().locator("button:visible")
    cut = """all => all.filter(it => it.scrollWidth > it.clientWidth + 1
        || it.getBoundingClientRect().x < it.closest('.chase-view').getBoundingClientRect().x
    ).map(it => it.title || it.textContent)"""
    for side, presses in [("expandLeft", []), ("collapseLeft", ["Step", "Step", "Rewind"])]:
        notebook.page.evaluate(f"window.jupyterapp.shell.{side}()")
        for name in presses:
            buttons.filter(has_text=name).click()
        if presses:
            notebook.view().locator(".chase-scrubber button").first.click()
            buttons.filter(has_text="Play from here").wait_for()
        notebook.painted()
        assert buttons.evaluate_all(cut) == []


@pytest.mark.sweep  # it runs a whole lesson
def test_the_students_own_movement_code_drives_the_last_game_of_lesson_02(open_notebook, tmp_path):
    lesson = lesson_files.solved(lesson_files.read(NOTEBOOKS / "02_grid_movement.ipynb"))
    last_game = [cell for cell in lesson.cells if cell.source.startswith("play(")][-1]
    last_game.source = f"(view := {last_game.source})"
    lesson_files.write(lesson, tmp_path / "solved.ipynb")
    notebook = open_notebook(tmp_path / "solved.ipynb").run_all()
    notebook.page.locator(".chase-canvas:visible").last.click()
    notebook.wait("view.subject.world.ticks > 0")
    notebook.page.keyboard.press("ArrowRight")
    notebook.wait("view.subject.score > 0 and view.subject.world.player.wanted")
    assert notebook.value("type(view.subject.world.player).advance is SteadyPlayer.advance")
    assert notebook.errors() == []
