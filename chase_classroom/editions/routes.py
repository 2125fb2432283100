"""A route is a list of sittings. This reads one, and makes its short notebooks."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from chase.bundle import lessons
from chase.course import lesson_files
from chase_classroom.editions.sittings import Sitting, only, sittings
from chase_lessons.routes import ROUTES

WHOLE = "whole"
LINK = r"\[([^\]]*)\]\((\d\d_\w+\.ipynb)[^)]*\)"
GO_ON = (
    'That is the end of this route. <span class="in-notebook">To go on to the whole course, with '
    "your answers in place, save your notebooks, and run `chase update --route whole` in a "
    "terminal in this folder.</span>"
)


class RouteError(ValueError):
    """A route's text names nothing in the course."""


@dataclass(frozen=True)
class Route:
    name: str  # or its list, if it has none
    stops: Mapping[Path, Collection[int]]  # the numbers of each lesson's sittings; none for all

    def sittings(self) -> Iterator[tuple[str, Sitting]]:
        """Each, with a number such as `04.1`."""
        for path, numbers in self.stops.items():
            for number, each in enumerate(sittings(lesson_files.read(path)), 1):
                if number in numbers or not numbers:
                    yield f"{path.name[:2]}.{number}", each

    @cached_property
    def exercises(self) -> list[str]:
        return [id for _, each in self.sittings() for id in each.exercises]

    def notebooks(self) -> dict[Path, NotebookNode]:
        return {path: self.notebook(path) for path in self.stops}

    def notebook(self, path: Path, also: Collection[str] = ()) -> NotebookNode:
        """A lesson as this route has it, and any sitting with a heading or an exercise in `also`.

        A heading goes by its cell's id, which outlasts a change in the sittings' numbers.
        """
        lesson = lesson_files.read(path)
        if self.name == WHOLE:
            return lesson
        found = dict(enumerate(sittings(lesson), 1))
        numbers = {*(self.stops[path] or found)}
        numbers |= {n for n, each in found.items() if {each.heading.id, *each.exercises} & {*also}}
        short = only(lesson, numbers)
        names = [each.name for each in self.stops]
        for cell in short.cells:
            if cell.id == found[1].heading.id and not numbers >= found.keys():
                title = cell.source.partition("\n")[0]  # the rest is the plan of the whole lesson
                cell.source = f"{title}\n\nAbout {found[1]}."
            if cell.cell_type == "markdown":
                cell.source = re.sub(LINK, lambda m: m[0] if m[2] in names else m[1], cell.source)
        short.cells.append(_signpost(list(self.stops)[names.index(path.name) + 1 :]))
        return short


def route(text: str, strict: bool = True) -> Route:
    """From a name, or a list such as `04.1 04.5 05`. Its lessons keep the order of the list."""
    words = re.findall(r"[^\s,;]+", text.lower())
    if words == [WHOLE]:
        return Route(WHOLE, dict.fromkeys(lessons(), ()))
    name = " ".join(words)
    paths = {int(path.name[:2]): path for path in lessons()}
    stops: dict[Path, set[int]] = {}
    whole = set()
    for word in ROUTES[name].split() if name in ROUTES else words or [""]:
        match = re.fullmatch(r"(\d{1,2})(?:\.(\d{1,2}))?", word)
        if not match or int(match[1]) not in paths:
            raise RouteError(
                f"{word!r} is no route, lesson or sitting. A route is one of "
                f"{', '.join([*ROUTES, WHOLE])}, or a list such as 04.1 04.5 05 (see chase routes)"
            )
        path = paths[int(match[1])]
        numbers = stops.setdefault(path, set())
        if not match[2]:
            whole.add(path)
            continue
        numbers.add(int(match[2]))
        if strict and not (most := len(sittings(lesson_files.read(path)))) >= int(match[2]) >= 1:
            raise RouteError(f"there is no sitting {word}; that lesson's are 1 to {most}")
    return Route(name, stops | dict.fromkeys(whole, ()))


def _signpost(later: list[Path]) -> NotebookNode:
    words = GO_ON
    if later:
        title = lesson_files.read(later[0]).cells[0].source.partition("\n")[0].lstrip("# ")
        words = f"**Next on this route:** [{title}]({later[0].name})"
    skip = {"slideshow": {"slide_type": "skip"}}
    cell: NotebookNode = new_markdown_cell(words, id="signpost", metadata=skip)
    return cell
