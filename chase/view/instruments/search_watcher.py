"""Watch searches run, side by side, between a start and a goal that can be dragged."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping

import ipywidgets as widgets

from chase.grid import XY, Cell
from chase.maze import Maze
from chase.view.drawing import marks
from chase.view.drawing.walls import maze_shapes
from chase.view.instruments.recording import Recording, Search, run_search
from chase.view.instruments.search_picture import (
    choose_ends,
    end_shapes,
    name_of,
    progress,
    search_shapes,
)
from chase.view.shapes import FAINT, Scene, Shape
from chase.view.widgets.panels import QUICK_SECONDS, PanelView, check_live
from chase.view.widgets.stepping import SteppingView
from chase.view.widgets.widget import note

WIDTH, HEIGHT = 900, 430
MOST_SEARCHES = 6
REACH = 22  # pixels: how far from S or G a finger may land
FRAMES = 180  # about how long a search takes to watch
HELP = (
    "Drag <b>S</b> or <b>G</b>. Yellow: looked at first. Blue: last. "
    "Grey square: a neighbour, not looked at. Red dot: looked at again."
)
NEVER_ASKED = "It never called maze.neighbors, maze.steps or maze.exits, so no cell lights up."


def watch_search(
    maze: Maze, *searches: Search, start: XY | None = None, goal: XY | None = None, **named: Search
) -> SearchWatcher:
    """Watch each `search(maze, start, goal)` at work. Pass one by keyword to give it a name."""
    check_live(maze, "plot_search")
    racers: dict[str, Search] = {}
    for name, search in [*((name_of(f, "search"), f) for f in searches), *named.items()]:
        racers[f"{name} ({len(racers) + 1})" if name in racers else name] = search
    if not 0 < len(racers) <= MOST_SEARCHES:
        raise ValueError(f"pass 1 to {MOST_SEARCHES} searches, as in watch_search(maze, bfs)")
    return SearchWatcher(maze, racers, *choose_ends(maze, start, goal))


class SearchWatcher(SteppingView, PanelView):
    """Plays back `recordings`. In a race, every search gets one ask for each step."""

    def __init__(self, maze: Maze, searches: Mapping[str, Search], start: Cell, goal: Cell) -> None:
        self.maze, self.searches = maze, searches
        self.ends = {"start": start, "goal": goal}
        self.recordings: dict[str, Recording] = {}
        self._record()
        results = "; ".join(f"{name} {repr(r)[1:-1]}" for name, r in self.recordings.items())
        super().__init__(f"From {start} to {goal}: {results}", maze, len(searches), WIDTH, HEIGHT)
        self._held: str | None = None
        controls = self.step_controls("step", max(560, self.panels.box.width * self.panels.pixels))
        self.lay_out(controls, widgets.HTML(HELP).add_class("chase-quiet"))

    def pace(self) -> float:
        # A search that only repeats itself is run through faster and faster.
        return max(0.2, self._most_cells / FRAMES, (self.position - self._most_cells) / 20)

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        cell = self.panels.cell_at(x, y)
        if kind == "down" and cell:
            reach = max(0.5, REACH / self.panels.pixels)
            end = min(self.ends, key=lambda end: math.dist(self.ends[end], cell))
            self._held = end if math.dist(self.ends[end], cell) <= reach else None
        elif self._held:
            if cell and not self.maze.is_wall(cell):
                self.ends[self._held] = cell
            if self._stale and (self._quick or kind == "up"):
                self.pause()
                self._record()
            if kind == "up":
                self._held = None

    def students_code(self) -> object:
        return self.searches

    def scene(self) -> Scene:
        panels = self.panels
        layers: tuple[list[Shape], ...] = ([], [])
        ends = end_shapes(self.ends["start"], self.ends["goal"], panels.pixels)
        for index, (name, recording) in enumerate(self.recordings.items()):
            done = self.step >= len(recording.asked)
            color = marks.WRONG if done and (recording.error or recording.flaw) else FAINT
            heading = f"{name} {progress(recording, self.step)}"
            outcome = recording.outcome if done else "searching..."
            found = search_shapes(recording, self.step, self._most_cells)
            layers[0].append(panels.place(index, maze_shapes(self.maze)))
            layers[1].append(panels.place(index, ends if self._stale else found + ends))
            layers[1].append(panels.caption(index, heading, outcome, color=color))
        return Scene(panels.box, layers)

    def update_controls(self) -> None:
        super().update_controls()
        errors = "\n".join(f"{name}: {r.error}" for name, r in self.recordings.items() if r.error)
        run = next(iter(self.recordings.values()))
        notes = "".join(map(_notes, self.recordings, self.recordings.values()))
        raised = any(r.error and not r.stopped for r in self.recordings.values())
        self.report(
            errors, f"from {run.start} to {run.goal}", notes, "error" if raised else "printed"
        )

    @property
    def _stale(self) -> bool:
        recording = next(iter(self.recordings.values()))
        return (recording.start, recording.goal) != (self.ends["start"], self.ends["goal"])

    def _record(self) -> None:
        began = time.perf_counter()
        for name, search in self.searches.items():
            self.recordings[name] = run_search(search, self.maze, **self.ends)
        self._quick = time.perf_counter() - began < QUICK_SECONDS
        self._most_cells = max(len(recording.cells) for recording in self.recordings.values())
        self.position = self.last = max(len(run.asked) for run in self.recordings.values())


def _notes(name: str, recording: Recording) -> str:
    dark = f"{name}: {NEVER_ASKED}" if recording.path and not recording.asked else ""
    return note("printed", dark) + note("printed", recording.printed, 3)
