"""A still picture of a maze, a world, a game or a crowd."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from matplotlib.axes import Axes

from chase.crowd import Crowd
from chase.engine.spelling import check_spelling
from chase.game import Game
from chase.guard.outdated import say_if_outdated
from chase.maze import Maze
from chase.pictures import Picture
from chase.replay.own import OwnGame, missing_methods
from chase.view.drawing.crowd_scene import crowd_scene
from chase.view.drawing.overlays import Overlay, check_overlays
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.drawing.scene import game_scene, maze_scene
from chase.view.painters.still import paint
from chase.view.shapes import Box, Scene
from chase.world import World


def picture(
    subject: Maze | World | Game | Crowd | Picture | Any,
    ax: Axes | None = None,
    *,
    overlays: Sequence[Overlay] = (),
    why: str | None = None,
    margin: float = 0,
    title: str = "",
) -> Axes:
    """Draw a maze, a world or a game as it is now. On the axes, cell (x, y) is at (x, y).

    `why` names a ghost whose last decision to draw. `margin` adds so many cells all round, to
    show targets that lie off the maze.
    """
    say_if_outdated(subject, overlays)
    if isinstance(subject, Crowd):
        scene = crowd_scene(subject, overlays)
    elif isinstance(subject, Maze):
        scene = maze_scene(subject, "coordinates" in check_overlays(overlays), margin)
    elif isinstance(subject, World | Game):
        check_spelling(subject)
        scene = game_scene(subject, check_overlays(overlays), why=why, margin=margin)
    elif isinstance(subject, Picture):
        frames = [Picture(frame).at(4 * n, 0, size=3.5) for n, frame in enumerate(subject.frames)]
        scene = Scene(Box(-2, -2, 4 * len(frames), 4), [frames])
    elif not isinstance(subject, type) and not missing_methods(subject):
        own = OwnGame(copy(subject))
        scene = own_scene(own, room_for(own))
    else:
        raise TypeError(f"picture needs a Maze, a World or a Game, not {type(subject).__name__}")
    ax = paint(scene, ax)
    ax.set_title(title)
    return ax
