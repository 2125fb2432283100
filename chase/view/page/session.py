"""The game in a published page. It needs the standard library only, and speaks JSON to page.js."""

from __future__ import annotations

import importlib.util
import json
import math
import os
import random
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from chase.engine.spelling import check_spelling
from chase.errors import ContractError, Stopped
from chase.game import Game, world_of
from chase.game_states import GameOverState, TitleState
from chase.guard.blame import describe
from chase.replay import Timeline
from chase.replay.own import OwnTimeline, missing_methods
from chase.view.drawing.art import shown_name
from chase.view.drawing.overlays import ghosts_at
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.drawing.scene import game_scene
from chase.view.game import why
from chase.view.game.console import Console, controls_of
from chase.view.game.playhead import Playhead
from chase.view.page.frames import Frames
from chase.view.page.watchdog import Watchdog
from chase.view.shapes import Scene
from chase.world import World

MOST_KEPT = 30
STUCK_SECONDS = 5  # for a frame or a key
LONG_SECONDS = 60  # for making a game or replaying one, which may be slow on a phone
QUICK = ("tick", "key_down", "press", "click")
FAILURES = (Exception, SystemExit, Stopped)


def load(file: str, folder: str = "") -> Any:
    """Run a game's file as a module, from its folder, and give its `make_game`."""
    path = Path(file)
    os.chdir(folder or path.parent)
    sys.path[:0] = [str(path.parent), os.getcwd()]
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    if not callable(getattr(module, "make_game", None)):
        raise ContractError(f"{path.name} needs a function make_game() that returns the game.")
    return module.make_game


def playable(game: Any) -> Any:
    if isinstance(game, type) or (not isinstance(game, World | Game) and missing_methods(game)):
        given = f"the class {game.__name__}, without its ()" if isinstance(game, type) else game
        wanted = "a Game, or an object with tick, steer and shapes"
        raise ContractError(f"make_game() must return {wanted}, but returned {given!s:.60}.")
    check_spelling(game)
    return game


class Session:
    """The page calls `do` for each frame, key and click, and paints what it answers."""

    def __init__(self, file: str = "") -> None:
        self.file, self.error, self.asked = file, "", ""
        self.make_game: Callable[[], Any] | None = None  # without it, the same game begins again
        self.timeline: Any = None
        self.head: Any = None
        self.kept: deque[Any] = deque(maxlen=MOST_KEPT)  # the recordings that were set aside
        self.console, self.frames, self.watchdog = Console(), Frames(), Watchdog()

    def do(self, action: str, *arguments: Any) -> str:
        """An error stays until Restart. The game can still be looked at."""
        answer: dict[str, Any] = {}
        try:
            with self.watchdog.allowing(STUCK_SECONDS if action in QUICK else LONG_SECONDS):
                getattr(self, action)(*arguments)
        except FAILURES as error:
            self.error = self.error or describe(error)
        try:
            with self.watchdog.allowing(STUCK_SECONDS):
                answer = self.report() if self.head else {}
                picture = self.picture() if self.head else "null"
        except FAILURES as error:
            self.error, picture, self.frames = self.error or describe(error), "null", Frames()
        answer |= {"error": self.error, "sounds": self.console.take_sounds()}
        return f"[{json.dumps(answer)},{picture}]"

    # Games

    def open(self) -> None:
        self.make_game = load(self.file)
        self.restart()

    def begin(self, game: Any, seed: int = 0) -> None:
        self.own = not isinstance(game, World | Game)
        timeline: Any = OwnTimeline(game, seed) if self.own else Timeline(game)
        self.room = room_for(timeline.subject) if self.own else None
        self.timeline, self.head, self._opening = timeline, Playhead(timeline), timeline.ticks
        self.controls = controls_of(timeline.subject)

    def restart(self) -> None:
        """Going back first matters if `make_game` hands out the same object every time."""
        self.error = ""
        if self.head:
            self._cut_to(self._opening)
        if self.make_game:
            seed = random.getrandbits(32)
            self.begin(playable(self.make_game()), seed)

    def play(self) -> None:
        """Play on from the tick that is shown, or begin another game if this one has ended."""
        if self.head.in_past:
            self._cut_to(self.head.subject.ticks)
        elif _is_finished(self.timeline.subject):
            self.restart()
        self.asked, game = "", self.timeline.subject
        if isinstance(game, Game) and game.awaits_start:
            self.console.start(self.timeline)

    def undo(self) -> None:
        """The latest comes back first, and what it replaces last: so this loses nothing either."""
        if self.kept:
            present = self._worth_keeping(self._opening)
            recording, self.room = self.kept.pop()
            self.timeline.restore(recording)
            self.kept.extendleft(present)
            self.head = Playhead(self.timeline)

    def _cut_to(self, tick: int) -> None:
        present = self._worth_keeping(tick)
        self.timeline.rewind(max(tick, self.timeline.first_tick))
        self.kept.extend(present)
        self.head, self.asked = Playhead(self.timeline), ""
        self.console.let_go()

    def _worth_keeping(self, beyond: int) -> list[Any]:
        """A copy of the recording, or none if cutting it at that tick would lose nothing."""
        has_more = self.timeline.ticks > max(beyond, self.timeline.first_tick)
        return [(self.timeline.copy(), self.room)] if has_more else []

    # Playing

    def tick(self, ticks: int) -> None:
        self.console.tick(self.timeline, ticks)

    def key_down(self, name: str) -> None:
        self.console.key_down(self.timeline, name)

    def key_up(self, name: str) -> None:
        self.console.key_up(name)

    def press(self, key: str) -> None:
        self.console.press(self.timeline, key)

    def click(self, x: float, y: float) -> None:
        self.console.click(self.timeline, x, y)

    def pause(self) -> None:
        self.console.let_go()

    # Looking back

    def seek(self, tick: int) -> None:
        self.head.seek(tick)

    def look_at_present(self) -> None:
        self.head, self.asked = Playhead(self.timeline), ""

    def ask(self, name: str) -> None:
        self.asked = "" if name == self.asked else name

    def ask_nearest(self) -> None:
        """The ghost that is nearest to the player is the one that they wonder about."""
        world = world_of(self.head.subject)
        gaps = {ghost.name: math.dist(ghost.cell, world.player.cell) for ghost in world.ghosts}
        self.asked = min(gaps, key=gaps.__getitem__, default="")

    def point(self, x: float, y: float) -> None:
        near = [] if self.own else ghosts_at(world_of(self.head.subject), x, y)
        self.asked = near[0] if near else ""

    # What the page is told

    def read(self, name: str) -> Any:
        """A fact about the game as it is shown, such as its score or its title, or None."""
        now = self.head.subject
        return now.read(name) if self.own else getattr(now, name, getattr(now.rules, name, None))

    def report(self) -> dict[str, Any]:
        now, timeline, score = self.head.subject, self.timeline, self.read("score")
        won, state = self.read("won") or self.read("cleared"), getattr(now, "state", None)
        ghosts = () if self.own else now.maze.ghost_starts
        return {
            "score": score if score is None or _is_number(score) else str(score),
            "over": self._is_over,
            "won": bool(won),
            "result": str(state and state.banner or ("YOU WIN!" if won else "GAME OVER")),
            "titled": isinstance(state, TitleState),
            "begun": timeline.ticks > self._opening,
            "controls": self.controls._asdict(),
            "ticks": [timeline.first_tick, now.ticks, timeline.ticks],
            "ghosts": [(name, shown_name(now.rules, name)) for name in ghosts],
            "asked": self._asked,
            "why": why.why(self.head, self._asked) if self._asked else "",
            "undo": bool(self.kept),
        }

    @property
    def _is_over(self) -> bool:
        now = self.head.subject
        return bool(now.over if isinstance(now, Game) else now.ended)

    @property
    def _asked(self) -> str:
        return (
            self.asked if self.asked and self.asked in self.head.subject.maze.ghost_starts else ""
        )

    def scene(self) -> Scene:
        """With no banner at the end, as the page has a card of its own for the result."""
        now, over = self.head.subject, self._is_over
        if self.room:
            return own_scene(now, self.room, banner=False)
        return game_scene(now, why=self._asked, banner=not (self._asked or over), after=999 * over)

    def picture(self) -> str:
        return self.frames.next(self.scene())


def _is_finished(game: Any) -> bool:
    """A last state of the student's own may have its own answer to Start, such as to go on."""
    if isinstance(game, Game):
        return type(game.state).on_start is GameOverState.on_start
    return bool(game.ended)


def _is_number(score: object) -> bool:
    return type(score) is int or (type(score) is float and math.isfinite(score))
