"""The verdict of a check, and how it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import Any, Literal

from IPython.core.getipython import get_ipython
from IPython.display import Image, display

from chase.course.checks.notes import BLUE, GREEN, GREY, ORANGE, Note, panel, prose, verbatim
from chase.course.checks.steps import Row

Status = Literal["passed", "failed", "waiting", "missing"]

_LOOKS = {
    "passed": ("✓ Passed.", GREEN),
    "failed": ("✗ Not yet.", ORANGE),
    "waiting": ("… Waiting.", GREY),
    "missing": ("… Missing.", GREY),
}


@dataclass(repr=False)
class Result:
    """What a check found. It is true only if the answer passed."""

    exercise: str
    status: Status
    summary: str
    where: str = ""  # the student's own line, after an exception
    mistake: str | None = None  # the name of the known mistake, or else of the first finding
    diagnosis: str = ""
    printed: str = ""  # what the answer printed in the case that is shown
    paint: Callable[[], bytes | None] = lambda: None
    steps: Sequence[Row] = ()  # that case, line by line
    or_model: Callable[[], Any] = field(default=lambda: None, compare=False)  # `yours_or_model`
    _shown_in: int | None = field(default=None, init=False)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def message(self) -> str:
        """All that the student is told, as plain text."""
        return "\n".join(filter(None, [self.summary, self.where, self.diagnosis]))

    @cached_property
    def picture(self) -> bytes | None:
        """The failing case as a PNG."""
        return self.paint()

    def html(self) -> str:
        heading, colour = _LOOKS[self.status]
        parts = [f"<b>{heading}</b> {prose(self.summary)}"]
        if self.where:
            parts.append(verbatim(self.where))
        for paragraph in self.diagnosis.splitlines():
            parts.append(f'<div style="margin-top: 0.4em">{prose(paragraph)}</div>')
        if self.printed:
            parts.append(f"<div>In this case your code printed:</div>{verbatim(self.printed)}")
        if self.steps:
            parts.append(_folded(self.steps))
        return panel(colour, "".join(parts))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{_LOOKS[self.status][0]} {self.message}"

    def _ipython_display_(self) -> None:
        # `check` shows its result itself, so that `assert check(...)` does too. Once is enough.
        cell = getattr(get_ipython(), "execution_count", 0)
        if cell != self._shown_in:
            self._shown_in = cell
            verdict = {"exercise": self.exercise, "status": self.status}  # for `progress`
            display(Note(repr(self), {"text/html": self.html()}), metadata={"chase": verdict})
            if self.picture:
                display(Image(self.picture, retina=True, alt="The case that failed"))


def _folded(steps: Sequence[Row]) -> str:
    """What a line changed stands beside it or, where there is no room, under it."""
    rows = []
    for line, code, note in steps:
        left = escape(f"{line:>3} {code}" if line else code or "  ⋮")
        look = "font-weight: bold" if code and not line else "font-weight: normal"
        rows.append(
            '<div style="display: flex; flex-wrap: wrap">'
            f'<span style="min-width: min({48 if line else 0}ch, 100%); {look}">{left}</span>'
            f'<span style="margin-left: 4ch; color: {BLUE if code else GREY}">{escape(note)}</span>'
            "</div>"
        )
    font = "font-family: var(--jp-code-font-family, monospace); font-size: 0.9em"
    return (
        '<details style="margin-top: 0.4em">'
        '<summary style="cursor: pointer">This case, step by step</summary>'
        f'<div style="{font}; white-space: pre-wrap; overflow-wrap: anywhere">{"".join(rows)}</div>'
        "</details>"
    )
