"""Lesson 08: right answers that are written differently, and mutants that do no harm."""

import math
from collections.abc import Callable
from functools import cache

from chase import Cell, Direction, Maze, fields
from chase.contact import ByCell
from chase.fields import Field


def by_sweeping(maze: Maze, sources: list[Cell]) -> dict[tuple[int, int], float]:
    best = {cell: 0 if cell in sources else math.inf for cell in maze.floor - maze.doors}
    before = None
    while best != before:
        before = dict(best)
        for cell in best:
            best[cell] = min([best[cell], *(best[to] + step for to, step in maze.steps(cell))])
    return {(x, y): cost for (x, y), cost in best.items() if cost < math.inf}


def by_sorting(field: Field, exits: dict[Direction, Cell], heading: Direction) -> Direction:
    return sorted(exits, key=lambda way: (way is not heading.opposite, -field[exits[way]]))[-1]


def by_the_best_refuge(maze: Maze, field: Field) -> Field:
    """What relaxing comes to: the best of all places to run to, less the cost of the run."""
    runs = {cell: fields.distance_field(maze, [cell]) for cell in field}
    return {cell: min(runs[cell][to] - 6 * field[to] / 5 for to in field) for cell in field}


def by_squares(maze: Maze, target: Cell) -> list[int]:
    ranked = [((x - target.x) ** 2 + (y - target.y) ** 2, -x, -y) for x, y in maze.playground]
    return [-n for n in min(ranked)[1:]]


class KeepsThemAll:
    def __init__(self, build: Callable[[Maze, Cell], Field]) -> None:
        self.get = cache(build)


def by_min(maze: Maze, field: Field, cell: Cell) -> Field:
    for to, step in maze.steps(cell):
        field[to] = min(field.get(to, math.inf), field[cell] + step)
    return field


OTHER_WAYS = {
    "field_cache": [KeepsThemAll],
    "relax": [by_min],
    "touching": [lambda player, ghost: bool(ByCell().touching(player, [ghost]))],
    "distance_field": [by_sweeping, fields.distance_field],
    "downhill": [by_sorting],
    "flee_field": [by_the_best_refuge, fields.flee_field],
    "nearest_cell": [by_squares],
}

HARMLESS = {
    "field_cache": {"drop: self.field...": "the first request always builds, and sets it"},
    "relax": {"...offer <= field[neighbor]:": "a number is replaced by the same number"},
    "distance_field": {
        "...cost <= field[neighbor]:": "an equal cost is passed on again, to the same end"
    },
    "flee_field": {
        "if value <= flee[neighbor]:": "an equal value is passed on again, to the same end"
    },
}
