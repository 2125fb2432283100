import pytest

from chase import FIELD, Direction, Maze, World
from chase.engine import atlas
from chase.fields import distance_field, flee_field
from chase.generate import generate_maze
from chase.targeting import ChasePlayer
from tests.helpers import YARD, NoContact, ticks_until, world_of


def corridor_fields(length):
    maze = Maze.parse("#" + " " * length + "#")
    field = distance_field(maze, [(2, 0)])
    return [[f[x + 1, 0] for x in range(length)] for f in (field, flee_field(maze, field))]


def test_in_a_short_corridor_the_pocket_is_a_local_minimum():
    field, flee = corridor_fields(7)
    assert field == [1, 0, 1, 2, 3, 4, 5]
    assert flee == pytest.approx([-1.2, -1, -2, -3, -4, -5, -6])


def test_in_a_long_corridor_downhill_leads_out_past_the_player():
    assert corridor_fields(20)[1][:2] == pytest.approx([-2.6, -3.6])


def test_walls_and_the_house_have_no_value():
    maze = Maze.parse(YARD)
    assert set(distance_field(maze, [(1, 1), (0, 0)])) == maze.floor - maze.house - maze.doors


@pytest.mark.parametrize("hunters", [1, 4, 64])
def test_the_players_field_is_built_once_for_each_cell_whatever_the_number_of_hunters(hunters):
    chasers = dict.fromkeys(["pinky", "inky", "clyde"], ChasePlayer())
    maze = generate_maze(1, ghosts=hunters, house=False, pellets=0)
    world = World(maze, FIELD.but(contact=NoContact(), **chasers))
    cells = [world.player.cell]
    for tick in range(300):
        world.steer(list(Direction)[tick // 25 % 4])
        world.tick()
        if world.player.cell != cells[-1]:
            cells.append(world.player.cell)
    assert len(cells) > 5 and world.fields.builds == {"player": len(cells)}


def test_fields_for_other_targets_are_cached():
    world = world_of(YARD, FIELD)
    first = world.fields.to((10, -3))
    assert first[10, 1] == 0
    assert world.fields.to((10, -3)) is first is world.fields.to((10, 1))
    assert world.fields.builds["target"] == 1


def test_the_cache_is_bounded_and_the_oldest_field_goes(monkeypatch):
    monkeypatch.setattr(atlas, "CACHE_CELLS", 0)  # which leaves room for eight
    cache = world_of(YARD, FIELD).fields
    for x in [*range(1, 10), *range(9, 1, -1)]:
        cache.to((x, 1))
    assert cache.builds["target"] == 9
    cache.to((1, 1))
    assert cache.builds["target"] == 10


def test_the_flee_field_exists_only_while_a_ghost_is_frightened():
    world = world_of(YARD, FIELD, touch=False)
    world.player.place((1, 1), Direction.LEFT)
    world.tick(30)
    assert world.fields.builds["flee"] == 0
    ghost = world.ghost("blinky")
    for pellets in (1, 2):
        ghost.on_power_pellet()
        ticks_until(world, lambda: not ghost.is_frightened)
        world.tick(30)
        assert world.fields.builds["flee"] == pellets
