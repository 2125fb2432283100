"""What the tests of a strategy share: strategies to try them on, and a picture of one."""

from collections.abc import Callable

from chase import Cell, World
from chase.course import Case
from chase.course.drawing import SECOND, draw_cells
from chase.course.kinds.targets import room
from chase.ghost import GhostBody
from .._kit import Axes, picture


class Suspect:
    """A strategy, right or wrong. All are of this one class, so only what they do tells."""

    def __init__(self, aim: Callable[[World], tuple[int, int]]) -> None:
        self._aim = aim

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        return Cell(*self._aim(world))


def draw_suspect(ax: Axes, case: Case, right: Suspect) -> None:
    """Its target beside the right one, with the player placed where the difference `shows`."""
    world = World(room(12, 11))
    ghost = world.ghosts[0]
    case.subject.choose_target(ghost, world)  # one of them keeps its first answer
    world.player.place(*case.shows)
    yours, truth = (each.choose_target(ghost, world) for each in (case.subject, right))
    world.ghosts.clear()
    world.dots.clear()
    picture(world, ax=ax)
    draw_cells(ax, [truth], SECOND, "✓")
    draw_cells(ax, {yours} - {truth}, label="✗")
    caption = "✗ the target that your test lets through\n✓ the right one"
    ax.text(0.5, -0.04, caption, transform=ax.transAxes, color="white", ha="center", va="top")
