"""Lesson 12: from a state to a picture."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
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
    for x, y in sorted(game.dots):
        shapes.append(Circle(x, y, 0.1, "white"))
    for x, y in sorted(game.pellets):
        shapes.append(Circle(x, y, 0.3, "white"))
    x, y = game.player
    shapes.append(Circle(x, y, 0.45, "gold"))
    for x, y in game.ghosts.values():
        shapes.append(Circle(x, y, 0.4, "skyblue" if game.fright > 0 else "red"))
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

    maze, whole = case.maze, drawn()
    for what, cells, without in [
        ("A wall", maze.walls, ()),
        ("A dot", maze.dots, drawn(dots=set())),
        ("A pellet", maze.pellets, drawn(pellets=set())),
        ("The player", [maze.player_start], drawn(player=min(maze.dots))),
        (
            "A ghost",
            maze.ghost_starts.values(),
            drawn(ghosts=dict.fromkeys(maze.ghost_starts, min(maze.dots))),
        ),
        ("Fright", maze.ghost_starts.values(), drawn(fright=300)),
    ]:
        if any(on(cell, whole) == on(cell, without) for cell in cells):
            return Seen(what, whole)
    return Seen("", whole)


def judge(case: Case, got: Seen, right: Seen) -> str | None:
    if got.fault == "Fright":
        return "A ghost looks just the same while `game.fright` is above 0."
    return (
        got.fault
        and f"{got.fault} has no shape in the middle of its cell that comes and goes with it."
        or None
    )


def draw(ax: Axes, case: Case, seen: Seen) -> None:
    picture(Maze(case.maze.width, case.maze.height), ax=ax)
    overlay(ax, seen.shapes)


EXERCISE = Exercise(
    title="From state to shapes",
    starter='''
        def shapes_of(game):
            """A list of shapes that shows the game. Later ones are drawn over earlier ones."""
            shapes = []
            for x, y in sorted(game.maze.walls):
                shapes.append(Rect(x - 0.5, y - 0.5, 1, 1, "navy"))
            ...  # your code here: the dots, the pellets, the player and the ghosts
            return shapes
    ''',
    hints=[
        "The dots go just as the walls do: loop over `game.dots`, and append `Circle(x, y, 0.1, "
        '"white")`.',
        "The player needs no loop: `x, y = game.player`. The ghosts' cells are "
        "`game.ghosts.values()`.",
        'A ghost\'s colour can be `"skyblue" if game.fright > 0 else "red"`.',
    ],
    mistakes=[
        mistake("the maze's dots", Edit("game.dots", "game.maze.dots")).says(
            "Draw each of `game.dots`. The maze's own dots never change, so if you draw those, "
            "an eaten dot stays in the picture."
        ),
        mistake("the player's start", Edit("game.player", "game.maze.player_start")).says(
            "Draw the player where it is now, which is `game.player`."
        ),
        mistake("the ghosts' starts", Edit("game.ghosts", "game.maze.ghost_starts")).says(
            "Draw each ghost where it is now. Those cells are `game.ghosts.values()`."
        ),
        mistake("never blue", Edit('"skyblue" if game.fright > 0 else ', "")).says(
            "The player has to see when a ghost can be eaten. Choose its colour by whether "
            "`game.fright > 0`."
        ),
        mistake("a corner on the cell", Edit("x - 0.5, y - 0.5", "x, y")).says(
            "A `Rect` is placed by its top left corner, and a cell's corner is at `x - 0.5, y - "
            "0.5`."
        ),
    ],
)
