"""Watch values change on a rink: sweep by sweep, or step by step."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from chase.grid import Cell
from chase.guard.outdated import say_if_outdated
from chase.view.instruments.learning.board import Board, written
from chase.view.instruments.learning.reading import Values, as_float, check_rink, read_values
from chase.view.shapes import Scene, Shape
from chase.view.widgets.panels import PanelView
from chase.view.widgets.stepping import SteppingView

if TYPE_CHECKING:
    from chase.learning import Rink
    from chase.learning.tables import Practice

WIDTH, HEIGHT = 760, 430


def watch_values(rink: Rink, sweeps: Iterable[Mapping[Any, float]]) -> ValuesWatcher:
    """Step through a list of values, each made from the one before. Click a cell for its sums."""
    check_rink(rink)
    if isinstance(sweeps, Mapping) or not isinstance(sweeps, Iterable):
        raise TypeError("this needs a list with the values of each sweep; for one, use plot_values")
    history = [read_values(rink, values) for values in sweeps]
    if not history or isinstance(history[0][rink.start], Mapping):
        raise ValueError(
            "each sweep is a dict from cells to numbers, and there must be one or more"
        )
    return ValuesWatcher(rink, history)


def watch_learning(practice: Practice) -> LearningWatcher:
    """Step through what `practise` did, and see each number of the table change."""
    if not hasattr(practice, "steps"):
        raise TypeError(f"watch_learning needs what practise returned, not {practice!r:.60}")
    say_if_outdated(practice)
    return LearningWatcher(practice)


class Watcher(SteppingView, PanelView):
    """A board, and a slider from 0 to `last`. It opens at 0, and its still picture is the end."""

    def __init__(self, label: str, rink: Rink, unit: str, last: int) -> None:
        self.rink, self.board, self.last = rink, Board(rink), last
        self._scenery = self.board.scenery()
        super().__init__(label, self.board.room, 1, WIDTH, HEIGHT)
        self._words = widgets.HTML()
        self.lay_out(self.step_controls(unit, 620, *self.extras()), self._words)

    def shown(self, step: int) -> tuple[list[Shape], str, str]:
        """What lies on the board, and the two lines above it."""
        raise NotImplementedError

    def explain(self) -> list[str]:
        """The lines under the controls."""
        raise NotImplementedError

    def pace(self) -> float:
        """Steps to a frame. The first are slow enough to follow."""
        return max(1 / 20, self.position / 150)

    def extras(self) -> list[widgets.Widget]:
        return []

    def scene(self) -> Scene:
        return self._scene(self.step)

    def still_scene(self) -> Scene:
        return self._scene(self.last)

    def update_controls(self) -> None:
        super().update_controls()
        lines = "<br>".join(map(escape, self.explain()))
        self._words.value = f'<div style="line-height: 1.5; min-height: 3em">{lines}</div>'
        self.report("", "", "")

    def _scene(self, step: int) -> Scene:
        shapes, *lines = self.shown(step)
        panels = self.panels
        front = [panels.place(0, shapes), panels.caption(0, *lines)]
        return Scene(panels.box, [[panels.place(0, self._scenery)], front])


class ValuesWatcher(Watcher):
    """`history[n]` is the values after n sweeps. `asked` is the cell whose sums are shown."""

    def __init__(self, rink: Rink, history: list[Values]) -> None:
        self.history, self.asked = history, rink.start
        last = len(history) - 1
        label = f"After {last} sweeps the start is worth {written(history[-1][rink.start])}"
        super().__init__(label, rink, "sweep", last)

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        unit = self.panels.cell_at(x, y)
        if kind == "down" and unit and self.board.cell_at(unit) in self.rink.cells:
            self.asked = self.board.cell_at(unit)

    def shown(self, step: int) -> tuple[list[Shape], str, str]:
        now, before = self.history[step], self.history[step - 1] if step else None
        shapes = [*self.board.numbers(now, before), self.board.frame(self.asked)]
        shapes.append(self.board.player(self.rink.start))
        if before is None:
            return shapes, "before the first sweep", f"slip {self.rink.slip:g}"
        change = max(abs(now[cell] - before[cell]) for cell in now)
        largest = f"the largest change was {written(change, 3)}"
        return shapes, f"sweep {step} of {self.last}", largest

    def explain(self) -> list[str]:
        if self.asked in self.rink.ends:
            return [f"The game ends on {self.asked}. Nothing more is to come, so its value is 0."]
        if not self.step:
            return ["Go on by a sweep, and click on any cell to see the sums behind its number."]
        before, lines = self.history[self.step - 1], []
        for way, worth in self.rink.row(before, self.asked).items():
            terms = [
                f"{chance:g} × ({reward} {'-' if before[to] < 0 else '+'} "
                f"{written(abs(before[to]))})"
                for chance, to, reward in self.rink.outcomes(self.asked, way)
            ]
            lines.append(f"{way} from {self.asked}: {' + '.join(terms)} = {written(worth)}")
        return lines


class LearningWatcher(Watcher):
    """Plays a `Practice` back. Nothing is learnt again: each step has its row as it became."""

    def __init__(self, practice: Practice) -> None:
        read_values(practice.rink, practice.table)
        self.steps, self.episodes = practice.steps, len(practice.scores)
        self._visits: dict[Cell, list[int]] = {cell: [] for cell in practice.rink.cells}
        for index, step in enumerate(self.steps):
            self._visits[step.cell].append(index)
        super().__init__(repr(practice)[1:-1], practice.rink, "step", len(self.steps))

    def extras(self) -> list[widgets.Widget]:
        return [self.small("fast-forward", "To the end of the episode", self.finish_episode)]

    def finish_episode(self) -> None:
        if self.step < self.last:
            following = self.steps[self.step].episode + 1
            self.seek(bisect_left(self.steps, following, key=lambda step: step.episode))

    def table_at(self, count: int) -> Values:
        """The table after so many steps."""
        table: Values = {}
        for cell, visits in self._visits.items():
            made = bisect_left(visits, count)
            zeros = dict.fromkeys(self.rink.ways(cell), 0)
            row = self.steps[visits[made - 1]].row if made else zeros
            table[cell] = {way: as_float(value) for way, value in row.items()}
        return table

    def shown(self, step: int) -> tuple[list[Shape], str, str]:
        shapes = self.board.numbers(self.table_at(step), None)
        if not step:
            return [*shapes, self.board.player(self.rink.start)], "before the first step", " "
        taken = self.steps[step - 1]
        shapes += [self.board.frame(taken.cell), self.board.player(taken.to, taken.way)]
        return shapes, f"episode {taken.episode} of {self.episodes}", f"step {step} of {self.last}"

    def explain(self) -> list[str]:
        if not self.step:
            return ["Each triangle has the number for one way. An arrow shows a cell's best way."]
        taken, table = self.steps[self.step - 1], self.table_at(self.step - 1)
        slipped = taken.to != self.rink.maze.exits(taken.cell)[taken.way]
        onwards = table[taken.to].values()
        best = written(max(onwards, default=0))
        there = f"The best number there was {best}." if onwards else "The game ended."
        old, new = table[taken.cell][taken.way], as_float(taken.row[taken.way])
        return [
            f"It chose {taken.way} from {taken.cell}, {'slipped, ' * slipped}and came to "
            f"{taken.to} with a reward of {taken.reward}. {there}",
            f"The number for {taken.way} went from {written(old)} to {written(new)}.",
        ]
