import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chase import ARCADE, CLASSIC, FIELD, Direction, Game, Maze, World
from chase.replay import ReplayError, Timeline, history
from chase.schedule import Phase, Schedule
from chase.states import EatenState, FrightenedState
from chase.targeting import AmbushAhead
from tests.replay.test_replay import MAZE, Remembers, RollsDice, play, seen, started

SAMPLE = Path(__file__).parents[1] / "samples" / "replay-v1.json"


class Sulks(FrightenedState):
    def speed(self, ghost):
        return 0


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def damaged(path, **changes):
    path.write_text(json.dumps(json.loads(SAMPLE.read_text("utf-8")) | changes), "utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [CLASSIC, FIELD, ARCADE, ARCADE.but(inky=AmbushAhead(9), schedule=Schedule([1], Phase.CHASE))],
)
def test_a_saved_game_loads_as_it_was(path, rules):
    timeline = started(rules, seed=7)
    play(timeline, 1500)
    timeline.save(path)
    loaded = Timeline.load(path)
    assert loaded.subject.rules == rules
    assert list(map(seen, loaded.replay())) == list(map(seen, timeline.replay()))
    assert path.stat().st_size < 4000


def test_a_game_started_before_it_was_wrapped_saves_too(path):
    game = Game(MAZE)
    game.start()
    game.steer(Direction.RIGHT)
    timeline = Timeline(game)
    play(timeline, 400)
    timeline.save(path)
    assert list(map(seen, Timeline.load(path).replay())) == list(map(seen, timeline.replay()))


def test_a_replay_names_the_classes_it_needs_and_takes_them(path):
    world = World(MAZE, CLASSIC.but(frightened_state=Sulks))
    world.ghost("blinky").targeting = Remembers()
    world.player.place((1, 1), Direction.DOWN)
    timeline = Timeline(world)
    play(timeline, 900)
    timeline = timeline.what_if(500, routing=RollsDice())
    timeline.save(path)
    with pytest.raises(ReplayError, match="needs your Remembers, RollsDice:"):
        Timeline.load(path, [Sulks])
    loaded = Timeline.load(path, [Sulks, Remembers, RollsDice])
    assert seen(loaded.subject) == seen(timeline.subject)


def test_a_change_that_a_replay_cannot_hold_is_refused_on_saving(path):
    timeline = Timeline(world := World(MAZE))
    timeline.tick(60)
    world.ghost("blinky").change_state(EatenState())
    timeline.tick(20)
    with pytest.raises(ReplayError, match="changed by hand"):
        timeline.save(path)
    assert not path.exists()


@pytest.mark.slow
def test_a_game_with_more_edits_than_snapshots_is_remembered_and_saved_whole(path):
    timeline, film = Timeline(world := World(MAZE, CLASSIC.but(ghost_speed=1))), {}
    for edit in range(history.MAX_SNAPSHOTS + 20):
        timeline.tick()
        world.ghost("blinky").targeting = AmbushAhead(edit)
        if edit % 7 == 0:
            world.player.place((1 + edit % 3, 1), Direction.RIGHT)
        film[world.ticks] = seen(world), AmbushAhead(edit)
    timeline.save(path)
    for each in (timeline, Timeline.load(path)):
        shown = [(seen(then), then.ghost("blinky").targeting) for then in each.replay(1)]
        assert shown == list(film.values())


def test_saving_never_overwrites_another_file_unasked(path):
    path.write_text("my essay")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        started().save(path)
    assert path.read_text() == "my essay"
    started().save(path, overwrite=True)
    started().save(path)  # the same again, as when a cell is run twice
    assert Timeline.load(path).ticks == 0


def test_the_version_1_sample_opens_whole():
    timeline = Timeline.load(SAMPLE)
    game = timeline.subject
    assert game.maze.player_start == (11, 15)
    assert (game.ticks, game.score, game.lives) == (1500, 350, 2)
    assert game.world.ghost("clyde").targeting == AmbushAhead(2)


def test_a_replay_saved_by_notepad_opens(path):
    path.write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert seen(Timeline.load(path).subject) == seen(Timeline.load(SAMPLE).subject)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 5}, "newer chase"),
        ({"format": "other"}, "not a chase replay"),
        ({"ticks": 10**9}, "too long"),
        ({"ticks": -1, "inputs": []}, "not in order"),
        ({"seed": "7"}, "'seed'"),
        ({"score": 1}, "should end"),
        ({"maze": ["#?#"]}, "unknown symbol"),
        ({"inputs": [[9, "up"], [3, "up"]]}, "not in order"),
        ({"inputs": [[0, "jump"]]}, "not an input"),
        ({"changes": {"ghost_speed": 99}}, "up to 30"),
        ({"changes": {"make_ghost": {"ours": "os.system"}}}, "unknown"),
        ({"changes": {"make_ghost": {"yours": "eval"}}}, "unknown"),
    ],
)
def test_a_damaged_replay_says_what_is_wrong(path, changes, message):
    with pytest.raises(ReplayError, match=message):
        Timeline.load(damaged(path, **changes))


@pytest.mark.parametrize("data", [b"", b"\xff\xfe{", b"[" * 10**5, b" " * 9_000_000], ids=len)
def test_a_file_that_is_no_replay_is_refused(path, data):
    path.write_bytes(data)
    with pytest.raises(ReplayError):
        Timeline.load(path)


WORDS = "ours yours with cell dict list set direction phase up rules assign place mark blinky"
WORDS += " targeting Schedule Fruit ByDistance ChaseState PlayState Ghost seconds steps cells"
words = st.sampled_from(WORDS.split() + list(vars(CLASSIC)))
values = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 10**12) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)
fields = st.sampled_from(["version", "kind", "maze", "rules", "seed", "inputs", "needs", "score"])
nonsense = st.one_of(
    st.dictionaries(fields, values, max_size=2),
    st.builds(dict, changes=st.dictionaries(words, values, max_size=2)),
    st.builds(lambda given: {"inputs": [[0, *given]]}, st.lists(values, max_size=4)),
)


@pytest.mark.slow
@settings(max_examples=300, deadline=None, derandomize=True)
@given(nonsense)
def test_any_nonsense_gives_a_timeline_or_a_replay_error(tmp_path_factory, changes):
    path = tmp_path_factory.getbasetemp() / "nonsense.json"
    damaged(path, **{"ticks": 130, "inputs": [[0, "start"]]} | changes)
    with suppress(ReplayError):
        assert Timeline.load(path, strict=False).ticks <= 130


def test_a_maze_with_diagonals_and_no_tunnels_survives(path):
    maze = Maze(4, 3, dots=[(3, 2)], player_start=(0, 0), wraps=False).with_diagonals()
    Timeline(World(maze)).save(path)
    assert Timeline.load(path).subject.maze == maze


def test_loading_gives_up_when_its_time_is_over_but_playing_on_never_does(monkeypatch):
    with pytest.raises(ReplayError, match="higher max_seconds"):
        Timeline.load(SAMPLE, max_seconds=-1)
    timeline = Timeline.load(SAMPLE)
    monkeypatch.setattr("chase.replay.recorder.process_time", lambda: 1e12)
    timeline.tick(10)
    assert timeline.ticks == 1510


def test_a_maze_past_the_limit_is_neither_saved_nor_loaded(path):
    Timeline(World(Maze.parse("P" + "." * 127))).save(path)
    wide = Maze.parse("P" + "." * 128)
    with pytest.raises(ReplayError, match="128 x 128"):
        Timeline(World(wide)).save(path, overwrite=True)
    with pytest.raises(ReplayError, match="128 x 128"):
        Timeline.load(damaged(path, maze=[str(wide)]))


@pytest.mark.slow
def test_a_short_fuzz_finds_nothing_but_timelines_and_replay_errors():
    command = [sys.executable, "-m", "tests.replay.fuzz_replays", "--inputs", "300"]
    done = subprocess.run(command, cwd=SAMPLE.parents[2], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "loaded" in done.stdout and "refused" in done.stdout
