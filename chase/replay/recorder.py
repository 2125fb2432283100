"""Writing a history down, as a world or a game is played and changed."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from math import inf
from random import Random
from time import process_time
from typing import NamedTuple

from chase.errors import ReplayError
from chase.game import world_of
from chase.ghost_body import STRATEGIES
from chase.replay import edits
from chase.replay.edits import Subject
from chase.replay.files import TOO_SLOW
from chase.replay.history import History, Moment, glance, modes, rolling, thoughts
from chase.replay.playback import play_back
from chase.sounds import listening
from chase.world import World
from chase.world.inputs import Input


class Signs(NamedTuple):
    """What would show a change from outside."""

    ticks: int
    inputs: int
    glance: int
    states: list[int]  # the ids of the world and its states: no input replaces one of these
    parts: list[int]  # the ids of the rules and strategies


class Recorder:
    """Plays one world or game, its `subject`, and keeps its `history`."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.dice = Random(f"timeline {subject.seed}")
        self.deadline = inf  # in CPU seconds; only loading a file sets one
        self._begin(type(subject)(edits.mazes_of(subject), subject.rules, subject.seed))
        self._catch_up()

    def fork(self, subject: Subject, history: History, dice: Random) -> Recorder:
        """A recorder that carries on from a copy of the game, at the end of this history."""
        other = copy(self)
        other.subject, other.history, other.dice = subject, history, dice
        other._world = world_of(subject)
        other._modes = {m.who: m.after for m in history.moments if m.kind == "state"}
        other._modes = {who: other._modes.get(who, mode) for who, mode in modes(subject).items()}
        other._remember(subject)
        return other

    def play(self, inputs: Iterable[Input], until: int) -> None:
        """Give each input at its tick, go on to `until`, and record it all."""
        self.notice_changes()
        self._play(self.subject, inputs, until)

    def notice_changes(self) -> None:
        """Record whatever has been done to the subject directly."""
        if _signs(self.subject)[0] != self._last_seen:
            with listening():  # a twin goes through it all again, which nobody is to hear
                self._catch_up()

    def _begin(self, subject: Subject) -> None:
        self.history = History(subject.ticks)
        self._pin(subject)
        self.opening = self.history.snapshots[0].subject
        self._world: World | None = None
        self._modes: dict[str, str] = {}
        self._note_states(subject)
        self._remember(subject)

    def _play(self, subject: Subject, inputs: Iterable[Input], until: int) -> None:
        try:
            for given in inputs:
                self._tick_to(subject, given.tick)
                if subject.ticks < given.tick:
                    break  # the world has ended
                self._check_deadline()
                with rolling(self.dice):
                    edits.apply(subject, given)
                self.history.inputs.append(given)
                if given.action not in edits.KEYS:
                    self.history.see(subject)
            self._tick_to(subject, until)
        except BaseException:
            self._pin(subject)  # a student's code failed half way: no rerun would get here
            raise
        finally:
            self._remember(subject)

    def _tick_to(self, subject: Subject, until: int) -> None:
        history = self.history
        while subject.ticks < until and not (isinstance(subject, World) and subject.ended):
            self._note_states(subject, subject.ticks + 1)  # what keys did shows on the next tick
            stop = min(until, (subject.ticks // history.spacing + 1) * history.spacing)
            with rolling(self.dice):
                while subject.ticks < stop and self._tick_once(subject):
                    pass
            if subject.ticks % history.spacing == 0:
                history.keep(subject, self.dice)

    def _tick_once(self, subject: Subject) -> bool:
        self._check_deadline()
        tick = subject.ticks + 1
        subject.tick()
        if subject.ticks < tick:
            return False
        self.history.see(subject)
        for event in subject.events:
            if event.kind not in ("arrive", "dot"):
                self.history.moments.append(Moment(tick, event.kind, event.who, event.cell))
        self._note_states(subject)
        return True

    def _check_deadline(self) -> None:
        if self.deadline < inf and process_time() > self.deadline:
            raise ReplayError(TOO_SLOW)

    def _note_states(self, subject: Subject, tick: int | None = None) -> None:
        world, now = world_of(subject), modes(subject)
        if world is not self._world and self._world is not None:  # new ghosts have no past
            self._modes = {"game": self._modes.get("game", "")}
        if now != self._modes:
            cells = {ghost.name: ghost.cell for ghost in world.ghosts}
            self.history.moments += [
                Moment(tick or subject.ticks, "state", who, cells.get(who), before, mode)
                for who, mode in now.items()
                if mode != (before := self._modes.get(who, ""))
            ]
        self._world, self._modes = world, now

    def _pin(self, subject: Subject) -> None:
        self.history.see(subject)
        self.history.keep(subject, self.dice, pinned=True)

    # Changes made to the subject directly

    def _remember(self, subject: Subject) -> None:
        self._last_seen, self._held = _signs(subject)  # held, so that their ids stay theirs

    def _catch_up(self) -> None:
        """Record what was done to the subject behind our back, by doing it to a twin."""
        subject, before, twin = self.subject, self._last_seen, self._twin()
        if twin is not None and subject.ticks == before.ticks and twin.maze != subject.maze:
            twin = None  # it was sent to another level's maze, which no input can do
        if twin is not None:
            self._world = world_of(twin)
            self._play(twin, list(edits.assignments(twin, subject)), before.ticks)
            self._play(twin, subject.inputs[before.inputs :], subject.ticks)
            if subject.ticks == before.ticks:
                self._play(twin, list(edits.placements(twin, subject)), before.ticks)
        alike = twin is not None and _outwardly(twin) == _outwardly(subject)
        if subject.ticks != before.ticks and not alike:
            return self._begin(subject)  # how it got here cannot be known, so its past is lost
        self._world = world_of(subject)
        self._play(subject, [Input(subject.ticks, "mark")], subject.ticks)
        explained = alike and self._last_seen.states == before.states
        explained = explained and twin is not None and thoughts(twin) == thoughts(subject)
        self.history.keep(subject, self.dice, edited=True, pinned=not explained)

    def _twin(self) -> Subject | None:
        """The game as it was last seen, if it can be had again."""
        tick = self._last_seen.ticks
        try:
            twin, dice = next(play_back(self.history, tick, tick))
        except ReplayError:
            return None
        with rolling(dice):
            for given in self.history.inputs[self.history.given_by(tick) :]:
                edits.apply(twin, given)
        return twin


def _outwardly(subject: Subject) -> tuple[int, int]:
    return subject.ticks, glance(subject)


def _signs(subject: Subject) -> tuple[Signs, list[object]]:
    world = world_of(subject)
    states = [world, *(getattr(owner, "state", None) for owner in (subject, *world.ghosts))]
    parts = [
        subject.rules,
        *(getattr(ghost, role) for ghost in world.ghosts for role in STRATEGIES),
    ]
    ids = [id(state) for state in states], [id(part) for part in parts]
    return Signs(subject.ticks, len(subject.inputs), glance(subject), *ids), states + parts
