"""Lesson 11: the ways that keep clear of every hunter, as a first step to a bot."""

from collections.abc import Iterable

from chase import Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_arrow
from chase.fields import distance_field
from .._kit import Any, Axes, Random, picture, small_maze


def safe_ways(world: World, cell: Cell) -> list[Direction]:
    """The ways out of `cell` that lead to a cell more than 3 steps from every hunter."""
    hunters = [ghost.cell for ghost in world.ghosts if not ghost.is_frightened]
    to_hunter = distance_field(world.maze, hunters)
    exits = world.maze.exits(cell)
    return [way for way in exits if to_hunter.get(exits[way], 99) > 3]


def meeting(title: str, maze: Maze | str, blue: str = "") -> Case:
    maze = Maze.parse(maze) if isinstance(maze, str) else maze
    world = World(maze)
    if blue:
        world.ghost(blue).on_power_pellet()
    return Case(title, size=maze.width * maze.height, world=world, cell=world.player.cell)


def cases(rng: Random) -> Cases:
    yield meeting("Blinky is 4 steps away", "########\n#.P...b#\n########")
    yield meeting("Blinky is 3 steps away", "########\n#..P..b#\n########")
    yield meeting("A hunter on each side", "###########\n#p...P...b#\n###########")
    yield meeting("Blinky is frightened", "#########\n#...P..b#\n#########", blue="blinky")
    yield meeting("Behind a wall", "#######\n#.P...#\n#####.#\n#.b...#\n#######")
    for _ in range(6):
        maze = small_maze(rng, 9, 7, tunnels=1, ghosts=["blinky", "pinky"])
        yield meeting("Two ghosts", maze, blue=rng.choice(["", "pinky"]))


def run(answer: Any, case: Case) -> list[Direction]:
    given = answer(case.world, case.cell)
    ways: list[Any] = list(given) if isinstance(given, Iterable) else [None]
    if not all(isinstance(way, Direction) for way in ways):
        raise Wrong(f"You gave {brief(given)} where a list of directions belongs.")
    return [way for way in Direction if way in ways]


def draw(ax: Axes, case: Case, ways: list[Direction]) -> None:
    picture(case.world, ax=ax)
    x, y = case.cell
    for way in ways:
        draw_arrow(ax, (x, y), (x + way.dx, y + way.dy))


LOOK_UP = "to_hunter.get(exits[way], 99)"

EXERCISE = Exercise(
    title="Safe ways",
    starter='''
        def safe_ways(world, cell):
            """The ways out of `cell` that lead to a cell more than 3 steps from every hunter."""
            ...  # your code here
    ''',
    hints=[
        "First make a list of the hunters' cells. One `distance_field` from that list gives the "
        "steps to the nearest of them.",
        "Loop over `exits = world.maze.exits(cell)`. A way leads to `exits[way]`: look that cell "
        "up in the field, and keep the way if the number is above 3.",
        f"With no hunter the field is empty, so look up with `{LOOK_UP}`.",
    ],
    mistakes=[
        mistake("three is enough", Edit("> 3", ">= 3")).says(
            "You keep a way that leads to exactly 3 steps from a hunter. It has to be more than 3."
        ),
        mistake("afraid of blue", Edit(" if not ghost.is_frightened", "")).says(
            "You keep away from a frightened ghost too. Leave out those with `ghost.is_frightened`."
        ),
        mistake("from here", Edit("get(exits[way]", "get(cell")).says(
            "You look up `cell`, which is the same for every way. Look up where the way leads."
        ),
        mistake("a way for a cell", Edit("get(exits[way]", "get(way")).says(
            "You keep every way. A field holds cells, so a direction is never found in it. Do you "
            "look up `exits[way]`, the cell that the way leads to?"
        ),
        mistake("no hunter", Edit(LOOK_UP, "to_hunter[exits[way]]")).says(
            "A cell that no hunter can reach is not in the field. Look it up with "
            "`.get(..., 99)`, so that it counts as far away.",
            sign=lambda case, got, right: (
                case.title == "Blinky is frightened" and "KeyError" in got.summary
            ),
        ),
    ],
)
