"""Rewinding. A game is settled by its inputs, so any tick can be had again by playing up to it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from math import inf
from time import process_time
from typing import Any

from chase.bots import Autopilot, Choice
from chase.engine.copying import copy_of
from chase.errors import ReplayError
from chase.game import Game, world_of
from chase.replay import files as replay_files
from chase.replay.at_once import READ_EARLIER, check_they_count
from chase.replay.edits import Subject
from chase.replay.history import History, Moment
from chase.replay.keys import Keys
from chase.replay.own import OwnTimeline
from chase.replay.playback import likely_cause, play_back, students_parts
from chase.replay.recorder import Recorder
from chase.rules import Rules
from chase.world import World
from chase.world.inputs import Input


class Timeline(Keys):
    """Steer and tick a world or a game through this, and it remembers the last hour.

    A change made to `subject` between ticks, such as a new strategy, is remembered too.
    """

    def __init__(self, subject: Subject) -> None:
        if not isinstance(subject, World | Game):
            raise TypeError(f"a Timeline needs a World or a Game, not {subject!r}")
        self._recorder = Recorder(subject)

    @property
    def subject(self) -> Subject:
        return self._recorder.subject

    # Playing

    def start(self) -> None:
        self._give("start")

    def tick(self, n: int = 1) -> None:
        self._recorder.play((), self.ticks + n)

    def follow(self, pilot: Autopilot) -> None:
        """Press the key that a bot advises now, if any, and remember the reason that it gives."""
        if direction := pilot.advise(world_of(self.subject)):
            self.steer(direction)
        self.note(pilot.choice)

    def note(self, choice: Choice | None) -> None:
        """Remember a bot's latest choice; or, with None, that no bot is giving reasons."""
        choices = self._recorder.history.choices
        latest = choices[-1][1] if choices else None
        if choice is not latest and not (choice and latest and _alike(choice, latest)):
            choices.append((self.ticks + 1, choice))

    def _give(self, action: str, *arguments: object) -> None:
        self._recorder.play([Input(self.ticks, action, arguments)], self.ticks)

    # Looking back

    @property
    def _history(self) -> History:
        self._recorder.notice_changes()
        return self._recorder.history

    @property
    def ticks(self) -> int:
        return self.subject.ticks

    @property
    def first_tick(self) -> int:
        """The earliest tick that is still remembered."""
        return self._history.first

    @property
    def moments(self) -> Sequence[Moment]:
        """Each event, dots aside, and each change of state, in order."""
        return self._history.moments

    def choice_at(self, tick: int) -> tuple[int, Choice] | None:
        """The latest choice that a bot had explained by a tick, and the tick when it was made."""
        history = self._recorder.history
        count = history.choices_by(tick)
        when, choice = history.choices[count - 1] if count else (0, None)
        return choice and (when, choice)

    @property
    def choice_ticks(self) -> list[int]:
        """The tick of each choice that a bot has explained."""
        return [tick for tick, choice in self._recorder.history.choices if choice]

    def at(self, tick: int) -> Subject:
        """An independent copy of the world or game, as it was just after a tick."""
        return next(self.replay(tick, tick))

    def replay(self, first: int | None = None, last: int | None = None) -> Iterator[Subject]:
        """One copy, shown at each tick in turn. Much quicker than `at` for each."""
        first = self.first_tick if first is None else first
        last = self.ticks if last is None else last
        self._check_known(first)
        self._check_known(last)
        if first == self.ticks:
            yield self._history.hand_keys_to(copy_of(self.subject, inputs=False))
        else:
            yield from (twin for twin, _ in play_back(self._history, first, last))

    def rewind(self, tick: int) -> None:
        """Put `subject` back to a tick and forget what came after, to play on from there."""
        self.restore(self._branch(tick))

    def copy(self) -> Timeline:
        """An independent timeline with the same recording. Take one to undo a `rewind`."""
        other = copy(self)
        other._recorder = self._fork()
        return other

    def restore(self, kept: Timeline) -> None:
        """Take on another timeline's recording and present. `subject` stays the same object."""
        self._recorder = kept._fork(into=self.subject)

    def what_if(self, tick: int, rules: Rules | None = None, **changes: Any) -> Timeline:
        """The same game with the same keys pressed, but with other rules from a tick on.

        A change acts at once, or a `ValueError` says why it cannot.
        """
        check_they_count(self.subject, changes)
        if rules is not None:
            ours = vars(self.subject.rules)
            changes = {name: v for name, v in vars(rules).items() if v != ours[name]} | changes
        other, history = self._branch(tick), self._history
        yours = {type(part) for part in students_parts(other.subject)}
        later = [i for i in history.inputs[history.given_by(tick) :] if i.action != "mark"]
        other.note(None)  # the keys are pressed again, but no bot is asked
        action = "rules" if READ_EARLIER.isdisjoint(changes) else "what if"
        other._recorder.play([Input(tick, action, (changes,))], tick)
        other._history.keep(other.subject, other._recorder.dice, pinned=True)
        stays_in = any(type(part) in yours for part in students_parts(other.subject))
        other._recorder.play(later, self.ticks)
        if stays_in and (parting := self.first_difference(other)) is not None:
            for _ in play_back(history, tick, parting):
                pass  # it raises if the games would have parted with no change at all
        return other

    def first_difference(self, other: Timeline) -> int | None:
        """The first tick at which two games look different, or None if they never do."""
        ours, theirs = self._history, other._history
        for tick in range(max(ours.first, theirs.first), min(self.ticks, other.ticks) + 1):
            if ours.glance_at(tick) != theirs.glance_at(tick):
                return tick
        return None

    def _branch(self, tick: int) -> Timeline:
        """A timeline that ends at a tick, and shares nothing with this one that can change."""
        self._check_known(tick)
        twin, dice = next(play_back(self._history, tick, tick))
        other = copy(self)
        other._recorder = self._recorder.fork(twin, self._history.until(tick), dice)
        return other

    def _fork(self, into: Subject | None = None) -> Recorder:
        history = self._history.until(self.ticks)
        history.inputs = list(self._history.inputs)  # with any keys that no tick has followed
        twin = history.hand_keys_to(copy_of(self.subject, into, inputs=False))
        return self._recorder.fork(twin, history, copy(self._recorder.dice))

    def _check_known(self, tick: int) -> None:
        first, last = self.first_tick, self.ticks
        if not first <= tick <= last:
            raise ValueError(f"there is no tick {tick}: this timeline runs from {first} to {last}")

    # Files

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """Write a replay. It never takes the place of a different file unless told to."""
        if self.first_tick > 0:
            raise ReplayError(
                f"a replay starts at tick 0, and this knows only {self.first_tick} on"
            )
        opening, inputs = self._recorder.opening, self._history.inputs
        text, classes = replay_files.to_text(opening, inputs, self.subject)
        loaded = self._from_text(text, classes, False, inf)
        if loaded.ticks != self.ticks or self.first_difference(loaded) is not None:
            raise ReplayError(
                "this game does not play the same when it is loaded: it was changed by hand in a "
                "way that a replay cannot hold, or your code does not repeat itself. "
                + likely_cause(self.subject)
            )
        replay_files.write(path, text, overwrite)

    @staticmethod
    def load(
        path: str | os.PathLike[str],
        classes: Iterable[Any] = (),
        strict: bool = True,
        max_seconds: float = 30,
    ) -> Any:
        """Read a replay. `classes` are those of your own that it names; no code is in the file.

        With `strict=False` it may end otherwise than it did, as when you have mended a class.
        Loading plays the game through, and gives up after `max_seconds` of work.
        A game that is an object of your own gives an `OwnTimeline`.
        """
        return Timeline._from_text(replay_files.read(path), classes, strict, max_seconds)

    @staticmethod
    def _from_text(text: str, classes: Iterable[Any], strict: bool, max_seconds: float) -> Any:
        deadline = process_time() + max_seconds
        with replay_files.reporting_damage():
            replay = replay_files.from_text(text, list(classes))
            if not isinstance(replay.opening, World | Game):
                return OwnTimeline.of_replay(replay, strict, deadline)
            timeline = Timeline(replay.opening)
            timeline._recorder.deadline = deadline
            timeline._recorder.play(replay.inputs, replay.ticks)
            timeline._recorder.deadline = inf
        if strict:
            replay.check_ending(timeline.subject)
        return timeline

    def __repr__(self) -> str:
        return f"<Timeline of {self.subject!r}>"


def _alike(one: Choice, other: Choice) -> bool:
    """A bot that stands still is asked on every tick, and mostly says the same."""
    return one[:2] == other[:2] and one.reason.text == other.reason.text
