"""Several pictures of one maze in a grid, each under a caption that stays large enough to read."""

import math
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

import anywidget
import ipywidgets as widgets

from chase.grid import Cell
from chase.maze import Maze
from chase.view.drawing.marks import cell_at, check_maze, is_inside
from chase.view.drawing.walls import maze_box
from chase.view.shapes import FAINT, INK, Box, Group, Shape, Text, cell_size
from chase.view.widgets.widget import CanvasView, note, show

LINE, MARGIN, NARROWEST, LETTERS = 19, 8, 290, 14  # pixels
CRAMPED, CRAMPED_LINE, CRAMPED_LETTERS = 250, 14, 12  # under this width, a caption's lines wrap
LARGEST_LIVE = 128  # cells each way
QUICK_SECONDS = 0.1  # slower work than this waits for the end of a drag


def check_live(maze: Maze, still: str) -> None:
    """Refuse a maze that is too large for a canvas, and name the plot that can show it."""
    if max(check_maze(maze).width, maze.height) > LARGEST_LIVE:
        limit = f"a live view shows up to {LARGEST_LIVE} x {LARGEST_LIVE} cells"
        raise ValueError(f"{limit}, and this maze is {maze.width} x {maze.height}; use {still}")


class Ruler(anywidget.AnyWidget):
    """A line of no height across a view. It reports its own width, and the window's height."""

    _esm = Path(__file__).with_name("ruler.js").read_text(encoding="utf-8")
    _css = ".chase-panels { --chase-spare: 0px; }"  # the panels make themselves fit

    def __init__(self, view: CanvasView, resize: Callable[..., object]) -> None:
        super().__init__()
        self.on_msg(lambda _, room, __: view.handler(lambda: resize(**room))())


class PanelView(CanvasView):
    """Shows what a student's functions make of a maze, in `panels` that fit the room there is."""

    seconds = 30  # each function has a much tighter guard of its own

    def __init__(self, label: str, maze: Maze, count: int, width: float, height: float) -> None:
        super().__init__(label, width, height)
        self.add_class("chase-panels")
        self.panels = Panels(maze, count, width, height)
        self._count, self._largest = count, (width, height)
        self._report, self._earlier = widgets.HTML(), ""
        self._forget = self.button("Dismiss", self.forget, icon="times", layout={"width": "100px"})

    def lay_out(self, *rows: widgets.Widget) -> None:
        super().lay_out(Ruler(self, self.resize), self.canvas, *rows, self._report, self._forget)

    def resize(self, width: float, window: float) -> None:
        """Fit a view so wide, and a window so tall."""
        taken = 190 if width > 640 else 260  # by JupyterLab's bars, and by our controls
        self.screen.width = min(self._largest[0], max(120, width - 8))
        self.screen.height = min(self._largest[1], max(200, window - taken))
        self.panels = Panels(self.panels.maze, self._count, self.screen.width, self.screen.height)

    def report(self, errors: str, where: str, notes: str, kind: str = "error") -> None:
        """Show the `errors` of the run `where`, and `notes` in HTML. Errors outlast their run."""
        if errors:
            self._earlier = note(kind, f"Earlier, {where}:\n{errors}")
        self._report.value = (note(kind, errors) or self._earlier) + notes
        show(self._forget, bool(self._earlier and not errors))

    def forget(self) -> None:
        self._earlier = ""


class Panels:
    """The best way to fit `count` mazes into `width` by `height` pixels.

    The first panel has the maze's own coordinates.
    """

    def __init__(self, maze: Maze, count: int, width: float, height: float) -> None:
        self.maze = maze

        def cramped(columns: int) -> bool:
            return width / columns - 2 * MARGIN < CRAMPED

        def headroom(columns: int) -> float:
            return MARGIN + 2 * (2 * CRAMPED_LINE if cramped(columns) else LINE)

        def room(columns: int) -> tuple[float, float]:
            across, down = width / columns, height / math.ceil(count / columns)
            return max(1, across - 2 * MARGIN), max(1, down - headroom(columns) - MARGIN)

        def merit(columns: int) -> float:
            """Large cells are good, but so is a single row, which is easier to compare along."""
            return cell_size(maze_box(maze), *room(columns)) * (1.25 if columns == count else 1)

        columns = max(range(count, 0, -1), key=merit)
        self._cramped, head = cramped(columns), headroom(columns)
        self.pixels = cell_size(maze_box(maze), *room(columns))  # to a cell
        self._wide = max(maze.width * self.pixels, min(NARROWEST, room(columns)[0]))
        across = (self._wide + 2 * MARGIN) / self.pixels
        down = maze.height + (head + MARGIN) / self.pixels
        self._offsets = [(n % columns * across, n // columns * down) for n in range(count)]
        left, top = (maze.width - 1 - across) / 2, -0.5 - head / self.pixels
        self.box = Box(left, top, across * columns, down * math.ceil(count / columns))

    def place(self, index: int, shapes: Sequence[Shape]) -> Shape:
        """Shapes in the maze's coordinates, moved to a panel and cut off at its edges."""
        return Group(shapes, *self._offsets[index], maze_box(self.maze).grown(0.15))

    def caption(self, index: int, *lines: str, color: str = FAINT) -> Shape:
        """The first line is a heading, and the others are in `color`."""
        step, largest = (CRAMPED_LINE, CRAMPED_LETTERS) if self._cramped else (LINE, LETTERS)
        rows = [
            (row, color if n else INK) for n, line in enumerate(lines) for row in self._rows(line)
        ]
        texts = []
        for number, (row, ink) in enumerate(rows):
            size = min(largest, self._wide / (0.61 * len(row) or 1)) / self.pixels
            y = -0.5 - ((len(rows) - number - 0.5) * step + 2) / self.pixels
            texts.append(Text((self.maze.width - 1) / 2, y, row, ink, size))
        return Group(texts, *self._offsets[index])

    def _rows(self, line: str) -> list[str]:
        """A line of a caption, in two halves if it would be too small to read in one."""
        if not self._cramped or 0.61 * CRAMPED_LETTERS * len(line) <= self._wide:
            return [line]
        first, *rest = textwrap.wrap(line, len(line) // 2 + 3, break_long_words=False)
        return [first, " ".join(rest)]

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell at a point, in whichever panel that is."""
        cells = (cell_at(x - left, y - top) for left, top in self._offsets)
        return next((cell for cell in cells if is_inside(self.maze, cell)), None)
