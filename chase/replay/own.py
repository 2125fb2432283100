"""Rewinding a game of the student's own, of which we know only `tick`, `steer` and `shapes`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from copy import copy
from math import inf
from random import Random
from time import process_time
from typing import Any

from chase.engine.keys import Held, checked_keys
from chase.errors import ReplayError
from chase.grid import Direction
from chase.pictures import Stamp
from chase.replay import files
from chase.replay.closures import copy_with_closures
from chase.replay.edits import KEYS
from chase.replay.history import Moment, rolling
from chase.replay.keys import Keys
from chase.world.inputs import MAX_TICKS, Input

METHODS = ("tick", "steer", "shapes")
SPACING = 120  # ticks between snapshots
NOT_THE_SAME = (
    "This part of the game cannot be shown. Rewinding plays it again from a copy, and tick {} does "
    "not come out as it did. Keep all that changes on `self`, not in a global or on the class, "
    "and use `sorted(...)` wherever you pick from a set."
)


def missing_methods(game: object) -> list[str]:
    """A game that is played with held keys or with clicks has no need of `steer`."""
    spared = "steer" if hasattr(game, "uses_keys") or hasattr(game, "click") else ""
    return [name for name in METHODS if name != spared and not callable(getattr(game, name, None))]


def _outline(shape: object) -> object:
    """Text serves for any shape, but is slow to make for hundreds of pictures on every tick."""
    return shape if isinstance(shape, Stamp) else repr(shape)


class OwnGame:
    """The student's `game`, with a count of its ticks and dice for the `random` module."""

    def __init__(self, game: Any) -> None:
        self.game, self.ticks, self.dice = game, 0, Random(0)
        self._show_held(Held((), checked_keys(getattr(game, "uses_keys", ()))))

    def _show_held(self, held: Held) -> None:
        self.held = held
        if held.named:
            self.game.held = held

    def has(self, method: str) -> bool:
        return callable(getattr(self.game, method, None))

    def give(self, given: Input) -> None:
        _, action, arguments = given
        if action in ("hold", "release"):
            self._show_held(self.held.changed(arguments[0], down=action == "hold"))
        elif action == "shuffle":
            self.dice.seed(arguments[0])
        elif self.has(action):
            with rolling(self.dice):
                getattr(self.game, action)(*arguments)

    def steer(self, direction: Direction) -> None:
        self.give(Input(self.ticks, "steer", (direction,)))

    def tick(self) -> None:
        self.ticks += 1
        try:
            with rolling(self.dice):
                self.game.tick()
        except AttributeError as error:
            if error.name == "held" and error.obj is self.game:
                error.args = (f'{error}. To get it, list your keys: uses_keys = ["space"]',)
            raise

    def shapes(self) -> Any:
        with rolling(Random(self.ticks)):  # so that looking changes nothing
            answer = self.game.shapes()
            return list(answer) if isinstance(answer, Iterator) else answer

    def read(self, name: str) -> Any:
        """One of the optional attributes, such as `score`, or None. A method will do too."""
        value = getattr(self.game, name, None)
        return value() if callable(value) else value

    @property
    def score(self) -> int:
        """As a replay file has it: 0 unless the game's is a whole number."""
        score = self.read("score")
        return score if type(score) is int else 0

    @property
    def ended(self) -> bool:
        return bool(self.read("over") or self.read("won"))

    def glance(self) -> int:
        """A number that changes with the picture, but not with the order of its shapes."""
        shapes = self.shapes()
        seen = frozenset(map(_outline, shapes)) if isinstance(shapes, list | tuple) else None
        return hash((seen, repr(self.read("score")), repr(self.read("lives"))))

    def copy(self) -> OwnGame:
        try:
            return copy_with_closures(self)
        except TypeError as error:
            why = "Keep plain data on `self`, not a generator, an open file or a module"
            raise ReplayError(f"this game cannot be copied to rewind it: {error}. {why}") from error


class OwnTimeline(Keys):
    """What the views need of a `Timeline`, for a game that is neither a `World` nor a `Game`."""

    def __init__(self, game: Any, seed: int = 0) -> None:
        self.subject, self.first_tick = OwnGame(game), 0
        self.subject.dice.seed(seed)
        self.moments: list[Moment] = []
        self.inputs: list[Input] = []
        self._seed = seed
        self._snapshots = {0: self.subject.copy()}
        self._glances = {0: self.subject.glance()}
        self._after_failed_keys: set[int] = set()  # ticks; a rerun must not press those keys again

    @property
    def ticks(self) -> int:
        return self.subject.ticks

    def start(self) -> None:
        """A game of one's own needs no starting."""

    def shuffle(self, seed: int) -> None:
        """From here on, the game's `random` gives other numbers."""
        self._give("shuffle", seed)

    def _give(self, action: str, *arguments: object) -> None:
        given = Input(self.ticks, action, arguments)
        self.inputs.append(given)
        try:
            self.subject.give(given)
        except BaseException:
            self._after_failed_keys.add(self.ticks + 1)
            raise

    def _can_rerun(self, tick: int) -> bool:
        """No rerun would get past a tick or a key that failed half way."""
        return tick in self._glances and tick not in self._after_failed_keys

    def tick(self, n: int = 1) -> None:
        now = self.subject
        for _ in range(n):
            if now.ended:
                return
            lives = now.read("lives")
            try:
                now.tick()
                self._glances[now.ticks] = now.glance()
            finally:
                if now.ticks % SPACING == 0 or not self._can_rerun(now.ticks):
                    self._keep()
            if now.read("won"):
                self.moments.append(Moment(now.ticks, "cleared", "player"))
            elif now.ended or (lives and now.read("lives") < lives):
                self.moments.append(Moment(now.ticks, "caught", "player"))

    def _keep(self) -> None:
        self._snapshots[self.ticks] = self.subject.copy()
        if self.ticks - self.first_tick > MAX_TICKS:
            del self._snapshots[self.first_tick]
            self.first_tick = min(self._snapshots)

    def replay(self, first: int = 0, last: int | None = None) -> Iterator[OwnGame]:
        """One copy, shown at each tick in turn. It is never another game."""
        twin = self._snapshots[max(tick for tick in self._snapshots if tick <= first)].copy()
        waiting = [given for given in reversed(self.inputs) if given.tick >= twin.ticks]
        for tick in range(twin.ticks, 1 + (self.ticks if last is None else last)):
            if tick > twin.ticks:
                while waiting and waiting[-1].tick == twin.ticks:
                    given = waiting.pop()
                    if self._can_rerun(tick):
                        twin.give(given)
                if self._can_rerun(tick):
                    twin.tick()
                else:
                    twin = self._snapshots[tick].copy()
            if tick >= first:
                if tick in self._glances and twin.glance() != self._glances[tick]:
                    raise ReplayError(NOT_THE_SAME.format(tick))
                yield twin

    def at(self, tick: int) -> Any:
        """An independent copy of the student's object, as it was just after a tick."""
        return self._twin_at(tick).game

    def _twin_at(self, tick: int) -> OwnGame:
        first, last = self.first_tick, self.ticks
        if not first <= tick <= last:
            raise ValueError(f"there is no tick {tick}: this timeline runs from {first} to {last}")
        return next(self.replay(tick))

    def rewind(self, tick: int) -> None:
        self._become(self._twin_at(tick), [i for i in self.inputs if i.tick < tick], self)

    def copy(self) -> OwnTimeline:
        other = copy(self)
        other.subject = self.subject.copy()
        other.restore(self)
        return other

    def restore(self, kept: OwnTimeline) -> None:
        self._become(kept.subject.copy(), kept.inputs, kept)

    def _become(self, twin: OwnGame, inputs: Sequence[Input], past: OwnTimeline) -> None:
        """The student's object stays the one that is played."""
        game, tick = self.subject.game, twin.ticks
        if hasattr(game, "__dict__"):
            game.__dict__ = copy_with_closures(vars(twin.game), {id(twin.game): game})
            twin.game = game
        self.subject, self.inputs, self.first_tick = twin, list(inputs), past.first_tick
        self.moments = [moment for moment in past.moments if moment.tick <= tick]
        self._snapshots = {at: kept for at, kept in past._snapshots.items() if at <= tick}
        self._glances = {at: seen for at, seen in past._glances.items() if at <= tick}
        self._after_failed_keys = {at for at in past._after_failed_keys if at <= tick + 1}

    # Files

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """Write a replay, for `Timeline.load`."""
        if self.first_tick > 0:
            raise ReplayError("a replay starts at tick 0, and this has forgotten that")
        inputs = [Input(0, "shuffle", (self._seed,)), *self.inputs]
        opening = self._snapshots[0].game
        text, classes = files.own_to_text(opening, inputs, self.ticks, self.subject.score)
        with files.reporting_damage():
            loaded = self.of_replay(files.from_text(text, classes), False, inf)
        if loaded._glances != self._glances:
            raise ReplayError(
                "this game does not play the same when it is loaded. Have `__init__` keep only "
                "plain data and your own objects on `self`, each in one place."
            )
        files.write(path, text, overwrite)

    @staticmethod
    def of_replay(replay: files.Replay, strict: bool, deadline: float) -> OwnTimeline:
        timeline = OwnTimeline(replay.opening)
        for tick, action, arguments in [*replay.inputs, Input(replay.ticks, "start")]:
            if action not in (*KEYS, "shuffle"):
                raise ValueError(f"{action!r} is not an input")
            while timeline.ticks < tick and not timeline.subject.ended:
                if process_time() > deadline:
                    raise ReplayError(files.TOO_SLOW)
                timeline.tick()
            getattr(timeline, action)(*arguments)
        if strict:
            replay.check_ending(timeline.subject)
        return timeline
