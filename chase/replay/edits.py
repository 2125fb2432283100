"""Doing to a game what a recorded input says: a key press, or a change made from outside."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import is_dataclass
from typing import Any

from chase.actors import Actor
from chase.engine.keys import Held
from chase.game import Game, world_of
from chase.ghost_body import STRATEGIES
from chase.replay.at_once import catch_up
from chase.replay.migration import keep_strategies
from chase.world import World
from chase.world.inputs import Input

Subject = World | Game  # what a timeline can record

# Any other input is an edit, made from outside.
KEYS = ("steer", "start", "press", "steer2", "hold", "release", "click")


def mazes_of(subject: Subject) -> Any:
    """What the subject was made from: its maze, or its list of them."""
    return subject.mazes if isinstance(subject, Game) and len(subject.mazes) > 1 else subject.maze


def actors_of(subject: Subject) -> list[Actor]:
    world = world_of(subject)
    return [*world.players, *world.ghosts]


def apply(subject: Subject, given: Input) -> None:
    """Do one input."""
    match given.action, given.arguments:
        case "steer", (direction,):
            subject.steer(direction)
        case "start", ():
            if isinstance(subject, Game):  # a world needs no starting
                subject.start()
        case "press" | "hold" | "release", (str(key),):
            getattr(subject, given.action)(key)
        case "steer2", (direction,):
            subject.steer2(direction)
        case "click", (x, y):
            subject.click(x, y)
        case "rules", (dict(changes),):
            change_rules(subject, changes)
        case "what if", (dict(changes),):  # "rules" does less, and stored replays rely on that
            old = world_of(subject).rules
            change_rules(subject, changes)
            catch_up(subject, old, changes)
        case "assign", (name, role, strategy) if role in STRATEGIES:
            setattr(world_of(subject).ghost(name), role, deepcopy(strategy))
        case "place", (name, cell, heading):
            {actor.name: actor for actor in actors_of(subject)}[name].place(cell, heading)
        case "mark", ():  # it only ends the edits of a tick
            pass
        case "keep strategies", () if isinstance(subject, Game):
            keep_strategies(subject)
        case _:
            raise ValueError(f"{given.action!r} with {given.arguments} is not an input")


def assignments(before: Subject, after: Subject) -> Iterator[Input]:
    """The inputs that give `before` the rules and the strategies of `after`."""
    changes = {k: new for k, new in vars(after.rules).items() if new != getattr(before.rules, k)}
    if changes:
        yield Input(before.ticks, "rules", (changes,))
    for old, new in zip(world_of(before).ghosts, world_of(after).ghosts, strict=False):
        for role in STRATEGIES if old.name == new.name else ():
            was, now = getattr(old, role), getattr(new, role)
            # Over ticks, a strategy's memory moves on by itself: that is no assignment.
            settled = before.ticks == after.ticks or is_dataclass(now)
            if type(was) is not type(now) or (settled and _state(was) != _state(now)):
                yield Input(before.ticks, "assign", (new.name, role, deepcopy(now)))


def placements(before: Subject, after: Subject) -> Iterator[Input]:
    """The inputs that put the actors of `before` where those of `after` were placed."""
    for old, new in zip(actors_of(before), actors_of(after), strict=False):
        if not new.moving and (old.moving or (old.cell, old.heading) != (new.cell, new.heading)):
            yield Input(before.ticks, "place", (new.name, new.cell, new.heading))


def change_rules(subject: Subject, changes: Mapping[str, Any]) -> None:
    """Change some rules in mid-game, and hand out the parts that they name."""
    world = world_of(subject)
    old_rules, old_extras = world.rules, world.extras
    subject.rules = subject.rules.but(**changes)
    rules = world.rules = old_rules.but(**changes)

    world.held = Held(world.held, rules.uses_keys)
    running = {id(rule): copy for rule, copy in zip(old_rules.extras, old_extras, strict=False)}
    world.extras = tuple(running.get(id(rule)) or deepcopy(rule) for rule in rules.extras)
    if rules.make_player is not old_rules.make_player:
        old, world.player = world.player, rules.make_player(world, world.player.cell)
        vars(world.player).update(vars(old))  # the new mover takes over in mid-step
    if rules.make_ghost is not old_rules.make_ghost:
        if world.ticks:
            raise ValueError("make_ghost can only change before the ghosts have first moved")
        world.ghosts = [rules.make_ghost(world, ghost.name) for ghost in world.ghosts]
    for ghost in world.ghosts:
        if (ghost.name if hasattr(rules, ghost.name) else "further_ghosts") in changes:
            ghost.targeting = deepcopy(rules.targeting_for(ghost.name))
        for role in changes.keys() & STRATEGIES:
            setattr(ghost, role, deepcopy(changes[role]))


def _state(strategy: object) -> str:
    """What a strategy remembers, as text: its values may not know how to compare themselves."""
    return repr(getattr(strategy, "__dict__", strategy))
