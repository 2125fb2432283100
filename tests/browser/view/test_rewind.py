"""Rewinding, asking why and asking what if, with a real mouse."""

from chase.view.drawing.overlays import CHOSEN
from chase.view.drawing.sprites import YELLOW
from tests.browser.view.test_live import IMPORTS, click

SHY = """\
class Shy:
    def choose_target(self, ghost, world):
        return Cell(0, 0)
"""


def drag_scrubber(notebook, share):
    track = notebook.view().locator(".noUi-base").bounding_box()
    notebook.view().locator(".noUi-handle").hover()
    notebook.page.mouse.down()
    notebook.page.mouse.move(track["x"] + share * track["width"], track["y"] - 40, steps=8)
    notebook.page.mouse.up()


def test_lose_a_life_rewind_ask_why_swap_a_strategy_and_compare(run_cells):
    game = "view = play(Game(Maze.load('classic')), speed=4, diagram=True)\nview"
    notebook = run_cells([IMPORTS, SHY, game])
    view, page = notebook.view(), notebook.page
    notebook.canvas().click()
    notebook.wait("view.subject.lives < 3")
    click(notebook, "Rewind")
    notebook.wait("view.rewinding")
    caught, who = notebook.value(
        "[(m.tick, m.who) for m in view.timeline.moments if m.kind == 'caught'][0]"
    )
    end = notebook.value("view.tick")

    drag_scrubber(notebook, 0.25)
    notebook.wait(f"abs(view.tick - {end / 4}) < {end / 50}")
    while (tick := notebook.value("view.tick")) < caught:
        view.get_by_title("Next event").click()
        notebook.wait(f"view.tick > {tick}")
    assert tick == caught
    view.locator(".chase-words:visible", has_text=f"caught: {who}").wait_for()
    page.keyboard.press("ArrowLeft")
    notebook.wait(f"view.tick == {caught - 1}")

    page.mouse.click(
        *notebook.point("view", *notebook.value(f"view.subject.world.ghost({who!r}).position"))
    )
    notebook.wait(f"view.asked == {who!r}")
    for _ in range(4):
        tick = notebook.value("view.tick")
        click(notebook, "Earlier choice")
        notebook.wait(f"view.tick < {tick}")
    sentence = notebook.value(f"str(view.subject.world.ghost({who!r}).last_decision)")
    view.locator(".chase-words:visible", has_text=sentence).wait_for()
    notebook.wait(lambda: len(notebook.find(CHOSEN)), "the chosen way's arrow")

    fork = notebook.value("view.tick")
    click(notebook, "What if")
    view.locator(".chase-swap select").nth(1).select_option("Shy")
    click(notebook, "Compare")
    notebook.wait("view.comparing and not view.running")
    difference = notebook.value("view.difference")
    assert fork < difference <= caught
    view.locator(".chase-words:visible", has_text=f"first differ at tick {difference}").wait_for()

    def a_player_in_each_half():
        height, width, _ = notebook.pixels().shape
        yellow = notebook.find(YELLOW)
        return set(yellow[yellow[:, 0] > height / 4][:, 1] > width / 2) == {False, True}

    notebook.wait(a_player_in_each_half)
    click(notebook, "First difference")
    notebook.wait(f"view.tick == {difference}")
    click(notebook, "Back to one game")
    click(notebook, "Play from here")
    notebook.wait(f"not view.rewinding and view.timeline.ticks > {difference}")
    assert notebook.errors() == notebook.page_errors == []


def test_the_state_diagram_is_one_click_away_and_follows_the_game(run_cells):
    notebook = run_cells([IMPORTS, "view = play(Game(Maze.load('pocket')))\nview"])
    diagram = notebook.view().locator(".chase-inset")
    assert not diagram.is_visible()
    click(notebook, "States")
    lit = """(canvas, color) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const hex = (i) => '#' + (data[i] << 16 | data[i + 1] << 8 | data[i + 2]).toString(16);
        for (let i = 0; i < data.length; i += 4) if (data[i] > 200 && hex(i) === color) return i;
    }"""
    at_title = notebook.wait(lambda: diagram.evaluate(lit, YELLOW))
    notebook.canvas().click()
    notebook.wait(
        lambda: diagram.evaluate(lit, YELLOW) not in (None, at_title), "another lit state"
    )


def test_what_if_shows_two_games_on_one_scrubber(run_cells):
    call = """\
from chase.replay import Timeline
from chase.view import what_if
timeline = Timeline(World(Maze.load("classic")))
timeline.tick(2000)
view = what_if(timeline, 100, ghost_speed=3)
view"""
    notebook = run_cells([IMPORTS, call])
    notebook.view().get_by_text("first differ at tick 101").wait_for()
    at_end = notebook.pixels()
    drag_scrubber(notebook, 0.4)
    notebook.wait("view.heads[0].subject.ticks == view.heads[1].subject.ticks < timeline.ticks")
    notebook.wait(lambda: (notebook.pixels() != at_end).any(), "the picture to follow")
    notebook.page.keyboard.press("Space")
    notebook.wait("view.tick == timeline.ticks and not view.running")
