"""A maze as text: reading it as people save it, and writing it back."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from chase.errors import MazeError
from chase.extras import EVENTS, PARTS_DRAWN
from chase.grid import XY
from chase.maze.checks import check_length, check_size, name_ghosts
from chase.maze.rows import Row, square_up
from chase.maze.symbols import GHOST_LETTERS, SYMBOLS, translate

if TYPE_CHECKING:
    from chase.maze.maze import Maze

NO_TUNNELS, DIAGONALS = "!no-tunnels", "!diagonals"  # lines that say what symbols cannot
OWN_LETTER = re.compile(r"!\s*([^\s;!])(?:\s*[=:]\s*|\s+)([^\W\d_][\w -]*)")  # as in "!K key"
MAP_SYMBOLS = {".": "_", "G": "_", "S": "_", "@": "#", "O": "#", "T": "#", "W": "#"}


def from_text(text: str, legend: Mapping[str, str]) -> dict[str, Any]:
    """The arguments for `Maze(...)` that a text describes."""
    check_length(len(text))
    rows, options, letters = _split(text)
    if rows[0].line.lower().split() == ["type", "octile"]:
        return _find_things(_map_rows(rows)) | {"wraps": False}

    lines = [row.line for row in rows if row.line.strip()]
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    check_size(min(len(line.rstrip()) for line in lines) - indent, len(rows))
    for row in rows:
        row.indent = indent
    translate(rows, legend, letters)
    square_up(rows)
    settings = {"wraps": NO_TUNNELS not in options, "diagonals": DIAGONALS in options}
    cells = (((x, y), s) for y, row in enumerate(rows) for x, s in enumerate(row.symbols))
    things = {cell: letters[s] for cell, s in cells if s in letters} if letters else {}
    return _find_things(rows) | settings | {"letters": letters, "things": things}


def to_text(maze: Maze) -> str:
    """Text that parses back to an equal maze."""
    grid = [[" "] * maze.width for _ in range(maze.height)]
    layers = {"H": maze.house, "#": maze.walls, ".": maze.dots, "o": maze.pellets}
    layers |= {"~": maze.mud, "-": maze.doors, "G": frozenset(maze.ghost_starts.values())}
    for symbol, cells in layers.items():
        for x, y in cells:
            grid[y][x] = symbol
    letter_for = {kind: letter for letter, kind in maze.letters.items()}
    for (x, y), kind in maze.things.items():
        grid[y][x] = letter_for[kind]
    starts = {symbol: maze.ghost_starts.get(name) for symbol, name in GHOST_LETTERS.items()}
    for symbol, start in (starts | {"P": maze.player_start}).items():
        if start:
            grid[start.y][start.x] = symbol

    lines = ["".join(row) for row in grid]
    if not (lines[0][0] == lines[0][-1] == lines[-1][0] == lines[-1][-1] == "#"):
        lines = [line.replace(" ", "_") for line in lines]  # spaces would pass for margins
    lines = [line if _keeps_its_width(line) else line.replace(" ", "_") for line in lines]
    options = [NO_TUNNELS] * (not maze.wraps) + [DIAGONALS] * maze.diagonals
    options += [f"!{letter} {kind}" for letter, kind in maze.letters.items()]
    return "\n".join(options + lines)


def _keeps_its_width(line: str) -> bool:
    """Would this row still be read rightly after an editor had trimmed it?"""
    return line[-1] != " " or (line[0] != "#" and not line.isspace())


def _split(text: str) -> tuple[list[Row], set[str], dict[str, str]]:
    """The rows, the options and its own letters, without comments or blank lines round them."""
    rows: list[Row] = []
    options = set()
    letters: dict[str, str] = {}
    lines = text.removeprefix("\ufeff").splitlines()
    for number, line in enumerate(lines, start=1):
        content = line.strip()
        if content in (NO_TUNNELS, DIAGONALS):
            options.add(content)
        elif own := OWN_LETTER.fullmatch(content):
            letter, kind = own.groups()
            if letter in SYMBOLS or letter in letters or kind in (*EVENTS, *PARTS_DRAWN, "player"):
                taken = letter if letter in SYMBOLS or letter in letters else kind
                raise Row(number, line).error(0, f"{taken!r} has a meaning already; choose another")
            letters[letter] = kind
        elif not content.startswith(";") and (content or rows):
            rows.append(Row(number, line))
    while rows and not rows[-1].line.strip():
        rows.pop()
    if not rows:
        raise MazeError("line 1, column 1: the maze is empty")
    return rows, options, letters


def _find_things(rows: list[Row]) -> dict[str, Any]:
    found: defaultdict[str, list[XY]] = defaultdict(list)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row.symbols):
            found[symbol].append((x, y))
    for symbol, who in {"P": "the player", **GHOST_LETTERS}.items():
        if len(found[symbol]) > 1:
            (_, first_y), (x, y) = found[symbol][:2]
            why = f"a second {symbol}: {who} already starts on line {rows[first_y].number}"
            raise rows[y].error(x, why if symbol == "P" else why + "; use G for a further ghost")
    named = {name: found[symbol][0] for symbol, name in GHOST_LETTERS.items() if found[symbol]}
    return {
        "width": len(rows[0].symbols),
        "height": len(rows),
        "walls": found["#"],
        "dots": found["."],
        "pellets": found["o"],
        "player_start": found["P"][0] if found["P"] else None,
        "ghost_starts": name_ghosts(named, found["G"]),
        "mud": found["~"],
        "doors": found["-"],
        "house": found["H"],
    }


def _map_rows(rows: list[Row]) -> list[Row]:
    """A Moving AI benchmark map has a header of four lines, then walls and floor."""
    rows = [row for row in rows if row.line.strip()]
    header, rows = rows[:4], rows[4:]
    match " ".join(row.line for row in header[1:]).lower().split():
        case ["height", h, "width", w, "map"] if (h + w).isdecimal() and len(h + w) < 20:
            width, height = int(w), int(h)
        case _:
            raise header[0].error(0, "a .map goes on with `height N`, `width N` and `map`")
    check_size(width, height)
    if len(rows) != height:
        raise header[1].error(0, f"the header says {height} rows, but {len(rows)} follow")
    for row in rows:
        row.indent = len(row.line) - len(row.line.lstrip())
        drawn = row.drawn.rstrip()
        rest = drawn.lstrip("".join(MAP_SYMBOLS))
        if rest:
            why = f"unknown symbol {rest[0]!r}; a .map holds only {' '.join(MAP_SYMBOLS)}"
            raise row.error(len(drawn) - len(rest), why)
        if len(drawn) != width:
            why = f"this row has {len(drawn)} cells, but the header says {width}"
            raise row.error(min(width, len(drawn)), why)
        row.symbols = drawn.translate(str.maketrans(MAP_SYMBOLS))
    return rows
