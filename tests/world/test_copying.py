import copy
import pickle
from random import Random

import pytest

from chase import ARCADE, FIELD, Cell, Direction, Game, Maze, World

MAZE = Maze.load("classic")


def eat(world, dice):
    for cell in dice.sample(sorted(world.dots), 9):
        world.dots.remove(cell)


def take_away(world, dice):
    world.dots -= set(dice.sample(sorted(world.dots), 9))


def replace(world, dice):
    world.dots = {cell for cell in world.dots if dice.random() < 0.9}


def pop_and_regrow(world, dice):
    for _ in range(9):
        world.dots.pop()
    world.dots.update(dice.sample(sorted(MAZE.dots), 4))
    world.dots.add(Cell(1, 1))


@pytest.mark.parametrize("change", [eat, take_away, replace, pop_and_regrow])
@pytest.mark.parametrize("copied", [World.copy, copy.deepcopy])
def test_a_copy_of_the_dots_goes_round_as_the_original_does_after_any_history(change, copied):
    world, dice = World(MAZE), Random(0)
    for _ in range(15):
        change(world, dice)
        twin = copied(copied(world))
        assert list(twin.dots) == list(world.dots) and twin.dots is not world.dots
        assert list(twin.dots | twin.pellets) == list(world.dots | world.pellets)
    assert twin.dots.pop() == world.dots.pop()


def test_equal_mazes_have_their_dots_in_one_order_however_they_were_made():
    backwards = MAZE.but(dots=sorted(MAZE.dots, reverse=True))
    assert list(World(backwards).dots) == list(World(MAZE).dots)


def test_to_a_student_the_dots_look_like_any_set():
    dots = World(Maze.parse("#P.#")).dots
    assert repr(dots) == "{(2, 0)}" and pickle.loads(pickle.dumps(dots)) == {(2, 0)}
    with pytest.raises(TypeError, match="'CellSet' object is not subscriptable"):
        dots[0]


@pytest.mark.parametrize("rules", [FIELD, ARCADE], ids=["FIELD", "ARCADE"])
def test_a_copy_of_a_game_plays_on_alike_and_shares_only_what_never_changes(rules):
    def state(game):
        actors = [game.world.player, *game.world.ghosts]
        return (
            game.score,
            [a.position for a in actors],
            game.world.random.getstate(),
            [*game.inputs],
        )

    game = Game(MAZE, rules)
    game.start()
    game.tick(200)
    twin, before, builds = game.copy(), state(game), dict(game.world.fields.builds)
    assert twin.maze is game.maze and twin.rules is game.rules
    assert twin.world.player.world is twin.world
    twin.steer(Direction.RIGHT)
    twin.tick(200)
    assert state(game) == before != state(twin) and game.world.fields.builds == builds
    game.steer(Direction.RIGHT)
    game.tick(200)
    assert state(game) == state(twin)


def test_a_field_that_is_spoiled_in_one_world_is_whole_in_the_next():
    World(MAZE, FIELD).fields.to_player.clear()
    fields = World(MAZE, FIELD).fields
    assert fields.to_player[MAZE.player_start] == 0 and fields.builds == {"player": 1}
