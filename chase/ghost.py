"""The ghost of the State pattern: it hands every question to its current state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chase.ghost_body import GhostBody, Look, Touch
from chase.grid import Direction

if TYPE_CHECKING:
    from chase.states import GhostState
    from chase.world import World

__all__ = ["Ghost", "GhostBody", "Look", "Touch"]


class Ghost(GhostBody):
    """A ghost that knows no state by name. The rules say which one it starts in."""

    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self.state = self.rules.in_house_state() if self.is_indoors else self.scheduled_state()
        self.state.enter(self)

    def change_state(self, state: GhostState) -> None:
        if isinstance(state, type):
            raise TypeError("change_state needs a state, not its class: write () after the class")
        self.state.exit(self)
        self.state = state
        state.enter(self)

    def scheduled_state(self) -> GhostState:
        """A new state for whatever the schedule says now."""
        return self.rules.state_for(self.world.phase)

    def update(self) -> None:
        self.state.update(self)
        self.move(self.state.speed(self))

    def choose_from(self, options: Sequence[Direction]) -> Direction | None:
        return self.state.choose_direction(self, options)

    def on_arrive(self) -> None:
        self.state.on_arrive(self)

    def on_phase_change(self) -> None:
        self.state.on_phase_change(self)

    def on_power_pellet(self) -> None:
        self.state.on_power_pellet(self)

    def on_touch(self) -> Touch:
        return self.state.on_touch(self)

    @property
    def mode(self) -> str:
        return self.state.name

    @property
    def look(self) -> Look:
        return self.state.look

    @property
    def caption(self) -> str:
        return self.state.caption

    @property
    def is_frightened(self) -> bool:
        return self.state.is_frightened

    @property
    def may_use_door(self) -> bool:
        return self.state.may_use_door

    @property
    def may_turn_back(self) -> bool:
        return self.state.may_turn_back
