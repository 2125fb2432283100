"""A game of the student's own: their shapes, under a line with the score and the lives."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from chase.errors import ContractError
from chase.maze import Maze
from chase.pictures import Stamp
from chase.view.drawing import screens
from chase.view.drawing.art import animated, as_shapes
from chase.view.drawing.sprites import YELLOW
from chase.view.shapes import INK, Circle, Lines, Point, Polygon, Rect, Scene, Shape, Text, label

if TYPE_CHECKING:
    from chase.replay.own import OwnGame

LARGEST = 128  # cells each way


def room_for(subject: OwnGame) -> Maze:
    """An empty maze of the game's `size`, or else one just large enough for its picture."""
    size = subject.read("size")
    if size is None:
        points = [point for shape in _shapes(subject) for point in _extent(shape)] or [(8, 6)]
        size = [math.ceil(max(along) + 0.49) for along in zip(*points, strict=True)]
    width, height = size
    if not max(width, height) <= LARGEST:
        raise ContractError(
            f"This game is {width} by {height}, and the limit is {LARGEST} by {LARGEST}. Shapes "
            "are measured in cells, not in pixels."
        )
    return Maze(max(1, math.ceil(width)), max(1, math.ceil(height)))


def own_scene(subject: OwnGame, room: Maze, banner: bool = True) -> Scene:
    # What a game draws first, such as its walls and then its dots, seldom changes.
    alike = groupby(_shapes(subject), lambda shape: (type(shape), getattr(shape, "color", "")))
    runs: list[Sequence[Shape]] = [*(tuple(shapes) for _, shapes in alike), (), ()]
    back, middle, *rest = runs
    front = [shape for shapes in rest for shape in shapes]
    board, size = screens.board(room), screens.unit(room)
    y, score, lives = board.top - 0.4 * size, subject.read("score"), subject.read("lives")
    if score is not None:
        front.append(Text(board.left + size, y, f"SCORE {score}", INK, 0.8 * size, "left"))
    if lives is not None:
        front.append(Text(board.right - size, y, f"LIVES {lives}", YELLOW, 0.8 * size, "right"))
    if banner and subject.ended:
        words, color = ("YOU WIN!", YELLOW) if subject.read("won") else ("GAME OVER", screens.RED)
        front.append(label((room.width - 1) / 2, (room.height - 1) / 2, words, color, 1.5 * size))
    return Scene(screens.frame(room, board), (back, middle, front))


def _shapes(subject: OwnGame) -> Sequence[Shape]:
    return animated(as_shapes(subject.shapes(), subject.game.shapes), subject.ticks)


def _extent(shape: Shape) -> Iterator[Point]:
    match shape:
        case Rect(x, y, width, height):
            yield x + width, y + height
        case Circle(x, y) | Text(x, y) | Stamp(x, y):
            yield x, y
        case Polygon(points):
            yield from points
        case Lines(paths):
            yield from (point for path in paths for point in path)
