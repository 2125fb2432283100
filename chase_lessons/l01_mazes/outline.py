"""Lesson 01: which sides of the walls to draw."""

from chase import Cell, Direction, Maze
from chase.course import Case, Wrong, brief, function, mistake
from chase.course.answers import as_cell
from chase.course.drawing import MARK, overlay
from chase.view.shapes import Lines, Tiles
from .._kit import Any, Axes, picture, small_maze

Sides = set[tuple[Cell, Direction]]


def outline(maze: Maze) -> list[tuple[tuple[int, int], Direction]]:
    """A pair (wall, direction) for each side of a wall that has floor right beside it."""
    sides = []
    # answer
    for x, y in maze.walls:
        for direction in Direction:
            if not maze.is_wall((x + direction.dx, y + direction.dy)):
                sides.append(((x, y), direction))
    # end
    return sides


def as_sides(sides: Any) -> list[tuple[Cell, Direction]]:
    if not hasattr(sides, "__iter__"):
        raise Wrong(f"You gave {brief(sides)}, where a list of sides belongs.")
    found = []
    for side in sides:
        match side:
            case [cell, Direction() as way]:
                found.append((as_cell(cell), way))
            case _:
                raise Wrong(f"{brief(side)} is not a pair such as `((0, 1), Direction.RIGHT)`.")
    return found


def judge(case: Case, got: Sides, right: Sides) -> str | None:
    for sides, fault in ((got - right, "You draw"), (right - got, "You leave out")):
        if sides:
            cell, way = min(sides, key=repr)
            counts = f"You have {len(got)} sides, and the outline has {len(right)}."
            return f"{fault} the side of `{cell}` that faces {way}. {counts}"
    return None


def draw(ax: Axes, case: Case, sides: Sides) -> None:
    picture(case.maze, ax=ax)
    middles = [(x + 0.42 * way.dx, y + 0.42 * way.dy, way) for (x, y), way in sides]
    lines = [[(x + n * way.dy, y + n * way.dx) for n in (-0.4, 0.4)] for x, y, way in middles]
    overlay(ax, [Tiles(list(case.maze.walls), "#232a6b"), Lines(lines, MARK)])


def one_side_each(case: Case, got: Sides, right: Sides) -> bool:
    return got < right and sorted(c for c, _ in got) == sorted({c for c, _ in right})


EXERCISE = function(
    "Wall outlines",
    outline,
    cases=lambda rng: {
        "One block in a room": Maze.parse("#####\n#...#\n#.#.#\n#...#\n#####"),
        "An opening that faces a wall": Maze.parse("#######\n......#\n###.###\n#######"),
        "A generated maze": small_maze(rng, 9, 7, tunnels=2),
    },
    gives=as_sides,
    run=lambda answer, case: set(as_sides(answer(case.maze))),
    hints=[
        "Start from `every_side`, and add one `if`.",
        "Look at the cell one step from the wall in that direction. `maze.is_wall(cell)` is true "
        "for everything off the maze too, which is what you want here.",
        "Keep a side only `if not maze.is_wall((x + direction.dx, y + direction.dy))`. No `%`.",
    ],
    mistakes={
        "every side | not maze.is_wall((x + direction.dx, y + direction.dy)) -> True": """
            You draw all four sides of every wall. Leave out those that touch another wall.""",
        "outside drawn | not maze.is_wall( -> ( | dy)) -> dy)) not in maze.walls": """
            You draw the outside of the border too. A cell off the maze is not in `maze.walls`, but
            it is not floor either; `maze.is_wall` knows that.""",
        "wrapped | (x + -> ((x + | dx, y -> dx) % maze.width, (y | dy) -> dy) % maze.height)": """
            You draw a side because there is floor at the far edge of the maze. Walking wraps round,
            but a picture does not.""",
        "test inverted | if not -> if": """
            You draw exactly the sides that should be left out: those with no floor beside them.""",
        mistake("one side a wall | direction))\n -> direction)); break\n", sign=one_side_each): """
            Each wall gets one side at most, but a free-standing block needs all four. Go on to the
            other directions after the first.""",
        "the floor's cell | (((x, y), -> (((x + direction.dx, y + direction.dy),": """
            Your pairs hold the floor cell. They should hold the wall that you looked from.""",
        "always from (0, 1) | x + direction.dx, y -> direction.dx, 1": """
            Every wall gets the sides of the example's wall, (0, 1). Step from each wall's own `x`
            and `y`, not from 0 and 1.""",
    },
)
