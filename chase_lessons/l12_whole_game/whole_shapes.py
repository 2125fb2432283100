"""Lesson 12: from a state to a picture."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from chase import Cell, Maze
from chase.course import Case, Cases, function
from chase.course.drawing import overlay
from chase.view.drawing.art import as_shapes
from chase.view.shapes import Circle, Lines, Polygon, Rect
from .._kit import Axes, Random, picture, small_maze
from ._bench import bench, posed


def shapes_of(game: Any) -> list[Circle | Rect]:
    """A list of shapes that shows the game. Later ones are drawn over earlier ones."""
    shapes: list[Circle | Rect] = []
    for x, y in sorted(game.maze.walls):
        shapes.append(Rect(x - 0.5, y - 0.5, 1, 1, "navy"))
    # answer: your code here: the dots, the pellets, the player and the ghosts
    for x, y in sorted(game.dots):
        shapes.append(Circle(x, y, 0.1, "white"))
    for x, y in sorted(game.pellets):
        shapes.append(Circle(x, y, 0.3, "white"))
    x, y = game.player
    shapes.append(Circle(x, y, 0.45, "gold"))
    for x, y in game.ghosts.values():
        shapes.append(Circle(x, y, 0.4, "skyblue" if game.fright > 0 else "red"))
    # end
    return shapes


@dataclass
class Seen:
    fault: str
    shapes: Any = field(compare=False)


def cases(rng: Random) -> Cases:
    yield posed("A small maze", "#######\n#o.  P#\n#b#i# #\n#######")
    yield posed("A larger maze", small_maze(rng, pellets=1, ghosts=["blinky", "inky"]))


def middle(shape: Any) -> tuple[int, int] | None:
    """The cell that a shape is centred on, if it is."""
    if isinstance(shape, Rect):
        points = [(shape.x, shape.y), (shape.x + shape.width, shape.y + shape.height)]
    elif isinstance(shape, Polygon | Lines):
        points = [*shape.points] if isinstance(shape, Polygon) else [*chain(*shape.paths)]
    else:
        points = [(shape.x, shape.y)]
    x, y = ((min(along) + max(along)) / 2 for along in zip(*points, strict=True))
    return (round(x), round(y)) if max(abs(x - round(x)), abs(y - round(y))) < 0.35 else None


def run(answer: Any, case: Case) -> Seen:
    def drawn(**changes: Any) -> Any:
        return as_shapes(answer(bench(posed("", case.maze, **changes))), answer)

    def on(cell: Cell, shapes: Any) -> set[Any]:
        return {shape for shape in shapes if middle(shape) == cell}

    maze, whole, away = case.maze, drawn(), min(case.maze.dots)
    ghosts, lacks = maze.ghost_starts, "has no shape in the middle of its cell that comes and goes"
    for fault, cells, without in [
        (f"A wall {lacks} with it.", maze.walls, ()),
        (f"A dot {lacks} with it.", maze.dots, drawn(dots=set())),
        (f"A pellet {lacks} with it.", maze.pellets, drawn(pellets=set())),
        (f"The player {lacks} with it.", [maze.player_start], drawn(player=away)),
        (f"A ghost {lacks} with it.", ghosts.values(), drawn(ghosts=dict.fromkeys(ghosts, away))),
        ("A ghost looks the same while `game.fright > 0`.", ghosts.values(), drawn(fright=300)),
    ]:
        if any(on(cell, whole) == on(cell, without) for cell in cells):
            return Seen(fault, whole)
    return Seen("", whole)


def draw(ax: Axes, case: Case, seen: Seen) -> None:
    picture(Maze(case.maze.width, case.maze.height), ax=ax)
    overlay(ax, seen.shapes)


EXERCISE = function(
    "From state to shapes",
    shapes_of,
    judge=lambda case, got, right: got.fault or None,
    hints=[
        "The dots go just as the walls do: loop over `game.dots`, and append `Circle(x, y, 0.1, "
        '"white")`.',
        "The player needs no loop: `x, y = game.player`. The ghosts' cells are "
        "`game.ghosts.values()`.",
        'A ghost\'s colour can be `"skyblue" if game.fright > 0 else "red"`.',
    ],
    mistakes={
        "the maze's dots | game.dots -> game.maze.dots": """
            Draw each of `game.dots`. The maze's own dots never change, so if you draw those, an
            eaten dot stays in the picture.""",
        "the player's start | game.player -> game.maze.player_start": """
            Draw the player where it is now, which is `game.player`.""",
        "the ghosts' starts | game.ghosts -> game.maze.ghost_starts": """
            Draw each ghost where it is now. Those cells are `game.ghosts.values()`.""",
        'never blue | "skyblue" if game.fright > 0 else  ->': """
            The player has to see when a ghost can be eaten. Choose its colour by whether
            `game.fright > 0`.""",
        "a corner on the cell | x - 0.5, y - 0.5 -> x, y": """
            A `Rect` is placed by its top left corner. A cell's is at `x - 0.5, y - 0.5`.""",
    },
)
