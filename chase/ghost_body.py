"""What every ghost has, however it keeps track of its mode. `World` knows no more than this."""

from __future__ import annotations

import math
from collections.abc import Sequence
from copy import deepcopy
from enum import Enum
from typing import TYPE_CHECKING, Any

from chase.actors import Actor
from chase.decision import Decision
from chase.engine.answers import author, check_speed, check_target
from chase.errors import bad_answer
from chase.grid import DIRECTIONS, XY, Cell, Direction, to_ticks
from chase.maze.checks import GHOST_NAMES

if TYPE_CHECKING:
    from chase.fields import Field
    from chase.routing import Route
    from chase.targeting import Targeting
    from chase.world import World

__all__ = ["GhostBody"]

STRATEGIES = ("targeting", "routing", "fleeing", "homing")  # what can be handed to a ghost
SAFE_STEPS = 3  # a ghost that revives in the open waits until the player is this far away


class Look(Enum):
    """How a ghost is drawn."""

    NORMAL = "normal"
    BLUE = "blue"
    FLASHING = "flashing"
    EYES = "eyes"
    ICE = "ice"
    HIDDEN = "hidden"  # only its caption shows


class Touch(Enum):
    """What comes of a ghost touching the player."""

    NOTHING = "nothing"
    PLAYER_CAUGHT = "player caught"
    GHOST_EATEN = "ghost eaten"


class GhostBody(Actor):
    """A ghost with no mind of its own. A subclass fills in the protocol, and uses the tools."""

    def __init__(self, world: World, name: str) -> None:
        maze, rules, rank = world.maze, world.rules, GHOST_NAMES.index(name)
        super().__init__(world, maze.ghost_starts[name])
        self.name = name
        right, bottom = maze.width - 1, maze.height + 1
        corners = [Cell(right - 2, -3), Cell(2, -3), Cell(right, bottom), Cell(0, bottom)]
        self.corner = corners[rank % 4]
        self.home = world.house.home_of(self.cell)
        turns_to_wait = max(0, rank - 1) if self.is_indoors else 0
        self.house_ticks = to_ticks(rules.house_seconds * turns_to_wait)
        # Copies, so that a strategy with a memory shares it with no other ghost or world.
        self.targeting: Targeting = deepcopy(rules.targeting_for(name))
        self.routing: Route = deepcopy(rules.routing)
        self.fleeing: Route = deepcopy(rules.fleeing)
        self.homing: Route = deepcopy(rules.homing)
        self.issued = {role: getattr(self, role) for role in STRATEGIES}  # as the rules gave them
        self.last_decision: Decision | None = None
        self._deciding: Decision | None = None

    # The protocol: what the world and the view ask of any ghost.

    @property
    def mode(self) -> str:
        """The name of what the ghost is doing."""
        return "roaming"

    @property
    def look(self) -> Look:
        return Look.NORMAL

    @property
    def caption(self) -> str:
        """A word or a number to draw by the ghost."""
        return ""

    @property
    def is_frightened(self) -> bool:
        return False

    def update(self) -> None:
        """Live for one tick."""
        self.move(self.rules.ghost_speed)

    def choose_from(self, options: Sequence[Direction]) -> Direction | None:
        """Pick one of the ways on offer, or None to wait."""
        return self.chase(options)

    def on_phase_change(self) -> None:
        """The schedule has gone from scatter to chase, or back: see `world.phase`."""

    def on_power_pellet(self) -> None:
        """The player has eaten a power pellet."""

    def on_touch(self) -> Touch:
        """The player and this ghost are touching."""
        return Touch.PLAYER_CAUGHT

    # The tools: ways to move and to choose.

    def move(self, speed: float) -> None:
        """Move for one tick, as fast as the extra rules allow."""
        check_speed(self, speed)
        for rule in self.world.extras:
            speed = rule.ghost_speed(self, speed)
            check_speed(self, speed, rule)
        Actor.move(self, speed)

    def head_for(
        self, target: XY, options: Sequence[Direction], route: Route | None = None
    ) -> Direction:
        """Ask a route, by default the ghost's own, which option leads to the target."""
        route = route or self.routing
        cell = target if isinstance(target, Cell) else Cell(*target)
        if self._deciding:
            self._deciding.aim_at(cell)
        direction = route.choose_direction(self, cell, options)
        if direction not in options:
            raise bad_answer(route.choose_direction, direction, f"one of {list(options)}")
        return direction

    def chase(self, options: Sequence[Direction]) -> Direction:
        """Head for the target that the ghost's strategy names."""
        target = self.targeting.choose_target(self, self.world)
        check_target(self.targeting.choose_target, target)
        return self.head_for(target, options)

    def flee(self, options: Sequence[Direction]) -> Direction:
        """Run from the player, in the way that the rules say."""
        direction = self.head_for(self.world.player.cell, options, self.fleeing)
        self.note(target=None)  # the player is what it avoids, not what it aims for
        return direction

    def go_home(self, options: Sequence[Direction]) -> Direction:
        return self.head_for(self.home, options, self.homing)

    def leave_house(self, options: Sequence[Direction]) -> Direction:
        return self.choose_downhill(self.world.house.way_out, options, "cost of the way out")

    def choose_downhill(self, field: Field, options: Sequence[Direction], why: str) -> Direction:
        """The option for which the step, and what the field says is left after it, cost least."""
        exits, scores = self.maze.exits(self.cell, doors=True), {}
        for way in options:
            scores[way] = self.maze.cost(self.cell, exits[way]) + field.get(exits[way], math.inf)
        return self.choose_lowest(scores, why)

    def choose_lowest(self, scores: dict[Direction, float], measure: str) -> Direction:
        """The way with the lowest score, noted for the "why?". Ties go up, left, down, right."""
        if self._deciding:
            self._deciding.scores, self._deciding.measure = scores, measure
        best = None
        for way in DIRECTIONS:
            if way in scores and (best is None or scores[way] < scores[best]):
                best = way
        if best is None:
            raise ValueError(f"choose_lowest needs a score for at least one direction: {scores}")
        return best

    def note(self, **facts: Any) -> None:
        """Add to the `Decision` being made, if one is: a `working`, `scores`, a `measure`."""
        if self._deciding:
            for name, fact in facts.items():
                setattr(self._deciding, name, fact)

    def turn_around(self) -> None:
        """Turn round at once, if the rules make ghosts do so."""
        if self.rules.forced_turns and self.origin not in self._held_by_others():
            self.reverse()

    @property
    def is_indoors(self) -> bool:
        """Is the ghost in the house, or in its doorway?"""
        return self.cell not in self.maze.playground

    @property
    def is_near_player(self) -> bool:
        """Is the player fewer than three steps away?"""
        near = {self.cell}
        for _ in range(SAFE_STEPS - 1):
            for cell in list(near):
                near.update(self.maze.exits(cell).values())
        return self.world.player.cell in near

    # The turn rule, which is the same in every mode.

    @property
    def may_turn_back(self) -> bool:
        """Is the way back an option like any other? It is for a ghost leaving the house."""
        return False

    def choose_direction(self) -> Direction | None:
        options, held_back = self._ways()
        decision = Decision(self.name, self.mode, self.world.ticks, self.cell, options, held_back)
        state = getattr(self, "state", None)  # choosing may change it
        self._deciding = decision
        try:
            if options and self.world.second:
                decision.chosen = self.world.second.choose_for(self, options)
            else:
                decision.chosen = self.choose_from(options) if options else None
        finally:
            self._deciding = None
        if decision.chosen is not None and decision.chosen not in options:
            asked = author(self, "choose_from", state)
            raise bad_answer(asked, decision.chosen, f"None or one of {list(options)}")
        self.last_decision = decision
        return decision.chosen

    def set_off(self) -> bool:
        """As any actor does. A ghost with its own `choose_direction` gets a `Decision` here."""
        earlier = self.last_decision
        has_left = super().set_off()
        chosen, latest = self.heading if has_left else None, self.last_decision
        if latest is None or latest is earlier or latest.chosen is not chosen:
            self.last_decision = Decision.unexplained(self, chosen)
        return has_left

    def _ways(self) -> tuple[tuple[Direction, ...], dict[Direction, str]]:
        """The free ways forward or, with none, the way back; and why the rest are held back."""
        exits = self.maze.exits(self.cell, doors=True)
        doors, held = self.maze.doors, self._held_by_others()
        things, options, held_back = self.world.things, [], {}
        for way, cell in exits.items():
            if cell in doors and not self.may_use_door:
                held_back[way] = "door"
            elif things and self.world.key_for(cell):
                held_back[way] = "locked"
            elif cell in held:
                held_back[way] = "reserved"
            else:
                options.append(way)
        back = self.heading.opposite
        if len(options) > 1 and back in options and not self.may_turn_back:
            options.remove(back)
            held_back[back] = "way back"
        return tuple(options), held_back

    def _held_by_others(self) -> Sequence[Cell]:
        if not self.world.rules.reservation:
            return ()
        return [ghost.target_cell for ghost in self.world.ghosts if ghost is not self]
