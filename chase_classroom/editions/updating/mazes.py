"""A maze has no room for a stamp, so a hidden file beside the mazes says what was handed out."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import chase
from chase.saving import write_whole
from chase_classroom.editions.updating.stamps import fingerprint, prints_of

RECORD = ".edition.json"


def maze_print(data: bytes) -> str:
    """The same for a maze that an editor has only saved in its own way."""
    return fingerprint("".join(prints_of(data.decode("utf-8", "replace"))))


def recorded(mazes: Path) -> dict[str, tuple[str, str]]:
    """The version and the fingerprint of each maze. With no record, a maze is the student's."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        entries = json.loads((mazes / RECORD).read_bytes()).items()
        return {name: (str(version), str(mark)) for name, (version, mark) in entries}
    return {}


def record(mazes: Path, written: Iterable[Path]) -> None:
    """Note that these files in `mazes` are the installed edition's."""
    entries = {
        path.relative_to(mazes).as_posix(): (chase.__version__, maze_print(path.read_bytes()))
        for path in written
    }
    if entries:
        write_whole(mazes / RECORD, json.dumps(recorded(mazes) | entries, sort_keys=True))
