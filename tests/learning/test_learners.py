"""The rink, practice with a table, and training with features."""

from collections import Counter
from random import Random

import pytest

from chase import Direction, Maze, World
from chase.bots import GreedyBot
from chase.course.experiments import run_games
from chase.errors import ContractError
from chase.fields import distance_field
from chase.learning import FeatureBot, Rink, Skating, practise, train
from chase.view import play
from chase.view.drawing.reasons import diagram_of
from chase.view.shapes import Rect, Text
from tests.learning.learners import (
    CORRIDOR,
    POND,
    adjust,
    choose_way,
    describe,
    q_update,
    sweeps_of,
    weigh,
)

UP, LEFT, DOWN, RIGHT = Direction
LANE = Maze.parse("#########\n#.  P. b#\n#########")


def test_a_slip_goes_to_either_side_or_nowhere_and_steps_keep_to_those_chances():
    rink, dice = Rink(POND, 0.2), Random(0)
    outcomes = rink.outcomes((3, 3), RIGHT)
    assert outcomes == [(0.8, (4, 3), -1), (0.1, (3, 3), -1), (0.1, (3, 4), -101)]
    counts = Counter(rink.step((3, 3), RIGHT, dice) for _ in range(3000))
    for chance, to, reward in outcomes:
        assert counts[to, reward] / 3000 == pytest.approx(chance, abs=0.025)


def test_with_no_ice_the_values_are_the_distance_field_upside_down():
    rink, steps = Rink(POND), distance_field(POND, POND.dots)
    assert sweeps_of(rink)[-1] == {c: 0 if c in rink.ends else 10 - steps[c] for c in rink.cells}


def test_blind_practice_comes_to_what_value_iteration_works_out():
    rink = Rink(POND)
    table, values = practise(rink, choose_way, q_update, 150, rate=1).table, sweeps_of(rink)[-1]
    assert table == {cell: rink.row(values, cell) for cell in rink.cells}


def test_practice_is_settled_by_its_seed_and_a_learner_in_a_rut_is_stopped():
    rink = Rink(POND, 0.2)
    one, same, other = (practise(rink, choose_way, q_update, 5, seed=n).steps for n in (1, 1, 2))
    assert one == same != other
    rut = practise(Rink(CORRIDOR), lambda row, *_: next(iter(row)), q_update, 2)
    assert rut.scores == [-200, -200]


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: Rink(POND, 20), ValueError, "it is a chance"),
        (lambda: Rink("pocket"), TypeError, "made from a Maze"),
        (lambda: Rink(POND).outcomes((1, 3), LEFT), ValueError, "no way from"),
        (lambda: Skating(POND), TypeError, "needs a Rink"),
        (lambda: practise(Rink(POND), choose_way, q_update, 0), ValueError, "episodes"),
        (lambda: practise(Rink(POND), choose_way, q_update, 1, rate=5), ValueError, "rate is 5"),
        (lambda: practise(Rink(POND), lambda *_: LEFT, q_update, 1), ContractError, "in its row"),
        (lambda: train(LANE, lambda *_: {}, weigh, choose_way, adjust), ContractError, "features"),
        (
            lambda: train(LANE, describe, lambda *_: None, choose_way, adjust),
            ContractError,
            "number",
        ),
        (
            lambda: FeatureBot(describe, weigh, {}).choose_direction(World(LANE), (4, 1)),
            ValueError,
            "'always' has no weight",
        ),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()


def test_skating_by_the_values_averages_the_value_of_the_start():
    rink = Rink(POND, 0.2)
    values = sweeps_of(rink)[-1]
    game = Skating(rink, values)
    while len(game.scores) < 300:
        game.tick()
    assert sum(game.scores) / 300 == pytest.approx(values[rink.start], abs=0.5)


def test_skating_takes_one_step_for_a_key_and_none_into_a_wall():
    view = play(Skating(Rink(CORRIDOR)))
    for way in (UP, RIGHT, RIGHT):
        view.timeline.steer(way)
        view.timeline.tick(40)
    game = view.timeline.subject.game
    assert (game.cell, game.points, view.error) == ((3, 1), -2, "")


@pytest.mark.parametrize("text", ["#P.o . b#", "#b .o. P#", "#.o.P  b#"])
def test_each_choice_is_paid_for_the_cell_that_it_leads_to(text):
    maze, paid = Maze.parse(f"#########\n{text}\n#########"), []

    def by_place(world, cell):
        return {way: {str(to.x): 1} for way, to in maze.exits(cell).items()}

    def note(weights, features, gap, rate):
        paid.append((int(*features), gap))

    training = train(maze, by_place, weigh, choose_way, note, 6, epsilon=1, caught=0, quiet=True)
    assert sum(gap for _, gap in paid) == sum(training.scores) > 0
    assert all(text[x] == {10: ".", 50: "o"}[gap] for x, gap in paid if gap in (10, 50))


def test_weights_learnt_on_one_maze_beat_the_greedy_bot_on_others():
    training = train("classic", describe, weigh, choose_way, adjust, 10, quiet=True)
    assert training.weights["food"] > 0 > training.weights["danger"]
    assert len(training.scores) == 10 and training.history[-1] == training.weights
    bots = {"learnt": training.bot, "greedy": GreedyBot()}
    games = run_games(
        bots, ["pocket", "rings", "alleys"], 1, one_life=True, max_seconds=25, workers=1
    )
    dots = {name: sum(game.dots for game in games if game.contestant == name) for name in bots}
    assert dots["learnt"] > dots["greedy"]


def test_training_is_settled_by_its_seed():
    one, same, other = (
        train("pocket", describe, weigh, choose_way, adjust, 2, seed=n, max_seconds=5).weights
        for n in (1, 1, 2)
    )
    assert one == same != other


def test_weights_that_run_away_stop_the_training_with_advice():
    def huge(world, cell):
        return {way: {"steps": 300} for way in world.maze.exits(cell)}

    with pytest.raises(ValueError, match='"steps" has run away.*Lower the rate'):
        train("pocket", huge, weigh, choose_way, adjust, quiet=True)


def test_why_gives_each_features_share_and_keeps_them_when_the_weights_change():
    bot = FeatureBot(describe, weigh, {"always": 0, "food": 30, "danger": -50})
    assert bot.choose_direction(World(LANE), LANE.player_start) is LEFT
    assert bot.reason.text.splitlines() == [
        'At (4, 1) the bot chose left. It beat right mostly by "danger".',
        "left is worth 10.0: food +10.0",
        "right is worth -20.0: food +30.0, danger -50.0",
    ]
    bot.weights["food"] = 0
    (shapes,) = diagram_of(bot.reason).layers
    bars = [shape.width for shape in shapes if isinstance(shape, Rect)]
    assert bars == pytest.approx([0.5, 0, 1.5, 2.5])
    assert "left (chosen)" in [shape.text for shape in shapes if isinstance(shape, Text)]


def test_a_bot_whose_features_are_all_zero_still_explains_itself():
    bot = FeatureBot(describe, weigh, {"always": 0, "food": 0, "danger": 0})
    bot.choose_direction(World(LANE), LANE.player_start)
    assert "as good as right" in bot.reason.text and diagram_of(bot.reason).layers


def test_an_interrupted_training_keeps_the_episodes_that_it_finished(capsys):
    worlds = set()

    def until_the_third(world, cell):
        worlds.add(world.seed)
        if len(worlds) == 3 and world.ticks > 60:
            raise KeyboardInterrupt
        return describe(world, cell)

    cut = train("pocket", until_the_third, weigh, choose_way, adjust, 9, max_seconds=3, quiet=True)
    whole = train("pocket", describe, weigh, choose_way, adjust, 2, max_seconds=3, quiet=True)
    assert (cut.scores, cut.history, cut.weights) == (whole.scores, whole.history, whole.weights)
    assert "Interrupted after 2 of 9 episodes" in capsys.readouterr().out
