"""Lesson 11: the ways that keep clear of every hunter, as a first step to a bot."""

from collections.abc import Iterable

from chase import Cell, Direction, World
from chase.course import Case, Cases, Wrong, brief, function, mistake
from chase.course.drawing import draw_arrow
from chase.fields import distance_field
from .._kit import Any, Axes, Random, picture, small_maze
from ..l14_trees._scenes import scene


def safe_ways(world: World, cell: Cell) -> list[Direction]:
    """The ways out of `cell` that lead to a cell more than 3 steps from every hunter."""
    hunters = [ghost.cell for ghost in world.ghosts if not ghost.is_frightened]
    to_hunter = distance_field(world.maze, hunters)
    exits = world.maze.exits(cell)
    return [way for way in exits if to_hunter.get(exits[way], 99) > 3]


def cases(rng: Random) -> Cases:
    yield scene("Blinky is 4 steps away", ".P...b")
    yield scene("Blinky is 3 steps away", "..P..b")
    yield scene("A hunter on each side", "p...P...b")
    yield scene("Blinky is frightened", "...P..b", blue="blinky")
    yield scene("Behind a wall", "#######\n#.P...#\n#####.#\n#.b...#\n#######")
    for _ in range(6):
        maze = small_maze(rng, 9, 7, tunnels=1, ghosts=["blinky", "pinky"])
        yield scene("Two ghosts", maze, blue=rng.choice(["", "pinky"]))


def draw(ax: Axes, case: Case, ways: list[Direction]) -> None:
    picture(case.world, ax=ax)
    x, y = case.cell
    for way in ways:
        draw_arrow(ax, (x, y), (x + way.dx, y + way.dy))


def as_ways(given: Any) -> list[Direction]:
    ways: list[Any] = list(given) if isinstance(given, Iterable) else [None]
    if not all(isinstance(way, Direction) for way in ways):
        raise Wrong(f"You gave {brief(given)} where a list of directions belongs.")
    return [way for way in Direction if way in ways]


def not_in_the_field(case: Case, got: Any, right: Any) -> bool:
    return case.title == "Blinky is frightened" and "KeyError" in got.summary


EXERCISE = function(
    "Safe ways",
    safe_ways,
    gives=as_ways,
    hints=[
        "First make a list of the hunters' cells. One `distance_field` from that list gives the "
        "steps to the nearest of them.",
        "Loop over `exits = world.maze.exits(cell)`. A way leads to `exits[way]`: look that cell "
        "up in the field, and keep the way if the number is above 3.",
        "With no hunter the field is empty, so look up with `to_hunter.get(exits[way], 99)`.",
    ],
    mistakes={
        "three is enough | > 3 -> >= 3": """
            You keep a way that leads to exactly 3 steps from a hunter. It takes more than 3.""",
        "afraid of blue |  if not ghost.is_frightened ->": """
            You keep away from a frightened ghost too. Leave out those with
            `ghost.is_frightened`.""",
        "from here | get(exits[way] -> get(cell": """
            You keep all the ways or none. Look up where each way leads, and not `cell`.""",
        "a way for a cell | get(exits[way] -> get(way": """
            You keep every way. A field holds cells, so a direction is never found in it. Do you
            look up `exits[way]`, the cell that the way leads to?""",
        mistake("no hunter | .get(exits[way], 99) -> [exits[way]]", sign=not_in_the_field): """
            A cell that no hunter can reach is not in the field. Look it up with `.get(..., 99)`, so
            that it counts as far away.""",
    },
)
