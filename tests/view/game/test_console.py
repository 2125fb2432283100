"""Keys in and sounds out, and that all of it rewinds. The three starts are the games."""

import ast
import io
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from chase import CLASSIC, Direction, Game, Maze, Picture, Sound, World
from chase.course.publishing import milestones
from chase.errors import ContractError
from chase.extras import ExtraRule, Item
from chase.guard import describe
from chase.replay import Timeline
from chase.replay.own import OwnTimeline
from chase.states import HuntingState
from chase.view import play
from chase.view.drawing.scene import game_scene
from chase.view.game import why
from chase.view.game.console import USUAL_SOUNDS, Console
from chase.view.game.playhead import Playhead
from chase.view.painters.still import png
from chase_lessons.l13_own_game import given
from chase_lessons.l13_own_game.starts import burglar, duel, rocket
from tests.project.test_docs import listed_names

STARTS = {
    burglar: [burglar.Treats],
    duel: [duel.Dash, duel.FishWins, duel.PikeWins],
    rocket: [rocket.Rocket],
}
SAMPLE = Path(__file__).parents[2] / "samples" / "replay-v4.json"
HALL = Maze.parse("########\n#...P b#\n########")


def mashed(start):
    random.seed(1)
    game, console, luck = start.make_game(), Console(), random.Random(0)
    timeline = (Timeline if isinstance(game, Game) else OwnTimeline)(game)
    console.start(timeline)
    for _ in range(40):
        key = luck.choice(["up", "left", "down", "right", "space", *"wasd"])
        console.key_down(timeline, key)
        console.tick(timeline, luck.randrange(20))
        console.key_up(key)
    return timeline, console


def look(now):
    return game_scene(now) if isinstance(now, Game) else now.shapes()


@pytest.mark.parametrize("start", STARTS)
def test_a_start_rewinds_and_replays_exactly_and_in_silence(start, tmp_path):
    timeline, console = mashed(start)
    assert console.take_sounds()
    timeline.save(tmp_path / "run.json")
    loaded = Timeline.load(tmp_path / "run.json", STARTS[start])
    *_, again = timeline.replay(0)
    assert look(again) == look(loaded.subject) == look(timeline.subject)
    assert console.take_sounds() == []
    assert play(loaded).rewinding


def test_a_stored_replay_with_pictures_and_two_players_still_opens():
    game = Timeline.load(SAMPLE, [duel.Dash]).subject
    assert game.score > 0 and game.rules.art["player"].facing == "turn"


@pytest.mark.parametrize("start", STARTS)
def test_a_start_is_short_and_imports_only_documented_names(start):
    source, listed = Path(start.__file__).read_text("utf-8"), listed_names()
    assert len(source.splitlines()) < 200
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            assert {alias.name for alias in node.names} <= listed[node.module]


@pytest.mark.slow
@pytest.mark.parametrize(
    "start", [burglar, *(pytest.param(it, marks=pytest.mark.sweep) for it in (duel, rocket))]
)
def test_a_start_reaches_every_milestone(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given.start_from(Path(start.__file__).stem)
    assert milestones(given.my_game)


def test_the_project_is_read_as_last_saved_and_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given.start_from("rocket")
    given.FILE.write_text(given.FILE.read_text("utf-8").replace("Rock Storm", "Mine"), "utf-8")
    given.start_from("duel")
    assert given.my_game().title == "Mine"


def test_a_tap_is_held_for_a_tick_and_a_rewind_leaves_no_key_stuck():
    game, console = rocket.Rocket(), Console()
    timeline = OwnTimeline(game)
    console.key_down(timeline, "a")
    console.key_up("a")
    console.tick(timeline, 5)
    assert game.x == 8 - 0.15
    timeline.rewind(1)
    assert "left" in game.held
    console.tick(timeline, 5)
    assert game.x == 8 - 0.15
    with pytest.raises(ContractError, match="put it in uses_keys"):
        "up" in game.held  # noqa: B015


def test_each_game_in_a_view_has_other_luck():
    view, rocks = play(rocket.Rocket()), []
    for _ in range(2):
        view.restart()
        view.step()
        view.timeline.tick(900)
        rocks.append(view.subject.dice.random())
    assert rocks[0] != rocks[1]


class Bell(ExtraRule):
    def on_click(self, world, cell):
        world.score += cell.x * ("f" in world.held)
        Sound("coin").play()


def test_the_courses_game_has_sounds_and_a_rule_hears_clicks_and_held_keys(tmp_path):
    rules = CLASSIC.but(extras=[Bell()], uses_keys=["f"], sounds={"ready": None})
    timeline, console = Timeline(Game(HALL, rules)), Console()
    console.start(timeline)
    console.key_down(timeline, "f")
    console.tick(timeline, 128)
    console.click(timeline, 2.8, 1)
    console.tick(timeline)
    assert timeline.subject.score == 13
    assert console.take_sounds() == [console.plain(s) for s in (USUAL_SOUNDS["dot"], Sound("coin"))]
    timeline.what_if(0, ghost_speed=1)
    timeline.save(tmp_path / "run.json")
    assert '"version": 4' in (tmp_path / "run.json").read_text("utf-8")
    assert console.take_sounds() == []


def test_an_ending_of_ones_own_has_the_usual_sound():
    timeline, console = (
        Timeline(Game(HALL, CLASSIC.but(last_level=1, won_state=duel.FishWins))),
        Console(),
    )
    console.start(timeline)
    console.tick(timeline, 150)
    assert console.take_sounds()[-1] == console.plain(USUAL_SOUNDS["won"])


def test_why_calls_a_ghost_by_its_games_name_for_it():
    timeline = Timeline(World(HALL, CLASSIC.but(names={"blinky": "<Rex>"})))
    timeline.tick(5)
    words = why.why(Playhead(timeline), "blinky")
    assert words.count("&lt;Rex&gt;") == 2 and "blinky" not in words


def where(color, world):
    image = Image.open(io.BytesIO(png(game_scene(world), palette=False))).convert("RGB")
    return np.argwhere((np.array(image) == color).all(axis=2))


@pytest.mark.parametrize("key", ["player", "ghost", "wall", "dot", "background"])
def test_a_still_shows_a_picture_upright_and_each_frame_in_turn(key):
    colors = {"x": "#ff00ff", "z": "#00ff00"}
    art = Picture(["xxx\n...\nzzz", "xxx\nxxx\nxxx"], colors, beat=1 / 60)
    world = World(
        Maze.parse("#######\n#..P b#\n#     #\n#     #\n#     #\n#     #\n#######"),
        CLASSIC.but(art={key: art, "life": "red"}),
    )
    assert where((255, 0, 255), world)[:, 0].mean() < where((0, 255, 0), world)[:, 0].mean()
    world.tick()
    assert not len(where((0, 255, 0), world))


@pytest.mark.filterwarnings("ignore:This machine has no emoji font")
def test_a_still_shows_an_emoji_and_not_just_its_place():
    cat, dog = (png(game_scene(World(HALL, CLASSIC.but(art={"player": it})))) for it in "🐱🐭")
    assert cat != dog


class Misspelt(ExtraRule):
    def on_tik(self, world): ...


class Helped(ExtraRule):
    def on_event(self, world, event):
        self.on_ticks(world)

    def on_ticks(self, world): ...

    def items(self, world):
        return [Item((1, 1), "tile")]


class ChaserState(HuntingState): ...


def test_a_misspelt_hook_is_an_error_at_its_line():
    with pytest.raises(ContractError, match="Did you mean on_tick") as caught:
        play(Game(HALL, CLASSIC.but(extras=[Misspelt()])))
    assert "def on_tik" in describe(caught.value)


@pytest.mark.parametrize(
    ("rule", "key", "meant"),
    [("art", "walls", "wall"), ("art", "floor", "background"), ("sounds", "pelet", "pellet")],
)
def test_a_misspelt_key_is_an_error(rule, key, meant):
    value = "red" if rule == "art" else "coin"
    with pytest.raises(ContractError, match=f"Did you mean '{meant}'"):
        play(Game(HALL, CLASSIC.but(**{rule: {key: value}})))


def test_helpers_and_names_of_ones_own_are_no_slips():
    rules = CLASSIC.but(extras=[Helped()], art={"tile": "red", "chaser": "blue"})
    assert not play(Game(HALL, rules)).error


def test_an_unknown_key_is_an_error_until_a_rule_owns_it():
    class Horned(ExtraRule):
        kinds = ["unicorn"]

    rules = CLASSIC.but(art={"unicorn": "red"})
    with pytest.raises(ContractError, match=r"'unicorn', which names nothing.*wall, dot"):
        play(Game(HALL, rules))
    assert not play(Game(HALL, rules.but(extras=[Horned()]))).error


class Hungry(ExtraRule):
    def on_cheese(self, world): ...


def test_an_unknown_hook_is_an_error():
    with pytest.raises(ContractError, match=r"never calls Hungry.on_cheese.*on_event"):
        play(Game(HALL, CLASSIC.but(extras=[Hungry()])))


def test_speed_and_lives_are_never_set_in_vain():
    usual, quick = World(HALL), World(HALL)
    quick.player.speed = 2 * usual.player.speed
    for world in usual, quick:
        world.steer(Direction.RIGHT)
        world.tick()
    assert quick.player.progress == 2 * usual.player.progress > 0
    with pytest.raises(AttributeError, match="add_lives"):
        quick.lives = 5
