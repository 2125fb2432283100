"""The bug clinic's games. Each is the first case of an exercise, played with its broken part."""

from collections import deque
from random import Random
from typing import Any, cast

from chase import Maze, World
from chase.course.checks.catalog import find
from chase.course.checks.exercise import Case
from chase.extras import ExtraRule
from chase.grid import Point, to_ticks
from chase.guard import Guard
from chase.replay import Timeline
from chase.rules import Rules
from chase.view import play, what_if
from chase.view.game.live import LiveView
from chase.view.game.rewind import RewindView
from chase.view.shapes import FAINT, Circle, Shape
from chase_lessons.l10_clinic._patients import Fitting, tracks
from chase_lessons.l10_clinic._work import counted

__all__ = ["before_and_after", "contracts", "examine", "recording", "work_per_tick"]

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


def footprints(world: World) -> list[Shape]:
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
    gone = [Circle(x, y, 0.32, FAINT, 0.06) for x, y in sorted(world.maze.pellets - world.pellets)]
    return [*gone, *tracks({name: [at[name] for at in places] for name in places[0]}, presses)]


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
        return cast(LiveView, play(World(case.maze, rules)))
    timeline = Guard(5).run(recording, number, part)
    return cast(LiveView, play(timeline, ["coordinates", footprints], speed=SPEED))


def work_per_tick(part: Any = None) -> list[int]:
    """The lines of Python that each of the first 40 ticks runs, for patient 10 on a small maze."""
    world = World(Maze.load("pocket"), _reported(STUTTERS, part)[1])
    return [Guard(10).run(counted, world.tick)[1] for _ in range(40)]


def before_and_after(number: int, part: Any) -> RewindView:
    """A patient's game as it was reported, beside the same keys played with `part`."""
    yours = Guard(5).run(recording, number, part)
    view = what_if(recording(number), yours, titles=("as it came", "yours"), overlays=[footprints])
    view.speed = SPEED
    view.seek(view.last_tick)  # not where the first of them ends: the other may not show it yet
    view.redraw()
    return view


def contracts(*names: str) -> list[str]:
    """Some contracts, spelled out, as the options of a question."""
    return [f"{name}. {CONTRACTS[name]}" for name in names]


def _reported(number: int, part: Any) -> tuple[Case, Rules]:
    if number not in PATIENTS:
        raise ValueError(f"there is no patient {number!r}; they are numbered 1 to {PATIENTS[-1]}")
    exercise = find(f"patient_{number}")
    case = next(iter(exercise.cases(Random(0))))
    part = exercise.untouched() if part is None else part
    return case, cast(Fitting, exercise.run).rules(part, case)
