"""Looking back: scrub through a game, ask a ghost why, and see what else might have been."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from html import escape
from typing import Any

import ipywidgets as widgets

from chase.game import Game, world_of
from chase.grid import TICKS_PER_SECOND
from chase.replay import Moment, Timeline
from chase.replay.edits import Subject
from chase.view.drawing import screens
from chase.view.drawing.overlays import Overlay, check_overlays, ghosts_at, place_of
from chase.view.drawing.reasons import marks_of
from chase.view.drawing.scene import game_scene
from chase.view.game import why
from chase.view.game.playhead import PLAYER, Playhead
from chase.view.game.playing import PlayingView
from chase.view.game.scrubber import Scrubber
from chase.view.game.swaps import SwapRow, why_alike
from chase.view.shapes import Scene, equal_share, of_one_size, side_by_side
from chase.view.widgets.panels import check_live
from chase.view.widgets.widget import mark, show
from chase.world import World

ONE, TWO = (560, 480), (880, 380)  # the room for one game and for two, in pixels
EPILOGUE = 3 * TICKS_PER_SECOND  # how long the other world goes on after the real one has ended
GAP = 1


class RewindView(PlayingView):
    """One timeline or two on a scrubber. `LiveView` adds the playing."""

    can_play = False

    def __init__(
        self,
        subject: Timeline | Subject,
        label: str,
        overlays: Sequence[Overlay],
        margin: float = 0,
    ) -> None:
        self.overlays, self.margin = check_overlays(overlays), margin
        self.heads = [self.record(subject)]
        super().__init__(label, *ONE)
        self.rewinding = True
        self.asked: str | None = None  # the ghost, or PLAYER, whose decisions are shown
        self.difference: int | None = None
        self._branched, self._verdict = 0, ""
        self._left_at = 0  # the tick that was shown before comparing began
        self._swapping = False

    def record(self, subject: Any) -> Playhead:
        if not isinstance(subject, Timeline | World | Game):
            advice = "; write Game(maze)" if hasattr(subject, "walls") else ""
            raise TypeError(f"this needs a World, a Game or a Timeline, not {subject!r}{advice}")
        given = subject.subject if isinstance(subject, Timeline) else subject
        for maze in getattr(given, "mazes", [given.maze]):
            check_live(maze, "picture")
        return Playhead(subject if isinstance(subject, Timeline) else Timeline(subject))

    @cached_property
    def rewind_rows(self) -> tuple[widgets.Widget, ...]:
        """Made when first needed: a page pays for every widget, even after it is closed."""
        self.scrubber = Scrubber(self)
        self.swap = SwapRow(self, self._on_compare)
        self.words = widgets.HTML().add_class("chase-words")
        self._earlier = self.button("Earlier choice", lambda: self.to_choice(-1), icon="angle-left")
        self._later = self.button("Later choice", lambda: self.to_choice(1), icon="angle-right")
        self._to_difference = self.button("First difference", self.to_difference)
        self._what_if = self.button("What if…", self.toggle_swap)
        questions = widgets.HBox([self._earlier, self._later, self._to_difference, self._what_if])
        return self.scrubber, self.swap, questions.add_class("chase-questions"), self.words

    @property
    def timeline(self) -> Timeline:
        if not self.heads:
            raise RuntimeError("this view is closed: its cell has been run again")
        return self.heads[0].timeline

    @property
    def other(self) -> Timeline | None:
        """The game that is being compared with `timeline`, if there is one."""
        return self.heads[1].timeline if self.comparing else None

    @property
    def subject(self) -> Subject:
        """The world or game as it is shown: the real one, or a copy from its past."""
        return self.heads[0].subject

    @property
    def comparing(self) -> bool:
        return len(self.heads) > 1

    @property
    def tick(self) -> int:
        return max(head.subject.ticks for head in self.heads)

    @property
    def last_tick(self) -> int:
        return max(head.timeline.ticks for head in self.heads)

    def students_code(self) -> object:
        return [head.timeline.subject for head in self.heads], self.overlays

    # Moving through time

    def seek(self, tick: int) -> None:
        for head in self.heads:
            head.seek(tick)

    def go_to(self, tick: int | None) -> None:
        self.pause()
        if tick is not None:
            self.seek(tick)

    def nudge(self, ticks: int) -> None:
        self.go_to(self.tick + ticks)

    def jump(self, way: int) -> None:
        """Go to the event before (-1) or after (1), or else to that end of the game."""
        stops = {moment.tick for moment in self._moments()}
        stops |= {self.timeline.first_tick, self.last_tick, self.difference or 0}
        ahead = [tick for tick in stops if (tick - self.tick) * way > 0]
        self.go_to(min(ahead, key=lambda tick: tick * way, default=None))

    def to_choice(self, way: int) -> None:
        if self.asked:
            self.go_to(self.heads[0].choice(self.asked, way))

    def to_difference(self) -> None:
        self.go_to(self.difference)

    def toggle_replay(self) -> None:
        if self.running:
            return self.pause()
        if self.tick >= self.last_tick:
            self.seek(self._branched if self.comparing else 0)
        self.start()

    def advance(self, frames: int) -> None:
        stop = self.next_stop()
        self.seek(min(stop, self.tick + self.ticks_in(frames)))
        if self.tick >= stop:
            self.pause()

    def next_stop(self) -> int:
        """Where a replay halts: at the end or, once two games differ, where either is decided."""
        if self.difference is None:
            return self.last_tick
        since = max(self.tick + 1, self.difference)
        ends = [m.tick for m in self._moments() if m.kind in why.ENDINGS and m.tick >= since]
        return min(ends, default=self.last_tick)

    def _moments(self) -> list[Moment]:
        return [moment for head in self.heads for moment in head.timeline.moments]

    # What if?

    def toggle_swap(self) -> None:
        self._swapping = not self._swapping
        self.swap.offer(None if self.asked == PLAYER else self.asked)

    def branch(self, tick: int, changes: dict[str, Any], titles: tuple[str, str]) -> None:
        other = self.timeline.what_if(tick, **changes)
        if isinstance(self.timeline.subject, World) and self.timeline.subject.ended:
            other.tick(EPILOGUE)
        self.compare(other, tick, titles)
        if self.difference is None and (reason := why_alike(other.subject.rules, changes)):
            self._verdict += f" {escape(reason)}"

    def compare(self, other: Timeline, since: int, titles: tuple[str, str]) -> None:
        difference = self.timeline.first_difference(other)
        self._verdict = why.renamed(why.difference(self.timeline, other, difference), self.heads[0])
        self.difference = difference
        self._left_at = self._left_at if self.comparing else self.tick
        self.heads = [Playhead(self.timeline, titles[0]), Playhead(other, titles[1])]
        self._branched = since
        self.screen.width, self.screen.height = TWO
        self.seek(since)

    def stop_comparing(self) -> None:
        self.pause()
        if self.comparing:
            del self.heads[1:]
            self.seek(self._left_at)
        self.difference, self._swapping = None, False
        self.screen.width, self.screen.height = ONE

    def _on_compare(self, _: object) -> None:
        seconds = self.seconds + self.last_tick / 2000  # the rest of the game is played at once
        self.handler(self._compare_swap, seconds)()

    def _compare_swap(self) -> None:
        words, changes = self.swap.change()
        self.branch(self._fork(), changes, ("as played", words))
        self.start()

    def _fork(self) -> int:
        """The tick that is shown; but a second try starts where the first did, not after it."""
        if self.comparing or not self.heads[0].in_past:
            return max(min(self.tick, self._branched), self.timeline.first_tick)
        return self.tick

    # Keys and mouse

    def on_key(self, key: str) -> None:
        match key:
            case "ArrowLeft" | "ArrowRight":
                self.nudge(1 if key == "ArrowRight" else -1)
            case "ArrowUp" | "ArrowDown":
                self.jump(1 if key == "ArrowDown" else -1)
            case " ":
                self.toggle_replay()

    def on_blur(self) -> None:
        """Watching needs no keyboard."""

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        if kind == "down":
            self.asked = self.ghost_at(x, y)

    def on_ready(self, density: float) -> None:
        # On a plain screen, a quarter of the pixels look the same and paint much faster.
        self.screen.density = 2 if density > 1 else 1

    def ghost_at(self, x: float, y: float) -> str | None:
        head, x, y = self._game_at(x, y)
        world = world_of(head.subject)
        near = ghosts_at(world, x, y)
        if head.timeline.choice_ticks and math.dist(place_of(world.player), (x, y)) < 1:
            near.append(PLAYER)
        if self.asked in near:  # clicking again picks the next
            return near[(near.index(self.asked) + 1) % len(near)]
        return near[0] if near else None

    def _game_at(self, x: float, y: float) -> tuple[Playhead, float, float]:
        """The game that a point of the picture lies in, and where that is in its maze."""
        mazes = [head.subject.maze for head in self.heads]
        boxes = [screens.frame(maze, screens.board(maze, self.margin)) for maze in mazes]
        zoom, first = equal_share(boxes[0], boxes)
        if not self.comparing or x <= first.right:
            return self.heads[0], x / zoom, y / zoom
        zoom, second = equal_share(boxes[1], boxes)
        x, y = x + second.left - first.right - GAP, y + second.top - first.top
        return self.heads[1], x / zoom, y / zoom

    # Drawing

    def scene(self) -> Scene:
        scenes = []
        for head in self.heads:
            asked = self.asked if self.asked in head.subject.maze.ghost_starts else None
            scene = game_scene(
                head.subject, self.overlays, why=asked, margin=self.margin, banner=not self.asked
            )
            *behind, front = scene.layers
            front = (*front, *marks_of(head.reason(self.asked)))
            scenes.append(replace(scene, layers=(*behind, front)))
        if not self.comparing:
            return scenes[0]
        halves = zip(of_one_size(scenes), self.heads, strict=True)
        return side_by_side([screens.titled(half, head.title) for half, head in halves], GAP)

    def update_controls(self) -> None:
        if self.running and self._loop.sent % 4:
            return
        self.scrubber.follow(self.tick, self.timeline.first_tick, self.last_tick, self.running)
        self.scrubber.mark(self._moments(), self.difference)
        self.update_questions()

    def update_questions(self) -> None:
        mark(self, "chase-comparing", self.comparing)
        show(self.swap, self._swapping)
        self.swap.refresh(self._fork(), self.comparing and self.can_play)
        show(self._earlier, bool(self.asked))
        show(self._later, bool(self.asked))
        show(self._to_difference, self.difference is not None)
        self._what_if.button_style = "info" if self._swapping else ""
        self.words.value = self._comparison() if self.comparing else self._account()

    def _account(self) -> str:
        head = self.heads[0]
        who = "a ghost or the player" if head.timeline.choice_ticks else "a ghost"
        asking = f"Click {who} to ask why it turned. Space watches; ← → step; ↑ ↓ jump."
        lines = [why.happenings(head), why.why(head, self.asked) if self.asked else asking]
        return "".join(f"<p>{line}</p>" for line in lines if line)

    def _comparison(self) -> str:
        columns = []
        for head in self.heads:
            text = f"<b>{escape(head.title)}</b>: {why.outcome(head, self._branched)}"
            if self.asked and self.asked in (*head.subject.maze.ghost_starts, PLAYER):
                text += f"<br>{why.why(head, self.asked)}"
            columns.append(f"<p>{text}</p>")
        return f'<p>{self._verdict}</p><div class="chase-columns">{"".join(columns)}</div>'

    def close(self) -> None:
        super().close()
        self.heads = []
        self.__dict__.pop("rewind_rows", None)
