"""A hurried student loses no error and no recording, and is told nothing false."""

import pytest

from chase import CLASSIC, Direction, Game, Maze, World
from chase.course.clinic import before_and_after
from chase.crowd import Crowd
from chase.extras import ExtraRule
from chase.game_states import PlayState
from chase.replay import Timeline
from chase.replay.history import glance
from chase.view import play, what_if
from chase.view.game.shelf import MOST_KEPT
from chase.view.widgets.loop import Loop
from tests.view.game.test_live import HUNT, MAZE, Page, played


@pytest.fixture(autouse=True)
def no_loop_running(monkeypatch):
    monkeypatch.setattr(Loop, "current", None)


class FailsLater:
    def choose_target(self, ghost, world):
        return world.player.cell if world.ticks < 20 else {}["key"]


def slide_fails_later(maze, position, step, radius):
    return (position[0] + step[0], position[1] + step[1]) if position[0] < 1.5 else {}["key"]


FAILING = {
    "world": lambda: World(MAZE, HUNT.but(blinky=FailsLater())),
    "game": lambda: Game(MAZE, HUNT.but(blinky=FailsLater())),
    "crowd": lambda: Crowd(Maze.parse("#######\n#G   P#\n#######"), slide=slide_fails_later),
}


@pytest.mark.parametrize("subject", FAILING)
@pytest.mark.parametrize("way_out", ["restart", "dismiss"])
def test_an_error_stays_and_the_game_with_it_until_it_is_dealt_with(subject, way_out):
    page = Page(view := play(subject := FAILING[subject]()))
    page.press(" ")
    page.run(3)
    ticks = subject.ticks
    page.press("ArrowLeft", "d", " ", "Enter", "p")
    page.click(0, 0)
    view.attempt(view.step)
    page.run(0.2)
    assert "KeyError" in view._notes.value and (view.running, subject.ticks) == (False, ticks)
    view._dismiss.click() if way_out == "dismiss" else view.attempt(view.restart)
    assert view._notes.value == ""
    page.press(" ")
    assert view.running


@pytest.mark.parametrize("compared", [False, True])
def test_leaving_what_if_goes_back_to_the_tick_that_was_shown(compared):
    timeline = played()
    page = Page(view := play(timeline, tick=83))
    view._what_if.click()
    for _ in range(2 * compared):
        view._on_compare(None)
        page.run(1)
    view.swap.back.click()
    assert (view.tick, view.comparing, view.error) == (83, False, "")


@pytest.mark.parametrize("back", [0, 40])
def test_no_key_or_click_in_the_rewind_view_changes_the_recording(back):
    timeline = played()
    end, page = timeline.ticks, Page(play(timeline, tick=timeline.ticks - back))
    for key in (" ", " ", "Enter", "w", "p", "ArrowUp", " "):
        page.press(key)
        page.click(0, 0)
        page.run(0.4)
    assert (timeline.ticks, timeline.subject.caught, page.view.rewinding) == (end, True, True)


@pytest.mark.parametrize("drop", ["play from here", "restart", "play again"])
def test_whatever_drops_a_recording_can_be_undone_and_so_can_the_undoing(drop):
    timeline = played()
    world, end, ending = timeline.subject, timeline.ticks, glance(timeline.subject)
    tick = end if drop == "play again" else 83
    page = Page(view := play(timeline, tick=tick))
    assert view.controls.undo.layout.display == "none"
    view.attempt(view.restart if drop == "restart" else view.toggle)
    page.press("d")
    page.run(0.5)
    second = (world.ticks, glance(world))
    assert f"{end} ticks" in view.controls.undo.description

    view.controls.undo.click()
    assert (world.ticks, glance(world), view.tick, view.running) == (end, ending, tick, False)
    view.controls.undo.click()
    assert (world.ticks, glance(world)) == second


def test_the_shelf_holds_so_many_and_an_idle_restart_takes_no_room():
    view = play(World(MAZE))
    for _ in range(MOST_KEPT + 2):
        view.step()
        view.restart()
    view.restart()
    assert [kept.recording.ticks for kept in view.shelf] == [1] * MOST_KEPT


def test_running_the_cell_again_keeps_the_last_game_one_press_away(monkeypatch):
    page = Page(old := play(Game(Maze.load("pocket"))))
    assert old.keepsake() is None
    page.press(" ")
    page.run(1)
    kept = old.keepsake()
    monkeypatch.setattr("chase.view.widgets.widget.replace_earlier_run", lambda view: kept)
    Page(view := play(world := World(MAZE)))
    view.controls.undo.click()
    assert (view.tick, type(view.subject), world.ticks) == (60, Game, 0)
    view.attempt(view.restart)
    assert view.subject is world and "last run" in view.controls.undo.description


@pytest.mark.parametrize(
    ("key", "code", "way"),
    [("z", "KeyW", "up"), ("q", "KeyA", "left"), ("ы", "KeyS", "down"), ("D", "KeyD", "right")],
)
def test_steering_goes_by_the_keys_place(key, code, way):
    page = Page(play(world := World(MAZE)))
    page.type(key, code)
    page.type("w", "KeyZ")
    steers = [given.arguments for given in world.inputs if given.action == "steer"]
    assert steers == [(Direction[way.upper()],)]


@pytest.mark.parametrize(
    ("key", "code", "shift", "heard"),
    [
        ("P", "KeyP", False, "p"),
        ("з", "KeyP", False, "p"),
        ("p", "KeyR", False, "p"),
        ("P", "KeyP", True, "P"),
        ("a", "KeyQ", False, "a"),
    ],
)
def test_other_keys_go_by_their_letter_with_or_without_caps_lock(key, code, shift, heard):
    class Listening(PlayState):
        def on_key(self, game, key):
            game.heard = key

    page = Page(play(game := Game(MAZE, CLASSIC.but(play_state=Listening)), speed=16))
    page.press(" ")
    page.run(0.2)
    page.type(key, code, shift)
    assert game.heard == heard


def test_the_arrows_step_through_a_recording():
    page = Page(play(played(50), tick=20))
    page.type("ArrowLeft", "ArrowLeft")
    assert page.view.tick == 19


def test_a_catch_is_not_called_a_difference_in_the_score():
    words = before_and_after(8, CLASSIC.contact).words.value
    assert "the player is caught" in words and "the score is" not in words


def test_a_summary_says_only_what_the_recordings_hold():
    class Tax(ExtraRule):
        def on_tick(self, world):
            world.score -= 1
            world.caught = world.ticks == 5

    words = what_if(played(10), 0, extras=[Tax()]).words.value
    assert "the score is -1 instead of 0" in words and "</b>: caught; score" in words
    short = Timeline(World(MAZE, HUNT))
    short.tick(7)
    assert "up to 7, where one of them stops" in what_if(played(10), short).words.value


def test_a_game_that_holds_an_outdated_class_says_so(monkeypatch):
    monkeypatch.setattr("chase.view.widgets.widget.outdated", lambda parts: "the <old> Shy")
    for view in (play(World(MAZE)), play(Crowd(MAZE)), what_if(played(5))):
        assert "the &lt;old&gt; Shy" in view._notes.value
