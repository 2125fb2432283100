"""The live game, with real keys and a real mouse."""

import numpy as np
import pytest

from chase.view.drawing.sprites import GHOST_COLORS, YELLOW
from chase.view.drawing.walls import WALL_EDGE

IMPORTS = "from chase import *\nfrom chase.bots import *\nfrom chase.view import play"
GAME = "view = play(Game(Maze.load('classic')))\nview"
# With no ghost and a dot that takes some finding, this world lasts as long as a test needs.
RING = "ring = Maze.parse('#######\\n#.    #\\n# ### #\\n#  P  #\\n#######')"
WORLD = f"{RING}\nview = play(World(ring))\nview"


def click(notebook, name):
    notebook.view().get_by_role("button", name=name).click()


def test_a_game_is_painted_waits_for_a_click_and_is_steered_by_keys(open_notebook):
    notebook = open_notebook([IMPORTS, GAME], device_scale_factor=2).run_all()
    for color in (YELLOW, *GHOST_COLORS.values()):
        notebook.wait(lambda color=color: len(notebook.find(color)), f"{color} on the title")
    assert notebook.value("(view.running, view.tick)") == (False, 0)

    notebook.canvas().click()
    notebook.wait(lambda: len(notebook.find(WALL_EDGE)) > 1000, "the walls")
    notebook.page.keyboard.press("ArrowRight")
    notebook.wait("view.subject.world.player.cell.x >= 14")
    notebook.page.keyboard.press("Space")
    notebook.wait("not view.running")

    def player_is_on_the_right():
        height, width, _ = notebook.pixels().shape
        player = notebook.find(YELLOW)
        player = player[player[:, 0] > height * 0.7]
        return len(player) and player[:, 1].min() > width * 0.55

    notebook.wait(player_is_on_the_right)
    assert notebook.pixels().shape[1] == 2 * notebook.canvas().bounding_box()["width"]
    assert notebook.errors() == notebook.page_errors == []


def test_arrows_wasd_and_the_pad_set_the_same_turn_and_the_buttons_work(run_cells):
    notebook = run_cells([IMPORTS, WORLD])
    click(notebook, "Step")
    notebook.wait("view.tick == 1")
    for press in (
        lambda: notebook.page.keyboard.press("ArrowUp"),
        lambda: notebook.page.keyboard.press("w"),
        lambda: notebook.page.keyboard.press("Shift+W"),
        lambda: notebook.view().get_by_title("Steer up").click(),
    ):
        notebook.page.keyboard.press("s")
        notebook.wait("view.subject.player.wanted is Direction.DOWN")
        press()
        notebook.wait("view.subject.player.wanted is Direction.UP")
    assert notebook.value("view.tick") == 1

    click(notebook, "Restart")
    notebook.wait("view.tick == 0")
    click(notebook, "Options")
    plain = notebook.pixels()
    notebook.view().get_by_label("Distance to the player").check()
    notebook.wait(lambda: (notebook.pixels() != plain).any(axis=2).mean() > 0.1, "the field")
    notebook.view().get_by_label("Speed").select_option(label="4×")
    notebook.view().get_by_label("Player", exact=True).select_option("GreedyBot")
    notebook.wait("view.speed == 4 and view.pilot")
    click(notebook, "Play")
    notebook.wait("view.subject.cleared and not view.running")


def test_game_keys_never_reach_jupyterlab_but_the_ways_out_do(run_cells):
    notebook = run_cells([IMPORTS, WORLD, "1 + 1"])
    page, before = notebook.page, notebook.sources()
    page.evaluate(
        "window.heard = []; document.addEventListener('keydown', e => window.heard.push(e.key))"
    )
    notebook.canvas().click()
    for control in (None, "Pause", "Play", "Options"):
        if control:
            click(notebook, control)
        for key in ("d", "d", "a", "x", "m", "ArrowDown", "ArrowLeft"):
            page.keyboard.press(key)
    notebook.wait("[given.action for given in view.subject.inputs].count('steer') == 20")
    assert notebook.sources() == before
    assert page.evaluate("window.heard") == []

    page.keyboard.press("PageDown")
    assert page.evaluate("window.heard") == ["PageDown"]
    notebook.canvas().click()
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.tagName") == "BUTTON"
    page.keyboard.press("Control+s")
    saved = notebook.server.root / notebook.name
    notebook.wait(lambda: "image/png" in saved.read_text(encoding="utf-8"), "the save")
    page.keyboard.press("Escape")
    notebook.wait("not view.running")
    assert page.evaluate("document.activeElement.matches('.jp-Cell')")

    notebook.canvas().click()
    notebook.value("0", first="old = view")
    page.keyboard.press("Shift+Enter")
    notebook.wait("view is not old")


@pytest.mark.parametrize(("size", "theme"), [((1366, 768), "Light"), ((1280, 720), "Dark")])
def test_the_view_fits_the_window_and_can_be_read(open_notebook, size, theme):
    game = "view = play(Game(Maze.load('grand')))\nview"
    notebook = open_notebook([IMPORTS, game], size=size).run_all()
    notebook.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    room = notebook.page.locator(".jp-Notebook").bounding_box()
    for name in ("Options", "States", "Rewind", "What if"):
        click(notebook, name)
        notebook.view().locator(".mod-info:visible", has_text=name).wait_for()
        box = notebook.view().bounding_box()
        assert box["height"] <= room["height"]
        assert notebook.view().evaluate("view => view.scrollWidth <= view.clientWidth")

    def brightness(locator, part):
        color = locator.evaluate(f"element => getComputedStyle(element).{part}")
        return np.mean([float(n) for n in color[color.index("(") + 1 : -1].split(",")[:3]])

    paper = notebook.page.locator(".jp-Notebook")
    notebook.wait(lambda: (brightness(paper, "backgroundColor") < 100) == (theme == "Dark"))
    words = notebook.view().locator(".chase-words p:visible").first
    assert abs(brightness(words, "color") - brightness(paper, "backgroundColor")) > 150
    assert notebook.errors() == notebook.page_errors == []
