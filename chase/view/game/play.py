"""`play`: the right live view for whatever it is given."""

from __future__ import annotations

from collections.abc import Sequence
from types import FunctionType
from typing import Any

from chase.bots import Bot
from chase.crowd import Crowd
from chase.engine.spelling import check_spelling
from chase.game import Game, world_of
from chase.maze import Maze
from chase.replay import Timeline
from chase.replay.own import OwnTimeline, missing_methods
from chase.sounds import Sound
from chase.view.drawing.overlays import Overlay
from chase.view.game.crowd_view import CrowdView
from chase.view.game.jukebox import Jukebox
from chase.view.game.live import LiveView
from chase.view.game.own_view import OwnView
from chase.view.game.playhead import PLAYER
from chase.world import World

MAX_SPEED = 16


def play(
    subject: World | Game | Timeline | Crowd | Any,
    overlays: Sequence[Overlay] = (),
    *,
    bot: Bot | None = None,
    speed: float = 1,
    diagram: bool = False,
    margin: float = 0,
    tick: int | None = None,
    why: str | None = None,
) -> LiveView | CrowdView | Jukebox:
    """Show a world, a game or a crowd, ready to be played. It waits until it is clicked.

    Any object with the methods `tick`, `steer` and `shapes` can be played too, as can a `Sound`.
    A `Timeline` with ticks in it opens in the rewind view, as does anything given a `tick` to
    show, or a ghost or "player" to ask `why`. `margin` adds cells all round, for far targets.
    """
    if not 0 < speed <= MAX_SPEED:
        raise ValueError(f"speed is {speed}; it must be above 0, up to {MAX_SPEED}")
    if isinstance(subject, Crowd):
        if bot or diagram or margin or tick is not None or why:
            raise ValueError("a crowd is played with `overlays` and `speed`, and no other option")
        return CrowdView(subject, overlays, speed)
    if isinstance(subject, Sound):
        return Jukebox(subject)
    if isinstance(subject, type):
        raise TypeError(f"play needs an object, not its class: write {subject.__name__}(...)")
    if isinstance(subject, FunctionType):
        raise TypeError(f"play needs a game, not its function: write {subject.__name__}()")
    if isinstance(subject, Maze):
        raise TypeError("a maze is played in a world or a game: write Game(maze)")
    if not isinstance(subject, World | Game | Timeline):
        if not isinstance(subject, OwnTimeline) and (missing := missing_methods(subject)):
            kinds = "a World, a Game or a Timeline, or else an object with tick, steer and shapes"
            lack = f"{subject!r:.60} has no {' or '.join(missing)}"
            if missing == ["steer"]:
                lack += '. Or list the keys that it is played with: uses_keys = ["space"]'
            raise TypeError(f"this needs {kinds}; {lack}")
        if overlays or bot or diagram or margin or tick is not None or why:
            raise ValueError("a game of your own is played with `speed`, and no other option")
        check_spelling(subject)
        return OwnView(subject, speed=speed)
    check_spelling(subject)
    view = LiveView(subject, overlays, bot, speed, margin)
    view.panel = "states" if diagram else None
    view.rewinding |= tick is not None or why is not None
    if tick is not None:
        view.seek(tick)
    if why is not None:
        view.asked = why if why == PLAYER else world_of(view.subject).ghost(why).name
    view.redraw()
    return view
