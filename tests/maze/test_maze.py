import pickle

import pytest

from chase import Cell, Direction, Maze, MazeError, World
from chase.bundle import maze_names
from tests.helpers import YARD, each_rule_set


def test_a_cell_is_a_pair_and_a_direction_knows_its_opposite():
    assert Cell(3, 5) == (3, 5) and (Cell(3, 5).x, Cell(3, 5).y) == (3, 5)
    assert [way.opposite.name for way in Direction] == ["DOWN", "RIGHT", "UP", "LEFT"]


def test_a_maze_made_of_plain_data_equals_the_parsed_one():
    walls = [(x, y) for x in range(6) for y in (0, 2)] + [(0, 1), (5, 1)]
    maze = Maze(6, 3, walls, [(2, 1)], [(3, 1)], (1, 1), {"inky": (4, 1)})
    assert maze == Maze.parse("######\n#P.oi#\n######") == pickle.loads(pickle.dumps(maze))
    assert isinstance(maze.dots, frozenset) and maze != maze.with_diagonals()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"dots": [(3, 0)]}, r"a dot at \(3, 0\) is outside"),
        ({"walls": [(1, 1)], "player_start": (1, 1)}, "both a wall and the player"),
        ({"ghost_starts": {"sue": (1, 1)}}, "'sue' does not fit"),
    ],
)
def test_plain_data_that_makes_no_sense_is_refused(arguments, message):
    with pytest.raises(MazeError, match=message):
        Maze(3, 3, **arguments)


@pytest.mark.parametrize("name", ["width", "walls", "house", "floor", "new"])
def test_a_maze_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(Maze.parse(YARD), name, 1)


def test_everything_off_the_maze_is_a_wall():
    maze = Maze.parse("._")
    assert [maze.is_wall((x, 0)) for x in (-1, 0, 1, 2)] == [True, False, False, True]


def test_facing_open_edges_are_a_tunnel_and_any_other_is_a_wall():
    maze = Maze.parse("#.#.#\n.....\n....#\n#.###")
    assert maze.tunnels == (((0, 1), (4, 1)), ((1, 0), (1, 3)))
    assert maze.neighbors((0, 1)) == ((4, 1), (0, 2), (1, 1))
    assert maze.neighbors((0, 2)) == ((0, 1), (1, 2))
    assert maze.neighbors((3, 0)) == ((3, 1),)


def test_a_step_costs_the_mean_of_its_two_cells():
    maze = Maze.parse("#..~~#")
    assert [maze.cost((x, 0), (x + 1, 0)) for x in (1, 2, 3)] == [1, 2, 3]


def test_a_diagonal_costs_root_two_and_cuts_no_corner():
    maze = Maze.parse("#####\n#..##\n#...#\n#..~#\n#####").with_diagonals()
    assert set(maze.neighbors((2, 2))) - set(maze.exits((2, 2)).values()) == {
        (1, 1),
        (1, 3),
        (3, 3),
    }
    assert (3, 2) not in maze.neighbors((2, 1))
    assert maze.cost((2, 2), (3, 3)) == pytest.approx(2 * 2**0.5)


def test_the_house_is_all_that_lies_behind_a_door_marked_or_not():
    marked, bare = Maze.parse(YARD), Maze.parse(YARD.replace("H", " "))
    assert marked.house == bare.house == {(x, 5) for x in range(3, 9)}
    assert (5, 4) not in marked.neighbors((5, 3))
    assert (5, 4) in marked.neighbors((5, 3), doors=True)


def test_the_ten_mazes_have_between_them_tunnels_both_ways_mud_and_dead_ends():
    mazes = {name: Maze.load(name) for name in maze_names()}
    assert len(set(mazes.values())) == 10 and "classic" in mazes
    assert (mazes["grand"].width, mazes["grand"].height) == (28, 31)
    assert {a.x == b.x for a, b in mazes["crossroads"].tunnels} == {True, False}
    assert mazes["marsh"].mud
    assert any(len(mazes["alleys"].neighbors(cell)) == 1 for cell in mazes["alleys"].pellets)


@each_rule_set
@pytest.mark.parametrize("name", maze_names())
def test_each_bundled_maze_can_be_played_and_gives_a_second_to_react(name, rules):
    maze = Maze.load(name)
    assert maze.floor == maze.playground | maze.house | maze.doors
    world = World(maze, rules)
    world.tick(60)
    assert world.score and not world.ended


def test_a_target_outside_the_maze_lies_on_through_the_tunnel():
    classic = Maze.load("classic")
    assert classic.width == 23 and classic.estimate((0, 9), (26, 9)) == 3
    for x in range(-60, 60):
        assert classic.estimate((0, 9), (x, -3)) == classic.estimate((0, 9), (x % 23, -3)) >= 12
