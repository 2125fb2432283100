"""The search watcher, the field explorer, the editor and the diagram, with real mouse and keys."""

import io
import re

import numpy as np
from PIL import Image
from PIL.ImageColor import getrgb

from chase.view.drawing import marks
from chase.view.drawing.sprites import YELLOW
from tests.browser.harness import PANEL

SETUP = '''
from chase import CLASSIC, Game, Maze, World
from chase.search import astar, bfs
from chase.view import edit_maze, explore_field, play, watch_search

ring = Maze.parse("""
    #########
    #P.....o#
    #.#####.#
    #.......#
    #########
""")
'''
HOTTEST = "#fde725"


def drag(notebook, start, end):
    (x, y), mouse = notebook.point("view", *start), notebook.page.mouse
    target = notebook.point("view", *end)
    mouse.move(x, y)
    mouse.down()
    mouse.move(*target, steps=3)
    mouse.up()


def click(notebook, x, y):
    notebook.page.mouse.click(*notebook.point("view", x, y))


def button(notebook, name):
    return notebook.view().locator("button:visible", has_text=re.compile(name)).first


def press(notebook, name):
    button(notebook, name).click()


def wait_for_color(notebook, x, y, color, there=True):
    """Wait until a point of the scene has been painted this colour, or until it has not."""
    left, top, width, height = notebook.value("tuple(view.screen.box)")

    def found():
        pixels = notebook.pixels()
        row, column = (y - top) / height * len(pixels), (x - left) / width * len(pixels[0])
        return (bytes(pixels[int(row), int(column)]).hex() == color[1:]) == there

    notebook.wait(found, f"{color} at {x}, {y}")


def wait_for_text(notebook, text):
    notebook.view().get_by_text(text).first.wait_for()


def faults(notebook):
    return notebook.errors() + notebook.page_errors


def test_searches_race_between_ends_that_are_dragged(run_cells):
    cell = """
def forgetful(maze, start, goal):
    queue = [start]
    while True:
        queue += maze.neighbors(queue.pop(0))

view = watch_search(ring, bfs, forgetful, start=(1, 1), goal=(7, 3))
view"""
    notebook = run_cells([SETUP, cell])
    keys = notebook.page.keyboard
    wait_for_text(notebook, "queue += maze.neighbors(queue.pop(0))")
    wait_for_color(notebook, 7.33, 3, marks.GOAL)

    drag(notebook, (7, 3), (4, 1))
    wait_for_color(notebook, 4.33, 1, marks.GOAL)
    drag(notebook, (1, 1), (1, 3))
    notebook.wait("view.recordings['bfs'].path == [(1, 2), (1, 1), (2, 1), (3, 1), (4, 1)]")

    keys.press("Home")
    wait_for_color(notebook, 1.45, 3.45, HOTTEST, there=False)
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    wait_for_color(notebook, 1.45, 3.45, HOTTEST)
    assert notebook.value("view.step") == 2

    press(notebook, "Watch")
    notebook.wait("view.step > 5")
    notebook.view().locator(".noUi-target").click()
    notebook.wait("not view.running")
    keys.press("End")
    notebook.wait("view.step == len(view.recordings['forgetful'].asked)")
    assert faults(notebook) == []


def test_a_students_field_follows_the_mouse_and_the_keys(run_cells):
    cell = """
def crow_flies(maze, sources):
    (x, y), = sources
    assert x < 7, "too far"
    return {cell: abs(cell.x - x) + abs(cell.y - y) for cell in maze.floor}

view = explore_field(ring, crow_flies)
view"""
    notebook = run_cells([SETUP, cell])
    wait_for_color(notebook, 1.25, 1.2, HOTTEST)

    drag(notebook, (1, 1), (5, 3))
    wait_for_color(notebook, 5.25, 3.2, HOTTEST)
    assert notebook.value("view.fields[0][5, 1]") == 2

    notebook.page.mouse.move(*notebook.point("view", 2, 3))
    wait_for_color(notebook, 3.5, 3, "#f2f4ff")  # the way down from the pointer

    notebook.page.keyboard.press("ArrowRight")
    wait_for_color(notebook, 6.25, 3.2, HOTTEST)
    click(notebook, 7, 1)
    wait_for_text(notebook, 'assert x < 7, "too far"')
    click(notebook, 2, 1)
    wait_for_text(notebook, "Earlier, from (7, 1)")
    assert 'assert x < 7, "too far"' in notebook.errors()[0]
    press(notebook, "Dismiss")
    notebook.wait(lambda: not notebook.errors())


def test_a_maze_is_painted_mended_saved_and_played(run_cells, server):
    taken = server.root / "taken.txt"
    taken.write_text("someone else's work", encoding="utf-8")
    cell = "view = edit_maze(ring, 'taken.txt')\nview"
    notebook = run_cells([SETUP, cell])
    keys, text = notebook.page.keyboard, notebook.view().locator("textarea")

    drag(notebook, (2, 3), (5, 3))
    notebook.wait(lambda: "#.####..#" in text.input_value())
    click(notebook, 4, 1)
    wait_for_text(notebook, "MazeError: the dot at (5, 1) is out of the player's reach")
    wait_for_color(notebook, 5.55, 1, marks.WRONG)
    assert button(notebook, "Play").is_disabled()
    keys.press("Control+z")
    wait_for_text(notebook, "Ready to play")

    press(notebook, "~ mud")
    click(notebook, 3, 1)
    notebook.wait(lambda: "#P.~...o#" in text.input_value())
    text.click()
    keys.press("Control+Home")
    keys.type("dd")
    wait_for_text(notebook, "line 1, column 1: unknown symbol 'd'")
    press(notebook, "Undo")
    wait_for_text(notebook, "Ready to play")
    assert notebook.sources() == [SETUP, cell]

    press(notebook, "Save")
    press(notebook, "Keep it")
    notebook.view().get_by_text("Replace it?").wait_for(state="hidden")
    assert taken.read_text(encoding="utf-8") == "someone else's work"
    press(notebook, "Save")
    press(notebook, "Replace")
    wait_for_text(notebook, "Saved.")
    assert taken.read_text(encoding="utf-8") == text.input_value() + "\n"

    press(notebook, "Play")
    notebook.wait("view.game and view.game.running")
    notebook.wait(lambda: len(notebook.find(YELLOW)))
    keys.press("ArrowDown")
    notebook.wait("view.game.subject.world.player.cell == (1, 3)")
    press(notebook, "Back to the editor")
    text.wait_for()

    notebook.run(1)
    wait_for_text(notebook, "Your drawing was kept")
    assert "#P.~...o#" in text.input_value()

    notebook.view().locator(".chase-actions input").fill("pocket")
    press(notebook, "Open")
    wait_for_text(notebook, "Opened a copy of the bundled pocket")
    assert notebook.value("view.maze == Maze.load('pocket')")
    assert faults(notebook) == []


def test_a_students_state_appears_in_the_live_diagram_and_is_lit(run_cells):
    cell = """
from chase.game_states import GameState, PlayState
from chase.view.instruments.diagram import read_machine

class PausableState(PlayState):
    def on_key(self, game, key):
        game.change_state(NapState())

class NapState(GameState):
    pass

view = play(Game(ring, CLASSIC.but(play_state=PausableState)), diagram=True)
view"""
    notebook = run_cells([SETUP, cell])

    def lit():
        """Roughly where the yellow is."""
        shot = Image.open(io.BytesIO(notebook.view().locator(".chase-inset").screenshot()))
        found = np.argwhere((np.array(shot.convert("RGB")) == getrgb(YELLOW)).all(axis=2))
        return tuple(np.median(found, axis=0) // 40) if len(found) else None

    title = notebook.wait(lit)
    notebook.canvas().click()
    notebook.wait("view.subject.state.name == 'pausable'")
    playing = notebook.wait(lambda: lit() != title and lit())
    notebook.page.keyboard.press("n")
    notebook.wait("view.subject.state.name == 'nap'")
    notebook.wait(lambda: lit() not in (None, playing))
    machine = "read_machine(view.timeline.moments, {'game': 'nap'}, view.tick)"
    assert notebook.value(f"{machine}.changes[-1]") == ("pausable", "nap")
    assert notebook.errors() == []


def test_each_instrument_is_usable_in_a_narrow_cell_of_a_low_window(open_notebook):
    calls = ["watch_search(maze, bfs, astar)", "explore_field(maze, flee=True)", "edit_maze(maze)"]
    cells = [f"view{index} = {call}\nview{index}" for index, call in enumerate(calls)]
    notebook = open_notebook([SETUP + "maze = Maze.load('classic')", *cells]).run_all()
    notebook.command("application:toggle-left-area")
    page = notebook.page
    room = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    spill = """view => [...view.querySelectorAll('canvas, button, input, textarea, .noUi-target')]
        .filter(part => part.offsetWidth).map(part => part.getBoundingClientRect())
        .map(box => [box.right, box.bottom])"""

    def fits(index):
        view, canvas = notebook.view(index).bounding_box(), notebook.canvas(index).bounding_box()
        right, bottom = np.max(notebook.view(index).evaluate(spill), axis=0)
        drawn_for = notebook.value(f"view{index}.screen.canvas.layout.width")
        shrunk = index < 2 and canvas["width"] < float(drawn_for.removesuffix("px")) - 1
        inside = right <= view["x"] + view["width"] + 1
        low = bottom - view["y"] <= room.bounding_box()["height"]
        return inside and low and canvas["width"] >= 200 and not shrunk

    for width in (1024, 820, 768, 683, 360, 476):  # the last leaves a view 360 wide
        page.set_viewport_size({"width": width, "height": 650})
        for index, call in enumerate(calls):
            notebook.wait(lambda index=index: fits(index), f"{call} to fit {width} px")

    for index, done in [(1, "view1.sources == [(1, 3)]"), (2, "view2.maze.is_wall((1, 3))")]:
        page.mouse.click(*notebook.point(f"view{index}", 1, 3, index))
        notebook.wait(done)
    assert faults(notebook) == []


def test_on_the_largest_maze_each_instrument_fits_a_laptop_and_a_slide(open_notebook):
    calls = [
        "watch_search(grand, bfs, astar)",
        "explore_field(grand, flee=True)",
        "edit_maze(grand)",
    ]
    notebook = open_notebook([SETUP + "grand = Maze.load('grand')", *calls]).run_all()
    page = notebook.page

    def check_fit(index):
        view = notebook.view(index)
        view.wait_for()
        room = page.locator(".jp-Notebook .jp-WindowedPanel-outer").bounding_box()
        assert notebook.cell(index + 1).bounding_box()["height"] <= room["height"]
        assert view.evaluate("view => view.scrollWidth <= view.clientWidth")
        view.click(position={"x": 10, "y": 10}, trial=True)  # nothing lies over its left edge

    for index in range(len(calls)):
        notebook.wait(lambda index=index: len(np.unique(notebook.pixels(index))) > 50)
        check_fit(index)

    slide = "cell.model.setMetadata('slideshow', {slide_type: 'slide'})"
    page.evaluate(f"{PANEL}.content.widgets.forEach(cell => {slide})")
    page.set_viewport_size({"width": 1280, "height": 720})
    notebook.command("deck:start")
    for index in range(len(calls)):
        page.evaluate(f"{PANEL}.content.activeCellIndex = {index + 1}")
        check_fit(index)
