"""The bar under a rewound game: a slider over every tick, marked where something happened."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import ipywidgets as widgets

from chase.grid import TICKS_PER_SECOND
from chase.replay import Moment
from chase.view.widgets.stepping import Slider

if TYPE_CHECKING:
    from chase.view.game.rewind import RewindView

MARKS = {"caught": "#e5383b", "pellet": "#3a86ff", "ghost eaten": "#1aa053", "cleared": "#e0a100"}
MINOR, DIFFERENCE = "#8d93a8", "#c026d3"


class Scrubber(widgets.HBox):
    def __init__(self, view: RewindView) -> None:
        self.slider = Slider(view, view.go_to, readout=False, tooltip="Drag to any tick")
        self.marks = widgets.HTML().add_class("chase-marks")
        self.clock = widgets.HTML().add_class("chase-clock")
        button = view.button
        self.replay = button(
            "", view.toggle_replay, icon="play", tooltip="Replay: watch the recording"
        )
        super().__init__(
            [
                button("", lambda: view.jump(-1), icon="fast-backward", tooltip="Previous event"),
                button("", lambda: view.nudge(-1), icon="step-backward", tooltip="One tick back"),
                self.replay,
                button("", lambda: view.nudge(1), icon="step-forward", tooltip="One tick on"),
                button("", lambda: view.jump(1), icon="fast-forward", tooltip="Next event"),
                widgets.Box([self.slider, self.marks]).add_class("chase-track"),
                self.clock,
            ]
        )
        self.add_class("chase-scrubber")

    def follow(self, tick: int, first: int, last: int, replaying: bool) -> None:
        """Move the handle to where the view is."""
        self.replay.icon = "pause" if replaying else "play"
        self.slider.follow(tick, first, last)
        self.clock.value = f"tick <b>{tick}</b> · {tick / TICKS_PER_SECOND:.1f} s"

    def mark(self, moments: Iterable[Moment], difference: int | None) -> None:
        first, span = self.slider.min, self.slider.max - self.slider.min or 1
        marks = {(m.tick, MARKS.get(m.kind, MINOR)) for m in moments}
        marks |= {(difference, DIFFERENCE)} if difference is not None else set()
        places = {
            (color != MINOR, round(400 * (t - first) / span) / 4, color) for t, color in marks
        }
        self.marks.value = "".join(
            f'<i class="{"chase-major" * major}" style="left:{left}%;background:{color}"></i>'
            for major, left, color in sorted(places)
        )
