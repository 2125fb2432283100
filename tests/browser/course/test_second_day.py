"""A student plays, saves, stops the kernel, and comes back."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from chase.course import lesson_files
from chase.view.drawing.sprites import YELLOW
from tests.browser.harness import Notebook
from tests.browser.talk import chase_serving

pytestmark = pytest.mark.slow
PATIENT = {"timeout": 60_000}
CELLS = [
    "from chase import Maze, World\nfrom chase.view import play\n"
    "from chase.course import predict_cell",
    "play(World(Maze.load('pocket')))",
    "predict_cell('Where?', Maze(9, 5), answer=(4, 2), why='The middle.')",
    "my_work = 42",
]


def expect_stills(notebook):
    """A game's picture has its one instruction in it. The other is given one."""
    expect(notebook.cell(2)).to_contain_text("Run this cell to try it", **PATIENT)
    for cell in (notebook.cell(1), notebook.cell(2)):
        picture = cell.locator(".jp-OutputArea img")
        expect(picture).to_have_js_property("complete", True, **PATIENT)
        assert picture.evaluate("image => image.naturalWidth") > 200
    assert notebook.page.locator(".chase-still-note").count() == 1
    assert "Error displaying widget" not in notebook.page.content()


def expect_life(notebook):
    notebook.run_all().view().wait_for()
    notebook.page.locator(".chase-picker").wait_for()
    expect(notebook.page.locator(".chase-still-note")).to_have_count(0, **PATIENT)
    assert notebook.errors() == notebook.page_errors == []


@pytest.fixture(scope="module")
def server(chromium_found, tmp_path_factory):
    with chase_serving(tmp_path_factory.mktemp("student"), "lab") as running:
        yield running


@pytest.fixture(scope="module")
def saved(server, browser):
    notebook = Notebook(server, browser, CELLS).run_all()
    notebook.command("docmanager:save")
    notebook.close()  # and its kernel with it
    assert "widget-view" in (server.root / notebook.name).read_text(encoding="utf-8")
    return server.root / notebook.name


def test_saved_games_are_still_pictures_until_they_are_run_again(open_notebook, saved):
    notebook = open_notebook(saved)
    expect_stills(notebook)
    assert notebook.page.locator(".jupyter-widgets > .chase-still-note").count() == 1  # trusted
    notebook.reload()  # now it has a kernel, but not the one that made its widgets
    expect_stills(notebook)
    expect_life(notebook)


def test_steering_a_still_picture_changes_no_cell(open_notebook, saved):
    # JupyterLab does not trust a notebook that was changed elsewhere, and shows it another way.
    changed = saved.with_name("changed.ipynb")
    changed.write_text(saved.read_text("utf-8").replace("my_work", "our_work"), "utf-8")
    notebook = open_notebook(changed)
    expect_stills(notebook)
    cells = notebook.sources()
    for index in (1, 2):
        notebook.cell(index).locator(".jp-OutputArea img").click()
        for key in [*"ddwasxmr1", "ArrowUp", *"dd", "Space", "Shift+M"]:
            notebook.page.keyboard.press(key)
        expect(notebook.cell(index)).to_contain_text("A picture cannot be steered", **PATIENT)
    assert notebook.sources() == cells
    assert notebook.page.locator(".jp-CodeCell").count() == len(cells)
    for key in ("Escape", "b"):
        notebook.page.keyboard.press(key)
    notebook.wait(lambda: len(notebook.sources()) == len(cells) + 1, "JupyterLab's own key")
    expect_life(notebook)


def test_a_game_outlasts_the_reload_of_a_lesson_that_is_only_partly_run(open_notebook, tmp_path):
    game = "from chase import Maze, World\nfrom chase.view import play\n"
    shipped = new_output("display_data", {"text/html": "<script>window.ran = 1</script><b>Hi</b>"})
    cells = [new_code_cell(game + "play(World(Maze.load('pocket')))")]
    cells.append(new_code_cell("later", outputs=[shipped], execution_count=2))
    lesson_files.write(new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    notebook = open_notebook(tmp_path / "lesson.ipynb")
    notebook.run(0)
    notebook.reload()
    notebook.view().wait_for()
    notebook.wait(lambda: len(notebook.find(YELLOW)), "the player")
    expect(notebook.cell(1)).to_contain_text("Hi", **PATIENT)
    assert notebook.page.evaluate("window.ran") is None  # what came from elsewhere is not trusted


def test_skipping_even_the_first_cell_gives_an_error_that_names_it(open_notebook):
    notebook = open_notebook(CELLS)
    notebook.run(1)
    expect(notebook.cell(1)).to_contain_text("`play` comes from the cell that begins", **PATIENT)
    expect(notebook.cell(1)).to_contain_text("from chase import Maze, World")
