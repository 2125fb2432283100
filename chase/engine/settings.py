"""What each rule of a rule set must be, so that a slip is named when it is made."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from numbers import Real
from typing import Any

from chase.engine.answers import MAX_SPEED
from chase.engine.keys import checked_keys
from chase.maze.checks import GHOST_NAMES
from chase.pictures import as_art
from chase.sounds import Sound

PERSONALITIES = ("blinky", "pinky", "inky", "clyde")
TABLES = {  # the rules that are dicts, each with an example
    "art": '{"player": "orange"}',
    "sounds": '{"dot": "coin"}',
    "names": '{"blinky": "Rex"}',
    "locks": '{"door": "key"}',
}
LISTS = ("ghost_points", "later_levels", "extras")
SWITCHES = ("forced_turns", "reservation", "shared_field")
PARTS = {  # the method that the object in each of these rules must have
    **dict.fromkeys([*PERSONALITIES, "further_ghosts"], "choose_target"),
    **dict.fromkeys(["routing", "fleeing", "homing"], "choose_direction"),
    "schedule": "phase_at",
    "contact": "touching",
    "extras": "on_tick",
}
GHOST_STATES = ("in_house_state", "scatter_state", "chase_state", "frightened_state", "eaten_state")
GAME_STATES = ("title_state", "ready_state", "play_state", "dying_state", "game_over_state")
ROLES = {  # what the class in each of these rules must be, and a method that shows it
    "make_player": ("Player", "steer"),
    "make_ghost": ("GhostBody", "on_phase_change"),
    **dict.fromkeys(GHOST_STATES, ("GhostState", "speed")),
    **dict.fromkeys([*GAME_STATES, "won_state"], ("GameState", "on_steer")),
}


def check_settings(rules: Any) -> None:
    """Check every field of a `Rules` or a `Level`. Where it holds several, a list is welcome."""
    for name, value in list(vars(rules).items()):
        if name in LISTS:
            for item in keep_as_tuple(rules, name):
                _check(name, item)
        elif name in TABLES and value is not None:
            object.__setattr__(rules, name, _read_table(name, value))
        elif name == "uses_keys":
            object.__setattr__(rules, name, checked_keys(value))
        else:
            _check(name, value)


def unknown_rule(name: str, known: Collection[str]) -> TypeError:
    alike = [rule for rule in known if rule.split("_")[-1] == name.split("_")[-1]]
    near = get_close_matches(name, known, 1, 0.8) or alike or get_close_matches(name, known, 1)
    guess = f"; did you mean {' or '.join(near)}?" if near else ""
    return TypeError(f"there is no rule called {name}{guess}")


def keep_as_tuple(owner: object, name: str) -> tuple[Any, ...]:
    value = getattr(owner, name)
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise TypeError(f"{name} needs a list, in [square brackets], not {value!r}")
    items = tuple(value)
    object.__setattr__(owner, name, items)  # the owner is frozen
    return items


def check_number(name: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float | Real):
        hint = ": leave out the quotes" if isinstance(value, str) else ""
        raise TypeError(f"{name} needs a number, not {value!r}{hint}")


def _check(name: str, value: Any) -> None:
    if name in PARTS:
        _check_part(name, value, PARTS[name])
    elif name in ROLES:
        _check_role(name, value, *ROLES[name])
    elif name in SWITCHES:
        if value not in (True, False):
            raise TypeError(f"{name} needs True or False, not {value!r}")
    elif name == "later_levels":
        if isinstance(value, type) or not hasattr(value, "fright_seconds"):
            raise TypeError(f"later_levels needs a Level for each level, not {value!r}")
    elif name.endswith(("_speed", "_seconds", "_points", "lives")):
        _check_amount(name, value)
    elif name == "extra_life_at":
        _check_amount(name, 0 if value is None else value)
    elif name == "last_level" and value is not None and not (type(value) is int and value > 0):
        raise TypeError(f"last_level needs a level's number, from 1 up, not {value!r}")
    elif name in ("title", "author", "instructions") and not isinstance(value, str):
        raise TypeError(f"{name} needs text, in quotes, not {value!r}")
    elif name == "second_player" and value not in (None, "eater", *GHOST_NAMES):
        raise TypeError(f'{name} needs "eater", or a ghost such as "blinky", not {value!r}')


def _read_table(name: str, table: object) -> dict[str, Any]:
    """With each picture and sound made, so that a missing file is an error now."""
    if not isinstance(table, Mapping):
        raise TypeError(f"{name} needs a dict, such as {TABLES[name]}, not {table!r}")
    if name == "art":
        return {key: as_art(art) for key, art in table.items()}
    kinds = (str, Sound, type(None)) if name == "sounds" else str
    if not all(isinstance(value, kinds) for value in table.values()):
        raise TypeError(f"{name} needs a dict such as {TABLES[name]}, not {table!r}")
    if name == "sounds":
        return {key: Sound(it) if isinstance(it, str) else it for key, it in table.items()}
    return dict(table)


def _check_amount(name: str, value: float) -> None:
    check_number(name, value)
    if name.endswith("_speed") and not 0 < value <= MAX_SPEED:
        limit = f"above 0, up to {MAX_SPEED} cells a second"
        raise ValueError(f"{name} is {value}; a speed must be {limit}")
    if name.endswith("_seconds") and not 0 <= value < 1e9:
        raise ValueError(f"{name} is {value}; it must be a time of 0 or more")
    if value != value:
        raise ValueError(f"{name} is {value}, which is not a number")


def _check_part(name: str, part: object, method: str) -> None:
    if isinstance(part, type) and hasattr(part, method):
        raise TypeError(f"{name} needs an object, not its class: write () after the class")
    if not callable(getattr(part, method, None)):
        raise TypeError(f"{name} needs an object that has the {method} method, not {part!r}")


def _check_role(name: str, maker: object, base: str, method: str) -> None:
    if not callable(maker) and hasattr(maker, method):
        raise TypeError(f"{name} needs a class, not an object: leave out the ()")
    if not callable(maker) or (isinstance(maker, type) and not hasattr(maker, method)):
        raise TypeError(f"{name} needs a class that is a kind of {base}, not {maker!r}")
