"""What can be drawn over a game to show its workings. All of it is read, none of it asked anew."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from numbers import Real
from typing import Any

from chase.actors import Actor
from chase.decision import Decision
from chase.errors import ContractError, bad_answer
from chase.fields import distance_field, flee_field
from chase.ghost_body import GhostBody
from chase.grid import Cell
from chase.maze import Maze
from chase.view import shapes as s
from chase.view.drawing.heat import numbered_tiles, short, viridis
from chase.view.drawing.screens import RED, unit
from chase.view.drawing.sprites import ghost_color
from chase.view.drawing.walls import INSET, maze_shapes
from chase.view.shapes import FAINT, INK, Box, Point, Shape
from chase.world import World

Overlay = str | Callable[[World], Any]
"""A name from OVERLAYS, or a function of the world that returns {cell: number} or shapes."""

OVERLAYS = {
    "coordinates": "Coordinates",
    "cells": "Cells: committed □, target ○",
    "targets": "Ghosts' states and targets",
    "field": "Distance to the player",
    "flee": "Flee field from the player",
    "reservations": "Reservations",
}
CHOSEN = "#7dff9b"
HEAT = [viridis(0.85 * (1 - step / 31)) + "b0" for step in range(32)]
MEASURES = ("x", "y", "radius", "width", "height", "line", "size")  # of shapes


def check_overlays(overlays: Overlay | Sequence[Overlay]) -> list[Overlay]:
    listed = [overlays] if isinstance(overlays, str) or callable(overlays) else list(overlays)
    for overlay in listed:
        if not callable(overlay) and overlay not in OVERLAYS:
            raise ValueError(f"there is no overlay called {overlay!r}; there are {[*OVERLAYS]}")
    return listed


def is_point(value: Any) -> bool:
    try:
        x, y = value
        return math.isfinite(x) and math.isfinite(y)
    except (TypeError, ValueError):
        return False


def place_of(actor: Actor) -> Point:
    """An actor's position, checked: a student's class may be what works it out."""
    position = actor.position
    if is_point(position):
        x, y = position
        return float(x), float(y)
    source = getattr(getattr(type(actor), "position", None), "fget", None)
    raise ContractError(f"{actor.name}'s position is {position!r}; it must be two numbers.", source)


def ghosts_at(world: World, x: float, y: float) -> list[str]:
    """The ghost at a point, and any that lie on top of it."""
    gaps = {ghost.name: math.dist(place_of(ghost), (x, y)) for ghost in world.ghosts}
    near = [name for name in sorted(gaps, key=gaps.__getitem__) if gaps[name] < 1]
    return [name for name in near if gaps[name] < gaps[near[0]] + 0.3]


@lru_cache(maxsize=8)
def backdrop(maze: Maze, coordinates: bool, inset: float = INSET) -> tuple[Shape, ...]:
    """The walls and, if asked for, a grid with x along the bottom and y down the left."""
    return (*maze_shapes(maze, inset), *(axes(maze) if coordinates else ()))


@lru_cache(maxsize=8)
def axes(maze: Maze) -> tuple[Shape, ...]:
    size, right, bottom = unit(maze), maze.width - 0.5, maze.height - 0.5
    grid = [((x - 0.5, -0.5), (x - 0.5, bottom)) for x in range(maze.width + 1)]
    grid += [((-0.5, y - 0.5), (right, y - 0.5)) for y in range(maze.height + 1)]
    columns, rows = (range(0, side, round(size + 0.2)) for side in (maze.width, maze.height))
    return (
        s.Lines(grid, FAINT + "40", 0.03),
        *(s.Text(x, bottom + 0.3 * size, str(x), INK, 0.55 * size) for x in columns),
        *(s.Text(-0.5 - 0.3 * size, y, str(y), INK, 0.55 * size) for y in rows),
    )


def tints(world: World, overlays: Sequence[Overlay]) -> tuple[list[Shape], list[Shape]]:
    """The fields, which lie under the actors; and any shapes that a function wants on top."""
    under: list[Shape] = []
    over: list[Shape] = []
    if "field" in overlays or "flee" in overlays:
        # Two sets of numbers could not be read, so with both on, they take turns.
        fright = any(ghost.is_frightened for ghost in world.ghosts)
        flee = "flee" in overlays and (fright or "field" not in overlays)
        under += _players_field(world.maze, world.player.cell, flee)
    for overlay in overlays:
        if callable(overlay):
            drawn = overlay(world)
            if isinstance(drawn, Mapping) and _is_field(drawn):
                under += heat(tuple(drawn.items()))
            elif isinstance(drawn, list | tuple) and all(map(_is_shape, drawn)):
                over += drawn
            else:
                wanted = "a dict from cells to numbers, or a list of shapes made with numbers"
                raise bad_answer(overlay, drawn, wanted)
    return under, over


def _is_field(drawn: Mapping[Any, Any]) -> bool:
    return all(is_point(cell) and isinstance(number, Real) for cell, number in drawn.items())


def _is_shape(shape: Any) -> bool:
    """Checked here, where the overlay can still be named, and not by a painter much later."""
    if not isinstance(shape, Shape):
        return False
    try:
        points = chain(getattr(shape, "points", ()), *getattr(shape, "paths", ()))
        numbers = [getattr(shape, name, 0) for name in MEASURES]
        return all(map(math.isfinite, numbers)) and all(map(is_point, points))
    except TypeError:
        return False


@lru_cache(maxsize=4)
def _players_field(maze: Maze, cell: Cell, flee: bool) -> tuple[Shape, ...]:
    """With a line that says what it is, since a ghost's route is free to read any other."""
    # Not the world's own field: reading that could build it, and the world counts its builds.
    field = distance_field(maze, [cell])
    size = unit(maze)
    words = f"{OVERLAYS['flee' if flee else 'field']} (ghosts may not use it)"
    caption = s.Text((maze.width - 1) / 2, -0.5 - 0.38 * size, words, INK, 0.6 * size)
    return (*heat(tuple((flee_field(maze, field) if flee else field).items())), caption)


@lru_cache(maxsize=4)
def heat(field: tuple[tuple[Point, float], ...]) -> tuple[Shape, ...]:
    """Cells coloured by their numbers: the lower, the brighter."""
    finite = {cell: value for cell, value in field if math.isfinite(value)}
    low, high = min(finite.values(), default=0), max(finite.values(), default=0)
    colors = [HEAT[round(31 * (value - low) / (high - low or 1))] for value in finite.values()]
    return numbered_tiles(finite, colors, 0.48)


def marks(world: World, overlays: Sequence[Overlay], board: Box) -> Iterator[Shape]:
    """The overlays that follow the actors."""
    size = max(0.36, 0.58 * unit(world.maze))
    if "reservations" in overlays:
        for cell, name in world.reservations.items():
            yield s.square(cell, ghost_color(name) + "55")
            yield s.square(cell, ghost_color(name), line=0.06)
    if "cells" in overlays:
        player = world.player
        for actor in (*world.ghosts, player):
            color = INK if actor is player else ghost_color(actor.name)
            yield s.square(actor.cell, color, line=0.09)
            yield s.Circle(*actor.target_cell, 0.3, color, 0.09)
        if player.wanted:
            (x, y), (dx, dy) = place_of(player), player.wanted.value
            yield s.arrow((x + 0.7 * dx, y + 0.7 * dy), (x + 1.4 * dx, y + 1.4 * dy), CHOSEN, 0.13)
    if "targets" in overlays:
        named: list[tuple[Point, str]] = []
        for ghost in world.ghosts:
            (x, y), color, decision = place_of(ghost), ghost_color(ghost.name), ghost.last_decision
            if decision and decision.target is not None and decision.mode == ghost.mode:
                yield s.Lines((((x, y), _within(board, decision.target)),), color + "90", 0.07)
                yield from _target(decision.target, color, board, size)
            # One label serves for neighbours in the same state: two would overlap.
            if not any(mode == ghost.mode and math.dist(at, (x, y)) < 3 for at, mode in named):
                named.append(((x, y), ghost.mode))
                yield s.label(x, y + 0.7 + size / 2, str(ghost.mode), color, size)


def explain(ghost: GhostBody, board: Box) -> Iterator[Shape]:
    """A ghost's last decision: its target, how that was found, and each way out."""
    color, decision = ghost_color(ghost.name), ghost.last_decision
    size = max(0.36, 0.62 * unit(ghost.maze))
    yield s.Circle(*place_of(ghost), 0.95, color, 0.07)
    if decision is None:
        return
    if working := decision.working:
        yield s.Group(tuple(_working(working.lines, working.circle, color)), clip=board)
    if decision.target is not None:
        yield s.Lines(((decision.cell, _within(board, decision.target)),), INK + "80", 0.05)
        yield from _target(decision.target, color, board, size, named=True)
    yield from _ways(decision, board, size)


def _working(
    lines: Sequence[tuple[Point, Point]], circle: tuple[Point, float] | None, color: str
) -> Iterator[Shape]:
    yield s.Lines(lines, color, 0.11, dashed=True)
    yield s.Dots([end for line in lines for end in line], 0.17, color)
    if circle:
        (x, y), radius = circle
        yield s.Circle(x, y, max(0, radius), color + "22")
        yield s.Circle(x, y, max(0, radius), color, 0.09)


def _ways(decision: Decision, board: Box, size: float) -> Iterator[Shape]:
    x, y = decision.cell
    yield s.square(decision.cell, INK, line=0.06)
    for way in decision.barred:
        yield s.cross(x + way.dx, y + way.dy, RED, 0.18)
    for way in decision.options:
        color, (dx, dy) = CHOSEN if way is decision.chosen else INK, way.value
        yield s.arrow((x + 0.55 * dx, y + 0.55 * dy), (x + 1.3 * dx, y + 1.3 * dy), color, 0.14)
        if way in decision.scores:
            text = short(decision.scores[way], 2)
            at = (x + dx * (1.45 + size * (0.3 * len(text) + 0.3)), y + dy * (1.45 + 0.7 * size))
            yield _label_within(board, at, text, color, size)


def _target(
    cell: Point, color: str, board: Box, size: float, named: bool = False
) -> Iterator[Shape]:
    """A target's mark. One that is out of the picture is marked at the edge, with its cell."""
    x, y = _within(board, cell)
    yield from (s.Circle(x, y, 0.4, color, 0.1), s.cross(x, y, color, 0.16))
    if named or (x, y) != tuple(cell):
        below = y < board.top + 2
        at = (x, y + (0.5 + 0.7 * size) * (1 if below else -1))
        yield _label_within(board, at, f"({short(cell[0], 2)}, {short(cell[1], 2)})", color, size)


def _within(board: Box, point: Point) -> Point:
    box = board.grown(-0.45)
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def _label_within(board: Box, at: Point, text: str, color: str, size: float) -> Shape:
    half = size * (0.305 * len(text) + 0.25)
    x = min(max(at[0], board.left + half), board.right - half)
    return s.label(x, min(max(at[1], board.top), board.bottom - 0.7 * size), text, color, size)
