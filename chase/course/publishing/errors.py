"""A refusal, and how it names a place in the student's code."""

from pathlib import Path

from chase.errors import ChaseError

MODULE = "from_notebook.py"  # what a notebook's statements become; the student never sees it


class PublishError(ChaseError):
    """The game cannot be published as it is. The message says why, in one line."""


def where(file: Path, line: int) -> str:
    """A place that the student can find."""
    if file.name != MODULE:
        return f"{file.name}, line {line}"
    text = file.read_bytes().splitlines()[line - 1].decode().strip()
    return f"your notebook, at `{text}`"
