"""Lesson 01: right answers that are written differently, and mutants that do no harm."""

from chase import Cell, Direction, Maze
from chase.maze.checks import GHOST_NAMES
from chase_lessons.l01_mazes.exits import Exits
from chase_lessons.l01_mazes.new_tunnel import opened
from chase_lessons.l01_mazes.outline import Sides


def with_ifs(maze: Maze, cell: tuple[int, int]) -> Exits:
    x, y = cell
    around = {
        Direction.RIGHT: Cell(x + 1 if x < maze.width - 1 else 0, y),
        Direction.LEFT: Cell(x - 1 if x else maze.width - 1, y),
        Direction.DOWN: Cell(x, y + 1 if y < maze.height - 1 else 0),
        Direction.UP: Cell(x, y - 1 if y else maze.height - 1),
    }
    return {way: to for way, to in around.items() if to in maze.floor}


def by_index(rows: list[str], symbol: str) -> set[Cell]:
    columns, lines = range(len(rows[0])), range(len(rows))
    return {Cell(x, y) for x in columns for y in lines if rows[y][x] == symbol}


def from_the_floor(maze: Maze) -> Sides:
    beside = {(Cell(x - d.dx, y - d.dy), d) for x, y in maze.floor for d in Direction}
    return {(cell, way) for cell, way in beside if cell in maze.walls}


def symbol_by_symbol(text: str) -> Maze:
    rows = text.strip("\n").split("\n")

    def find(symbol: str) -> list[tuple[int, int]]:
        return [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == symbol]

    ghosts = {name: cell for name in GHOST_NAMES[:4] for cell in find(name[0])}
    width, [start] = max(map(len, rows)), find("P")
    return Maze(width, len(rows), find("#"), find("."), find("o"), start, ghosts, doors=find("-"))


OTHER_WAYS = {
    "exits": [with_ifs],
    "find_cells": [by_index],
    "new_tunnel": [opened((8, 0), (8, 8)), opened((11, 0), (11, 8))],
    "outline": [from_the_floor],
    "parse_maze": [symbol_by_symbol],
}

HARMLESS = {
    "parse_maze": {
        "...len(rows[1])...": "all rows are equally long",
        "...len(rows[-1])...": "all rows are equally long",
        "...'P')[-1]...": "there is one P",
    },
}
