"""The replay file: versioned JSON with the maze, the rules, the seed and the inputs.

format, version    "chase replay", and the lowest version that can hold it
kind, seed         "game" or "world"; a whole number
maze, later_mazes  the lines of each level's maze
rules, changes     a rule set's name, and the arguments of its `but`, as `parts.py` writes them
inputs             each [tick, action, ...], given once `tick` ticks have passed; see `edits.py`
ticks, score       how it ended
needs              the names of the student's classes, which `Timeline.load` must be handed
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from chase.arcade import RULE_SETS
from chase.errors import ReplayError
from chase.game import Game
from chase.grid import Direction
from chase.maze import Maze
from chase.replay.edits import Subject
from chase.replay.migration import KEEP_STRATEGIES
from chase.replay.parts import Decoder, Encoder
from chase.saving import write_whole
from chase.world import World
from chase.world.inputs import MAX_TICKS, Input

FORMAT, VERSION = "chase replay", 4  # a file is written as the earliest version that can hold it
SINCE_2 = {"last_level", "title", "instructions", "art", "won_state"}
SINCE_4 = {"locks", "uses_keys", "second_player", "author", "names", "sounds"}
SINCE_4 |= {"steer2", "hold", "release", "click"}
MAX_BYTES = 8 * 1024 * 1024
MAX_SIDE = 128  # as in the live view; every snapshot holds a maze's worth of dots and fields
TOO_SLOW = "this replay is slow to play through; pass a higher max_seconds"
KINDS: dict[str, type[Subject]] = {"world": World, "game": Game}
STEERS = {str(way): way for way in Direction}


class Replay(NamedTuple):
    """A file's contents: the game before its first tick, what was done to it, and how it ended."""

    opening: Any  # a world, a game or an object of the student's
    inputs: list[Input]
    ticks: int
    score: int

    def check_ending(self, subject: Any) -> None:
        if (subject.ticks, subject.score) != (self.ticks, self.score):
            raise ReplayError(
                f"the replay should end on tick {self.ticks} with {self.score} points, but ends on "
                f"tick {subject.ticks} with {subject.score}: it is damaged, or a class of yours "
                "has changed. Pass strict=False to load it as it now plays"
            )


def to_text(opening: Subject, inputs: Sequence[Input], end: Subject) -> tuple[str, list[Any]]:
    """A replay's text, and the student's classes that it names."""
    _check_length(end.ticks)
    if not isinstance(opening.seed, int):
        raise ReplayError(f"a replay's seed must be a whole number, not {opening.seed!r}")
    first, *later = opening.mazes if isinstance(opening, Game) else [opening.maze]
    for maze in (first, *later):
        _check_maze(maze)
    encoder, rules = Encoder(), vars(opening.rules)
    differences = {
        base: {name: value for name, value in rules.items() if value != getattr(known, name)}
        for base, known in RULE_SETS.items()
    }
    base = min(differences, key=lambda name: len(differences[name]))
    document = {
        "format": FORMAT,
        "version": 2 if later or SINCE_2 & differences[base].keys() else 1,
        "kind": "game" if isinstance(opening, Game) else "world",
        "maze": str(first).split("\n"),
        **({"later_mazes": [str(maze).split("\n") for maze in later]} if later else {}),
        "rules": base,
        "changes": {name: encoder.encode(value) for name, value in differences[base].items()},
        "seed": opening.seed,
        "ticks": end.ticks,
        "score": end.score,
        "inputs": _encoded(inputs, encoder),
        "needs": sorted(encoder.yours),
    }
    if _may_remember(document) or any(given.action == "what if" for given in inputs):
        document["version"] = 3
    used = {*differences[base], *(given.action for given in inputs)}
    if used & SINCE_4 or encoder.needs_version_4 or any(m.letters for m in (first, *later)):
        document["version"] = 4
    return _written(document, encoder)


def own_to_text(
    opening: object, inputs: Sequence[Input], ticks: int, score: int
) -> tuple[str, list[Any]]:
    """The same for an object of the student's, which is stored as it was before its first tick."""
    _check_length(ticks)
    encoder = Encoder()
    document = {"format": FORMAT, "version": 4, "kind": "own", "game": encoder.encode(opening)}
    document |= {"ticks": ticks, "score": score, "inputs": _encoded(inputs, encoder)}
    return _written(document | {"needs": sorted(encoder.yours)}, encoder)


def _encoded(inputs: Sequence[Input], encoder: Encoder) -> list[list[Any]]:
    return [
        [tick, str(arguments[0])]
        if action == "steer"
        else [tick, action, *encoder.encode(arguments)]
        for tick, action, arguments in inputs
    ]


def _written(document: dict[str, Any], encoder: Encoder) -> tuple[str, list[Any]]:
    lines = [
        f"{json.dumps(k)}: {json.dumps(v, separators=(',', ':'))}" for k, v in document.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n", list(encoder.yours.values())


def from_text(text: str, classes: Sequence[Any]) -> Replay:
    """Read a replay's text. Call it within `reporting_damage`."""
    _check_size(len(text))
    document = json.loads(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReplayError("this is not a chase replay")
    if (version := _field(document, "version", int)) not in range(1, VERSION + 1):
        why = "a newer chase; upgrade to open it" if version > VERSION else "no known chase"
        raise ReplayError(f"this replay's format is version {version!s:.20}, from {why}")
    _check_length(ticks := _field(document, "ticks", int))
    decoder = Decoder(classes)
    if missing := [name for name in _field(document, "needs", list) if name not in decoder.yours]:
        call = f"Timeline.load(path, classes=[{', '.join(document['needs']):.400}])"
        raise ReplayError(f"this replay needs your {', '.join(missing):.400}: {call}")

    inputs = [
        Input(tick, "steer", (STEERS[action],))
        if action in STEERS
        else Input(tick, action, decoder.decode(arguments))
        for tick, action, *arguments in _field(document, "inputs", list)
    ]
    times = [0, *(given.tick for given in inputs), ticks]
    if any(type(time) is not int for time in times) or times != sorted(times):
        raise ValueError(f"its inputs are not in order, from tick 0 to tick {ticks}")
    if version < 3 and _may_remember(document):
        inputs.insert(0, KEEP_STRATEGIES)
    if document.get("kind") == "own":
        game = decoder.decode(_field(document, "game", dict))
        return Replay(game, inputs, ticks, _field(document, "score", int))

    changes = {k: decoder.decode(v) for k, v in _field(document, "changes", dict).items()}
    rules = RULE_SETS[_field(document, "rules", str)].but(**changes)
    texts = [_field(document, "maze", list), *document.get("later_mazes", [])]
    mazes: Any = [_check_maze(Maze.parse("\n".join(rows))) for rows in texts]
    maze = mazes if mazes[1:] else mazes[0]
    opening = KINDS[_field(document, "kind", str)](maze, rules, _field(document, "seed", int))
    return Replay(opening, inputs, ticks, _field(document, "score", int))


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Whatever goes wrong with a file's contents, say so with a `ReplayError`."""
    try:
        yield
    except ReplayError:
        raise
    except Exception as error:
        why = f"it names {error}, which is unknown" if isinstance(error, KeyError) else error
        raise ReplayError(f"the replay is damaged, or cannot be played: {why!s:.400}") from error


def read(path: str | os.PathLike[str]) -> str:
    try:
        _check_size(os.path.getsize(path))
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ReplayError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ReplayError(f"{path} is not a chase replay: it is not UTF-8 text") from None


def write(path: str | os.PathLike[str], text: str, overwrite: bool) -> None:
    try:
        write_whole(Path(path), text, replace=overwrite)
    except FileExistsError:
        if Path(path).read_bytes() not in (b"", text.encode()):
            raise FileExistsError(f"{path} exists; pass overwrite=True to replace it") from None
        write(path, text, overwrite=True)


def _may_remember(document: dict[str, Any]) -> bool:
    """Only a student's classes keep a memory, or pick a strategy, from one world to the next."""
    return document.get("kind") == "game" and bool(document["needs"])


def _field(document: dict[str, Any], name: str, kind: type) -> Any:
    if type(document.get(name)) is not kind:
        raise ValueError(f"its {name!r} is missing, or is not of type {kind.__name__}")
    return document[name]


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ReplayError("the replay is larger than the limit of 8 MB")


def _check_maze(maze: Maze) -> Maze:
    if max(maze.width, maze.height) > MAX_SIDE:
        limit = f"the limit for a replay is {MAX_SIDE} x {MAX_SIDE}"
        raise ReplayError(f"the maze is {maze.width} x {maze.height} cells; {limit}")
    return maze


def _check_length(ticks: int) -> None:
    if ticks > MAX_TICKS:
        raise ReplayError(f"the replay is too long: the limit is {MAX_TICKS:,} ticks, or one hour")
