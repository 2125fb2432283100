"""The live view of a game of the student's own. It has no ghosts to ask, and no rules to swap."""

from __future__ import annotations

import secrets
from functools import cached_property
from typing import Any

import ipywidgets as widgets

from chase.maze import Maze
from chase.replay.own import OwnTimeline
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.game.live import LiveView
from chase.view.game.playhead import Playhead
from chase.view.game.scrubber import Scrubber
from chase.view.shapes import Scene


class OwnView(LiveView):
    """What `play` returns for any object with `tick`, `steer` and `shapes`."""

    plain = True

    def record(self, subject: Any) -> Playhead:
        timeline: Any = subject if isinstance(subject, OwnTimeline) else OwnTimeline(subject)
        self.room = room_for(timeline.subject)
        return Playhead(timeline)

    @property
    def maze(self) -> Maze:
        shown: Any = self.timeline.subject
        return self.room if self.timeline is self._given else room_for(shown)

    @property
    def _finished(self) -> bool:
        return self._ended

    def _press_start(self) -> None:
        timeline: Any = self.timeline
        if not timeline.ticks:
            timeline.shuffle(secrets.randbits(32))  # so that each game is another

    def _result(self) -> tuple[object, object]:
        shown: Any = self.subject
        return shown.read("title"), shown.read("score")

    @cached_property
    def rewind_rows(self) -> tuple[widgets.Widget, ...]:
        self.scrubber = Scrubber(self)
        return self.scrubber, widgets.Box(), widgets.HTML("Space watches; ← → step; ↑ ↓ jump.")

    def ghost_at(self, x: float, y: float) -> None:
        return None

    def still_scene(self) -> Scene:
        shown: Any = self.subject
        return own_scene(shown, self.maze)

    def update_questions(self) -> None:
        """There are none."""
