"""The game in a published page. It needs the standard library only, and speaks JSON to page.js."""

from __future__ import annotations

import importlib.util
import json
import math
import os
import sys
from collections import deque
from pathlib import Path
from typing import Any

from chase.errors import ContractError
from chase.game import Game, world_of
from chase.grid import Direction
from chase.guard.blame import describe
from chase.replay import Timeline
from chase.replay.own import OwnTimeline, missing_methods
from chase.view.drawing.overlays import ghosts_at
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.drawing.scene import game_scene
from chase.view.game import why
from chase.view.game.playhead import Playhead
from chase.view.shapes import Scene, Sprite
from chase.world import World

MOST_SPRITES = 2000
MOST_KEPT = 30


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
    return game


class Session:
    """The page calls `do` for each frame, key and click, and paints what it answers."""

    def __init__(self, file: str = "") -> None:
        self.file, self.error, self.asked = file, "", ""
        self.timeline: Any = None
        self.head: Any = None
        self.kept: deque[Any] = deque(maxlen=MOST_KEPT)  # the recordings that were set aside
        self._sent: list[object] = []
        self._sprites: dict[object, int] = {}

    def do(self, action: str, *arguments: Any) -> str:
        """An error stays until Restart. The game can still be looked at."""
        answer: dict[str, Any] = {}
        try:
            getattr(self, action)(*arguments)
        except (Exception, SystemExit) as error:
            self.error = self.error or describe(error)
        try:
            picture = self.picture() if self.head else "null"
            answer = self.report() if self.head else {}
        except (Exception, SystemExit) as error:
            self.error, picture = self.error or describe(error), "null"
            self._sent, self._sprites = [], {}
        return f"[{json.dumps(answer | {'error': self.error})},{picture}]"

    # What the page can ask for

    def open(self) -> None:
        self.begin(playable(load(self.file)()))

    def begin(self, game: Any) -> None:
        self.own = not isinstance(game, World | Game)
        recorder: Any = OwnTimeline if self.own else Timeline
        self.timeline = recorder(game)
        self.room = room_for(self.timeline.subject) if self.own else None
        self.head, self._opening = Playhead(self.timeline), self.timeline.ticks

    def play(self) -> None:
        """Play on from the tick that is shown, or begin again if the game has ended."""
        if self.head.in_past:
            self._cut_to(self.head.subject.ticks)
        elif getattr(self.timeline.subject, "ended", False):
            self._cut_to(self._opening)
        self.asked, game = "", self.timeline.subject
        if isinstance(game, Game) and game.awaits_start:
            self.timeline.start()

    def restart(self) -> None:
        self.error = ""
        self._cut_to(self._opening)

    def undo(self) -> None:
        """The latest comes back first, and what it replaces last: so this loses nothing either."""
        if self.kept:
            present = self._worth_keeping(self._opening)
            self.timeline.restore(self.kept.pop())
            self.kept.extendleft(present)
            self.head = Playhead(self.timeline)

    def tick(self, ticks: int) -> None:
        self.timeline.tick(ticks)

    def steer(self, way: str) -> None:
        self.timeline.steer(Direction[way.upper()])

    def press(self, key: str) -> None:
        self.timeline.press(key)

    def seek(self, tick: int) -> None:
        self.head.seek(tick)

    def ask(self, name: str) -> None:
        self.asked = "" if name == self.asked else name

    def point(self, x: float, y: float) -> None:
        near = [] if self.own else ghosts_at(world_of(self.head.subject), x, y)
        self.asked = near[0] if near else ""

    def _cut_to(self, tick: int) -> None:
        present = self._worth_keeping(tick)
        self.timeline.rewind(max(tick, self.timeline.first_tick))
        self.kept.extend(present)
        self.head, self.asked = Playhead(self.timeline), ""

    def _worth_keeping(self, beyond: int) -> list[Any]:
        """A copy of the recording, or none if cutting it at that tick would lose nothing."""
        has_more = self.timeline.ticks > max(beyond, self.timeline.first_tick)
        return [self.timeline.copy()] if has_more else []

    # What the page is told

    def report(self) -> dict[str, Any]:
        now, timeline = self.head.subject, self.timeline
        read = now.read if self.own else lambda name: getattr(now, name, None)
        rules = read if self.own else lambda name: getattr(now.rules, name)
        if isinstance(now, Game):
            state, over = now.state.name, now.over
        else:
            over = now.ended
            state = "won" if read("won") or read("cleared") else "game over" if over else "play"
        facts = [(name, read(name)) for name in ("score", "lives", "level")]
        return {
            "title": str(rules("title") or ""),
            "instructions": str(rules("instructions") or ""),
            "facts": " · ".join(f"{k.title()} {v}" for k, v in facts if v is not None),
            "state": str(state),
            "over": bool(over),
            "ticks": [timeline.first_tick, now.ticks, timeline.ticks],
            "ghosts": [] if self.own else list(now.maze.ghost_starts),
            "asked": self._asked,
            "why": why.why(self.head, self._asked) if self._asked else "",
            "undo": bool(self.kept),
        }

    @property
    def _asked(self) -> str:
        return (
            self.asked if self.asked and self.asked in self.head.subject.maze.ghost_starts else ""
        )

    def scene(self) -> Scene:
        now = self.head.subject
        if self.room:
            return own_scene(now, self.room)
        ended = getattr(now, "ended", False)
        return game_scene(now, why=self._asked, banner=not self._asked, after=999 * ended)

    def picture(self) -> str:
        """The box, and each layer that has changed. A sprite's art is sent only once."""
        scene = self.scene()
        layers: list[object] = [(scene.box, tuple(layer)) for layer in scene.layers]
        old = self._sent if len(self._sent) == len(layers) else [None] * len(layers)
        changed = [None if a == b else c for a, b, c in zip(old, layers, scene.layers, strict=True)]
        self._sent = layers
        if len(self._sprites) > MOST_SPRITES:
            self._sent, self._sprites, changed = layers, {}, [*scene.layers]
        return json.dumps([scene.box, changed], default=self._plain, separators=(",", ":"))

    def _plain(self, shape: Any) -> object:
        if isinstance(shape, Sprite):
            art = None if shape.art in self._sprites else shape.art
            number = self._sprites.setdefault(shape.art, len(self._sprites))
            return ["Sprite", shape.x, shape.y, number, art]
        if not hasattr(shape, "__dataclass_fields__"):
            return str(shape)
        values = [*vars(shape).values()]
        if any(isinstance(value, float) and not math.isfinite(value) for value in values):
            raise ContractError(f"{shape} has a number that cannot be drawn.")
        return [type(shape).__name__, *values]
