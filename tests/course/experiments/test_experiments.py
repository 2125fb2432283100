import math
import random
import threading
import time
from functools import cache, cached_property, lru_cache, partial

import nbformat
import pytest
from joblib import parallel_config

from chase import CLASSIC, FIELD, Direction, Maze, MazeError
from chase.bots import CautiousBot, GreedyBot
from chase.course import lesson_files
from chase.course.experiments import run_games
from chase.ghost import Ghost
from chase.learning import FeatureBot
from chase.states import GhostState
from chase.targeting import ChasePlayer
from chase.trees import Action, TreeBot, tree_rules

DOOMED = Maze.parse("#########\n#.b   .P#\n#########")
EASY = Maze.parse("#####\n#..P#\n#####")


class Dice:
    """A strategy and a bot that use the `random` module, and remember things."""

    calls = 0

    def choose_target(self, ghost, world):
        return random.randrange(15), random.randrange(11)

    def choose_direction(self, world, cell):
        self.calls += 1
        if self.calls % 5:
            return GreedyBot().choose_direction(world, cell)
        return random.choice(list(Direction))


class Idle:
    def choose_direction(self, world, cell):
        return None


def here(contestants, mazes="pocket", seeds=1, **options):
    return run_games(contestants, mazes, seeds, **{"workers": 1, "quiet": True} | options)


def test_each_contestant_plays_each_maze_with_each_seed_in_order():
    outcomes = here({"a": FIELD, "b": GreedyBot()}, [EASY, "pocket"], [7, 3], max_seconds=1)
    assert [(o.contestant, o.maze, o.seed) for o in outcomes] == [
        (name, maze, seed) for name in "ab" for maze in ("maze 1", "pocket") for seed in (7, 3)
    ]
    assert (outcomes[0].match.rules, outcomes[0].match.bot) == (FIELD, CautiousBot())
    assert (outcomes[-1].match.rules, outcomes[-1].match.bot) == (CLASSIC, GreedyBot())


@pytest.mark.parametrize(
    ("maze", "one_life", "expected"),
    [
        (EASY, True, ("cleared", 20, 1, 16, 0, 2)),
        (DOOMED, True, ("caught", 10, 1, 26, 1, 1)),
        (DOOMED, False, ("game over", 10, 1, 3 * (120 + 26 + 168), 3, 1)),
        (EASY, False, ("capped", 160, 9, 1200, 0, 16)),
    ],
)
def test_an_outcome_says_how_the_game_went(maze, one_life, expected):
    (o,) = here({"idle": Idle()}, maze, one_life=one_life, max_seconds=20)
    assert (o.ending, o.score, o.level, o.ticks, o.deaths, o.dots) == expected
    assert o.capped is (o.ending == "capped") and o.seconds == o.ticks / 60 and not o.error


def test_a_near_miss_is_a_hunter_that_came_close_and_went_away():
    passing = Maze.parse(
        """
        ##############
        #P############
        # ############
        #     b     .#
        # ########## #
        #            #
        ##############
        """
    )
    away = CLASSIC.but(routing=KeepLow())
    (missed,) = here({"idle": (away, Idle())}, passing, one_life=True, max_seconds=7)
    assert (missed.ending, missed.near_misses) == ("capped", 2)
    (caught,) = here({"idle": Idle()}, DOOMED)
    assert caught.near_misses == 0


class KeepLow:
    """A route that never takes the way up to the player's niche."""

    def choose_direction(self, ghost, target, options):
        return options[-1]


def test_a_measure_is_summed_over_the_ticks_of_play():
    measures = {"ticks": lambda world: 1, "hungry": lambda world: world.score == 0}
    (outcome,) = here({"idle": Idle()}, DOOMED, measures=measures)
    assert outcome.measures == {"ticks": 3 * 26, "hungry": 7}


def test_slips_make_seeds_differ_where_nothing_else_is_random():
    def games(slips):
        outcomes = here({"f": FIELD}, seeds=4, one_life=True, max_seconds=5, slips=slips)
        return len({(o.score, o.timeline().subject.player.position) for o in outcomes})

    assert games(0) == 1 and games(0.2) == 4


@pytest.mark.parametrize("one_life", [True, False])
def test_any_game_can_be_had_again_as_a_timeline(one_life):
    contestants = {"dice": (CLASSIC.but(blinky=Dice(), pinky=Dice()), Dice())}
    path = {"path": lambda world: sum(sum(ghost.position) for ghost in world.ghosts)}
    options = {"one_life": one_life, "max_seconds": 9, "slips": 0.1, "measures": path}
    for outcome in here(contestants, seeds=2, **options):
        timeline = outcome.timeline()
        assert (timeline.ticks, timeline.subject.score) == (outcome.ticks, outcome.score)
        if one_life:
            assert sum(map(path["path"], timeline.replay(1))) == pytest.approx(
                outcome.measures["path"]
            )


@pytest.mark.slow
def test_the_number_of_workers_makes_no_difference():
    class Local(Dice):  # which, like a notebook's class, no worker can import
        pass

    contestants = {"ghost": CLASSIC.but(blinky=Local()), "bot": Local()}
    state = random.getstate()
    alone = here(contestants, seeds=3, max_seconds=6, slips=0.05)
    assert random.getstate() == state and len({o.score for o in alone}) > 1
    assert here(contestants, seeds=3, max_seconds=6, slips=0.05, workers=2) == alone


def test_a_contestant_that_fails_is_reported_and_costs_only_its_own_games(capsys):
    class Raises:
        def choose_direction(self, world, cell):
            return None if world.seed or world.ticks < 5 else 1 / 0

    class Hangs:
        def choose_target(self, ghost, world):
            while True:
                time.process_time()

    class Mute:
        def choose_direction(self, world, cell):
            print("here")
            return "left"

    contestants = {"raises": Raises(), "hangs": FIELD.but(blinky=Hangs()), "mute": Mute()}
    contestants |= {"fine": Idle()}
    outcomes = here(contestants, DOOMED, 2, one_life=True, patience=0.3, quiet=False)
    assert [o.ending for o in outcomes] == ["error", "caught"] + ["error"] * 4 + ["caught"] * 2
    assert "ZeroDivisionError" in outcomes[0].error and "1 / 0" in outcomes[0].error
    assert "did not finish" in outcomes[2].error and "Hangs.choose_target" in outcomes[2].error
    assert "Mute.choose_direction returned 'left'" in outcomes[4].error
    assert outcomes[0].timeline().ticks == outcomes[0].ticks == 8
    printed = capsys.readouterr().out
    assert "raises failed in 1 of 2 games, first on maze 1 with seed 0" in printed
    assert "fine" not in printed and "here\n" not in printed


def test_a_failed_game_is_reported_however_quiet_and_has_no_results(capsys):
    class Cheat:
        def choose_direction(self, world, cell):
            world.score += 100

        def choose_target(self, ghost, world):
            return world.pellets.pop()

    contestants = {"bot": Cheat(), "team": CLASSIC.but(blinky=Cheat(), schedule=FIELD.schedule)}
    outcomes = here(contestants, measures={"one": lambda world: 1})
    printed = capsys.readouterr().out
    assert "`Cheat.choose_direction` changed the score" in printed
    assert "`Cheat.choose_target` changed the pellets" in printed
    for o in outcomes:
        assert o.ending == "error" and o.timeline().ticks <= o.ticks
        assert all(map(math.isnan, [o.score, o.seconds, o.dots, o.deaths, o.measures["one"]]))


@pytest.mark.slow
def test_code_with_caches_plays_on_workers_and_code_that_cannot_travel_plays_here(capsys):
    @lru_cache(maxsize=8)
    def halved(n):
        return n if n < 5 else halved(n // 2)

    class Cached:
        @cached_property
        def shift(self):
            return 1

        @cache  # noqa: B019
        def aim(self, x, y):
            return halved(x) + self.shift, y

        def choose_target(self, ghost, world):
            return self.aim(*world.player.cell)

    team = {"cached": FIELD.but(blinky=Cached())}
    alone = here(team, seeds=2, max_seconds=4)
    assert here(team, seeds=2, max_seconds=4, workers=2) == alone
    assert capsys.readouterr().out == ""

    endless = (0 for _ in iter(int, 1))
    outcomes = here(
        team, seeds=2, max_seconds=4, workers=2, measures={"m": lambda w: next(endless)}
    )
    assert [o.score for o in outcomes] == [o.score for o in alone]
    assert "Playing on one core" in capsys.readouterr().out


@pytest.mark.slow
def test_in_a_notebook_workers_take_its_classes_and_the_output_is_steady(monkeypatch, tmp_path):
    monkeypatch.setenv("JOBLIB_TEMP_FOLDER", str(tmp_path / "Zoë"))  # as a Windows user's may be
    cell = """
from chase.course.experiments import run_games
class Mine:
    def choose_direction(self, world, cell):
        return [None][world.seed]
outcomes = run_games({"mine": Mine()}, "pocket", 2, max_seconds=3, workers=2)
"""
    notebook = lesson_files.executed(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    )
    bar, report = notebook.cells[0].outputs
    assert bar.data == {"text/plain": "2 games"}
    assert report.text.startswith("mine failed in 1 of 2 games")
    assert "    return [None][world.seed]\n" in report.text


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"contestants": [GreedyBot()]}, TypeError, "need names"),
        ({"contestants": {"a": GreedyBot}}, TypeError, r"write GreedyBot\(\)"),
        ({"contestants": {"a": ChasePlayer()}}, TypeError, r"CLASSIC.but\(blinky="),
        ({"mazes": Maze.parse("#.#")}, MazeError, "no P"),
        ({"max_seconds": 0}, ValueError, "max_seconds"),
        ({"slips": 5}, ValueError, "0 to 1"),
    ],
)
def test_a_mistake_in_the_set_up_is_refused_before_any_game(arguments, error, message):
    with pytest.raises(error, match=message):
        run_games(**{"contestants": {"a": CLASSIC}} | arguments)


def test_a_game_that_is_won_says_so():
    (o,) = here({"one level": CLASSIC.but(last_level=1)}, EASY, one_life=False)
    assert o.ending == "won"


def test_a_bot_made_of_a_tree_or_of_features_may_not_change_the_world_either():
    tree = TreeBot(Action(lambda me: me.go_towards(me.world.dots.pop()), "eat"))

    def describe(world, cell):
        world.score += 1
        return {way: {} for way in world.maze.exits(cell)}

    outcomes = here({"tree": tree, "features": FeatureBot(describe, lambda *_: 0, {})})
    assert "changed the dots" in outcomes[0].error and "changed the score" in outcomes[1].error


class GreedyRoute:
    def choose_direction(self, ghost, target, options):
        ghost.world.score += 1
        return options[0]


class GreedyContact:
    def touching(self, player, ghosts):
        player.world.score += 1
        return []


class PicksAGreedyRoute(Ghost):
    def __init__(self, world, name):
        super().__init__(world, name)
        self.routing = GreedyRoute()


def helps_itself(me):
    me.world.score += 1
    return me.go_towards(me.player)


@pytest.mark.parametrize(
    ("rules", "culprit"),
    [
        (CLASSIC.but(routing=GreedyRoute()), "`GreedyRoute.choose_direction`"),
        (CLASSIC.but(make_ghost=PicksAGreedyRoute), "`GreedyRoute.choose_direction`"),
        (CLASSIC.but(contact=GreedyContact()), "`GreedyContact.touching`"),
        (tree_rules(Action(helps_itself)), "Your tree"),
    ],
)
def test_no_part_that_is_asked_a_question_may_change_the_score(rules, culprit):
    (outcome,) = here({"cheat": rules}, DOOMED)
    assert f"{culprit} changed the score" in outcome.error and math.isnan(outcome.score)


def test_a_measure_may_not_change_the_score():
    def tip(world):
        world.score += 1
        return 0

    (outcome,) = here({"plain": CLASSIC}, DOOMED, measures={"tip": tip})
    assert "'tip' changed the score" in outcome.error


def test_a_tree_may_change_the_state_of_its_own_ghost():
    def give_up(me):
        me.ghost.change_state(GhostState())
        return me.go_towards(me.player)

    (outcome,) = here({"tired": tree_rules(Action(give_up))}, DOOMED, max_seconds=3)
    assert not outcome.error


@pytest.mark.slow
def test_games_on_threads_are_the_same_though_another_thread_rolls_the_dice():
    class Dice:
        def choose_direction(self, world, cell):
            return random.choice(list(Direction))

    def roll():
        while not done.wait(0.001):
            random.random()

    games = partial(here, {"dice": Dice()}, "pocket", 4, max_seconds=20)
    alone, done = games(), threading.Event()
    threading.Thread(target=roll, daemon=True).start()
    try:
        with parallel_config(backend="threading"):
            assert games(workers=2) == alone
    finally:
        done.set()
