"""Notice code that changes the world, or its argument, when it was only to look at it."""

import inspect
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from functools import wraps
from itertools import product
from typing import Any, TypeVar

from chase.actors import Actor
from chase.errors import ContractError
from chase.world import World

T = TypeVar("T")

# These run a student's code, or are wrong on purpose.
NOT_TRUSTED = ("chase.trees.", "chase.learning.", "chase.course.kinds.")


class Meddled(ContractError):
    """Code changed what it was only to look at. The message says what."""


@contextmanager
def watching(*parts: Any, routes: bool = False) -> Iterator[None]:
    """Meanwhile these bots and targeting strategies raise `Meddled` if they change the world.

    With `routes`, so do parts that are given an actor in place of the world, such as a route,
    a tree's state or a contact rule. They may change the ghost that asks.

    The method is swapped on the class, so a part and all its copies stay what they are.
    """
    with ExitStack() as undo:
        for part, name in product(parts, ("choose_target", "choose_direction", "touching")):
            method = inspect.getattr_static(part, name, None)
            home = str(getattr(method, "__module__", ""))
            is_trusted = home.startswith("chase.") and not home.startswith(NOT_TRUSTED)
            if method is None or is_trusted or hasattr(method, "is_watched"):
                continue
            owner = part if name in getattr(part, "__dict__", ()) else _class_of(part)
            # These two get past a frozen dataclass.
            base: Any = type if isinstance(owner, type) else object
            if name in vars(owner):
                undo.callback(base.__setattr__, owner, name, method)
            else:
                undo.callback(base.__delattr__, owner, name)
            base.__setattr__(owner, name, _watched(method, base is type, routes))
        yield


def _class_of(part: Any) -> type:
    return part if isinstance(part, type) else type(part)


def _watched(method: Any, on_class: bool, routes: bool) -> Any:
    if isinstance(method, staticmethod | classmethod):
        return type(method)(_watched(method.__func__, on_class, routes))
    if not callable(method) or (on_class and not hasattr(method, "__get__")):
        return method

    @wraps(method)  # so that an error about a bad answer names the part's own method
    def watched(*arguments: Any, **named: Any) -> Any:
        world = next((given for given in arguments if isinstance(given, World)), None)
        actor = None
        if world is None and routes:
            actor = next((given for given in arguments if isinstance(given, Actor)), None)
            world = actor.world if actor else None
        if world is None or named:  # a route's `choose_direction`, or the part calling itself
            return method(*arguments, **named)
        name = getattr(method, "__qualname__", "Your code").rpartition("<locals>.")[2]
        name = "Your tree" if name.startswith("TreeState.") else f"`{name}`"
        return only_looking(world, name, method, *arguments, but=actor)

    watched.__dict__["is_watched"] = True
    return watched


def noting_damage(function: Callable[..., T], damaged: set[int]) -> Callable[..., T]:
    """The function, but it adds to `damaged` the place of each collection or world it spoils."""

    @wraps(function)
    def noting(*arguments: Any, **named: Any) -> T:
        kinds = (list, dict, set, deque)
        before = {n: copy(given) for n, given in enumerate(arguments) if isinstance(given, kinds)}
        worlds = {n: _facts(given) for n, given in enumerate(arguments) if type(given) is World}
        result = function(*arguments, **named)
        damaged.update(n for n in worlds if _facts(arguments[n]) != worlds[n])
        damaged.update(n for n in before if not _same_items(before[n], arguments[n]))
        return result

    return noting


def _same_items(old: Any, new: Any) -> bool:
    """Sorting a list takes nothing from it, so order does not count."""
    if old == new or isinstance(old, dict | set):
        return bool(old == new)
    return len(old) == len(new) and all(old.count(item) == new.count(item) for item in old)


def only_looking(
    world: World, name: str, method: Callable[..., T], *arguments: Any, but: Actor | None = None
) -> T:
    """Call the method, and raise `Meddled` if `world` is not as it was afterwards."""
    before = _facts(world, but)
    answer = method(*arguments)
    after = _facts(world, but)
    if after != before:
        changed = next(fact for fact in before | after if before.get(fact) != after.get(fact))
        advice = "It may look at the world and give its answer: no more."
        if changed in ("the dots", "the pellets"):
            advice += " `pop` and `remove` take the food out of the game, so work on a copy."
        raise Meddled(f"{name} changed {changed}. {advice}", method)
    return answer


def _facts(world: World, but: Actor | None = None) -> dict[str, object]:
    facts: dict[str, object] = {
        "the time": world.ticks,
        "the score": world.score,
        "the dots": set(world.dots),
        "the pellets": set(world.pellets),
        "the phase": (world.phase, world.schedule_ticks),
        "the rules": id(world.rules),
        "the maze": id(world.maze),
        "how the game ends": (world.caught, world.cleared),
    }
    ghosts = [ghost for ghost in world.ghosts if ghost is not but]
    for actor in (world.player, *ghosts):
        who = "the player" if actor is world.player else actor.name
        facts[f"where {who} is"] = (actor.cell, actor.origin, actor.target_cell, actor.progress)
        facts[f"which way {who} faces"] = actor.heading
    for ghost in ghosts:
        facts[f"what {ghost.name} is doing"] = ghost.mode
    return facts
