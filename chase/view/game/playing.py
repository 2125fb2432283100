"""What the views of a game and of a crowd share: a speed, the steering keys and a prompt."""

from __future__ import annotations

from dataclasses import replace

from chase.grid import TICKS_PER_SECOND, Direction
from chase.maze import Maze
from chase.view.drawing import screens
from chase.view.shapes import Scene
from chase.view.widgets.loop import FRAMES_A_SECOND
from chase.view.widgets.widget import CanvasView

STEERING = dict(zip("wasd", Direction, strict=True)) | {f"arrow{way}": way for way in Direction}


def key_name(key: str) -> str:
    """What a game calls the key that a browser calls "ArrowUp", " " or "F"."""
    return "space" if key == " " else key.lower().removeprefix("arrow")


class PlayingView(CanvasView):
    def __init__(self, label: str, width: float, height: float) -> None:
        super().__init__(label, width, height)
        self.add_class("chase-game")
        self.speed = 1.0
        self._owed = 0.0
        self._waiting = True  # for its first click or key

    def resume(self) -> None:
        self.start()

    @property
    def playing(self) -> bool:
        return self.running

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.resume()

    def ticks_in(self, frames: int) -> int:
        """The whole ticks that so many frames are worth. What is left over is kept for later."""
        self._owed += frames * self.speed * TICKS_PER_SECOND / FRAMES_A_SECOND
        ticks, self._owed = divmod(self._owed, 1)
        return int(ticks)

    def on_press(self, key: str, code: str, shift: bool) -> None:
        place = code.removeprefix("Key").lower()  # the letter that a US keyboard has there
        if code.startswith("Key") and place in STEERING:
            return self.on_key(place)
        if len(key) == 1 and key.isalpha():
            key = place if len(place) == 1 and not key.isascii() else key
            key = key.upper() if shift else key.lower()  # Caps Lock makes no difference
        if code and len(key) == 1 and key.lower() in STEERING:
            return self.on_other_key(key)  # a W that is somewhere else does not steer
        self.on_key(key)

    def on_other_key(self, key: str) -> None:
        """A character that neither steers nor pauses."""

    def prompted(self, scene: Scene, maze: Maze, words: str, room: float = 0) -> Scene:
        """A paused scene, with a line that says what to do next."""
        words = "An error: see below" if self.error else words
        *behind, front = scene.layers
        prompt = screens.prompt(maze, scene.box.grown(room), words)
        return replace(scene, layers=(*behind, (*front, *prompt)))
