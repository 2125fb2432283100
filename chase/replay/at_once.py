"""A "what if?" acts at once, or is refused with the reason.

Most rules are read on every tick. These few were read earlier: when the game began, or when a
state was entered. So what was made of them has to be brought into line.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from chase.game import Game, world_of
from chase.ghost_body import GhostBody
from chase.rules import Rules
from chase.world import World

GHOST_ROLES = ("scatter_state", "chase_state", "in_house_state", "frightened_state", "eaten_state")
TIMED_ROLES = ("ready_state", "dying_state", "game_over_state", "won_state")
GAME_ROLES = ("title_state", "play_state", *TIMED_ROLES)
ONLY_IN_A_GAME = {"lives", "extra_life_at", "last_level", *GAME_ROLES}
READ_EARLIER = {"lives", "later_levels", "fright_seconds", "house_seconds"}
READ_EARLIER |= {*GHOST_ROLES, *GAME_ROLES}


def check_they_count(subject: World | Game, names: Collection[str]) -> None:
    if "second_player" in names:
        raise ValueError("second_player cannot change: the recording has only the keys it had")
    if isinstance(subject, World) and (idle := sorted(ONLY_IN_A_GAME.intersection(names))):
        raise ValueError(
            f"{idle[0]} can make no difference to a World, which is one life on one level: "
            "record a Game instead"
        )


def catch_up(subject: World | Game, old: Rules, changed: Collection[str]) -> None:
    """The world's rules were `old` until just now."""
    world = world_of(subject)
    if "later_levels" in changed:
        given = {name: getattr(world.rules, name) for name in changed}
        world.rules = subject.rules.on_level(world.level).but(**given)
    if isinstance(subject, Game):
        _game(subject, old, changed)
    if world.rules.make_ghost is old.make_ghost:  # or else they have just been made anew
        for ghost in world.ghosts:
            _timers(ghost, old, subject.ticks)
            _state(ghost, old, subject.ticks)


def _game(game: Game, old: Rules, changed: Collection[str]) -> None:
    if "lives" in changed and not game.over:
        lost = old.lives - game.lives
        if game.rules.lives <= lost and game.rules.lives < old.lives:
            raise _refusal("lives", game.ticks, f"the game has lost {lost} already")
        game.lives = game.rules.lives - lost
    for role in GAME_ROLES:
        if _is_recast(game.state, role, old, game.rules):
            if role in TIMED_ROLES:
                raise _refusal(role, game.ticks, "the game is part of the way through that state")
            ticks = game.state.ticks
            game.change_state(getattr(game.rules, role)())
            game.state.ticks = ticks
            return


def _timers(ghost: GhostBody, old: Rules, tick: int) -> None:
    world = ghost.world
    if ghost.is_frightened:
        _add_time(ghost, world.rules.fright_ticks - old.fright_ticks, "fright_seconds", tick)
    if ghost.is_indoors and world.rules.house_seconds != old.house_seconds:
        new, world.rules = world.rules, old
        was = GhostBody(world, ghost.name).house_ticks
        world.rules = new
        if world.ticks <= was:  # it is still on its first stay, which alone has a wait
            _add_time(ghost, GhostBody(world, ghost.name).house_ticks - was, "house_seconds", tick)


def _add_time(ghost: Any, ticks: int, rule: str, tick: int) -> None:
    if ticks and not hasattr(getattr(ghost, "state", None), "ticks_left"):
        raise _refusal(rule, tick, f"{ghost.name} is counting that time in a way of its own")
    if ticks:
        ghost.state.ticks_left += ticks


def _state(ghost: Any, old: Rules, tick: int) -> None:
    state = getattr(ghost, "state", None)
    roles = (f"{ghost.world.phase.value}_state", *GHOST_ROLES[2:])
    role = next((role for role in roles if _is_recast(state, role, old, ghost.rules)), None)
    if role == "frightened_state":  # to enter it again would turn the ghost round again
        raise _refusal(role, tick, f"{ghost.name} is part of the way through a fright")
    if role == "in_house_state":
        ghost.house_ticks = max(0, getattr(state, "ticks_left", 0))
    if role:
        ghost.change_state(getattr(ghost.rules, role)())


def _is_recast(state: object, role: str, old: Rules, new: Rules) -> bool:
    """Is this state playing a role that has now gone to another?"""
    make = getattr(old, role)
    return make is not getattr(new, role) and type(state) is type(make())


def _refusal(rule: str, tick: int, why: str) -> ValueError:
    return ValueError(f"{rule} cannot change at tick {tick}, since {why}: choose an earlier tick")
