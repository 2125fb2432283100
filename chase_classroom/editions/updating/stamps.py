"""What a notebook remembers of the lesson that it was handed out as.

The stamp lies in the notebook's metadata, so it goes wherever the file goes, and no release has
to know those before it. It holds a fingerprint of each line, not the text.
"""

import base64
import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

import chase
from chase import bundle
from chase.course import lesson_files

SOLVED = "Solved edition: it holds the model answers. Not for handing out."
LOOK = ("slideshow", "jupyter")  # the metadata that says how a cell is shown
WIDTH = 6  # letters in a fingerprint


def fingerprint(text: str) -> str:
    digest = hashlib.sha256(text.encode("utf-8", "backslashreplace")).digest()
    return base64.b64encode(digest).decode("ascii")[:WIDTH]


def lines_of(text: str) -> list[str]:
    """Blank lines at either end, and the kind of line break, are nobody's work."""
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip().lstrip("\ufeff\n").split("\n")


@lru_cache(maxsize=4096)
def prints_of(text: str) -> tuple[str, ...]:
    return tuple(fingerprint(line.rstrip()) for line in lines_of(text))


@dataclass(frozen=True)
class Trace:
    """Enough of a cell to find it again, and to tell which of its lines have changed."""

    id: str
    kind: str
    look: str
    lines: tuple[str, ...]
    tags: tuple[str, ...]

    @classmethod
    def of(cls, cell: NotebookNode) -> "Trace":
        look = json.dumps([cell.metadata.get(key) for key in LOOK], sort_keys=True)
        id = cell.get("id") or cell.metadata.get("id", "")  # Colab keeps it in the metadata
        tags = tuple(cell.metadata.get("tags", []))
        return cls(str(id), cell.cell_type, fingerprint(look), prints_of(cell.source), tags)

    @classmethod
    def parse(cls, text: str) -> "Trace":
        id, kind, look, lines, *tags = text.split(" ")
        prints = tuple(lines[at : at + WIDTH] for at in range(0, len(lines), WIDTH))
        return cls(id, kind, look, prints, tuple(tags))

    def __str__(self) -> str:
        return " ".join([self.id, self.kind, self.look, "".join(self.lines), *self.tags])

    @property
    def content(self) -> tuple[str, tuple[str, ...]]:
        return self.kind, self.lines

    @property
    def role(self) -> str:
        """Its tag `exercise:<id>` or `check:<id>`, if it has one."""
        return next((tag for tag in self.tags if tag.startswith(("exercise:", "check:"))), "")

    @property
    def exercise(self) -> str:
        """The id of the exercise that is answered in it, if any."""
        return self.role.removeprefix("exercise:") if self.role.startswith("exercise:") else ""


@dataclass(frozen=True)
class Stamp:
    """One edition of one lesson. `edition` changes with its text, whatever `version` does."""

    version: str
    lesson: str
    edition: str
    cells: tuple[Trace, ...]
    route: str = ""  # the route that it was cut for, if it was

    @classmethod
    def of(cls, notebook: NotebookNode, lesson: str, route: str = "") -> "Stamp":
        cells = tuple(map(Trace.of, notebook.cells))
        pictures = [cell.get("attachments") or None for cell in notebook.cells]
        whole = json.dumps([list(map(str, cells)), pictures], sort_keys=True)
        edition = hashlib.sha256(whole.encode("ascii")).hexdigest()[:12]
        return cls(chase.__version__, lesson, edition, cells, route)

    @classmethod
    def from_json(cls, data: Any) -> "Stamp":
        cells = tuple(map(Trace.parse, data["cells"]))
        version, lesson, edition = (str(data[key]) for key in ("version", "lesson", "edition"))
        return cls(version, lesson, edition, cells, str(data.get("route", "")))

    def to_json(self) -> dict[str, Any]:
        fields = vars(self) | {"cells": list(map(str, self.cells))}
        return {key: value for key, value in fields.items() if value or key != "route"}


def stamp(notebook: NotebookNode, source: Path) -> None:
    """Record the edition in a notebook, made from the file `source`, that is to be handed out.

    One that is not from the course is marked as its author's, and no update will touch it.
    """
    if source.resolve().parent == bundle.NOTEBOOKS.resolve():
        notebook.metadata["chase"] = Stamp.of(lesson_files.read(source), source.stem).to_json()
    else:
        notebook.metadata["chase"] = {"version": chase.__version__, "own": True}
