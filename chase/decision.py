"""What a ghost or a bot knew when it chose a way, written down as it chose."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from chase.engine.copying import Unchanging
from chase.grid import DIRECTIONS, Cell, Direction, Point

if TYPE_CHECKING:
    from chase.ghost_body import GhostBody

__all__ = ["Decision", "Reason", "Working"]


class Working(NamedTuple):
    """How a strategy arrived at its target: in words, and as lines and a circle to draw."""

    text: str
    lines: Sequence[tuple[Point, Point]] = ()
    circle: tuple[Point, float] | None = None
    target: Point | None = None  # what it arrived at, in case another strategy changes that


@dataclass(frozen=True)
class Reason(Unchanging):
    """What a bot or a ghost keeps in its attribute `reason`, to tell "why?" its own story."""

    text: str
    marks: Sequence[Any] = ()  # shapes to draw on the maze
    diagram: Any = None  # what to draw beside it

    def __str__(self) -> str:
        return str(self.text)


def reason_of(thinker: object) -> Reason | None:
    """The latest reason of a bot or a ghost, if it gives any. Plain text will do for one."""
    reason = getattr(thinker, "reason", None)
    if isinstance(reason, str) and reason:
        return Reason(reason)
    return reason if isinstance(reason, Reason) else None


@dataclass
class Decision(Unchanging):
    """One choice by one ghost. `str()` explains it in words."""

    ghost: str
    mode: str
    tick: int
    cell: Cell
    options: tuple[Direction, ...]
    held_back: Mapping[Direction, str]  # ways that were open but not on offer, and why
    chosen: Direction | None = None
    target: Cell | None = None
    working: Working | None = None
    scores: Mapping[Direction, float] = field(default_factory=dict)  # the lowest wins
    measure: str = ""  # what the scores measure or, without scores, how the choice was made
    drawn: Direction | None = None  # the way that chance picked, if it was left to chance

    @staticmethod
    def unexplained(ghost: GhostBody, chosen: Direction | None) -> Decision:
        """All that is known when a ghost chooses by itself: what was open, and what it did."""
        options = tuple(ghost.maze.exits(ghost.cell, ghost.may_use_door))
        doors = {way: "door" for way in ghost.maze.exits(ghost.cell, True) if way not in options}
        facts = Decision(ghost.name, ghost.mode, ghost.world.ticks, ghost.cell, options, doors)
        facts.chosen = chosen
        facts.measure = "as its own choose_direction said, which leaves no record of why"
        return facts

    def aim_at(self, target: Cell) -> None:
        """Note the target, and forget whatever was worked out for another."""
        if self.target is not None:  # it has changed its mind
            self.scores, self.measure, self.drawn = {}, "", None
        if self.working and (self.working.target or self.target or target) != target:
            self.working = None
        self.target = target

    @property
    def barred(self) -> dict[Direction, str]:
        """Every way that was no option, and why: "wall", "door", "locked" and so on."""
        return {d: self.held_back.get(d, "wall") for d in DIRECTIONS if d not in self.options}

    @property
    def tied(self) -> list[Direction]:
        """The other ways that scored as well as the chosen one."""
        if self.chosen is None or self.chosen not in self.scores:
            return []
        best = self.scores[self.chosen]
        return [way for way, score in self.scores.items() if score == best and way != self.chosen]

    def __str__(self) -> str:
        said = [f"At {self.cell}, {self.ghost} was in the {self.mode} state."]
        if self.target is not None:
            how = f": {self.working.text}" if self.working else ""
            said.append(f"Its target was {self.target}{how}.")
        if self.barred:
            said.append(f"Barred: {_listed([f'{d} ({why})' for d, why in self.barred.items()])}.")
        if self.scores:
            scores = [f"{way} {round(score, 2) + 0:g}" for way, score in self.scores.items()]
            said.append(f"Options, by {self.measure or 'score'}: {_listed(scores)}.")
        elif self.options:
            said.append(f"Options: {_listed(self.options)}.")
        return " ".join([*said, self._outcome()])

    def _outcome(self) -> str:
        if self.chosen is None:
            return "It waited."
        if len(self.options) == 1:
            return f"It went {self.chosen}, its only option."
        if self.drawn is not None:
            how = ", picked at random" if self.chosen is self.drawn else ""
            return f"It went {self.chosen}{how}."
        if not self.scores:
            how = f", {self.measure}" if self.measure else ""
            return f"It went {self.chosen}{how}."
        lowest = [way for way in DIRECTIONS if self.scores.get(way) == min(self.scores.values())]
        if self.chosen not in lowest:
            return f"It went {self.chosen}, though that was not the lowest."
        if not self.tied:
            return f"It went {self.chosen}, the lowest."
        order = ": ties go up, left, down, right" if self.chosen is lowest[0] else ""
        return f"It went {self.chosen}, in a tie with {_listed(self.tied)}{order}."


def _listed(things: Sequence[object]) -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last
