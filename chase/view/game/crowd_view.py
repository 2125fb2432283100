"""A live crowd: you steer the player through the rooms, and the walkers come after you."""

from __future__ import annotations

from collections.abc import Sequence

import ipywidgets as widgets

from chase.crowd import Crowd
from chase.crowd_rules import CrowdRule, ignore_others, reserve, wait_if_occupied
from chase.grid import Direction
from chase.view.drawing.crowd_scene import OVERLAYS, check_overlays, crowd_scene
from chase.view.game.controls import Side, overlay_boxes, speed_menu
from chase.view.game.playing import STEERING, PlayingView
from chase.view.shapes import Scene
from chase.view.widgets.panels import check_live
from chase.view.widgets.widget import mark, show

RULES: dict[CrowdRule, str] = {
    ignore_others: "Ignore the others",
    wait_if_occupied: "Wait if occupied",
    reserve: "Reserve",
}
LIVE_TRAIL = 24  # points; a whole trail would be sent again with every frame


class CrowdView(PlayingView):
    """What `play` returns for a `Crowd`."""

    def __init__(self, crowd: Crowd, overlays: Sequence[object] = (), speed: float = 1) -> None:
        check_live(crowd.maze, "picture(crowd)")
        self.crowd, self.overlays = crowd, check_overlays(overlays)
        super().__init__("A live crowd: run this cell to play it", 600, 400)
        self.speed, self._options_open = speed, False
        self.controls = Side(self, self.button("Options", self.toggle_options, icon="sliders"))
        choices = [speed_menu(self), self._rule_menu(), *overlay_boxes(self, OVERLAYS)]
        self.controls.options.children = choices
        self.lay_out(widgets.HBox([self.canvas, self.controls]).add_class("chase-stage"))

    def resume(self) -> None:
        if self.error:
            return
        if self.crowd.over:
            self.crowd.restart()
        self._waiting = False
        self.start()

    def restart(self) -> None:
        self.dismiss()
        self.crowd.restart()
        self._waiting = not self.running

    def step(self) -> None:
        self.pause()
        self._waiting = False
        if not self.error:
            self.crowd.tick()

    def steer(self, direction: Direction) -> None:
        if self._waiting:
            self.resume()
        self.crowd.steer(direction)

    def follow(self, rule: CrowdRule) -> None:
        """Begin again under another rule."""
        self.crowd.rule = rule
        self.restart()

    def toggle_options(self) -> None:
        self._options_open = not self._options_open

    def advance(self, frames: int) -> None:
        self.crowd.tick(self.ticks_in(frames))
        if self.crowd.over:
            self.pause()

    def on_key(self, key: str) -> None:
        if key.lower() in STEERING:
            self.steer(STEERING[key.lower()])
        elif key in (" ", "Enter"):
            self.toggle()

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        if kind == "down" and not (self.running or self.crowd.over):
            self.resume()

    def students_code(self) -> object:
        return self.crowd

    def still_scene(self) -> Scene:
        return crowd_scene(self.crowd, self.overlays, LIVE_TRAIL if self.running else 0)

    def scene(self) -> Scene:
        scene = self.still_scene()
        if self.running:
            return scene
        words = "Click to play" if self._waiting else f"Paused at tick {self.crowd.ticks}"
        words = "Space to play again" if self.crowd.over else words
        return self.prompted(scene, self.crowd.maze, words, 0.25)

    def update_controls(self) -> None:
        self.controls.show_play(self)
        mark(self, "chase-panel", self._options_open)
        show(self.controls.options, self._options_open)
        show(self.controls.hint, not self._options_open)

    def _rule_menu(self) -> widgets.Dropdown:
        rule = self.crowd.rule
        names = dict(RULES)
        names.setdefault(rule, getattr(rule, "__name__", "rule") + " (as given)")
        choices = [(text, each) for each, text in names.items()]
        menu = widgets.Dropdown(options=choices, value=rule, description="Rule")
        menu.observe(self.handler(lambda: self.follow(menu.value)), "value")
        show(menu, not self.crowd.straight)
        return menu
