"""Lesson 01: which sides of the walls to draw."""

from chase import Cell, Direction, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.answers import as_cell
from chase.course.drawing import MARK, overlay
from chase.view.shapes import Lines, Tiles
from .._handing_on import giving
from .._kit import Any, Axes, Random, picture, small_maze

Sides = set[tuple[Cell, Direction]]


def outline(maze: Maze) -> list[tuple[tuple[int, int], Direction]]:
    """A pair (wall, direction) for each side of a wall that has floor right beside it."""
    sides = []
    for x, y in maze.walls:
        for direction in Direction:
            if not maze.is_wall((x + direction.dx, y + direction.dy)):
                sides.append(((x, y), direction))
    return sides


def cases(rng: Random) -> Cases:
    yield Case("One block in a room", maze=Maze.parse("#####\n#...#\n#.#.#\n#...#\n#####"))
    yield Case(
        "An opening that faces a wall", maze=Maze.parse("#######\n......#\n###.###\n#######")
    )
    yield Case("A generated maze", maze=small_maze(rng, 9, 7, tunnels=2))


def run(answer: Any, case: Case) -> Sides:
    return set(as_sides(answer(case.maze)))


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
    lines = [
        [
            (x + 0.42 * way.dx + end * way.dy, y + 0.42 * way.dy + end * way.dx)
            for end in (-0.4, 0.4)
        ]
        for (x, y), way in sides
    ]
    overlay(ax, [Tiles(list(case.maze.walls), "#232a6b"), Lines(lines, MARK)])


BESIDE = "(x + direction.dx, y + direction.dy)"

EXERCISE = Exercise(
    title="Wall outlines",
    starter='''
        def outline(maze):
            """A pair (wall, direction) for each side of a wall that has floor right beside it."""
            sides = []
            ...  # your code here
            return sides
    ''',
    hand_on=giving(as_sides),
    hints=[
        "Start from `every_side`, and add one `if`.",
        "Look at the cell one step from the wall in that direction. `maze.is_wall(cell)` is true "
        "for everything off the maze too, which is what you want here.",
        "Keep a side only `if not maze.is_wall((x + direction.dx, y + direction.dy))`. No `%`.",
    ],
    mistakes=[
        mistake("every side", Edit(f"not maze.is_wall({BESIDE})", "True")).says(
            "You draw all four sides of every wall. Leave out those that touch another wall."
        ),
        mistake(
            "outside drawn", Edit(f"not maze.is_wall({BESIDE})", f"{BESIDE} not in maze.walls")
        ).says(
            "You draw the outside of the border too. A cell off the maze is not in `maze.walls`, "
            "but it is not floor either; `maze.is_wall` knows that."
        ),
        mistake(
            "wrapped",
            Edit(BESIDE, "((x + direction.dx) % maze.width, (y + direction.dy) % maze.height)"),
        ).says(
            "You draw a side because there is floor at the far edge of the maze. Walking wraps "
            "round, but a picture does not."
        ),
        mistake("test inverted", Edit("if not", "if")).says(
            "You draw exactly the sides that should be left out. Is a `not` missing?"
        ),
        mistake(
            "one side a wall", Edit("direction))\n", "direction))\n                break\n")
        ).says(
            "Each wall gets one side at most, but a free-standing block needs all four. Do you "
            "leave the loop, or use `elif`, after the first?",
            sign=lambda case, got, right: (
                got < right and sorted(c for c, _ in got) == sorted({c for c, _ in right})
            ),
        ),
        mistake("the floor's cell", Edit("append(((x, y),", f"append(({BESIDE},")).says(
            "Your pairs hold the floor cell. They should hold the wall that you looked from."
        ),
        mistake("always from (0, 1)", Edit(BESIDE, "(direction.dx, 1 + direction.dy)")).says(
            "Every wall gets the sides of the example's wall, (0, 1). Step from each wall's own "
            "`x` and `y`, not from 0 and 1."
        ),
    ],
)
