"""The memory behind rewinding: a copy of the game now and then, and a glance at every tick."""

from __future__ import annotations

import random
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple

from chase.bots import Choice
from chase.engine.copying import copy_of
from chase.game import Game, world_of
from chase.grid import Cell
from chase.replay.edits import KEYS, Subject, actors_of
from chase.world.inputs import MAX_TICKS, Input, Inputs

MAX_SNAPSHOTS = 256
FIRST_SPACING = 120  # ticks between snapshots; it doubles whenever there are too many


class Moment(NamedTuple):
    """Something worth jumping to: an event, or (kind "state") a ghost or the game changing state.

    `before` is empty where there was no state before: at the start, and on each new life.
    """

    tick: int
    kind: str
    who: str
    cell: Cell | None = None
    before: str = ""
    after: str = ""

    def __str__(self) -> str:
        if self.kind == "state":
            return f"{self.who}: {self.before or 'starts'} → {self.after}"
        return self.kind if self.who == "player" else f"{self.kind}: {self.who}"


class Snapshot(NamedTuple):
    tick: int
    inputs: int  # how many inputs had been given
    subject: Subject
    dice: Any  # the state of the `random` module
    edited: bool  # it follows a change from outside
    pinned: bool  # no input says what that change was, so this is the only record of it


class History:
    """All that is known of a game from tick `first` on. When it is full, the oldest goes."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.inputs: list[Input] = []
        self.moments: list[Moment] = []
        self.choices: list[tuple[int, Choice | None]] = []  # a bot's, by the tick where each shows
        self.glances = array("q")  # one for each tick from `first`
        self.thoughts = array("q")  # likewise
        self.snapshots: list[Snapshot] = []
        self.spacing = FIRST_SPACING

    def see(self, subject: Subject) -> None:
        """Note how the game is on its tick, in place of any earlier note of that tick."""
        index = subject.ticks - self.first
        del self.glances[index:], self.thoughts[index:]
        self.glances.append(glance(subject))
        self.thoughts.append(thoughts(subject))

    def agrees_with(self, subject: Subject) -> bool:
        """Is this the game that was seen on its tick?"""
        index = subject.ticks - self.first
        return self.glances[index] == glance(subject) and self.thoughts[index] == thoughts(subject)

    def glance_at(self, tick: int) -> int:
        return self.glances[tick - self.first]

    def choices_by(self, tick: int) -> int:
        """How many of a bot's choices show at a tick."""
        return bisect_right(self.choices, tick, key=lambda noted: noted[0])

    def snapshot_before(self, tick: int) -> Snapshot:
        return self.snapshots[bisect_right(self.snapshots, tick, key=lambda s: s.tick) - 1]

    def given_by(self, tick: int) -> int:
        """How many inputs show at a tick. A key shows on the next, unless an edit followed it."""
        start = bisect_left(self.inputs, tick, key=lambda given: given.tick)
        end = bisect_right(self.inputs, tick, key=lambda given: given.tick)
        while end > start and self.inputs[end - 1].action in KEYS:
            end -= 1
        return max(end, self.snapshot_before(tick).inputs)

    def hand_keys_to(self, subject: Subject, count: int | None = None) -> Subject:
        """Give a copy the keys among the first inputs: a snapshot holds none, to save room."""
        subject.inputs = Inputs(given for given in self.inputs[:count] if given.action in KEYS)
        return subject

    def keep(
        self, subject: Subject, dice: random.Random, edited: bool = False, pinned: bool = False
    ) -> None:
        """Take a snapshot of the present."""
        if self.snapshots and self.snapshots[-1].tick == subject.ticks:
            pinned |= self.snapshots.pop().pinned
        state = dice.getstate()
        if self.snapshots and self.snapshots[-1].dice == state:
            state = self.snapshots[-1].dice  # it is large, and most games never roll these dice
        twin = copy_of(subject, inputs=False)
        now = Snapshot(subject.ticks, len(self.inputs), twin, state, edited or pinned, pinned)
        self.snapshots.append(now)
        if len(self.snapshots) > MAX_SNAPSHOTS:
            self._thin_out()
            if sum(not snapshot.pinned for snapshot in self.snapshots) > MAX_SNAPSHOTS // 2:
                self.spacing *= 2
                self._thin_out()
        while len(self.snapshots) > MAX_SNAPSHOTS or self._second_is_too_old(subject.ticks):
            self._forget_oldest()

    def until(self, tick: int) -> History:
        """This history, as it was at a tick."""
        past, length = copy(self), tick - self.first + 1
        past.snapshots = [snapshot for snapshot in self.snapshots if snapshot.tick <= tick]
        past.inputs = self.inputs[: self.given_by(tick)]
        past.moments = [moment for moment in self.moments if moment.tick <= tick]
        past.choices = self.choices[: self.choices_by(tick)]
        past.glances, past.thoughts = self.glances[:length], self.thoughts[:length]
        return past

    def _thin_out(self) -> None:
        first, *rest = self.snapshots
        self.snapshots = [first, *(s for s in rest if s.pinned or s.tick % self.spacing == 0)]

    def _second_is_too_old(self, now: int) -> bool:
        return len(self.snapshots) > 1 and now - self.snapshots[1].tick > MAX_TICKS

    def _forget_oldest(self) -> None:
        kept = self.snapshots[1]
        self.snapshots = [s._replace(inputs=s.inputs - kept.inputs) for s in self.snapshots[1:]]
        lost = kept.tick - self.first
        del self.inputs[: kept.inputs], self.glances[:lost], self.thoughts[:lost]
        self.moments = [moment for moment in self.moments if moment.tick >= kept.tick]
        del self.choices[: self.choices_by(kept.tick - 1)]
        self.first = kept.tick


def modes(subject: Subject) -> dict[str, str]:
    """The name of each ghost's state, and of the game's."""
    found = {ghost.name: ghost.mode for ghost in world_of(subject).ghosts}
    return found | {"game": subject.state.name} if isinstance(subject, Game) else found


def glance(subject: Subject) -> int:
    """A number that changes if anything that can be seen does."""
    world = world_of(subject)
    places = [(a.cell, a.target_cell, a.heading, a.progress) for a in actors_of(subject)]
    looks = [ghost.look for ghost in world.ghosts]
    lives = subject.lives if isinstance(subject, Game) else 0
    return hash((world.score, len(world.dots), world.caught, lives, *places, *looks))


def thoughts(subject: Subject) -> int:
    """A number that changes with what a glance misses, such as what "why?" would say."""
    world = world_of(subject)
    facts: list[object] = [len(world.pellets), len(world.things), *modes(subject).values()]
    for ghost in world.ghosts:
        if (choice := ghost.last_decision) is not None and choice.tick == world.ticks:
            facts.append(repr((choice.target, choice.chosen, choice.scores)))
    return hash(tuple(facts))


@contextmanager
def rolling(dice: random.Random) -> Iterator[None]:
    """Let the `random` module roll these dice, so that a strategy that uses it replays too."""
    others = random.getstate()
    random.setstate(dice.getstate())
    try:
        yield
    finally:
        dice.setstate(random.getstate())
        random.setstate(others)
