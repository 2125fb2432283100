"""The "what if?" row: what can be swapped, and for what. The notebook's own classes join in."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from chase.arcade import ARCADE
from chase.engine.settings import PERSONALITIES
from chase.routing import FollowField, NearestTile, RandomTurn, ShortestPath
from chase.rules import CLASSIC, FIELD, Rules
from chase.schedule import Phase, Schedule
from chase.targeting import AmbushAhead, ChasePlayer, ChaseUntilClose, FlankWithBlinky
from chase.trees.agents import TreeRole
from chase.view.drawing.art import shown_name
from chase.view.widgets.widget import show

if TYPE_CHECKING:
    from chase.view.game.rewind import RewindView

TARGETS = (ChasePlayer, AmbushAhead, FlankWithBlinky, ChaseUntilClose)
ROUTES = (NearestTile, ShortestPath, FollowField, RandomTurn)
SPEEDS = {f"{speed} cells a second": speed for speed in (3, 5, 7, 9, 12)}
ON_OFF = {"on": True, "off": False}
RULES: dict[str, tuple[str, dict[str, Any]]] = {
    "ghost_speed": ("the ghosts' speed", SPEEDS),
    "player_speed": ("the player's speed", SPEEDS),
    "fright_seconds": ("fright", {f"{seconds} seconds": seconds for seconds in (0, 3, 6, 12)}),
    "schedule": ("the schedule", {f"always {p.value}": Schedule((), first=p) for p in Phase}),
    "reservation": ("reservation", ON_OFF),
    "forced_turns": ("turning round", ON_OFF),
    "rules": ("the rule set", {"CLASSIC": CLASSIC, "FIELD": FIELD, "ARCADE": ARCADE}),
}


def choices(rule: str) -> dict[str, Any]:
    """What a rule can become, by the name to show. A class stands for a new object of it."""
    if rule in RULES:
        return RULES[rule][1]
    if rule == "routing":
        classes = (*ROUTES, *_own_classes("choose_direction", ["ghost", "target", "options"]))
    else:
        classes = (*TARGETS, *_own_classes("choose_target", ["ghost", "world"]))
    return {kind.__name__: kind for kind in classes}


def ignored(rules: Rules) -> dict[str, str]:
    """The rules that no ghost consults on any level, each with the reason."""
    if (rules.make_ghost, rules.scatter_state) != (CLASSIC.make_ghost, CLASSIC.scatter_state):
        return {}  # there is no telling what other code consults
    schedules = [rules.schedule, *(level.schedule for level in rules.later_levels)]
    only = {p for p in Phase if all(each == Schedule((), first=p) for each in schedules)}
    if Phase.SCATTER in only:
        return dict.fromkeys(PERSONALITIES, "These ghosts always scatter, so no strategy is asked.")
    if isinstance(rules.chase_state, TreeRole):
        unused = [*PERSONALITIES, *["routing"] * (Phase.CHASE in only)]
        return dict.fromkeys(unused, "A tree does the chasing, in place of a strategy and a route.")
    return {}


def why_alike(rules: Rules, changed: Iterable[str]) -> str:
    """Why changing these rules made no difference, if the rule set shows a cause."""
    reasons = ignored(rules)
    parts = (rules.make_ghost, rules.chase_state)
    own = [
        part for part in parts if not str(part.__module__).startswith(("chase.", "chase_lessons."))
    ]
    for rule in changed:
        if rule in reasons:
            return reasons[rule]
        if own and rule in (*PERSONALITIES, "routing"):
            name = getattr(own[0], "__name__", "code")
            return f"A strategy or a route counts only where your {name} asks it."
    return ""


def _own_classes(method: str, arguments: list[str]) -> list[Any]:
    """The notebook's classes that need nothing to be made, and have a method of this shape."""
    names = getattr(get_ipython(), "user_ns", {})
    return [
        kind
        for kind in list(names.values())
        if isinstance(kind, type)
        and kind.__module__ == "__main__"
        and _takes(getattr(kind, method, None), "self", *arguments)
        and _takes(kind)
    ]


def _takes(function: Any, *arguments: str) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


class SwapRow(widgets.HBox):
    """Reads as a sentence: What if [blinky's strategy] were [AmbushAhead]?"""

    def __init__(self, view: RewindView, compare: Callable[..., None]) -> None:
        self._view, game = view, view.timeline.subject
        ghosts = {
            name for maze in getattr(game, "mazes", [game.maze]) for name in maze.ghost_starts
        }
        called = {name: shown_name(game.rules, name) for name in PERSONALITIES if name in ghosts}
        names = {name: f"{shown}'s strategy" for name, shown in called.items()}
        names |= {"routing": "the ghosts' route"} | {
            rule: text for rule, (text, _) in RULES.items()
        }
        unused = ignored(game.rules)
        options = [(text, rule) for rule, text in names.items() if rule not in unused]
        self.rule = widgets.Dropdown(options=options)
        self.value = widgets.Dropdown()
        self.rule.observe(view.handler(self.offer), "value")
        go = widgets.Button(description="Compare", button_style="primary")
        go.on_click(compare)
        self.back = view.button("Back to one game", view.stop_comparing)
        self.opening = widgets.Label()
        were = widgets.Label("were")
        super().__init__([self.opening, self.rule, were, self.value, go, self.back])
        self.add_class("chase-swap")
        self.offer()

    def offer(self, ghost: str | None = None) -> None:
        """Refresh the choices, and turn to a ghost's strategy if one is named."""
        if ghost in [rule for _, rule in self.rule.options]:
            self.rule.value = ghost
        offered, rules = choices(self.rule.value), self._view.subject.rules
        now = getattr(rules, self.rule.value, rules)
        self.value.options = tuple(offered)
        self.value.value = next(n for n, value in offered.items() if value not in (now, type(now)))

    def refresh(self, tick: int, can_go_back: bool) -> None:
        self.opening.value = f"What if, from tick {tick},"
        show(self.back, can_go_back)

    def change(self) -> tuple[str, dict[str, Any]]:
        """The swap in words, and as the arguments of `Timeline.what_if`."""
        value = choices(self.rule.value)[self.value.value]
        words = f"{self.rule.label}: {self.value.value}"
        return words, {self.rule.value: value() if isinstance(value, type) else value}
