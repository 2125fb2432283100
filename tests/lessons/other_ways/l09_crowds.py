"""Lesson 09: right answers that are written differently, and mutants that do no harm."""

from collections.abc import Iterator
from typing import Any

from chase import Cell, Maze, crowd_rules, walkers
from chase.grid import Point
from chase.walkers import Walker, fits
from chase_lessons.l09_crowds.slide import y_first


def by_rectangles(maze: Maze, cell: Cell) -> Iterator[Cell]:
    for to in maze.floor:
        near = max(abs(to.x - cell[0]), abs(to.y - cell[1])) == 1
        if near and {(to.x, cell[1]), (cell[0], to.y)} <= maze.floor:
            yield to


def ring_by_ring(maze: Maze, goal: Cell, neighbors: Any) -> dict[Any, Any]:
    steps: dict[Any, Any] = {}
    ring = {goal: None}
    while ring:
        steps |= ring
        ring = {to: cell for cell in ring for to in neighbors(maze, cell) if to not in steps}
    return steps


def with_sets(crowd: Any, walker: Walker, to: Cell) -> bool:
    (x, y), (to_x, to_y) = walker.cell, to
    needed = {(to_x, to_y), (x, y)}
    if x != to_x and y != to_y:
        needed |= {(x, to_y), (to_x, y)}
    free = all(crowd.reservations.get(cell) in (None, walker.name) for cell in needed)
    if free:
        crowd.reservations = crowd.reservations | dict.fromkeys(needed, walker.name)
    return free


def whole_step_first(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    (x, y), (dx, dy) = position, step
    places = [(x + dx, y + dy), (x + dx, y), (x, y + dy), (x, y)]
    return next(place for place in places if fits(maze, place, radius))


def in_tenths(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    """Creeps right up to a wall."""
    for part in [(step[0] / 10, 0)] * 10 + [(0, step[1] / 10)] * 10:
        position = y_first(maze, position, part, radius)
    return position


OTHER_WAYS = {
    "step_cells": [lambda a, b: {(x, y) for x in (a[0], b[0]) for y in (a[1], b[1])}],
    "eight_neighbors": [by_rectangles, walkers.eight_neighbors],
    "next_steps": [ring_by_ring, walkers.next_steps],
    "reserve": [with_sets, crowd_rules.reserve],
    "slide": [y_first, whole_step_first, in_tenths, walkers.slide],
}

HARMLESS = {}
