"""The bug clinic's games. Each is the first case of an exercise, played with its broken part.

The exercise `patient_N` is found as any other is. Its `run.rules(part, case)` fits a part.
"""

from __future__ import annotations

import math
import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, pairwise
from random import Random
from types import FrameType
from typing import TYPE_CHECKING, Any, cast

from chase import Direction, Maze, World, view
from chase.course.checks.catalog import find
from chase.course.checks.exercise import Case
from chase.extras import ExtraRule
from chase.grid import Point, to_ticks
from chase.guard import Guard
from chase.replay import Timeline
from chase.rules import Rules
from chase.view import shapes as s
from chase.view.drawing import sprites

if TYPE_CHECKING:  # the checks import this module, and need no widget
    from chase.view.game.live import LiveView
    from chase.view.game.rewind import RewindView

__all__ = [
    "before_and_after",
    "contracts",
    "count_lines",
    "examine",
    "recording",
    "tracks",
    "work_per_tick",
]

PATIENTS = range(1, 11)
STUTTERS = 10  # this patient's symptom has to be felt, so it is played and not replayed
REMEMBERED = to_ticks(3.5)
SPEED = 0.25

CONTRACTS = {
    "Keys": "A key is remembered until its turn can be taken, or another key is pressed.",
    "Pace": "An actor with an open way covers its full distance on every tick.",
    "Arrival": "Food is eaten when its cell is reached, and no sooner.",
    "Commitment": "A chasing ghost chooses on reaching a cell, and then finishes the step.",
    "No way back": "At a cell, a ghost picks the way it came by only if there is no other.",
    "One map": "Everyone asks the maze what is next to what.",
    "Any target": "A target out of reach stands for the nearest cell that is in reach.",
    "Fresh aim": "A ghost works out its target anew for every choice.",
    "Room": "Where ghosts keep apart, no two are on their way to the same cell.",
    "Touch": "Actors that meet touch, on a cell or between two. From afar they never do.",
    "Thrift": "What has not changed is not worked out over and over.",
}


class Footprints(ExtraRule):
    """Notes where everyone has lately been. It is part of the world, so it rewinds with it."""

    def __init__(self) -> None:
        self.places: deque[dict[str, Point]] = deque(maxlen=REMEMBERED)

    def on_tick(self, world: World) -> None:
        self.places.append({actor.name: actor.position for actor in (world.player, *world.ghosts)})


def footprints(world: World) -> list[s.Shape]:
    """An overlay: everyone's tracks, the keys that were pressed, and where pellets lay."""
    places = [at for rule in world.extras if isinstance(rule, Footprints) for at in rule.places]
    if not places:
        return []
    first = world.ticks - len(places)
    presses = [
        (places[max(0, given.tick - first - 1)]["player"], given.arguments[0])
        for given in world.inputs
        if given.action == "steer" and given.tick >= first
    ]
    eaten = sorted(world.maze.pellets - world.pellets)
    gone = [s.Circle(x, y, 0.32, s.FAINT, 0.06) for x, y in eaten]
    return [*gone, *tracks({name: [at[name] for at in places] for name in places[0]}, presses)]


def tracks(
    places: Mapping[str, Sequence[Point]], presses: Sequence[tuple[Point, Direction]]
) -> list[s.Shape]:
    """A dot for each tick of each actor, a ring where it stood still, and an arrow for each key."""
    shapes: list[s.Shape] = []
    for rank, (name, points) in enumerate(places.items()):
        color = sprites.YELLOW if name == "player" else sprites.ghost_color(name)
        aside = (0.2, -0.2, -0.34, 0.34, 0)[rank % 5]  # a lane each, so that none hides another
        lane = [(x + aside, y + aside) for x, y in points]
        shapes.append(s.Dots(lane, 0.045, color))
        stops = {point for point, ticks in groupby(lane) if len(list(ticks)) > 1}
        shapes += [s.Circle(x, y, 0.16, color, 0.05) for x, y in sorted(stops)]
        if (count := _turns_round(points)) > 1:  # they would all lie under the actor
            x, y = points[-1]
            shapes.append(s.label(x, y - 1, f"turned round {count} times", color, 0.4))
    for (x, y), way in presses:
        shapes.append(s.arrow((x, y), (x + 0.7 * way.dx, y + 0.7 * way.dy), s.INK))
    return shapes


def _turns_round(points: Sequence[Point]) -> int:
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points) if 0 < math.dist(a, b) < 1]
    return sum(a[0] * b[0] + a[1] * b[1] < -1e-9 for a, b in pairwise(moves))


def recording(number: int, part: Any = None) -> Timeline:
    """A patient's game, with the part as it came or with another."""
    case, rules = _reported(number, part)
    timeline = Timeline(World(case.maze, rules.but(extras=[*rules.extras, Footprints()])))
    for tick in range(case.ticks):
        if tick in case.keys:
            timeline.steer(case.keys[tick])
        timeline.tick()
    return timeline


def examine(number: int, part: Any = None) -> LiveView:
    """A patient's game, in the rewind view and in slow motion; or to play, if it stutters."""
    if number == STUTTERS:
        case, rules = _reported(number, part)
        return cast("LiveView", view.play(World(case.maze, rules)))
    timeline = Guard(5).run(recording, number, part)
    return cast("LiveView", view.play(timeline, ["coordinates", footprints], speed=SPEED))


def work_per_tick(part: Any = None) -> list[int]:
    """The lines of Python that each of the first 40 ticks runs, for patient 10 on a small maze."""
    world = World(Maze.load("pocket"), _reported(STUTTERS, part)[1])
    return [Guard(10).run(count_lines, world.tick)[1] for _ in range(40)]


class _TooMuchWork(BaseException):
    """Not an `Exception`, so that the code which is being counted does not catch it."""


def count_lines(job: Callable[[], Any], most: float = math.inf) -> tuple[Any, int]:
    """What a job returns, and how many lines of Python it ran, which is alike on any computer.

    A job that runs more than `most` lines is stopped, and gives None.
    """
    lines = 0

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += event == "line"
        if lines > most:
            raise _TooMuchWork
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        return job(), lines
    except _TooMuchWork:
        return None, lines
    finally:
        sys.settrace(earlier)


def before_and_after(number: int, part: Any) -> RewindView:
    """A patient's game as it was reported, beside the same keys played with `part`."""
    yours = Guard(5).run(recording, number, part)
    titles = ("as it came", "yours")
    both = view.what_if(recording(number), yours, titles=titles, overlays=[footprints])
    both.speed = SPEED
    both.seek(both.last_tick)  # not where the first of them ends: the other may not show it yet
    both.redraw()
    return both


def contracts(*names: str) -> list[str]:
    """Some contracts, spelled out, as the options of a question."""
    return [f"{name}. {CONTRACTS[name]}" for name in names]


def _reported(number: int, part: Any) -> tuple[Case, Rules]:
    if number not in PATIENTS:
        raise ValueError(f"there is no patient {number!r}; they are numbered 1 to {PATIENTS[-1]}")
    exercise = find(f"patient_{number}")
    case = next(iter(exercise.cases(Random(0))))
    part = exercise.untouched() if part is None else part
    return case, cast(Any, exercise.run).rules(part, case)
