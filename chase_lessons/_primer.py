"""What the primer's exercises share."""

from chase.course import Case, brief
from chase.course.drawing import draw_text
from ._kit import Any, Axes, Random


def some_cells(rng: Random, count: int) -> list[tuple[int, int]]:
    return rng.sample([(x, y) for x in range(1, 6) for y in range(1, 4)], count)


def draw(ax: Axes, case: Case, result: Any) -> None:
    draw_text(ax, brief(result).strip("`"))
