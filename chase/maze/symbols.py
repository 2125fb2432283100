"""What the symbols of a maze's text mean, and what to advise when some are unknown."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from chase.errors import MazeError
from chase.maze.rows import Row

SYMBOLS = "#.o _~H-PGbpic"  # `_` is bare floor that no editor can trim away
GHOST_LETTERS = {"b": "blinky", "p": "pinky", "i": "inky", "c": "clyde"}
ALIASES = {"%": "#", "O": "o", "h": "H", "g": "G", "B": "b", "I": "i", "C": "c"}
NAMES = {"#": "wall", "_": "floor", ".": "dot", "o": "pellet", "~": "mud", "P": "player"}
NAMES |= GHOST_LETTERS | {"G": "ghost", "H": "house", "-": "door"}

# What people draw with, as patterns. These are only ever proposed, never assumed.
LOOKALIKES = {"#": "[XxW|+─-■]", ".": "[·•∙,]", "o": "[●○◯°]", "~": "[≈w]", "_": r"[0\s]", "-": "="}
FEW = 8  # a maze has about this many pellets or ghosts at most, and more dots or walls
MOST_NAMED = 12  # with more unknown symbols than this, the text is hardly a maze


class UnknownSymbols(MazeError):
    """The message advises `legend=`. These two say the same where that cannot be written."""

    for_command: str
    for_editor: str


def translate(rows: list[Row], legend: Mapping[str, str], letters: Iterable[str] = ()) -> None:
    """Fill in each row's `symbols`."""
    meanings = {symbol: symbol for symbol in SYMBOLS} | ALIASES
    for theirs, ours in legend.items():
        if len(theirs) != 1 or ours not in meanings:
            entry = f"{theirs!r}: {ours!r}"
            raise MazeError(f"the legend has {entry}; it must map one symbol to one of {SYMBOLS!r}")
    given = {theirs: meanings[ours].replace(" ", "_") for theirs, ours in legend.items()}
    meanings |= {letter: letter for letter in letters} | given
    meanings = _numbered_ghosts(rows, meanings) | meanings
    table = str.maketrans(meanings)
    for row in rows:
        row.symbols = row.drawn.translate(table)
    if unknown := set("".join(row.drawn for row in rows)) - set(meanings):
        raise _complaint(rows, unknown, given)


def _numbered_ghosts(rows: list[Row], meanings: dict[str, str]) -> dict[str, str]:
    """Berkeley's 1 to 4. In a row with no wall they are more likely a heading, or walls."""
    numbered = [row.drawn for row in rows if re.search("[1-4]", row.drawn)]
    if not all("#" in map(meanings.get, drawn) for drawn in numbered):
        return {}
    counts = Counter("".join(row.drawn for row in rows))
    taken = {meanings.get(symbol) for symbol in counts}
    pairs = zip("1234", GHOST_LETTERS, strict=True)
    return {n: letter if counts[n] == 1 and letter not in taken else "G" for n, letter in pairs}


def _complaint(rows: list[Row], unknown: set[str], given: dict[str, str]) -> MazeError:
    """One error for all the unknown symbols, which points at the first."""
    at_fault = [row for row in rows if unknown.intersection(row.drawn)]
    for row in at_fault:
        if "\0" in row.symbols:
            return row.error(row.drawn.index("\0"), "the file is not UTF-8 text; save it as UTF-8")
        if "\t" in row.symbols:
            why = "a tab, which could be any number of cells; use spaces"
            return row.error(row.drawn.index("\t"), why)
    first = at_fault[0]
    x = next(x for x, symbol in enumerate(first.drawn) if symbol in unknown)
    if _has_words(first):
        if first.drawn.lstrip().startswith("!"):
            options = "there are !no-tunnels and !diagonals, and !K key for a letter of your own"
            return first.error(x, f"an unknown option; {options}")
        return first.error(x, "this looks like words, not a row; start a title line with ;")

    symbol = first.drawn[x]
    guesses = _guesses([row.symbols for row in rows if not _has_words(row)], unknown)
    legend, names = given | guesses, ", ".join(NAMES[ours] for ours in guesses.values())
    what = f"unknown symbol{'s' if len(guesses) > 1 else ''} {', '.join(map(repr, guesses))}"
    flags = " ".join("--legend " + _quoted(f"{theirs}={ours}") for theirs, ours in legend.items())
    swaps = ", ".join(f"{theirs!r} with {ours} ({NAMES[ours]})" for theirs, ours in guesses.items())
    error = UnknownSymbols(str(first.error(x, f"{what}; if you mean {names}, pass {legend=}")))
    error.add_note(f"For a thing of your own, start the maze with a line such as: !{symbol} key")
    error.for_command = str(first.error(x, f"{what}; if you mean {names}, add {flags}"))
    error.for_editor = str(first.error(x, f"{what}; you could replace {swaps}"))
    return error


def _has_words(row: Row) -> bool:
    """Is this row writing, and no part of the drawing? `XXX` is not a word, nor is `XPGX`."""
    text = row.drawn.strip()
    if not text or (text[0] == text[-1] and not text[0].islower()):  # a wall at each end
        return False
    return any(len(set(word) - set(SYMBOLS)) >= 2 for word in re.findall(r"[^\W\d_]{3,}", text))


def _guesses(lines: list[str], unknown: set[str]) -> dict[str, str]:
    """A meaning for each, from where it is, how it looks, and what the maze still lacks."""
    lines = [line.rstrip(" ") for line in lines if line.strip(" ")]
    counts = Counter("".join(lines))
    edge = Counter(lines[0] + lines[-1] + "".join(line[0] + line[-1] for line in lines))
    guesses: dict[str, str] = {}
    for symbol in [symbol for symbol in counts if symbol in unknown][:MOST_NAMED]:
        has = {*counts, *guesses.values()}
        looks = [ours for ours, pattern in LOOKALIKES.items() if re.match(pattern, symbol)]
        if edge[symbol] > edge.total() / 4 and not symbol.isspace():
            guesses[symbol] = "#"
        elif looks:
            guesses[symbol] = looks[0]
        elif counts[symbol] == 1 and "P" not in has:
            guesses[symbol] = "P"
        elif counts[symbol] <= FEW and (symbol.isalnum() or "." in has):
            guesses[symbol] = "G" if symbol.isalnum() else "o"
        else:
            guesses[symbol] = "#" if "." in has else "."
    return guesses


def _quoted(text: str) -> str:
    """As one word for a shell. Double quotes suit most shells, but not these symbols."""
    return f"'{text}'" if text[0] in '"`$\\!' else f'"{text}"'
