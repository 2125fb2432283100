"""What the sittings of lesson 04 are given: a safety net, and a ghost that is half refactored."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from chase import CLASSIC, Direction
from chase.course.modes import EnumGhost, Mode
from chase.ghost import Look, Touch
from chase.guard.outdated import outdated
from chase.replay import Timeline
from chase.schedule import Schedule
from chase.states import GhostState
from ..l03_enum_ghosts.given import a_bots_level


@cache
def enum_recording() -> Timeline:
    """A bot's game against enum ghosts. Its phases are short, so every transition turns up."""
    rules = CLASSIC.but(make_ghost=EnumGhost, schedule=Schedule((4, 6), repeats=True))
    return a_bots_level(rules, seed=2, gives_up=2400)


def compare(**changes: Any) -> Timeline:
    """Replay the recording with other parts, and say whether anything differs."""
    replay = enum_recording().what_if(0, **changes)
    tick = enum_recording().first_difference(replay)
    if notice := outdated(changes):  # a class was edited after these parts were made
        print(notice)
    elif tick is None:
        print(f"Alike on all {replay.ticks} ticks.")
    else:
        print(f"They part on tick {tick}!")
    return replay


class HalfwayGhost(EnumGhost):
    """Asks a state object in the modes that have moved out, and the old code in the rest."""

    moved: dict[str, Any] = {}  # each mode that has moved out, and its class
    state: Any = None  # a state object, while the ghost is in one of those modes

    def set_mode(self, mode: str) -> None:
        if mode in self.moved:
            state_class = self.moved[mode]
            self.mode = mode
            self.state = state_class()
            self.state.enter(self)
        else:
            self.state = None
            super().set_mode(mode)  # the old code

    def choose_from(self, options: Sequence[Direction]) -> Any:
        if self.state is None:
            return super().choose_from(options)  # the old code
        return self.state.choose_direction(self, options)  # the new

    def change_state(self, state: GhostState) -> None:
        self.set_mode(Mode(state.name))

    def scheduled_state(self) -> GhostState:
        return self.rules.state_for(self.world.phase)

    def run_timer(self) -> None:
        if self.state:
            self.state.update(self)
        else:
            super().run_timer()

    def speed(self) -> float:
        return self.state.speed(self) if self.state else super().speed()

    def on_arrive(self) -> None:
        if self.state:
            self.state.on_arrive(self)
        else:
            super().on_arrive()

    def on_phase_change(self) -> None:
        if self.state:
            self.state.on_phase_change(self)
        else:
            super().on_phase_change()

    def on_power_pellet(self) -> None:
        if self.state:
            self.state.on_power_pellet(self)
        else:
            super().on_power_pellet()

    def on_touch(self) -> Touch:
        return self.state.on_touch(self) if self.state else super().on_touch()

    @property
    def look(self) -> Look:
        return self.state.look if self.state else super().look

    @property
    def is_frightened(self) -> bool:
        return self.state.is_frightened if self.state else super().is_frightened

    @property
    def may_use_door(self) -> bool:
        return self.state.may_use_door if self.state else super().may_use_door
