"""What the commands share: the types of their arguments, and the error for a bad one."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chase.bundle import lessons
from chase.saving import user_path

if TYPE_CHECKING:
    from chase_classroom.editions.routes import Route

AddCommand = Callable[..., ArgumentParser]  # from the function that runs a command to its parser


class UsageError(Exception):
    """A mistake of the user's, which gets one line and no traceback."""


def lesson_named(text: str) -> Path:
    """A lesson, from its number or its name."""
    for path in lessons():
        if text.zfill(2) in (path.name[:2], path.stem, path.stem[3:], path.name):
            return path
    raise ArgumentTypeError(f"there is no lesson {text}; they are 00 to {lessons()[-1].name[:2]}")


def lesson_or_notebook(text: str) -> Path:
    """A notebook of one's own, even if it has a lesson's name, or else a lesson."""
    path = user_path(text)
    names = [lesson.name for lesson in lessons()]
    if path.suffix.lower() == ".ipynb" and (path.exists() or text not in names):
        return path
    return lesson_named(text)


def add_route(parser: ArgumentParser, purpose: str) -> None:
    words = f"{purpose}: a name, such as afternoon, or sittings, such as 04.1 04.5 05.1"
    parser.add_argument("--route", nargs="+", default=[], metavar="ROUTE", help=words)


def route_given(words: Sequence[str]) -> Route | None:
    if not words:
        return None
    from chase_classroom.editions.routes import RouteError, route

    try:
        return route(" ".join(words))
    except RouteError as error:
        raise UsageError(str(error)) from None


def between(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise ArgumentTypeError(f"{text} is not from {least:,.0f} to {most:,.0f}")
        return kind(text)

    return number
