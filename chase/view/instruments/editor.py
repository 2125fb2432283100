"""The maze editor: open a maze, paint or type it, play it, and save it."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any, ClassVar

import ipywidgets as widgets

from chase.bundle import maze_names
from chase.errors import MazeError
from chase.game import Game
from chase.grid import Cell, ahead
from chase.maze import Maze
from chase.maze.files import bundled_files
from chase.maze.symbols import NAMES as BRUSHES
from chase.maze.symbols import UnknownSymbols
from chase.saving import user_path
from chase.view.drawing import marks
from chase.view.drawing.scene import maze_scene
from chase.view.drawing.walls import DOOR
from chase.view.game.live import LiveView
from chase.view.instruments.draft import ONE_OF_EACH, Draft, read_text, spare_file, with_suffix
from chase.view.instruments.plots import TUNNEL
from chase.view.instruments.recording import counted
from chase.view.shapes import INK, Scene, Shape, Tiles, arrow, square
from chase.view.widgets.panels import LARGEST_LIVE, check_live
from chase.view.widgets.widget import CanvasView, note, show

STYLE = Path(__file__).with_name("editor.css").read_text(encoding="utf-8")
FIRST_MAZE = """
    ###############
    #o...........b#
    #.###.....###.#
    #.#.........#.#
    #.............#
    #.#.........#.#
    #.###.....###.#
    #P...........o#
    ###############
"""


def edit_maze(
    maze: Maze | str | None = None, path: str | os.PathLike[str] = "my_maze.txt"
) -> MazeEditor:
    """Edit a maze, or a maze's text. With neither, carry on with the file at `path`, if any."""
    try:
        if isinstance(maze, str) and ("\n" in maze or "#" in maze):
            maze = Maze.parse(maze)
        elif isinstance(maze, str | os.PathLike):
            maze = Maze.load(maze)
    except UnknownSymbols as error:
        raise MazeError(error.for_editor) from None
    if maze is not None:
        check_live(maze, "a text editor")
    return MazeEditor(maze, with_suffix(str(path)))


class MazeEditor(CanvasView):
    """`maze` and `text` are what has been drawn so far."""

    hover = undo = True
    seconds = 10
    # Running the cell again closes its editor. The next one takes up what was drawn in it.
    _left_off: ClassVar[dict[tuple[Maze | None, str], tuple[Draft, str]]] = {}

    def __init__(self, maze: Maze | None, path: str) -> None:
        file = user_path(path)
        text = read_text(file) if maze is None and os.path.isfile(file) else None
        super().__init__("Maze editor", 480, 440)
        self._key, self._spare = (maze, path), spare_file(maze, path).absolute()
        kept, name = self._left_off.pop(self._key, (None, path))
        if kept is None or not (kept.past and (kept.unsaved or text in (None, kept.now.text))):
            kept, name = Draft(maze or Maze.parse(FIRST_MAZE), text), path  # nothing is lost
            with suppress(MazeError):  # there is a spare only if a kernel ended on unsaved work
                kept.type(read_text(self._spare))
                kept.end_stroke()
        self.draft = kept
        self.game: LiveView | None = None
        self._cursor: Cell | None = None
        self._asking: tuple[str, str] | None = None  # the yes button's words, and the file
        self._news = "Your drawing was kept. Undo leads back." if self.draft.past else ""
        self._updating = False
        self._lay_out_controls(name)

    def _lay_out_controls(self, path: str) -> None:
        def button(text: str, action: Callable[[], object], **traits: str) -> widgets.Button:
            return self.button(text, action, layout={"width": "auto", "flex": "none"}, **traits)

        options = [(f"{symbol} {name}", symbol) for symbol, name in BRUSHES.items()]
        self._brush = widgets.ToggleButtons(options=options)
        self._mirror = widgets.Checkbox(description="mirror", indent=False)
        self._mirror.layout.width = "auto"
        self._width = widgets.BoundedIntText(description="width", min=1, max=LARGEST_LIVE)
        self._height = widgets.BoundedIntText(description="height", min=1, max=LARGEST_LIVE)
        self._text = widgets.Textarea(tooltip="The maze as text. You can type here too.")
        self._version, self._typed = self.draft.now._replace(), ""
        for control in (self._text, self._width, self._height):
            control.observe(self._edited, "value")
        self._verdict, self._message = widgets.HTML(), widgets.HTML()
        self._undo = button("Undo", lambda: self.on_key("undo"), icon="undo")
        self._redo = button("Redo", lambda: self.on_key("redo"), icon="repeat")
        self._play = button("Play", self.play, icon="play", button_style="primary")
        self._name = widgets.Combobox(value=path, options=_openable(), placeholder="file or maze")
        self._name.tooltip = "The file to save to, or the file or bundled maze to open"
        self._yes = button("", self._agree, button_style="danger")
        self._no = button("Keep it", lambda: self._change(self.draft.end_stroke))
        self._back = button("Back to the editor", self.edit, icon="pencil")
        self._back.layout.align_self = "flex-start"

        sizes = widgets.HBox([self._width, self._height, self._mirror]).add_class("chase-sizes")
        tools = widgets.VBox([self._brush, sizes, self._text]).add_class("chase-brushes")
        load = button("Open", self.load, icon="folder-open")
        save = button("Save", self.save, icon="save")
        bar = widgets.HBox([self._play, self._undo, self._redo, self._name, load, save])
        self._talk = widgets.HBox([self._message, self._yes, self._no]).add_class("chase-wrap")
        board = widgets.HBox([self.canvas, tools]).add_class("chase-board")
        rows = [board, bar.add_class("chase-actions"), self._talk, self._verdict]
        self._desk = widgets.VBox(rows).add_class("chase-desk")
        self._stage = widgets.VBox([self._back])
        style = widgets.HTML(f"<style>{STYLE}</style>", layout={"display": "none"})
        self.lay_out(self._desk, self._stage, style)

    @property
    def maze(self) -> Maze:
        return self.draft.now.maze

    @property
    def text(self) -> str:
        return self.draft.now.text

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        if self.game:
            return
        last, cell = self._cursor, marks.cell_at(x, y)
        self._cursor = cell
        if kind in ("down", "up"):
            self.draft.end_stroke()
        if kind in ("down", "drag"):
            self._paint(_between(last if last and kind == "drag" else cell, cell))

    def on_key(self, key: str) -> None:
        if self.game:
            return
        cursor = self._cursor or Cell(1, 1)
        if key in ("undo", "redo"):
            self._change(getattr(self.draft, key))
        elif key in BRUSHES:
            self._brush.value = key
        elif key in marks.ARROW_KEYS:
            x, y = ahead(cursor, marks.ARROW_KEYS[key])
            self._cursor = Cell(x % self.maze.width, y % self.maze.height)
        elif key == " ":
            self.draft.end_stroke()
            self._paint([cursor])

    def save(self, replace: bool = False) -> None:
        """Save under the name in the box. If another file has that name, ask first."""
        name = with_suffix(self._answer("Replace", replace))
        path = user_path(name)
        if self.draft.now.unreadable:
            self._news = "Not saved: mend the text first, or undo."
        elif not path.name or os.path.isdir(path):
            self._news = "Not saved: type the name of a file, such as my_maze.txt."
        else:
            try:
                self.draft.save(path, replace)
                self.draft.back_up(self._spare)
                self._news, self._name.options = f"Saved. {_how_to_load(path)}", _openable()
            except FileExistsError:
                self._asking = "Replace", name
                self._news = f"There is already a file {path}. Replace it?"
            except OSError as error:
                self._news = f"Not saved: cannot write {path}: {error.strerror}."

    def load(self, discard: bool = False) -> None:
        """Open the file or the bundled maze named in the box. If work is unsaved, ask first."""
        name = self._answer("Open anyway", discard)
        bundled = bundled_files().get(name)
        try:
            if not name:
                raise MazeError("type the name of a file, or of a bundled maze")
            text = read_text(bundled or user_path(with_suffix(name)))
        except MazeError as error:
            self._news = f"Not opened: {error}"
            return
        if self.draft.unsaved and not discard:
            self._asking, self._news = ("Open anyway", name), "Your drawing is not saved."
            return
        self.draft, self._news = Draft(self.maze, text), f"Opened {name}."
        self._name.value = f"my_{bundled.name}" if bundled else with_suffix(name)
        if bundled:
            yours = f" For your own file, open {name}.txt." * os.path.isfile(f"{name}.txt")
            self._news = f"Opened a copy of the bundled {name}.{yours}"

    def play(self) -> None:
        """Put a game on this maze in the editor's place."""
        if self.game or self.draft.problem:
            return
        self.game = LiveView(Game(self.maze))
        self.game.starts_when_shown = True
        self._stage.children = (self._back, self.game)

    def edit(self) -> None:
        """Come back from the game."""
        self._stage.children = (self._back,)
        if self.game:
            self.game.close()
        self.game = None

    def close(self) -> None:
        if self.comm and hasattr(self, "_name") and self.draft.past:
            self._left_off[self._key] = self.draft, self._name.value
        super().close()

    def scene(self) -> Scene:
        maze, scene = self.maze, maze_scene(self.maze, coordinates=True)
        notes: list[Shape] = [Tiles(sorted(maze.house), DOOR + "38")]
        for near, far in maze.tunnels:
            dx, dy = marks.heading(maze, near, far)
            for (x, y), side in ((near, 0.35), (far, -0.35)):
                notes.append(arrow((x, y), (x + side * dx, y + side * dy), TUNNEL, 0.09, 0.2))
        if place := re.search(r"\((\d+), (\d+)\)", self.draft.problem):
            notes.append(square((int(place[1]), int(place[2])), marks.WRONG, 1.1, 0.16))
        cursor = self._cursor if self._cursor and marks.is_inside(maze, self._cursor) else None
        pointer = [square(cursor, INK, line=0.07)] if cursor else []
        return Scene(scene.box, (*scene.layers, notes, pointer))

    def update_controls(self) -> None:
        draft, maze, problem = self.draft, self.maze, self.draft.problem
        if draft.now is not self._version:  # or what is being typed could be overwritten
            self._updating, self._version = True, draft.now
            if self._typed != self.text:
                self._typed = self._text.value = self.text
            self._width.value, self._height.value = maze.width, maze.height
            self._updating = False
            self._is_backed_up = draft.back_up(self._spare)
        self._undo.disabled, self._redo.disabled = not draft.past, not draft.future
        self._play.disabled = bool(problem)
        self._width.disabled = self._height.disabled = bool(draft.now.unreadable)
        counts = {"dot": maze.dots, "pellet": maze.pellets}
        things = [counted(len(cells), thing) for thing, cells in counts.items()]
        things += [counted(len(maze.ghost_starts), "ghost"), counted(len(maze.tunnels), "tunnel")]
        verdict = f"MazeError: {problem}" if problem else f"Ready to play: {', '.join(things)}."
        if draft.unsaved and draft.past:
            verdict += "\nNot saved yet. Press Save to make it a maze that you can load."
            verdict += "" if self._is_backed_up else " Until then, a restart would lose it."
        left_out = note("error", "\n".join(draft.left_out), 3)
        self._verdict.value = note("error" if problem else "printed", verdict) + left_out
        self._message.value = escape(self._news)
        self._yes.description = self._asking[0] if self._asking else ""
        for button in (self._yes, self._no):
            show(button, bool(self._asking))
        show(self._talk, bool(self._news))
        show(self._desk, not self.game)
        show(self._stage, bool(self.game))

    def _agree(self) -> None:
        if self._asking:
            (self.save if self._asking[0] == "Replace" else self.load)(True)

    def _answer(self, yes: str, agreed: bool) -> str:
        """The name to act on. A yes holds for the file that was asked about, and for no other."""
        asked, self._asking = self._asking, None
        return asked[1] if agreed and asked and asked[0] == yes else self._name.value.strip()

    def _resize(self, width: int, height: int) -> None:
        before = self.maze
        self.draft.resize(width, height)
        if width < before.width or height < before.height:
            self._news = "Cut to size. Undo brings back what was cut off."

    def _paint(self, cells: list[Cell]) -> None:
        brush = self._brush.value
        if self._mirror.value and brush not in ONE_OF_EACH:
            cells = cells + [Cell(self.maze.width - 1 - x, y) for x, y in cells]
        self._change(self.draft.paint, cells, brush)

    def _change(self, action: Callable[..., None], *args: object) -> None:
        self._asking, self._news = None, ""
        try:
            action(*args)
        except MazeError as error:  # one ghost too many, or text that has to be mended first
            self._news = f"Not drawn: {error}."

    def _type(self, text: str) -> None:
        self._typed = text
        self._change(self.draft.type, text)

    def _edited(self, change: Mapping[str, Any]) -> None:
        if self._updating:
            return
        if change["owner"] is self._text:
            self.handler(lambda: self._type(change["new"]))()
        else:
            size = self._width.value, self._height.value
            self.handler(lambda: self._change(self._resize, *size))()


def _openable() -> list[str]:
    return [*sorted(path.name for path in Path().glob("*.txt")), *maze_names()]


def _how_to_load(path: Path) -> str:
    name = path.as_posix()
    bare = name.removesuffix(".txt")
    if bare not in maze_names():
        return f"Load it with Maze.load({name!r})"
    yours = f"./{name}" if name == bare else name
    return f"Load it with Maze.load({yours!r}), since Maze.load({bare!r}) is the bundled maze."


def _between(a: Cell, b: Cell) -> list[Cell]:
    """The cells on a line, each beside the last, so that a quick drag leaves no gaps."""
    across, down = b.x - a.x, b.y - a.y
    steps, cells = abs(across) + abs(down), [a]
    for step in range(1, steps + 1):
        sideways = round(abs(across) * step / steps)
        x, y = math.copysign(sideways, across), math.copysign(step - sideways, down)
        cells.append(Cell(a.x + int(x), a.y + int(y)))
    return cells
