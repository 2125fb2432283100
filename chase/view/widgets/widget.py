"""The base of every canvas widget: say what to draw, and it takes care of the notebook."""

from __future__ import annotations

import asyncio
import base64
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import ipywidgets as widgets
import traitlets

from chase.guard import FAILURES, Guard, describe
from chase.guard.outdated import outdated
from chase.view.painters.canvas import Screen
from chase.view.painters.still import png
from chase.view.shapes import Scene
from chase.view.widgets import stills
from chase.view.widgets.lifetime import close_all, parts_of, replace_earlier_run
from chase.view.widgets.loop import Loop

ANSWER_SECONDS = CLOSING_SECONDS = 15  # for the page to catch up
PRINTED_LINES, LONGEST_LINE = 6, 2000
SYNTH = Path(__file__).with_name("synth.js").read_text(encoding="utf-8")


class Bridge(anywidget.AnyWidget):
    """An unseen child of the view, which runs bridge.js on it."""

    _esm = SYNTH + Path(__file__).with_name("bridge.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("view.css").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    hover = traitlets.Bool().tag(sync=True)
    undo = traitlets.Bool().tag(sync=True)


class CanvasView(widgets.VBox):
    """A canvas with controls around it.

    A subclass defines `scene`, any of the `on_...` methods, and `advance` if it animates. It
    ends its `__init__` with `lay_out`. Each event is handled on the kernel's own thread, under
    a guard; then the scene is drawn again, or the error is shown beneath it. An error stays
    until `dismiss`.
    """

    hover: ClassVar[bool] = False  # whether `on_mouse` hears "move" while no button is down
    undo: ClassVar[bool] = False  # whether Ctrl+Z and Ctrl+Y reach `on_key`, as "undo" and "redo"
    seconds: ClassVar[float] = 2  # how long the handling of one event may take

    def __init__(self, label: str, width: float = 560, height: float = 480) -> None:
        """`label` is the steady line of text that stands for the view in a saved notebook."""
        super().__init__()
        self.add_class("chase-view")
        self.label = label
        self.error = self._later_error = self.warning = ""
        self._displayed = False
        self.screen = Screen(width, height)
        self.canvas = self.screen.canvas.add_class("chase-canvas")
        self._screens: dict[Screen, Callable[[], Scene | None]] = {self.screen: self.scene}
        self._loop = Loop(self._frame, self._ping, lambda: self.attempt(self.pause))
        self._printed: deque[str] = deque(maxlen=PRINTED_LINES)
        self._body, self._notes = widgets.VBox(), widgets.HTML().add_class("chase-notes")
        self._dismiss = self.button("Dismiss the error", self.dismiss, icon="times")
        show(self._dismiss.add_class("chase-dismiss").add_class("chase-leaves"), False)
        self._bridge = Bridge(label=label, hover=self.hover, undo=self.undo)
        self._bridge.add_class("chase-bridge")
        self._bridge.on_msg(lambda _, message, __: self._soon(self._hear, message))
        self._missing, self._stand_in = {"canvas", "bridge"}, ""
        self.canvas.on_client_ready(lambda: self._soon(self._answered, "canvas"))
        self.children: tuple[Any, ...] = (self._body, self._notes, self._dismiss, self._bridge)
        self._events: asyncio.AbstractEventLoop | None = None
        with suppress(RuntimeError):  # outside a kernel there is none, and no page either
            self._events = asyncio.get_running_loop()
        self._afterwords: list[stills.Afterword] = []
        self._file = stills.file_for_terminal()
        self._inherited = replace_earlier_run(self)

    def scene(self) -> Scene:
        raise NotImplementedError

    def still_scene(self) -> Scene:
        """What to leave in the saved notebook."""
        return self.scene()

    def on_key(self, key: str) -> None:
        """A key went down: "a", " ", "ArrowUp" and so on."""

    def on_press(self, key: str, code: str, shift: bool) -> None:
        """The same, for a view that goes by the key's place: "KeyW" is there on any keyboard."""
        self.on_key(key)

    def on_release(self, key: str, code: str) -> None:
        """A key came up."""

    def on_news(self, news: dict[str, Any]) -> None:
        """The page has said what it remembers, or that it cannot play a sound."""

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        """The mouse went "down", or "up", or did a "drag" or a "move", at a point of the scene."""

    def on_blur(self) -> None:
        """The keyboard has gone elsewhere."""
        self.pause()

    def on_ready(self, density: float) -> None:
        """A page has begun to show the view, on a screen with so many pixels to one of its own."""

    def advance(self, frames: int) -> None:
        """Move on by so many thirtieths of a second."""

    def update_controls(self) -> None:
        """Bring the controls into line with the view. Called whenever it is drawn."""

    def students_code(self) -> object:
        """Whatever holds the classes and functions that the view runs now."""

    def keepsake(self) -> Any:
        """What the view that takes this one's place is to find in `_inherited`."""

    def lay_out(self, *rows: widgets.Widget) -> None:
        """Set what the view shows, from top to bottom. `self.canvas` belongs somewhere in it."""
        self._body.children = rows
        self.redraw()
        if self._file:
            print(f"{stills.NO_PAGE}\nIts still picture is in {self._file}", file=sys.stderr)

    def add_inset(self, width: float, height: float, scene: Callable[[], Scene | None]) -> Screen:
        """A second canvas, which is drawn along with the first whenever `scene` gives one."""
        inset = Screen(width, height)
        inset.canvas.add_class("chase-inset")
        self._screens[inset] = scene
        return inset

    def handler(self, action: Callable[[], object], seconds: float = 0) -> Callable[..., None]:
        """Make an action into a callback for `on_click` or `observe`."""
        return lambda *_: self._soon(partial(self.attempt, action, seconds=seconds))

    def button(self, text: str, action: Callable[[], object], **traits: Any) -> widgets.Button:
        button = widgets.Button(description=text, **traits)
        button.on_click(self.handler(action))
        return button

    def attempt(self, action: Callable[..., object], *args: object, seconds: float = 0) -> None:
        """Do something and draw the result. If either fails, pause and show why."""
        if not self.comm:
            return
        self._guarded(action, *args, seconds=seconds)
        self.redraw()

    def dismiss(self) -> None:
        """Take the error away. Only an act that says so may call this, such as Restart."""
        self.error = self._later_error = ""

    def redraw(self) -> None:
        if not self.comm:
            return
        for screen, make_scene in self._screens.items():
            # Only the making is guarded: a stop in mid-message would leave ipycanvas in a muddle.
            if scene := self._guarded(make_scene):
                try:
                    screen.show(scene)
                except Exception as error:
                    self._fail(error)
        self._guarded(self.update_controls)
        if not self.running:
            self._look_for_old_code()
        if self._file:
            self._file.write_bytes(self._still(stills.NO_PAGE))

    @property
    def running(self) -> bool:
        return self._loop.running

    def start(self) -> None:
        """Call `advance` and draw, 30 times a second. Whichever view was running pauses."""
        if self._events is None:
            raise RuntimeError(stills.obstacle(has_loop=False))
        self._loop.start(self._events)
        self._look_for_old_code()

    def pause(self) -> None:
        self._loop.stop()

    def focus(self) -> None:
        self._bridge.send({"focus": True})

    def close(self) -> None:
        """Stop, and free the view with all its controls, in the kernel and in the page."""
        if self.comm and hasattr(self, "_bridge"):
            self._loop.stop()
            canvases = [canvas for screen in self._screens for canvas in screen.canvases]
            canvases += [canvas.layout for canvas in canvases]
            parts = {*parts_of(self), *canvases}
            self._bridge.send({"closing": [part.model_id for part in (self, *parts) if part.comm]})
            for screen in self._screens:
                screen.empty()
            close_all(parts.difference(canvases))
            if self._events:
                # Frames may be on their way. If ipycanvas meets one for a canvas that is closed,
                # it never again paints any canvas of that page.
                self._events.call_later(CLOSING_SECONDS, close_all, canvases)
            else:
                close_all(canvases)
            # The notebook's `Out` keeps every view that it has shown, so leave it little to keep.
            self.children, self._screens, self._inherited = (), {}, None
            for name, value in list(vars(self).items()):
                if isinstance(value, widgets.Widget | Screen):
                    delattr(self, name)
        super().close()

    def __repr__(self) -> str:
        return f"<{self.label}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        obstacle = stills.obstacle(has_loop=self._events is not None)
        bundle: dict[str, Any] = {} if obstacle else super()._repr_mimebundle_(**kwargs)
        bundle["text/plain"] = (
            f"{self!r}\n{obstacle}".strip() if stills.in_a_kernel() else repr(self)
        )
        if picture := base64.b64encode(self._still(obstacle or stills.SAVED)).decode("ascii"):
            bundle["image/png"] = picture
        if self._events and not obstacle:
            self._events.call_later(ANSWER_SECONDS, self._stand_still, picture, stills.Afterword())
        return bundle

    def _still(self, words: str) -> bytes:
        if scene := self._guarded(self.still_scene):
            _, *insets = self._screens.items()
            beside = [
                (made, s.width, s.height) for s, make in insets if (made := self._guarded(make))
            ]
            with suppress(TypeError, ValueError):  # the live painter has said what is wrong
                return png(scene, self.screen.width, self.screen.height, words, beside)
        return b""

    def _soon(self, action: Callable[..., object], *args: object) -> None:
        # Widget callbacks can arrive on another thread than the one that ticks and draws.
        if self._events:
            self._events.call_soon_threadsafe(action, *args)
        else:
            action(*args)

    def _guarded(self, action: Callable[..., Any], *args: object, seconds: float = 0) -> Any:
        guard = Guard(seconds or self.seconds)
        try:
            return guard.run(action, *args)
        except FAILURES as error:
            self._fail(error)
            return None
        finally:
            self._printed.extend(line[:200] for line in guard.printed.splitlines())

    def _fail(self, error: BaseException) -> None:
        self.pause()
        words = describe(error)
        self.error = self.error or words
        if words != self.error:
            self._later_error = words

    def _frame(self, frames: int) -> None:
        self.attempt(self.advance, frames)

    def _ping(self, frame: int) -> None:
        self._bridge.send({"ping": frame})
        self._show_notes()

    def _hear(self, message: dict[str, Any]) -> None:
        match message["event"] if self.comm else "closed":
            case "pong":
                self._loop.seen(message["frame"])
            case "key":
                code, shift = message.get("code", ""), message.get("shift", False)
                self._guarded(self.on_press, message["key"], code, shift)
                if not self.running:  # or else an extra picture would hold up the next frame
                    self.redraw()
            case "release":
                self.on_release(message["key"], message["code"])
            case "news":
                self._guarded(self.on_news, message)
            case "mouse":
                left, top, width, height = self.screen.box
                x, y = left + message["x"] * width, top + message["y"] * height
                self._guarded(self.on_mouse, message["kind"], x, y)
                self.redraw()
            case "blur" if self.running:
                self.attempt(self.on_blur)
            case "away" if self.running:
                self.attempt(self.pause)
            case "hello":
                self._answered("bridge")
            case "ready":
                self._answered("bridge")
                if self._displayed and self.running:  # a reloaded page has not got the keyboard
                    self._guarded(self.on_blur)
                self._displayed = True
                self.on_ready(message["density"])
                for screen in self._screens:
                    screen.forget()
                self.redraw()

    def _look_for_old_code(self) -> None:
        with suppress(*FAILURES):  # it looks into the student's objects, and is only advice
            self.warning = Guard().run(outdated, self.students_code())
        self._show_notes()

    def _show_notes(self) -> None:
        errors = f"{self.error}\n\n{self._later_error}".strip()
        show(self._dismiss, bool(errors))
        notes = note("outdated", self.warning) + note("printed", "\n".join(self._printed))
        stand_in = "" if self._afterwords else self._stand_in
        self._notes.value = stand_in + notes + note("error", errors)

    def _stand_still(self, picture: str, afterword: stills.Afterword) -> None:
        if self.comm and self._missing:
            self._stand_in, self._body.layout.display = stills.no_answer(picture), "none"
            if self._missing == {"canvas", "bridge"}:  # perhaps no widget at all can be seen
                self._afterwords.append(afterword)
                afterword.show(self._stand_in)
            self._show_notes()

    def _answered(self, part: str) -> None:
        self._missing.discard(part)
        while self._afterwords:
            self._afterwords.pop().take_back()
        if self.comm and self._stand_in:
            if not self._missing:
                self._stand_in, self._body.layout.display = "", None
            self._show_notes()


def note(kind: str, text: str, lines: int | None = None) -> str:
    """An "error", or what was "printed", as HTML to go under a canvas: all, or the first lines."""
    start = "\n".join(line[:LONGEST_LINE] for line in text.splitlines()[:lines])
    return f'<pre class="chase-{kind}">{escape(start)}</pre>' if text else ""


def show(widget: widgets.DOMWidget, shown: bool) -> None:
    """Show or hide a control. Hidden, it is still closed with its view."""
    widget.layout.display = None if shown else "none"


def mark(widget: widgets.DOMWidget, name: str, marked: bool) -> None:
    """Give a widget a class of view.css, or take it away."""
    (widget.add_class if marked else widget.remove_class)(name)
