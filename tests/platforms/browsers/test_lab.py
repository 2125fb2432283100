"""JupyterLab as `chase lab` starts it, with real keys and a real mouse."""

import secrets

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from selenium.webdriver import Keys

from chase.course.checks.catalog import find
from chase.course.lesson_files import METADATA
from chase.view.drawing.overlays import CHOSEN
from chase.view.drawing.sprites import YELLOW
from chase.view.drawing.walls import WALL_EDGE
from tests.browser.view.conftest import WAIT_FOR_THE_PAGE
from tests.platforms.browsers.driving import Lesson
from tests.platforms.start import LESSON

IMPORTS = "from chase import *\nfrom chase.view import edit_maze, play"
# With no ghost and a dot that takes some finding, this world lasts as long as a test needs.
RING = "ring = Maze.parse('#######\\n#.    #\\n# ### #\\n#  P  #\\n#######')\n"
WORLD = RING + "view = play(World(ring))\nview"
ROCKET = """from chase_lessons.l13_own_game.starts import rocket
view = play(rocket.make_game(), speed=0.5)
view"""
CANVAS, BUTTON = ".chase-view[data-connected] .chase-canvas", ".chase-view button"
# The game has the keyboard, and nothing hides its top or its bottom.
IN_HAND = f"""() => {{
    const canvas = document.querySelector('{CANVAS}'), box = canvas.getBoundingClientRect();
    return canvas.closest('.chase-view:focus-within') && [box.top + 2, box.bottom - 2].every(
        y => document.elementFromPoint(box.left + box.width / 2, y) === canvas);
}}"""


def open_lesson(page, lab, name):
    lesson = Lesson(page, lab.address(f"lab/workspaces/{secrets.token_hex(4)}/tree/{name}"))
    lesson.value("0", first=WAIT_FOR_THE_PAGE)
    return lesson


def test_lesson_00_is_played_and_its_exercise_passed(page, lab):
    lesson = open_lesson(page, lab, LESSON)
    game = next(place for place, source in enumerate(lesson.sources()) if "play(Game(" in source)
    for place in range(game + 1):
        lesson.run(place)
    lesson.value("0", first="view = _")
    lesson.wait(lambda: len(page.painted(CANVAS, WALL_EDGE)) > 1000, "the walls")
    # JupyterLab may still be scrolling, and a click then lands beside the maze.
    lesson.wait(lambda: page.drag(CANVAS, (0.5, 0.1)) or page.evaluate(IN_HAND), IN_HAND)
    # The game runs meanwhile, so one press could fall on a life that is about to be lost.
    gone_right = "view.subject.score > 0 and view.subject.world.player.cell.x >= 14"
    lesson.wait(lambda: page.press(Keys.RIGHT) or lesson.value(gone_right), gone_right)
    page.press(Keys.SPACE)
    lesson.wait("not view.running")

    lesson.run(lesson.place_of("exercise:three_above"), find("three_above").solution)
    lesson.run(lesson.place_of("check:three_above"))
    page.find(".jp-OutputArea", "Passed.")
    lesson.command("docmanager:save")


@pytest.fixture(scope="module")
def scratch(page, lab):
    name = f"{secrets.token_hex(4)}.ipynb"
    content = new_notebook(cells=[new_code_cell()], metadata=METADATA)
    lab.ask(f"api/contents/{name}", {"type": "notebook", "content": content}, "PUT")
    lesson = open_lesson(page, lab, name)
    yield lesson
    lesson.command("docmanager:save")


@pytest.fixture
def run_cells(scratch):
    def run(*cells):
        scratch.start_afresh([IMPORTS, *cells])
        return scratch.run_all()

    return run


def test_game_keys_never_reach_jupyterlab_but_the_ways_out_do(page, run_cells):
    lesson = run_cells(WORLD, "1 + 1")
    before = lesson.sources()
    page.evaluate("window.heard = []; document.addEventListener('keydown', e => heard.push(e.key))")
    page.click(CANVAS)
    for control in (None, "Pause", "Play", "Options"):  # Safari gives a button no focus
        if control:
            page.click(BUTTON, control)
        page.press(*"ddaxm", Keys.DOWN, Keys.LEFT)
    lesson.wait("[given.action for given in view.subject.inputs].count('steer') == 20")
    assert (lesson.sources(), page.evaluate("heard")) == (before, [])
    page.press(Keys.ESCAPE)
    lesson.wait("not view.running")
    assert page.evaluate("document.activeElement.matches('.jp-Cell')")
    page.click(CANVAS)
    lesson.value("0", first="old = view")
    page.press(Keys.ENTER, holding=Keys.SHIFT)
    lesson.wait("view is not old")


def test_a_game_is_rewound_and_a_ghost_says_why(page, run_cells):
    lesson = run_cells("view = play(Game(Maze.load('classic')), speed=4)\nview")
    page.click(CANVAS)
    lesson.wait("view.tick > 400")
    page.click(BUTTON, "Rewind")
    lesson.wait("view.rewinding")
    end = lesson.value("view.tick")
    page.drag(".chase-view .noUi-base", (1, 0.5), (0.9, 0.5), (0.75, -2))
    lesson.wait(f"abs(view.tick - {0.75 * end}) < {end / 25}")
    tick = lesson.value("view.tick")
    page.press(Keys.LEFT)
    lesson.wait(f"view.tick == {tick - 1}")

    blinky = "view.subject.world.ghost('blinky')"
    lesson.drag(lesson.value(f"{blinky}.position"))
    lesson.wait("view.asked == 'blinky'")
    page.click(BUTTON, "Earlier choice")
    lesson.wait(f"view.tick < {tick - 1}")
    page.find(".chase-words", lesson.value(f"str({blinky}.last_decision)"))
    lesson.wait(lambda: len(page.painted(CANVAS, CHOSEN)), "the chosen way's arrow")
    page.click(BUTTON, "Play from here")
    lesson.wait(f"not view.rewinding and view.tick > {tick}")


def test_a_maze_is_painted_typed_over_saved_and_played(page, lab, run_cells):
    name = f"Łódź {secrets.token_hex(4)}.txt"
    lesson = run_cells(RING + f"view = edit_maze(ring, {name!r})\nview")
    before, text = lesson.sources(), page.find(".chase-view textarea")
    lesson.drag((3, 1), (4, 1), (5, 1))
    lesson.wait(lambda: "#. ####" in text.get_property("value"), "the new walls")
    page.press("z", holding=Keys.CONTROL)
    lesson.wait(lambda: "#.    #" in text.get_property("value"), "the undoing")
    text.click()
    page.press(Keys.HOME, holding=Keys.CONTROL)
    page.press(*"dd")
    page.find(".chase-view", "line 1, column 1: unknown symbol 'd'")
    page.click(BUTTON, "Undo")
    page.find(".chase-view", "Ready to play")
    assert lesson.sources() == before
    page.click(BUTTON, "Save")
    page.find(".chase-view", "Saved.")
    assert lesson.value(f"str(Maze.load({name!r})) == str(ring)")
    page.click(BUTTON, "Play")
    lesson.wait("view.game and view.game.running")


def test_a_game_is_silent_until_its_sound_is_switched_on(page, run_cells, speaker):
    lesson = run_cells(ROCKET)
    speaker.heard()
    page.click(CANVAS)
    lesson.wait("view.running")
    page.press(Keys.SPACE)
    lesson.wait(f"view.tick > {lesson.value('view.tick') + 30}")
    assert not speaker.heard()
    page.click(BUTTON, "Sound is off")
    lesson.wait(lambda: page.press(Keys.SPACE) or speaker.heard(), "the laser")
    page.click(BUTTON, "Sound is on")


def test_a_reload_during_play_brings_the_picture_and_the_keys_back(page, run_cells):
    lesson = run_cells(WORLD)
    page.click(CANVAS)
    lesson.wait("view.tick > 30")
    lesson.reload()
    lesson.wait(lambda: len(page.painted(CANVAS, YELLOW)), "the player")
    lesson.wait("not view.running")
    before = page.painted(CANVAS, YELLOW)[:, 1].mean()
    page.click(CANVAS)
    page.press(Keys.RIGHT)
    lesson.wait(lambda: page.painted(CANVAS, YELLOW)[:, 1].mean() > before + 80, "it to move")
