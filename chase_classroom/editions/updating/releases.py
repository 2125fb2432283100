"""The editions that were handed out before notebooks had stamps. No later one needs a table.

Each file in `unstamped/` is named after a commit. The tests show how it was made from it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from chase_classroom.editions.updating.stamps import Stamp

TABLES = Path(__file__).with_name("unstamped")


@cache
def unstamped_lessons() -> list[Stamp]:
    return [Stamp.from_json(lesson) for table in _tables() for lesson in table["lessons"]]


def unstamped_mazes(name: str) -> set[str]:
    """The fingerprints that a maze has had."""
    return {table["mazes"][name] for table in _tables() if name in table["mazes"]}


@cache
def _tables() -> list[Any]:
    return [json.loads(path.read_bytes()) for path in sorted(TABLES.glob("*.json"))]
