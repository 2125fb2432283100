"""One game with no screen: how it is set up, how it is played, and what came of it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from chase.bots import Autopilot, Bot
from chase.decision import reason_of
from chase.engine.settings import PARTS
from chase.game import Game, world_of
from chase.ghost_body import STRATEGIES, Look
from chase.grid import TICKS_PER_SECOND, Cell, Direction
from chase.guard import FAILURES, Guard, describe
from chase.guard.meddling import Meddled, watching
from chase.maze import Maze
from chase.replay import Timeline
from chase.replay.edits import Subject
from chase.replay.history import rolling
from chase.rules import Rules
from chase.trees.agents import TreeState
from chase.world import World

Measure = Callable[[World], float]

TICKS_PER_GUARD = 30  # a game may be long, so it is each half second that has a time limit
TICKS_PER_LOOK = 4  # how often to look for a near miss


@dataclass(frozen=True)
class Match:
    """All that settles a game."""

    maze: Maze
    seed: int
    rules: Rules
    bot: Bot
    one_life: bool
    max_ticks: int
    slips: float
    measures: Mapping[str, Measure]
    patience: float


@dataclass(frozen=True)
class Outcome:
    """What came of one game. Of one that failed, every number but `ticks` is nan.

    `ending` is "caught" or "cleared" with one life, and "game over" or "won" with more; or else
    "capped" or "error". A near miss is a dangerous ghost within two steps, and then none for a
    second.
    """

    contestant: str
    maze: str
    seed: int
    ending: str  # one life: "caught" or "cleared"; else "game over" or "won"; "capped"; "error"
    score: int
    level: int
    ticks: int
    deaths: int
    dots: int  # how many were eaten
    near_misses: int  # how often a hunter came within two steps, and the player got away
    measures: dict[str, float]  # each of your measures, summed over the ticks of play
    error: str
    match: Match = field(repr=False, compare=False)

    @property
    def seconds(self) -> float:
        return math.nan if self.error else self.ticks / TICKS_PER_SECOND

    @property
    def capped(self) -> bool:
        return self.ending == "capped"

    def without_false_results(self) -> Outcome:
        """What a failed game had come to when it broke off must not pass for its result."""
        if not self.error:
            return self
        names = ("score", "level", "deaths", "dots", "near_misses")
        unknown: dict[str, Any] = dict.fromkeys(names, math.nan)
        return replace(self, **unknown, measures=dict.fromkeys(self.measures, math.nan))

    def timeline(self) -> Timeline:
        """The same game again, to rewind. One that failed goes as far as its error."""
        referee = Referee(self.match, record=True)
        referee.play()
        if not isinstance(referee.driven, Timeline):
            raise ValueError(f"this game never began: {self.error}")
        return referee.driven


class Referee:
    """Plays a match to its end, and keeps count."""

    driven: Subject | Timeline | None = None

    def __init__(self, match: Match, record: bool = False) -> None:
        self.match, self.record = match, record
        self.counts = {"score": 0, "level": 1, "ticks": 0, "deaths": 0, "dots": 0, "near_misses": 0}
        self.totals = dict.fromkeys(match.measures, 0.0)
        self.near_at: int | None = None  # when a hunter was last seen close by

    def play(self) -> dict[str, Any]:
        """The fields of an `Outcome` that are found out by playing."""
        guard, ending, error = Guard(self.match.patience), "", ""
        try:
            # A strategy may use the `random` module. These are the dice that a Timeline gives it.
            with rolling(Random("set-up")):
                Guard(10 * self.match.patience).run(self._set_up)
            with rolling(Random(f"timeline {self.match.seed}")), ExitStack() as watches:
                watched: dict[int, object] = {}
                while not ending:
                    new = {id(part): part for part in self._parts() if id(part) not in watched}
                    watched |= new
                    watches.enter_context(watching(*new.values(), routes=True))
                    ending = guard.run(self._play_on)
        except FAILURES as failure:
            ending, error = "error", describe(failure)
        if self.driven is not None:
            subject = self.subject
            self.counts.update(score=subject.score, level=subject.level, ticks=subject.ticks)
        return {**self.counts, "ending": ending, "error": error, "measures": self.totals}

    def _set_up(self) -> None:
        match = self.match
        # Copies, so that what a bot or a measure remembers does not pass from game to game.
        self.bot = deepcopy(match.bot)
        self.pilot = Autopilot(_Hand(self.bot, match.seed, match.slips))
        self.measures = deepcopy(match.measures)
        self.subject: Subject = (World if match.one_life else Game)(
            match.maze, match.rules, match.seed
        )
        self.driven = Timeline(self.subject) if self.record else self.subject
        if not match.one_life:
            self.driven.start()  # type: ignore[union-attr]

    def _parts(self) -> list[object]:
        """All that may only look at the world: the rules' own, and those in play."""
        rules, ghosts = self.match.rules, world_of(self.subject).ghosts
        parts = [self.bot, *(getattr(rules, name) for name in PARTS if name != "extras")]
        parts += [getattr(ghost, role) for ghost in ghosts for role in STRATEGIES]
        return [*parts, TreeState]

    def _play_on(self) -> str:
        """Play a few ticks. The ending, once there is one."""
        subject, driven = self.subject, self.driven
        assert driven is not None
        for _ in range(TICKS_PER_GUARD):
            world = world_of(subject)
            if subject is world and world.ended:
                return "caught" if world.caught else "cleared"
            if isinstance(subject, Game) and subject.over:
                return "won" if subject.won else "game over"
            if subject.ticks >= self.match.max_ticks:
                return "capped"
            # In a game, wait for the world to begin: there is nothing new to say until then.
            if subject is world or world.ticks:
                if isinstance(driven, Timeline):
                    driven.follow(self.pilot)
                elif direction := self.pilot.advise(world):
                    driven.steer(direction)
            before = world.ticks
            driven.tick()
            if world.ticks > before:
                self._count(world)
        return ""

    def _count(self, world: World) -> None:
        for name, measure in self.measures.items():
            score = world.score
            self.totals[name] += measure(world)
            if world.score != score:
                raise Meddled(f"The measure {name!r} changed the score. It may only look.", measure)
        for event in world.events:
            self.counts["dots"] += event.kind == "dot"
        self.counts["deaths"] += world.caught
        if world.ended:
            self.near_at = None
        elif world.ticks % TICKS_PER_LOOK == 0:
            if _is_hunted_closely(world):
                self.near_at = world.ticks
            elif self.near_at is not None and world.ticks - self.near_at >= TICKS_PER_SECOND:
                self.counts["near_misses"] += 1
                self.near_at = None


class _Hand:
    """Stands between a bot and the keys, and now and then presses the wrong one."""

    def __init__(self, bot: Bot, seed: int, slips: float) -> None:
        self.pilot, self.slips = Autopilot(bot), slips
        self.luck, self.dice = Random(f"slips {seed}"), Random(f"bot {seed}")

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        with rolling(self.dice):  # a rewound game replays the keys, and does not ask the bot
            direction = self.pilot.ask(world, cell)
        self.reason = reason = reason_of(self.pilot.bot)
        if self.luck.random() < self.slips:
            if reason:
                slip = f"The bot chose {direction or 'to carry on'}, but its hand slipped."
                self.reason = replace(reason, text=f"{slip}\n{reason.text}")
            return self.luck.choice(list(world.maze.exits(cell)))
        return direction


def _is_hunted_closely(world: World) -> bool:
    return any(
        world.maze.estimate(ghost.cell, world.player.cell) <= 2  # a quick test first
        and ghost.look is Look.NORMAL
        and not (ghost.is_indoors or ghost.may_use_door)
        and ghost.is_near_player
        for ghost in world.ghosts
    )
