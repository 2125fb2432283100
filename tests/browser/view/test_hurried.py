"""A student in a hurry, on a small screen and a foreign keyboard."""

import pytest

from tests.browser.harness import PANEL
from tests.browser.view.test_live import IMPORTS, WORLD, click

pytestmark = pytest.mark.slow

SHY = """\
class Shy:
    def choose_target(self, ghost, world):
        return world.player.cell if world.ticks < 40 else world.plaeyr
"""
TEAM = """\
from chase.schedule import Phase, Schedule
TEAM = CLASSIC.but(blinky=Shy(), schedule=Schedule((), first=Phase.CHASE))
"""
GAME = "view = play(World(Maze.load('classic'), TEAM))\nview"
FITS = """view => {
    const box = view.getBoundingClientRect(), faults = [];
    const room = view.closest('.jp-Notebook').clientHeight;
    for (const part of view.querySelectorAll('button, select, input, .chase-canvas')) {
        const { right, bottom, width } = part.getBoundingClientRect(), name = part.title;
        if (!width) continue;
        if (right > box.right + 1) faults.push(`${name} sticks out`);
        if (bottom - box.top > room) faults.push(`${name} is below the window`);
        if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is cut short`);
        if (part.matches('canvas') && width < 220) faults.push(`the maze is ${width} px`);
    }
    return faults;
}"""


def test_break_a_strategy_mend_it_rewind_branch_and_lose_nothing(open_notebook):
    notebook = open_notebook([IMPORTS, SHY, TEAM, GAME], size=(820, 650)).run_all()
    keys, error = notebook.page.keyboard, notebook.view().locator(".chase-error")
    notebook.canvas().click()
    error.wait_for()
    tick = notebook.value("view.tick")
    for key in ("ArrowLeft", "d", "Space", "ArrowUp"):
        keys.press(key)
    notebook.canvas().click()
    assert notebook.value("(view.running, view.tick)") == (False, tick)
    assert "world.plaeyr" in error.inner_text()
    click(notebook, "Dismiss the error")
    error.wait_for(state="detached")

    notebook.run(1, SHY.replace("world.plaeyr", "(1, 1)"))
    notebook.run(3)
    assert "old Shy" in (note := notebook.view().locator(".chase-outdated").inner_text())
    assert "the cells that set TEAM" in note
    notebook.run(2)
    notebook.run(3)
    assert notebook.value("view.warning") == ""
    click(notebook, "Undo: back to the last run")
    notebook.wait(f"view.tick == {tick}")

    click(notebook, "Restart")
    click(notebook, "Play")
    notebook.wait("view.tick > 60")
    click(notebook, "Rewind")
    notebook.wait("view.rewinding")
    end, frames = notebook.value("(view.tick, view._loop.sent)")
    keys.press("Space")
    notebook.wait(f"view._loop.sent > {frames}")  # or the key could arrive after the next line
    notebook.value("0", first="view.attempt(view.go_to, 20)")
    for name in ("What if", "Compare", "Back to one game"):
        click(notebook, name)
    notebook.wait("not view.comparing")
    assert notebook.value("(view.tick, view.timeline.ticks)") == (20, end)
    click(notebook, "Play from here")
    click(notebook, f"Undo: back to {end} ticks")
    notebook.wait(f"(view.tick, view.timeline.ticks) == (20, {end}) and not view.running")
    assert notebook.errors() == notebook.page_errors == []

    notebook.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    notebook.page.locator(".chase-view.jupyter-widgets-disconnected").wait_for()
    icons = "parts => [...new Set(parts.map(part => getComputedStyle(part, '::before').content))]"
    assert notebook.page.locator(".jupyter-widgets-disconnected").evaluate_all(icons) == ["none"]
    assert "run this cell again" in notebook.view().evaluate(
        "v => getComputedStyle(v, '::after').content"
    )
    notebook.canvas().click()
    keys.type("dd")
    assert len(notebook.sources()) == 4 + (notebook.sources()[-1] == "")


def test_the_game_and_the_crowd_fit_every_window(open_notebook):
    game = "view = play(Game(Maze.load('classic')))\nview"
    crowd = "from chase.crowd import Crowd\nplay(Crowd(Maze.load('lessons/rooms')))"
    notebook = open_notebook([IMPORTS, game, crowd]).run_all()
    notebook.value("0", first="view.step(); view.restart(); view.step(); view.timeline.tick(300)")
    for setting in (
        "view.panel = 'options'",
        "view.panel = None",
        "view.rewinding = True; view.seek(200)",
        "view.asked = 'blinky'",
        "view.toggle_swap(); view._compare_swap(); view.pause()",
    ):
        notebook.value("0", first=f"{setting}; view.redraw()")
        for width in (1366, 1024, 820, 728):  # the last leaves a cell 360 px
            notebook.page.set_viewport_size({"width": width, "height": 650})
            notebook.painted()
            for view in (notebook.view(0), notebook.view(1)):
                notebook.wait(lambda v=view: not v.evaluate(FITS) or print(v.evaluate(FITS)))


def test_keys_go_by_place_the_pad_by_touch_down_and_a_menu_gives_the_keys_back(open_notebook):
    notebook = open_notebook([IMPORTS, WORLD], has_touch=True).run_all()
    page, tools = notebook.page, notebook.context.new_cdp_session(notebook.page)
    click(notebook, "Step")
    notebook.wait("view.tick == 1")

    def wants(way):
        notebook.wait(f"view.subject.player.wanted is Direction.{way}")

    tools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "z", "code": "KeyW"})
    wants("UP")
    button = notebook.view().get_by_title("Steer down")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    finger = [{"x": box["x"] + 9, "y": box["y"] + 9}]
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    wants("DOWN")
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    click(notebook, "Options")
    menu = notebook.view().get_by_label("Speed")
    menu.focus()
    menu.select_option(label="2×")
    page.keyboard.press("ArrowUp")
    wants("UP")
    menu.click()  # opened, and closed again with no change
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    wants("DOWN")
    assert notebook.value("(view.speed, len(view.subject.inputs))") == (2, 4)
