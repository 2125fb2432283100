"""A lesson's sittings, and how long each is likely to take. docs/teaching.md has the method."""

import copy
import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from nbformat import NotebookNode

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.editions.spoilers import outputs_of

WORDS_A_MINUTE, LINES_READ_A_MINUTE = 130, 6
MINUTES = {"cell": 0.25, "prediction": 1, "view": 2, "try it": 3, "exercise": 3, "line": 1.25}
OPTIONAL = "(optional)"
OPENING = "opening"  # the tag of a sitting's first code cell
PICK_UP = '<span class="in-notebook">You can start here: run the next cell first.</span>'


@dataclass
class Sitting:
    """From a cell tagged `sitting` to the next. The first also has the cells above its own."""

    heading: NotebookNode
    cells: list[NotebookNode] = field(default_factory=list)  # all of them, with the heading
    core: list[NotebookNode] = field(default_factory=list)
    optional: list[NotebookNode] = field(default_factory=list)

    @property
    def opening(self) -> NotebookNode | None:
        return next((c for c in self.cells if OPENING in c.metadata.get("tags", [])), None)

    @property
    def exercises(self) -> list[str]:
        return list(lesson_files.tagged(NotebookNode(cells=self.cells), "exercise"))

    @property
    def title(self) -> str:
        return re.sub(r"^#+ (Sitting \d+: )?", "", self.heading.source.splitlines()[0])

    @property
    def minutes(self) -> int:
        return _rounded(self.core + self.optional)

    @property
    def core_minutes(self) -> int:
        return _rounded(self.core)

    def __str__(self) -> str:
        extra = self.minutes - self.core_minutes
        spare = f", of which {extra} are optional" if extra and self.core_minutes else ""
        return f"{self.minutes} minutes{spare}"


def sittings(lesson: NotebookNode) -> list[Sitting]:
    """A heading that ends in "(optional)" holds until the next of its rank, or a new sitting."""
    found = [Sitting(cell) for cell in lesson.cells if "sitting" in cell.metadata.get("tags", [])]
    later, optional_rank = iter(found), 0
    now = next(later, None)
    for cell in lesson.cells if now else []:
        if any(cell is sitting.heading for sitting in found):
            now = now if cell is found[0].heading else next(later)
            assert now
            now.cells.append(cell)
            optional_rank = int(cell.source.splitlines()[0].endswith(OPTIONAL))
            continue
        if cell.cell_type == "markdown":
            for marks, words in re.findall(r"^(#+) (.*)", cell.source, re.MULTILINE):
                if not 0 < optional_rank < len(marks):
                    optional_rank = len(marks) if words.endswith(OPTIONAL) else 0
        assert now
        now.cells.append(cell)
        (now.optional if optional_rank else now.core).append(cell)
    return found


def write_headings(lesson: NotebookNode) -> None:
    """Number the sittings, and give each its time. The first has the plan of the whole lesson."""
    found = sittings(lesson)
    rows = [f"| {n} | {each.title} | {each} |" for n, each in enumerate(found, 1)]
    plan = "\n".join(["| sitting | | about |", "|---|---|---|", *rows])
    for number, each in enumerate(found, 1):
        words = f"About {each}. {PICK_UP if number > 1 else ''}".strip()
        words = plan if number == 1 and len(found) > 1 else words
        each.heading.source = f"## Sitting {number}: {each.title}\n\n{words}"


def minutes_for(cell: NotebookNode) -> float:
    if cell.cell_type == "markdown":
        tries = len(re.findall(r"\*\*(Try it|Your turn)", cell.source))
        return len(cell.source.split()) / WORDS_A_MINUTE + tries * MINUTES["try it"]
    if is_prediction(cell):
        return MINUTES["prediction"]
    if cell.metadata.get("jupyter", {}).get("source_hidden"):
        return MINUTES["cell"]
    shown = [output.get("data", {}).get("text/plain", "") for output in outputs_of(cell)]
    read = _lines("\n".join([cell.source, *shown * ("show_source(" in cell.source)]))
    minutes = MINUTES["cell"] + len(read) / LINES_READ_A_MINUTE
    for tag in cell.metadata.get("tags", []):
        if tag.startswith("exercise:"):
            new = [
                line for line in _lines(find(tag.partition(":")[2]).solution) if line not in read
            ]
            minutes += MINUTES["exercise"] + len(new) * MINUTES["line"]
    return minutes + MINUTES["view"] * is_live(cell)


def is_live(cell: NotebookNode) -> bool:
    """Whether a cell shows a game or an instrument."""
    views = r"(play|watch)(_\w+)?|what_if|examine|before_and_after|explore_field|edit_maze"
    return cell.cell_type == "code" and bool(re.search(rf"\b({views})\(", cell.source))


def is_prediction(cell: NotebookNode) -> bool:
    asks = r"\b(predict|predict_cell|questions\.\w+)\("
    return cell.cell_type == "code" and bool(re.search(asks, cell.source))


def only(lesson: NotebookNode, numbers: Collection[int]) -> NotebookNode:
    """A copy of the lesson with its title, and these of its sittings."""
    short = copy.deepcopy(lesson)
    title = short.cells[0]
    cells = [c for n, each in enumerate(sittings(short), 1) if n in numbers for c in each.cells]
    short.cells = cells if 1 in numbers else [title, *cells]
    return short


def _lines(code: str) -> list[str]:
    """The lines that take thought. A `def` or a `class` counts by its name, without its hints."""
    lines = [re.sub(r"^((def|class) \w+).*", r"\1", line.strip()) for line in code.splitlines()]
    return [line for line in lines if not re.match(r'$|[])}]+$|#|"""|import |from ', line)]


def _rounded(cells: list[NotebookNode]) -> int:
    return 5 * math.ceil(sum(map(minutes_for, cells)) / 5)
