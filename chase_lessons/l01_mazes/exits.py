"""Lesson 01: what is next to what, tunnels included."""

from collections.abc import Mapping

from chase import Cell, Direction, Maze
from chase.course import Case, Wrong, brief, function, mistake
from chase.course.answers import as_cell
from chase.course.drawing import SECOND, draw_cells
from chase.grid import XY
from .._kit import Any, Axes, Random, picture, small_maze

Exits = dict[Direction, Cell]
ARROWS = dict(zip(Direction, "↑←↓→", strict=True))


def find_exits(maze: Maze, cell: tuple[int, int]) -> dict[Direction, tuple[int, int]]:
    """Each open direction from a floor cell, with the cell that it leads to."""
    x, y = cell
    exits = {}
    # answer
    for direction in Direction:
        to = ((x + direction.dx) % maze.width, (y + direction.dy) % maze.height)
        if to not in maze.walls:
            exits[direction] = to
    # end
    return exits


def cases(rng: Random) -> list[tuple[Maze, XY]]:
    picked = [
        "#####\n##.##\n#...#\n##.##\n#####",
        "#######\n#.#.#.#\n.......\n#.#.#.#\n#######",
        "###.###\n#.....#\n#.#.#.#\n#.....#\n###.###",
        "#####.#\n#.....#\n..#.#.#\n#......\n#######",  # openings that face a wall
    ]
    mazes = [*map(Maze.parse, picked), small_maze(rng, 7, 9, tunnels=3)]
    return [(maze, (x, y)) for maze in mazes for x, y in sorted(maze.floor)]


class MazeWithoutExits(Maze):
    """In the lesson the answer takes the place of `exits`, so to call that would never end."""

    def exits(self, cell: XY, doors: bool = False) -> Exits:
        raise Wrong("You ask `maze.exits`, but the lesson puts your function in its place.")


def run(answer: Any, case: Case) -> Exits:
    maze = case.maze
    return as_exits(
        answer(MazeWithoutExits(maze.width, maze.height, maze.walls, maze.dots), case.cell)
    )


def as_exits(exits: Any) -> Exits:
    if not isinstance(exits, Mapping) or not all(isinstance(way, Direction) for way in exits):
        raise Wrong(f"You gave {brief(exits)}, not a dict such as `{{Direction.UP: (1, 2)}}`.")
    return {way: as_cell(to) for way, to in exits.items()}


def judge(case: Case, got: Exits, right: Exits) -> str | None:
    for way in Direction:
        if got.get(way) != right.get(way):
            yours, truth = (f"leads to `{e[way]}`" if way in e else "is shut" for e in (got, right))
            return f"You say that {way} {yours}, but it {truth}."
    return None


def draw(ax: Axes, case: Case, exits: Exits) -> None:
    picture(case.maze.but(dots=(), player_start=None), ax=ax)
    draw_cells(ax, [case.cell], SECOND)
    for way, to in exits.items():
        draw_cells(ax, [to], label=ARROWS[way])


def at_top_or_bottom(case: Case, got: Any, right: Exits) -> bool:
    return isinstance(got, dict) and case.cell[1] in (0, case.maze.height - 1)


STEP = "(x + direction.dx, y + direction.dy)"

EXERCISE = function(
    "Neighbours, through the tunnel too",
    find_exits,
    gives=as_exits,
    about="From {cell}, the blue cell",
    equivalents=["chase.maze:Maze.exits"],
    hints=[
        "Begin with the body of `naive_exits`. All that it lacks is the wrap.",
        "`%` brings a number back into a range: `7 % 7` is 0, and `-1 % 7` is 6. Wrap first, and "
        "only then ask whether the cell is a wall.",
        "The new x is `(x + direction.dx) % maze.width`. The new y is the same, with the height.",
    ],
    mistakes={
        "off the edge | % maze.width -> | % maze.height ->": """
            That cell is off the maze, so it is not in `maze.walls` and passes for floor. Wrap it
            round to the far side before you look.""",
        f"tunnel ignored | if to -> if not maze.is_wall({STEP}) and to": """
            You treat the edge as a wall, so the tunnel is two dead ends. One step left of column 0
            is the last column.""",
        "y wrapped by the width | % maze.height -> % maze.width": """
            Your y comes round after `maze.width` rows. It should after `maze.height`.""",
        mistake("only sideways |  % maze.height ->", sign=at_top_or_bottom): """
            Left and right wrap properly, but the top and bottom rows do not. A tunnel can run up
            and down as well.""",
        f"looked before wrapping | if to -> if {STEP}": """
            You go through an opening that faces a wall. Wrap first, and then test the cell that you
            would really land on.""",
        "brackets missing | ((x -> (x | dx) -> dx | (y -> y | dy) -> dy": """
            `%` is worked out before `+`, so `x + dx % width` wraps only the step. Put brackets
            round the sum.""",
        "walls ignored | to not in maze.walls -> True": """
            You list all four directions, walls and all. Keep only those that lead to floor.""",
    },
)
