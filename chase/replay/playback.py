"""Playing a history again, and saying why if it does not come out as it did."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from random import Random

from chase.engine.copying import copy_of
from chase.errors import ReplayError
from chase.game import world_of
from chase.ghost_body import STRATEGIES
from chase.replay.edits import Subject, actors_of, apply
from chase.replay.history import History, rolling
from chase.replay.parts import OURS


def play_back(history: History, first: int, last: int) -> Iterator[tuple[Subject, Random]]:
    """One copy of the game and its dice, at each tick in turn. It is never another game."""
    dice = Random()
    twin: Subject | None = None
    for tick in range(first, last + 1):
        snapshot = history.snapshot_before(tick)
        if twin is None or (snapshot.edited and snapshot.tick == tick):
            done = snapshot.inputs
            twin = history.hand_keys_to(copy_of(snapshot.subject), done)
            dice.setstate(snapshot.dice)
        with rolling(dice):
            for now in range(twin.ticks, tick + 1):
                done = _play_to(twin, now, history, done)
        yield twin, dice


def _play_to(twin: Subject, tick: int, history: History, done: int) -> int:
    """Bring a copy that has had `done` inputs to this tick. Returns how many it has had then."""
    try:
        for given in history.inputs[done : history.given_by(tick)]:
            twin.tick(given.tick - twin.ticks)
            apply(twin, given)
            done += 1
        twin.tick(tick - twin.ticks)
    except Exception as error:
        raise _differs(twin, tick, f" (this time it raises {type(error).__name__})") from error
    if twin.ticks != tick or not history.agrees_with(twin):
        raise _differs(twin, tick)
    return done


def _differs(subject: Subject, tick: int, how: str = "") -> ReplayError:
    return ReplayError(
        f"This part of the game cannot be shown. Rewinding plays it again from a copy, and tick "
        f"{tick} does not come out as it did{how}. {likely_cause(subject)}"
    )


def likely_cause(subject: Subject) -> str:
    """What, in the student's parts, a copy of the game might not reproduce."""
    found: list[str] = []
    for part in students_parts(subject):
        for kind in type(part).__mro__:
            found += [
                f"`{kind.__name__}.{name}` is a {type(value).__name__} kept on the class, so the "
                f"game and all its copies share it: make `self.{name}` in `__init__` instead."
                for name, value in vars(kind).items()
                if isinstance(value, list | dict | set | deque) and not name.startswith("__")
                if name not in getattr(part, "__dict__", ())
            ]
        found += [
            f"`self.{name}` in `{type(part).__name__}` is a set, and a copy of a set may go round "
            f"in another order: use `sorted(self.{name})` wherever you pick from it."
            for name, value in getattr(part, "__dict__", {}).items()
            if type(value) in (set, frozenset)
        ]
    rule = (
        "Your code can be rewound if it keeps all that it remembers on `self`, not in a global or "
        "on its class, and takes its chances from `world.random`."
    )
    return " ".join(["Likely cause:", *dict.fromkeys(found), rule]) if found else rule


def students_parts(subject: Subject) -> list[object]:
    """The objects at work in a game whose classes are not the package's own."""
    world = world_of(subject)
    parts = [*actors_of(subject), *world.extras, world.rules.contact, world.rules.schedule]
    for owner in (subject, *world.ghosts):
        parts += [vars(owner)[role] for role in ("state", *STRATEGIES) if role in vars(owner)]
    return [part for part in parts if type(part) not in OURS.values()]
