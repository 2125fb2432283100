"""Text for a notebook's output, which reads well as plain text too."""

import html
import inspect
import re
import textwrap
from typing import Any, Self

from chase.course.checks.starters import unmarked

GREEN, ORANGE, BLUE, GREY = "#009e73", "#d55e00", "#3b8fd0", "#8a8a8a"


class Note(str):
    """A string that a notebook shows in a richer form."""

    rich: dict[str, str]

    def __new__(cls, text: str, rich: dict[str, str] | None = None) -> Self:
        note = super().__new__(cls, text)
        note.rich = rich or {}
        return note

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/plain": str(self), **self.rich}


def prose(text: str) -> str:
    """Text as HTML. Nothing in it is markup, except that `backticks` mark code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text, quote=False))


def verbatim(text: str) -> str:
    return f'<pre style="margin: 0.4em 0 0 1em">{html.escape(text, quote=False)}</pre>'


def panel(colour: str, content: str) -> str:
    """HTML with a coloured bar down its side. The theme keeps its own text and background."""
    return f'<div style="border-left: 5px solid {colour}; padding: 0.3em 0.8em">{content}</div>'


def listing(code: str) -> Note:
    """Python source, highlighted by the notebook."""
    return Note(code, {"text/markdown": f"````python\n{code}\n````"})


def show_source(*things: Any) -> Note:
    """The real source of some functions, methods or classes, as it is right now."""
    sources = [inspect.getsource(getattr(thing, "fget", thing)) for thing in things]
    return listing(unmarked("\n\n".join(map(textwrap.dedent, sources))).rstrip())
