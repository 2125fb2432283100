"""A maze's own letters, keys and doors, speed and lives, and a second player."""

import pickle

import pytest

from chase import CLASSIC, FIELD, Direction, Game, Maze, MazeError, World
from chase.bots import Autopilot, CautiousBot, GreedyBot
from chase.extras import ExtraRule
from chase.replay import Timeline

VAULT = "!K key\n!D door\n#########\n#K  P D.#\n#########"
LOCKED = CLASSIC.but(locks={"door": "key"})


class When(ExtraRule):
    def __init__(self, kind, act):
        self.kind, self.act = kind, act

    def on_event(self, world, event):
        if event.kind == self.kind:
            self.act(world)


def begun(text, rules):
    game = Game(Maze.parse(text), rules)
    game.start()
    game.tick(120)
    return game


@pytest.mark.parametrize("line", ["!C cheese", " !C = cheese \r", "!C: cheese"])
def test_a_letter_of_ones_own_is_a_thing_and_survives_text_and_pickle(line):
    maze = Maze.parse(f"{line}\n#####\n#PC.#\n#####")
    assert maze.things == {(2, 1): "cheese"}
    assert Maze.parse(str(maze)) == pickle.loads(pickle.dumps(maze)) == maze != maze.but(things={})


@pytest.mark.parametrize("line", ["!P pie", "!K dot", "!K key\n!K kite"])
def test_a_letter_or_a_name_that_is_taken_is_refused(line):
    with pytest.raises(MazeError, match="has a meaning already"):
        Maze.parse(f"{line}\n####\n#P.#\n####")


def test_a_door_is_shut_until_the_key_is_brought_and_uses_it_up():
    world = World(Maze.parse(VAULT), LOCKED)
    world.steer(Direction.RIGHT)
    world.tick(60)
    assert world.player.cell == (5, 1)
    world.steer(Direction.LEFT)
    world.tick(60)
    assert world.bag == ["key"]
    world.steer(Direction.RIGHT)
    world.tick(60)
    assert (world.cleared, world.bag, world.things) == (True, ["door"], {})


def test_a_door_stops_a_ghost_which_says_so():
    world = World(Maze.parse("!D door\n########\n#.#P.Db#\n#.  ####\n########"), LOCKED)
    world.tick(8)
    assert world.ghost("blinky").last_decision.barred[Direction.LEFT] == "locked"


@pytest.mark.parametrize("bot", [GreedyBot(), CautiousBot()])
def test_a_bot_fetches_the_key(bot):
    world, pilot = World(Maze.parse(VAULT.replace("K  P", "K .P")), LOCKED), Autopilot(bot)
    for _ in range(200):
        if way := pilot.advise(world):
            world.steer(way)
        world.tick()
    assert world.cleared


def test_a_speed_lasts_for_its_time():
    rules = CLASSIC.but(extras=[When("tea", lambda world: world.player.set_speed(15, seconds=1))])
    world = World(Maze.parse(f"!T tea\n{'#' * 30}\n#.{' ' * 25}TP#\n{'#' * 30}"), rules)
    world.tick(8 + 60)
    assert world.player.cell.x == 27 - 15
    world.tick(8)
    assert world.player.cell.x == 27 - 16


@pytest.mark.parametrize(("count", "lives"), [(1, 4), (-1, 2), (-5, 0)])
def test_a_thing_changes_the_lives_once_and_stays_taken_after_a_death(count, lives):
    rules = CLASSIC.but(extras=[When("pill", lambda world: world.add_lives(count))])
    game = begun("!L pill\n######\n#LP .#\n######", rules)
    game.tick(400)
    assert (game.lives, game.over) == (lives, not lives)
    game.next_life()
    assert (game.world.things, game.world.bag) == ({}, ["pill"])
    game.next_level()
    assert (len(game.world.things), game.world.bag) == (1, [])


@pytest.mark.parametrize("base", [CLASSIC, FIELD])
def test_a_second_eater_eats_is_hunted_and_is_caught(base):
    maze = Maze.parse("##############\n#    P..    b#\n#.############\n##############")
    timeline = Timeline(World(maze, base.but(second_player="eater")))
    timeline.tick(100)
    world, heard = timeline.subject, [e for now in timeline.replay() for e in now.events]
    assert [event.who for event in heard if event.kind == "dot"] == ["player2"] * 2
    assert world.caught and world.player is world.players[0] and world.player.cell.x < 3
    if base is FIELD:
        assert world.ghost("blinky").last_decision.target.x > 5


def test_a_second_player_steers_a_ghost():
    maze = Maze.parse("#######\n#P.#b #\n#  #  #\n#     #\n#######")
    world = World(maze, CLASSIC.but(second_player="blinky"))
    world.tick(30)
    assert world.ghost("blinky").cell == (4, 1)
    world.steer2(Direction.DOWN)
    world.tick(30)
    assert world.ghost("blinky").cell == (4, 3)
    with pytest.raises(ValueError, match="second_player cannot change"):
        Timeline(world).what_if(0, second_player=None)
