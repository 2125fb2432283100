"""A game of the student's own making: their own class, or their mazes, title and art in ours."""

import json
from pathlib import Path

import pytest
from PIL import Image

from chase import CLASSIC, Direction, Game, Maze, World
from chase.errors import ContractError, MazeError, ReplayError
from chase.extras import ExtraRule, Item
from chase.replay import Timeline
from chase.replay.own import OwnTimeline
from chase.states import FrightenedState
from chase.view import play, save_gif
from chase.view.drawing.scene import game_scene
from chase.view.shapes import Circle, Polygon, Rect, Sprite, Text
from chase.view.widgets.loop import Loop
from tests.course.publishing.games import own_game
from tests.view.game.test_live import Page

SHORT = Maze.parse("######\n#.P  #\n######")
LONG = Maze.parse("###########\n#..P     i#\n###########")
SAMPLE = Path(__file__).parents[2] / "samples" / "replay-v2.json"


@pytest.fixture(autouse=True)
def no_loop_running(monkeypatch):
    monkeypatch.setattr(Loop, "current", None)


def two_levels(**changes):
    timeline = Timeline(Game([SHORT, LONG], CLASSIC.but(**changes)))
    timeline.start()
    for _ in range(45):
        timeline.steer(Direction.LEFT)
        timeline.tick(10)
    return timeline


def test_each_level_has_its_maze_in_play_and_in_rewind_and_the_last_repeats():
    timeline = two_levels()
    mazes = {game.level: (game.maze, game.world.maze) for game in timeline.replay()}
    assert mazes == {1: (SHORT, SHORT), 2: (LONG, LONG), 3: (LONG, LONG), 4: (LONG, LONG)}
    view = play(timeline, why="inky")
    view.attempt(view.go_to, 5)
    assert "not in this level" in view.words.value and view.error == ""


def test_a_level_that_is_skipped_by_hand_can_be_played_on_and_rewound():
    timeline = Timeline(Game([LONG, Maze.load("pocket")]))
    timeline.tick(5)
    timeline.subject.next_level()
    timeline.tick(5)
    assert [timeline.at(tick).maze.width for tick in (4, 6)] == [11, 15]


def test_clearing_the_last_level_wins_and_start_begins_again_in_the_first_maze():
    game = two_levels(last_level=2).subject
    assert (game.over, game.won, game.state.banner) == (True, True, "YOU WIN!")
    game.start()
    assert (game.level, game.maze, game.won) == (1, SHORT, False)


def test_a_later_maze_that_cannot_be_played_is_refused_at_once():
    with pytest.raises(MazeError, match="level 2: the maze has nothing to eat"):
        Game([SHORT, LONG.but(dots=())])


def test_a_replay_holds_the_mazes_title_and_art_and_needs_version_2_only_for_those(tmp_path):
    art = {"player": "orange", "inky": [Polygon([(0, 0), (1, 0), (0, 1)], "red")]}
    timeline = two_levels(title="Mine", art=art, last_level=2)
    timeline.save(tmp_path / "new.json")
    for path in (tmp_path / "new.json", SAMPLE):
        loaded = Timeline.load(path)
        assert (loaded.subject.mazes, loaded.subject.rules) == (
            (SHORT, LONG),
            timeline.subject.rules,
        )
        assert loaded.subject.won and loaded.first_difference(timeline) is None
    Timeline(Game(SHORT)).save(tmp_path / "old.json")
    versions = [json.loads((tmp_path / f"{n}.json").read_text())["version"] for n in ("old", "new")]
    assert versions == [1, 2]


def front(subject, kind):
    return [shape for shape in game_scene(subject).layers[-1] if isinstance(shape, kind)]


def test_the_title_screen_has_the_games_own_words():
    rules = CLASSIC.but(title="Haunt", instructions="Find the key. " * 6)
    texts = [text.text for text in front(Game(LONG, rules), Text)]
    assert "Haunt" in texts and "CHASE" not in texts and " ".join(texts).count("key") == 6


class Key(ExtraRule):
    def items(self, world):
        return [Item((5, 1), "key")]


@pytest.mark.parametrize("name", ["player", "inky", "frightened", "key"])
@pytest.mark.parametrize("art", ["#123456", [Rect(0, 0, 1, 1, "#123456")], lambda it: "#123456"])
def test_art_changes_just_what_it_names(name, art):
    world = World(LONG, CLASSIC.but(art={name: art}, extras=[Key()]))
    if name == "frightened":
        assert "#123456" not in repr(game_scene(world))
        world.ghost("inky").change_state(FrightenedState())
    places = [sprite.x for sprite in front(world, Sprite) if "#123456" in repr(sprite)]
    assert places == [{"player": 3, "key": 5}.get(name, 9)]


@pytest.mark.parametrize("art", ["#12", 5, [Circle(0, 0, 1, (1, 0, 0))], lambda it: None])
def test_art_that_cannot_be_drawn_is_named(art):
    with pytest.raises(ContractError, match="colour|shapes"):
        game_scene(World(LONG, CLASSIC.but(art={"player": art})))


def test_any_object_with_three_methods_is_played_rewound_and_played_again():
    page = Page(view := play(game := own_game()()))
    page.press("ArrowLeft")
    page.run(0.4)
    assert (game.x, game.score) == (1, 20)
    view.attempt(view.toggle_rewind)
    view.scrubber.slider.value = 12
    assert (view.subject.game.x, game.x) == (2, 1)
    view.attempt(view.toggle)
    page.press("d")
    page.run(1)
    assert (game.dots, view.error) == ({1}, "")
    view.attempt(view.take_back)
    assert (game.x, game.ticks, view.tick) == (1, 24, 12)
    view.attempt(view.restart)
    page.press(" ")
    page.run(20)
    assert game.over and not view.running and "GAME OVER" in repr(view.scene())
    assert [moment.kind for moment in view.timeline.moments] == ["caught"]


def test_its_rewind_is_exact_even_with_the_random_module_and_never_false():
    timeline, seen = OwnTimeline(own_game()()), [9]
    for _ in range(300):
        timeline.tick()
        seen.append(timeline.subject.game.ghost)
    assert [now.game.ghost for now in timeline.replay()] == seen[: timeline.ticks + 1]
    shared = own_game(
        *("    def steer", "    calls = []\n    def steer"),
        *("self.ticks += 1", "self.ticks += 1; self.calls.append(1); self.lives = len(self.calls)"),
    )
    timeline = OwnTimeline(shared())
    timeline.tick(30)
    with pytest.raises(ReplayError, match="not in a global or on the class"):
        next(timeline.replay(10))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("self.ticks += 1", "self.ticks += 1 if self.ticks < 5 else None", "Corridor.tick"),
        ("*actors]", "actors if self.ticks else dots[0]]", "Corridor.shapes returned [["),
        ("Circle(self.x, 0,", "Circle(self.x, float('nan') if self.ticks else 0,", "nan"),
    ],
)
def test_a_slip_in_it_pauses_with_the_cause_and_the_past_can_be_seen(old, new, told):
    page = Page(view := play(own_game(old, new)()))
    page.press(" ")
    page.run(0.5)
    assert told in view.error and not view.running
    view.attempt(view.restart)
    assert (view.tick, view.error) == (0, "")


def test_what_is_no_game_is_told_what_it_lacks():
    with pytest.raises(TypeError, match="has no steer"):
        play(own_game("def steer", "def stear")())
    with pytest.raises(TypeError, match=r"write Corridor\("):
        play(type(own_game()()))
    with pytest.raises(ContractError, match="cells, not in pixels"):
        play(own_game("10, 1,", "640, 480,")())


@pytest.mark.parametrize("own", [False, True])
def test_a_stretch_of_any_recording_becomes_a_gif_that_plays_at_its_speed(tmp_path, own):
    timeline = OwnTimeline(own_game()()) if own else two_levels()
    timeline.steer(Direction.LEFT)
    timeline.tick(24)
    first = 0 if own else 120  # ours changes to a wider maze on the way
    save_gif(timeline, path := tmp_path / "game.gif", first, first + 24, width=160)
    with Image.open(path) as gif:
        times = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
    assert len(times) > 2 and sum(times) == 400 + 1000
    with pytest.raises(FileExistsError):
        save_gif(timeline, path)
    with pytest.raises(ValueError, match="runs from 0"):
        save_gif(timeline, tmp_path / "other.gif", 5000)


def test_slips_in_making_a_game_are_named(tmp_path):
    pocket = Maze.load("pocket")
    with pytest.raises(TypeError, match=r"Maze\.load"):
        Game(["pocket", "rings"])
    with pytest.raises(TypeError, match="in one list"):
        Game(pocket, pocket)
    for key, meant in {"Blinky": "blinky", "frightend": "frightened"}.items():
        with pytest.raises(ContractError, match=f"Did you mean '{meant}'"):
            play(Game(pocket, CLASSIC.but(art={key: "red"})))
    with pytest.raises(ReplayError, match="seed must be a whole number"):
        Timeline(Game(pocket, seed="abc")).save(tmp_path / "game.json")
    twins = CLASSIC.but(art={"player": lambda _: "red", "blinky": lambda _: "blue"})
    with pytest.raises(ReplayError, match="write each with `def`"):
        Timeline(Game(pocket, twins)).save(tmp_path / "game.json")
