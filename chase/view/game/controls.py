"""The column beside a live game: a few buttons, and the rest one click away."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from chase.bots import Bot, CautiousBot, GreedyBot
from chase.grid import Direction
from chase.view.drawing.overlays import OVERLAYS, Overlay
from chase.view.game import console
from chase.view.widgets.widget import show

if TYPE_CHECKING:
    from chase.view.game.crowd_view import CrowdView
    from chase.view.game.live import LiveView
    from chase.view.game.playing import PlayingView

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4)
STEERING, LEAVING = "Arrow keys or WASD steer.", "Esc gives the keyboard back to the notebook."
KEYS = f"{STEERING} Space pauses. {LEAVING}"
TAKING_OVER = "<b>Play from here</b> takes over, and sets aside the rest, up to tick {}."
UNDOING = "Get back the recording that was set aside. This one is set aside in its turn."


def speed_menu(view: LiveView | CrowdView) -> widgets.Dropdown:
    speeds = [(f"{speed:g}×", speed) for speed in sorted({*SPEEDS, view.speed})]
    menu = widgets.Dropdown(options=speeds, value=view.speed, description="Speed")
    menu.observe(view.handler(lambda: setattr(view, "speed", menu.value)), "value")
    return menu


def overlay_boxes(view: LiveView | CrowdView, names: Mapping[Any, str]) -> list[widgets.Checkbox]:
    boxes = {
        overlay: widgets.Checkbox(overlay in view.overlays, description=text, indent=False)
        for overlay, text in names.items()
    }

    def apply() -> None:
        view.overlays = [overlay for overlay, box in boxes.items() if box.value]

    for box in boxes.values():
        box.observe(view.handler(apply), "value")
    return list(boxes.values())


def keys_in_words(listens: console.Controls) -> str:
    said = [STEERING] if listens.steers else []
    if listens.second:
        said = ["Arrow keys steer one player, and WASD the other."]
    if listens.keys:
        said.append(f"The game uses {', '.join(key.title() for key in listens.keys)}.")
    if "space" in listens.keys:
        return " ".join([*said, "Esc pauses, and gives the keyboard back to the notebook."])
    return " ".join([*said, "Space pauses.", LEAVING])


class Side(widgets.VBox):
    """What a game and a crowd both have. The `pad` steers as the arrow keys do."""

    def __init__(self, view: LiveView | CrowdView, *tabs: widgets.Button) -> None:
        button = view.button
        self.play = button("Play", view.toggle, button_style="primary")
        step = button("Step", view.step, icon="step-forward", tooltip="One tick: 1/60 of a second")
        restart = button("Restart", view.restart, icon="undo")
        self.rows = [
            widgets.HBox(row).add_class("chase-row") for row in ([self.play, step, restart], tabs)
        ]
        up, *others = (
            button("", partial(view.steer, way), icon=f"arrow-{way}", tooltip=f"Steer {way}")
            for way in Direction
        )
        self.pad = widgets.VBox([widgets.HBox([up]), widgets.HBox(others)]).add_class("chase-pad")
        self.hint = widgets.HTML(KEYS).add_class("chase-quiet")
        self.options = widgets.VBox().add_class("chase-options")
        super().__init__([*self.rows, self.pad, self.hint, self.options])
        self.add_class("chase-side")

    def show_play(self, view: PlayingView, words: str = "Play") -> None:
        self.play.description = "Pause" if view.playing else words
        self.play.icon = "pause" if view.playing else "play"
        self.play.disabled = bool(view.error)


class Controls(Side):
    """Its `options` and `rewound` are filled when they are first opened."""

    def __init__(self, view: LiveView, bot: Bot | None) -> None:
        self._view, self._bot = view, bot
        button = view.button
        self.tabs = {
            "rewind": button("Rewind", view.toggle_rewind, icon="history"),
            "options": button("Options", partial(view.toggle_panel, "options"), icon="sliders"),
            "states": button("States", partial(view.toggle_panel, "states"), icon="sitemap"),
        }
        show(self.tabs["states"], not view.plain)
        self.undo = button("Undo", view.take_back, icon="reply", tooltip=UNDOING)
        self.warning = widgets.HTML().add_class("chase-quiet")
        self.rewound = widgets.VBox()
        self.player: widgets.Dropdown | None = None
        super().__init__(view, *self.tabs.values())
        self.hint.value = keys_in_words(view.listens)
        self.sound = widgets.Button().add_class("chase-mute")  # bridge.js hears its clicks
        self.show_sound(False)
        above, below = (self.warning, self.undo), (self.rewound, self.options, view.diagram.canvas)
        self.children = (*self.rows, *above, self.pad, self.sound, self.hint, *below)

    def show_sound(self, on: bool) -> None:
        self.sound.description = "Sound is on" if on else "Sound is off"
        self.sound.icon = "volume-up" if on else "volume-off"

    def refresh(self) -> None:
        view, in_past = self._view, self._view.heads[0].in_past
        self.show_play(view, "Play from here" if in_past else "Play")
        if in_past:
            self.warning.value = TAKING_OVER.format(view.timeline.ticks)
        if view.shelf:
            self.undo.description = view.shelf.offer()
        show(self.warning, in_past and not (view.asked or view.panel))
        show(self.undo, bool(view.shelf) and not view.panel)
        self.tabs["states"].description = "Diagram" if view.illustrated else "States"
        for name, tab in self.tabs.items():
            is_open = view.rewinding if name == "rewind" else view.panel == name
            tab.button_style = "info" if is_open else ""
        if view.panel == "options" and not self.options.children:
            more = [] if view.plain else [self._player(self._bot), *self._overlays()]
            self.options.children = (speed_menu(view), *more)
        show(self, not view.comparing)
        show(self.pad, view.listens.steers and not view.rewinding)
        show(self.sound, not (view.rewinding or view.panel))
        show(self.hint, not (view.rewinding or view.panel))
        show(self.rewound, view.rewinding and not view.panel)
        show(self.options, view.panel == "options")
        show(view.diagram.canvas, view.panel == "states")

    def _player(self, bot: Bot | None) -> widgets.Dropdown:
        bots: list[Bot] = [CautiousBot(), GreedyBot(), *([bot] if bot else [])]
        by_name = {"You": None} | {type(each).__name__: each for each in bots}
        view = self._view
        chosen = type(bot).__name__ if view.pilot else "You"
        menu = widgets.Dropdown(options=list(by_name), value=chosen, description="Player")
        menu.observe(view.handler(lambda: view.hand_to(by_name[menu.value])), "value")
        self.player = menu
        return menu

    def _overlays(self) -> list[widgets.Checkbox]:
        view = self._view
        names: dict[Overlay, str] = dict(OVERLAYS.items())
        names |= {own: getattr(own, "__name__", "Yours") for own in view.overlays if callable(own)}
        return overlay_boxes(view, names)
