"""The live game in Jupyter Notebook 7, which a student may start in place of `chase lab`."""

import shutil

import pytest
from playwright.sync_api import expect

from chase.view.drawing.sprites import YELLOW
from chase_classroom.editions.launching import STILLS
from tests.browser.course.test_second_day import CELLS, PATIENT, expect_life, expect_stills
from tests.browser.harness import jupyter_lab
from tests.browser.view.test_live import click

GAME = """\
view = play(World(Maze.parse('#######\\n#.    #\\n# ### #\\n#  P  #\\n#######')))
view"""


@pytest.fixture(scope="module")
def server(chromium_found, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("notebook 7")
    # The wheel installs this extension, but an editable install's copy may be stale.
    shutil.copytree(STILLS, scratch / "root" / "labextensions" / STILLS.name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(scratch / "root"))
        with jupyter_lab(scratch, app="notebook") as running:
            yield running


def ours(errors):
    return [error for error in errors if "(reading 'schema')" not in error]


def test_a_game_is_steered_paused_and_rewound_and_is_a_still_picture_the_next_day(open_notebook):
    cells = [CELLS[0], GAME, *CELLS[2:]]
    notebook = open_notebook(cells, prepare=lambda p: p.on("pageerror", lambda e: print(e.stack)))
    notebook.run_all()
    page, keys = notebook.page, notebook.page.keyboard
    assert page.evaluate("window.jupyterapp.name") == "Jupyter Notebook"
    notebook.canvas().click()
    keys.press("d")
    keys.press("d")  # outside a game, that deletes the cell
    assert notebook.sources() == cells
    notebook.wait("view.subject.player.cell == (5, 3)")
    keys.press("ArrowUp")
    notebook.wait("view.subject.player.cell == (5, 1)")
    keys.press("Space")
    notebook.wait("not view.running")
    end = notebook.value("view.tick")

    def player_is_at_the_top():
        return notebook.find(YELLOW)[:, 0].min() < notebook.pixels().shape[0] / 3

    notebook.wait(player_is_at_the_top)
    click(notebook, "Rewind")
    keys.press("ArrowLeft")
    notebook.wait(f"view.rewinding and view.tick == {end - 1}")
    notebook.view().locator(".noUi-base").click(position={"x": 1, "y": 1})
    notebook.wait(lambda: not player_is_at_the_top(), "the rewound picture")
    assert notebook.sources() == cells
    assert notebook.errors() == ours(notebook.page_errors) == []

    keys.press("Control+s")  # the ways out still lead out
    file = notebook.server.root / notebook.name
    notebook.wait(lambda: "widget-view" in file.read_text(encoding="utf-8"), "the saving")
    notebook.command("notebook:shutdown-kernel")
    second_day = open_notebook(file)
    assert second_day.kernel_id != notebook.kernel_id
    expect_stills(second_day)
    second_day.cell(1).locator(".jp-OutputArea img").click()
    second_day.page.keyboard.type("dd")
    expect(second_day.cell(1)).to_contain_text("A picture cannot be steered", **PATIENT)
    assert second_day.sources() == cells
    second_day.page_errors[:] = ours(second_day.page_errors)
    expect_life(second_day)
