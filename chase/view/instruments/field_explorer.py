"""Explore a field by moving its sources with the mouse."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as widgets

from chase.errors import ContractError
from chase.fields import Field, distance_field, flee_field
from chase.grid import XY, Cell
from chase.guard import FAILURES, Guard, describe
from chase.maze import Maze
from chase.view.drawing import heat, marks
from chase.view.drawing.walls import maze_shapes
from chase.view.instruments.recording import counted
from chase.view.instruments.search_picture import name_of
from chase.view.shapes import BACKGROUND, INK, Circle, Scene, Shape, square
from chase.view.widgets.panels import QUICK_SECONDS, PanelView, check_live
from chase.view.widgets.widget import note

WIDTH, HEIGHT = 920, 490
HELP = "Click or drag to move the ringed source. Point at any cell to follow the arrows from it."

Builder = Callable[[Maze, Any], Any]


def explore_field(
    maze: Maze,
    build: Builder = distance_field,
    sources: Iterable[XY] | None = None,
    *,
    flee: bool | Builder = False,
) -> FieldExplorer:
    """Show `build(maze, sources)`, built again whenever a source is moved.

    With `flee=True`, or your own `flee(maze, field)`, the flee field is shown beside it.
    """
    check_live(maze, "plot_field")
    if not callable(build):
        how = "pass the function that builds the field; a finished field goes to plot_field"
        raise TypeError(f"{how}. Got {build!r:.60}")
    if sources is None or marks.is_cell(sources):
        sources = [marks.first_cell(maze) if sources is None else sources]  # type: ignore[list-item]
    cells = [marks.check_cell(maze, source, "a source") for source in sources]
    if not cells:
        raise ValueError("a field needs at least one source")
    builders = [build, flee if callable(flee) else flee_field] if flee else [build]
    return FieldExplorer(maze, builders, cells)


class FieldExplorer(PanelView):
    """Shows `fields`. The first is built from `sources`, and the second from the first."""

    hover = True

    def __init__(self, maze: Maze, builders: list[Builder], sources: list[Cell]) -> None:
        self.maze, self.builders, self.sources = maze, builders, sources
        self.names = [name_of(builder, "your field") for builder in builders]
        self.pointer: Cell | None = None
        self._held = 0  # which source moves
        label = f"{' and '.join(self.names)} from {', '.join(map(str, sources))}"
        super().__init__(label, maze, len(builders), WIDTH, HEIGHT)
        self._build()
        # A finger cannot point without pressing.
        self._reads = widgets.Checkbox(description="a press only reads", indent=False)
        self._reads.layout = {"width": "auto", "flex": "none"}
        help_line = widgets.HTML(HELP, layout={"flex": "1 1 280px"}).add_class("chase-quiet")
        self.lay_out(widgets.HBox([self._reads, help_line]).add_class("chase-wrap"))

    def resize(self, width: float, window: float) -> None:
        super().resize(width, window)
        self._shapes = self._drawn()

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        cell = self.panels.cell_at(x, y)
        if kind == "move" or self._reads.value:
            self.pointer = cell
            return
        self.pointer = None
        if cell and not self.maze.is_wall(cell):
            if kind == "down":
                self._held = self.sources.index(min(self.sources, key=lambda s: math.dist(s, cell)))
            self.sources[self._held] = cell
        if self.sources != self._built and (self._quick or kind == "up"):
            self._build()

    def on_key(self, key: str) -> None:
        exits = self.maze.exits(self.sources[self._held])
        if key in marks.ARROW_KEYS and marks.ARROW_KEYS[key] in exits:
            self.sources[self._held] = exits[marks.ARROW_KEYS[key]]
            self._build()

    def students_code(self) -> object:
        return self.builders

    def scene(self) -> Scene:
        panels = self.panels
        radius = max(0.55, 8 / panels.pixels)
        inks = ((BACKGROUND, radius / 2), (INK, radius / 4))
        rings = [Circle(*cell, radius, ink, line) for cell in self.sources for ink, line in inks]
        walls, colors, front = [], [], []
        for index, field in enumerate(self.fields):
            walls.append(panels.place(index, maze_shapes(self.maze)))
            colors.append(panels.place(index, self._shapes[index]))
            front.append(panels.place(index, [*self._slide(field), *rings]))
            front.append(panels.caption(index, self.names[index], self._reading(field)))
        return Scene(panels.box, (walls, colors, front))

    def update_controls(self) -> None:
        where = f"from {', '.join(map(str, self._built))}"
        self.report(self.failure, where, note("printed", self._output, 3))

    def _build(self) -> None:
        began, guard = time.perf_counter(), Guard()
        self._built, self.failure = list(self.sources), ""
        self.fields: list[Field] = [{} for _ in self.builders]
        given: Any = list(self.sources)
        try:
            for index, builder in enumerate(self.builders):
                given = guard.run(builder, self.maze, given)
                self.fields[index] = _read(self.maze, builder, given)
        except FAILURES as error:
            self.failure = describe(error)
        self._output = guard.printed
        self._shapes = self._drawn()
        self._quick = time.perf_counter() - began < QUICK_SECONDS

    def _drawn(self) -> list[list[Shape]]:
        return [heat.field_shapes(self.maze, field, self.panels.pixels) for field in self.fields]

    def _way_down(self, field: Field) -> list[Cell]:
        way = [self.pointer] if self.pointer and self.pointer in field else []
        while way and (lower := heat.downhill(self.maze, field, way[-1])):
            way.append(lower)
        return way

    def _slide(self, field: Field) -> list[Shape]:
        way = self._way_down(field)
        return [*marks.trail(self.maze, way, 0.12), *(square(c, INK, 1, 0.1) for c in way[:1])]

    def _reading(self, field: Field) -> str:
        if way := self._way_down(field):
            value = heat.short(field[way[0]])
            return f"{way[0]} is {value}; {counted(len(way) - 1, 'step')} down to {way[-1]}"
        if not field:
            return "no cell has a value"
        low, high = heat.short(min(field.values())), heat.short(max(field.values()))
        return f"{counted(len(field), 'cell')}, from {low} (yellow) to {high} (blue)"


def _read(maze: Maze, builder: Builder, field: Any) -> Field:
    try:
        return heat.read_field(maze, field)
    except TypeError as error:
        raise ContractError(str(error), builder) from None
