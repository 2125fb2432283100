"""Playing back a recording of steps, by button, key or slider: a search, a tree, or learning."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as widgets

from chase.view.widgets.widget import CanvasView


class Slider(widgets.IntSlider):
    """It calls `go_to` when someone drags it, and not when it only follows its view."""

    def __init__(self, view: CanvasView, go_to: Callable[[int], object], **traits: Any) -> None:
        super().__init__(**traits)
        self._owner, self._go_to, self._following = view, go_to, False
        self.observe(self._dragged, "value")

    def follow(self, value: int, first: int, last: int) -> None:
        self._following = True
        try:
            with self.hold_trait_notifications():
                self.min, self.max, self.value = first, last, value
        finally:
            self._following = False

    def _dragged(self, change: Mapping[str, int]) -> None:
        if not self._following:
            self._owner.handler(lambda: self._go_to(change["new"]))()


class SteppingView(CanvasView):
    """Shows a `step` from 0 to `last`. A subclass sets `last`, and lays out `step_controls`."""

    last: int
    position = 0.0  # the step, and how far on it is towards the next

    def pace(self) -> float:
        """Steps to a frame."""
        raise NotImplementedError

    def step_controls(self, unit: str, width: float, *extras: widgets.Widget) -> widgets.HBox:
        self._play = self.button("Watch", self.toggle, icon="play", button_style="primary")
        self._play.layout = {"width": "90px", "flex": "none"}
        back = self.small("step-backward", f"One {unit} back (left arrow)", lambda: self.nudge(-1))
        on = self.small("step-forward", f"One {unit} on (right arrow)", lambda: self.nudge(1))
        self._slider = Slider(self, self.seek, description=unit)
        self._slider.style.description_width = "auto"
        self._slider.layout = {"flex": "1 1 0", "width": "auto", "min_width": "190px"}
        row = widgets.HBox([self._play, back, on, *extras, self._slider])
        row.add_class("chase-wrap").layout.max_width = f"{width}px"
        return row

    def small(self, icon: str, tooltip: str, action: Callable[[], object]) -> widgets.Button:
        layout = {"width": "36px", "flex": "none"}
        return self.button("", action, icon=icon, tooltip=tooltip, layout=layout)

    @property
    def step(self) -> int:
        return int(self.position)

    def move_to(self, position: float) -> None:
        self.position = max(0, min(position, self.last))

    def seek(self, step: int) -> None:
        self.pause()
        self.move_to(step)

    def nudge(self, steps: int) -> None:
        self.seek(self.step + steps)

    def toggle(self) -> None:
        if self.running:
            return self.pause()
        if self.step == self.last:
            self.move_to(0)
        self.start()

    def advance(self, frames: int) -> None:
        self.move_to(self.position + self.pace() * frames)
        if self.step == self.last:
            self.pause()

    def on_key(self, key: str) -> None:
        stops = {"ArrowLeft": self.step - 1, "ArrowRight": self.step + 1}
        stops |= {"Home": 0, "End": self.last}
        if key in stops:
            self.seek(stops[key])
        elif key == " ":
            self.toggle()

    def update_controls(self) -> None:
        self._play.description = "Pause" if self.running else "Watch"
        self._play.icon = "pause" if self.running else "play"
        self._slider.follow(self.step, 0, self.last)
