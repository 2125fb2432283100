"""A maze that is being drawn: the editor's memory, with no widget in it."""

import os
import re
import zlib
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from chase.errors import MazeError
from chase.grid import XY
from chase.maze import Maze
from chase.maze.files import read_file
from chase.maze.playable import check_playable
from chase.maze.symbols import SYMBOLS, UnknownSymbols
from chase.saving import user_path, write_whole
from chase.view.drawing.marks import is_inside
from chase.view.widgets.panels import LARGEST_LIVE

MOST_UNDOS = 200
MOST_LETTERS = 100_000  # several times the largest maze that the editor holds
TOO_LARGE = f"the editor holds up to {LARGEST_LIVE} cells each way"
ONE_OF_EACH = "Pbpic"


class Version(NamedTuple):
    """`text` is what the student sees. If it cannot be read, `rows` are the last that could."""

    options: tuple[str, ...]  # such as "!diagonals"
    rows: tuple[str, ...]
    text: str
    unreadable: str = ""

    @property
    def maze(self) -> Maze:
        """Not stored, since the hundreds of versions of a large maze would fill the memory."""
        return _parse(self.options + self.rows)


class Draft:
    """Each change can be undone. Those of one stroke, such as a drag, are undone together."""

    def __init__(self, maze: Maze, text: str | None = None) -> None:
        """With `text`, it begins on that, and shows `maze` only until that can be read."""
        self.now = _version_of(maze, str(maze))
        if text is not None:
            self.now = self._read(text)
        self.past: deque[Version] = deque(maxlen=MOST_UNDOS)
        self.future: list[Version] = []
        self._stroke = ""
        self._saved: dict[Path, bytes] = {}
        self._safe = self.now.text  # as it was last opened or saved

    @property
    def unsaved(self) -> bool:
        return self.now.text != self._safe

    @property
    def problem(self) -> str:
        """The `MazeError` that reading this maze, or playing it, would give."""
        try:
            check_playable(self.now.maze)
        except MazeError as error:
            return self.now.unreadable or str(error)
        return self.now.unreadable

    @property
    def left_out(self) -> list[str]:
        """What has been typed, and looks like part of the maze, but is not read as such."""
        if self.now.unreadable:
            return []
        said = []
        for n, line in enumerate(self.now.text.splitlines(), start=1):
            row = line.strip()
            if row.startswith(";") and re.fullmatch(f";[{re.escape(SYMBOLS)}]*#", row):
                said.append(f"Line {n} starts with ; and so is a title, not a row.")
            elif row.startswith(("#", "%")) and len(row) > self.now.maze.width:
                said.append(f"Line {n} is longer than the others: its last walls are left out.")
        return said

    def paint(self, cells: Iterable[XY], symbol: str) -> None:
        """Put a symbol on cells. A start that exists only once moves to the last of them."""
        rows = list(self.now.rows)
        for x, y in cells:
            if is_inside(self.now.maze, (x, y)):
                if symbol in ONE_OF_EACH:
                    before = self.past[-1].rows if self._stroke == "paint" else self.now.rows
                    rows = [row.replace(symbol, "_") for row in before]  # it leaves no track
                rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        self._draw(rows, "paint")

    def resize(self, width: int, height: int) -> None:
        """Columns and rows come and go just inside the last one, so the border stays whole."""
        rows = list(self.now.rows)
        if width != len(rows[0]):
            filler = ["#" if y in (0, len(rows) - 1) else "." for y in range(len(rows))]
            pairs = zip(rows, filler, strict=True)
            rows = [row[:-1][: width - 1].ljust(width - 1, fill) + row[-1] for row, fill in pairs]
        new_rows = [f"#{'.' * (width - 2)}#"[:width]] * (height - len(rows))
        self._draw([*rows[:-1][: height - 1], *new_rows, rows[-1]], "resize")

    def type(self, text: str) -> None:
        """Take text as it was typed, whether or not it is a maze yet."""
        self._keep(self._read(text), "type")

    def end_stroke(self) -> None:
        self._stroke = ""

    def undo(self) -> None:
        self.end_stroke()
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        self.end_stroke()
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()

    def save(self, path: Path, replace: bool = False) -> None:
        """Write the text. Unless told to `replace`, it writes over nothing but its own work."""
        data, place = (self.now.text.rstrip("\n") + "\n").encode("utf-8"), path.resolve()
        ours = (data, self._saved.get(place, data))
        if place.is_file() and place.stat().st_size in map(len, ours):
            replace = replace or place.read_bytes() in ours
        if place.exists() and not replace:
            raise FileExistsError(path)
        write_whole(path, data)
        self._saved[place], self._safe = data, self.now.text

    def back_up(self, spare: Path) -> bool:
        """Keep an unsaved drawing in a file that outlives the kernel. Say whether that worked."""
        try:
            if self.unsaved:
                write_whole(spare, self.now.text)
            else:
                spare.unlink(missing_ok=True)
        except (OSError, UnicodeError):
            return False
        return True

    def _read(self, text: str) -> Version:
        try:
            maze = Maze.parse(text)
            if max(maze.width, maze.height) > LARGEST_LIVE:
                raise MazeError(TOO_LARGE)
        except MazeError as error:
            why = error.for_editor if isinstance(error, UnknownSymbols) else str(error)
            return self.now._replace(text=text, unreadable=why)
        return _version_of(maze, text)

    def _draw(self, rows: list[str], stroke: str) -> None:
        if self.now.unreadable:  # the rows are older than the text, and would take its place
            raise MazeError("what you typed would be lost; mend the text first, or undo")
        if tuple(rows) != self.now.rows:
            drawn = self.now._replace(rows=tuple(rows))
            titles = [line for line in self.now.text.splitlines() if line.lstrip().startswith(";")]
            self._keep(drawn._replace(text="\n".join([*titles, str(drawn.maze)])), stroke)

    def _keep(self, version: Version, stroke: str) -> None:
        if stroke != self._stroke:
            self.past.append(self.now)
        self.now, self.future, self._stroke = version, [], stroke


def spare_file(maze: Maze | None, path: str) -> Path:
    """Where the editor that was opened with these backs its drawing up."""
    return Path(f".maze-{zlib.crc32(f'{maze} {path}'.encode()):08x}.draft")


def with_suffix(name: str) -> str:
    """A new file gets `.txt` if it has no ending, so that other programs know it for a maze."""
    path = user_path(name)
    return f"{name}.txt" if path.name and not (path.suffix or os.path.exists(path)) else name


def read_text(path: Path) -> str:
    """A maze's file as it was written, titles and all."""
    text = read_file(path).removeprefix("\ufeff")
    if len(text) > MOST_LETTERS:
        raise MazeError(f"{path} is too large: {TOO_LARGE}")
    return "\n".join(text.splitlines())


def _version_of(maze: Maze, text: str) -> Version:
    """One symbol for each cell, with `_` for bare floor, since spaces could pass for margins."""
    lines = tuple(str(maze).replace(" ", "_").split("\n"))
    return Version(lines[: -maze.height], lines[-maze.height :], text)


@lru_cache(maxsize=8)
def _parse(lines: tuple[str, ...]) -> Maze:
    return Maze.parse("\n".join(lines))
