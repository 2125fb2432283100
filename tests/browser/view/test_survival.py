"""All that a notebook does to a running game."""

from chase.view.drawing.sprites import YELLOW
from tests.browser.view.test_live import IMPORTS, RING, WORLD, click

HURRY = "from chase.view.widgets import widget\nwidget.CLOSING_SECONDS = 1"
FAULTY = """\
import math
from chase.actors import Player

class Faulty:
    def choose_target(self, ghost, world):
        if fault == "raise":
            return {}["<b>key</b>"]
        while fault == "hang":
            pass
        print("thinking at", world.ticks)
        return (math.nan, 0) if fault == "nan" else world.player.cell

class Lost(Player):
    @property
    def position(self):
        return (math.nan, 1) if fault == "lost" and self.world.ticks else super().position

from chase.schedule import Phase, Schedule
rules = CLASSIC.but(blinky=Faulty(), make_player=Lost, schedule=Schedule((), first=Phase.CHASE))
"""
DELAY = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 150); };
const hear = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage").set;
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(listener) { hear.call(this, (event) => setTimeout(() => listener(event), 150)); },
});
"""


def test_other_cells_run_during_play_and_losing_the_keyboard_pauses(open_notebook):
    notebook = open_notebook([IMPORTS, WORLD, "print('tick', view.tick)"]).run_all()
    notebook.canvas().click()
    notebook.wait("view.tick > 10")
    tick = notebook.value("view.tick", first="sum(range(100_000))")
    notebook.wait(f"view.running and view.tick > {tick}")

    notebook.cell(2).locator(".cm-content").click()
    notebook.wait("not view.running")
    assert notebook.value("view._loop._timer.cancelled()"), "a paused game must not wake up"

    click(notebook, "Play")
    notebook.wait("view.running")
    notebook.page.evaluate(
        """Object.defineProperty(document, 'hidden', {value: true});
        document.dispatchEvent(new Event('visibilitychange'))"""
    )
    notebook.wait("not view.running")


def test_one_game_runs_at_a_time_and_reruns_leave_nothing_behind(open_notebook):
    watch = "play(Game(Maze.load('pocket')), bot=CautiousBot(), speed=0.1)"
    cells = [IMPORTS, f"first = {watch}\nfirst", f"second = {watch}\nsecond"]
    notebook = open_notebook(cells, size=(1366, 1400)).run_all()
    notebook.canvas(0).click()
    notebook.wait("first.running")
    notebook.canvas(1).click()
    notebook.wait("second.running and not first.running")

    count = "len(__import__('ipywidgets').widgets.widget._instances)"
    widgets = notebook.value(count, first="old = second")
    notebook.value("0", first=HURRY)
    for _ in range(3):
        notebook.run(2)
    notebook.wait(f"not old.running and {count} == {widgets}")
    notebook.canvas(1).click()
    notebook.wait("second.tick > 2")
    notebook.wait(lambda: len(notebook.find(YELLOW, 1)), "the new game's player")
    assert notebook.errors() == []


def test_the_page_lets_go_of_the_canvases_of_a_game_that_was_run_again(open_notebook):
    notebook = open_notebook([IMPORTS, WORLD]).run_all()
    tools = notebook.context.new_cdp_session(notebook.page)
    count = "len(__import__('ipywidgets').widgets.widget._instances)"
    widgets = notebook.value(count, first=HURRY)
    for _ in range(24):
        notebook.run(1)
        notebook.wait(lambda: len(notebook.find(YELLOW)), "the player")
    notebook.wait(f"{count} == {widgets}")
    kind = tools.send("Runtime.evaluate", {"expression": "HTMLCanvasElement.prototype"})
    query = {"prototypeObjectId": kind["result"]["objectId"]}
    alive = tools.send("Runtime.queryObjects", query)["objects"]  # it collects garbage first
    canvases = int(alive["description"].removeprefix("Array(").removesuffix(")"))
    # A game has eight. Chromium may hold on to a few games for a while, but not to half of them.
    assert canvases < 8 * 12, "the games have left their canvases behind"
    assert notebook.page_errors == []


def test_a_reload_during_play_brings_the_picture_and_the_keys_back(open_notebook):
    notebook = open_notebook([IMPORTS, WORLD]).run_all()
    notebook.canvas().click()
    notebook.wait("view.tick > 30")
    notebook.reload()
    notebook.view().wait_for()
    notebook.wait(lambda: len(notebook.find(YELLOW)), "the player")
    notebook.wait("not view.running")
    before = notebook.find(YELLOW)[:, 1].mean()
    notebook.canvas().click()
    notebook.page.keyboard.press("ArrowRight")
    notebook.wait(lambda: notebook.find(YELLOW)[:, 1].mean() > before + 80, "the player to move")


def test_faulty_code_pauses_at_its_own_line_and_the_next_game_works(run_cells):
    game = "view = play(World(Maze.load('classic'), rules))\nview"
    notebook = run_cells([IMPORTS, FAULTY + "fault = ''", game])
    for fault, words in {
        "raise": 'return {}["<b>key</b>"]',
        "hang": "did not finish",
        "nan": "def choose_target",
        "lost": "Lost.position",
    }.items():
        notebook.value("0", first=f"fault = {fault!r}")
        notebook.canvas().click()
        notebook.view().locator(".chase-error", has_text=words).wait_for()
        assert not notebook.value("view.running")
        click(notebook, "Restart")
        notebook.wait("view.tick == 0")

    notebook.value("0", first="fault = ''")
    notebook.run(2)
    notebook.canvas().click()
    notebook.wait("view.tick > 60")
    printed = notebook.view().locator(".chase-printed", has_text="thinking at").inner_text()
    assert len(printed.splitlines()) <= 6
    notebook.wait(lambda: len(notebook.find(YELLOW)), "the player")
    assert notebook.errors() == []


def test_a_slow_network_is_playable_and_a_stalled_page_gets_no_backlog(open_notebook):
    cells = [IMPORTS + "\nfrom chase.view.widgets import loop", WORLD]
    notebook = open_notebook(cells, prepare=lambda page: page.add_init_script(DELAY)).run_all()
    notebook.canvas().click()
    notebook.page.keyboard.press("ArrowRight")
    notebook.wait("view.subject.player.cell == (5, 3) and view._loop.sent > 3 * loop.MOST_UNSEEN")

    notebook.value("0", first="loop.PATIENCE = 15")
    notebook.page.evaluate("() => { window.requestAnimationFrame = () => 0 }")
    notebook.wait("not view.running")
    assert notebook.value("view._loop.sent - view._loop._seen <= loop.MOST_UNSEEN")


def test_without_the_canvas_extension_there_is_a_still_picture_and_advice(open_notebook):
    def without_ipycanvas(page):
        page.route("**/extensions/ipycanvas/**", lambda route: route.abort())

    hurry = "from chase.view.widgets import widget\nwidget.ANSWER_SECONDS = 0.1"
    notebook = open_notebook(
        [IMPORTS, hurry, f"{RING}\nplay(World(ring))"], prepare=without_ipycanvas
    )
    notebook.command("notebook:run-all-cells")
    notebook.cell(2).get_by_text("chase lab").wait_for()
    assert notebook.cell(2).locator("img").evaluate("image => image.naturalWidth") > 200


def test_a_view_that_closes_before_its_frames_are_painted_stops_no_other(open_notebook):
    hurried = "for _ in range(5):\n    play(World(Maze.load('pocket'))).close()"
    notebook = open_notebook([IMPORTS, hurried, WORLD]).run_all()
    notebook.wait(lambda: len(notebook.find(YELLOW)), "the player")
    assert notebook.page_errors == []


def test_a_canvas_of_ones_own_gets_its_keys(open_notebook):
    own = "from ipycanvas import Canvas\nown, keys = Canvas(height=50), []\n"
    own += "own.on_key_down(lambda key, *_: keys.append(key))\nown.add_class('own')"
    notebook = open_notebook([own]).run_all()
    notebook.page.locator("canvas.own").click()
    notebook.page.keyboard.press("ArrowLeft")
    notebook.wait("keys == ['ArrowLeft']")
