"""A stretch of a recording as an animated GIF."""

import io
import os
from typing import Any

from PIL import Image, ImageOps

from chase.game import Game
from chase.grid import TICKS_PER_SECOND
from chase.guard.outdated import say_if_outdated
from chase.replay import Timeline
from chase.replay.own import OwnTimeline
from chase.saving import user_path, write_whole
from chase.view.drawing.overlays import Overlay, check_overlays
from chase.view.drawing.own_scene import own_scene, room_for
from chase.view.drawing.scene import game_scene
from chase.view.painters.still import png
from chase.view.shapes import BACKGROUND
from chase.world import World

TICKS_A_FRAME, MOST_SECONDS = 3, 30


def save_gif(
    recording: Any,
    path: str | os.PathLike[str],
    first: int | None = None,
    last: int | None = None,
    *,
    overlays: Overlay | list[Overlay] | None = None,
    why: str | None = None,
    width: int = 480,
    overwrite: bool = False,
) -> None:
    """Save the ticks from `first` to `last` of a view or a timeline: by default, its last 10 s."""
    timeline = getattr(recording, "timeline", recording)
    timeline = Timeline(timeline) if isinstance(timeline, World | Game) else timeline
    if not isinstance(timeline, Timeline | OwnTimeline):
        raise TypeError(f"save_gif needs what `play` returned, or a Timeline, not {recording!r}")
    last = timeline.ticks if last is None else last
    first = max(timeline.first_tick, last - 10 * TICKS_PER_SECOND) if first is None else first
    if not timeline.first_tick <= first < last <= timeline.ticks:
        known = f"this recording runs from {timeline.first_tick} to {timeline.ticks}"
        raise ValueError(f"there is nothing from tick {first} to tick {last}: {known}")
    if last - first > MOST_SECONDS * TICKS_PER_SECOND:
        raise ValueError(f"a GIF is {MOST_SECONDS} seconds at most: choose `first` and `last`")
    target, shown = user_path(path), check_overlays(overlays or [])
    if target.exists() and not overwrite:
        raise FileExistsError(f"{path} exists; pass overwrite=True to replace it")

    say_if_outdated(timeline, shown)
    frames: list[Image.Image] = []
    room = room_for(timeline.subject) if isinstance(timeline, OwnTimeline) else None
    moments: Any = timeline.replay(first, last)
    for now in moments:
        if (now.ticks - first) % TICKS_A_FRAME and now.ticks < last:
            continue
        asked = why if why and why in now.maze.ghost_starts else None
        scene = own_scene(now, room) if room else game_scene(now, shown, why=asked)
        frame = Image.open(io.BytesIO(png(scene, width, width, palette=False))).convert("RGB")
        frames.append(ImageOps.pad(frame, frames[0].size, color=BACKGROUND) if frames else frame)
    frames = _in_one_palette(frames)
    data, pause = io.BytesIO(), 1000 * TICKS_A_FRAME // TICKS_PER_SECOND
    times = [pause] * (len(frames) - 1) + [1000]
    frames[0].save(data, "gif", save_all=True, append_images=frames[1:], duration=times, loop=0)
    write_whole(target, data.getvalue())


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """What stands still then has the same pixels in every frame, and is stored only once."""
    samples, (width, height) = frames[:: 1 + len(frames) // 12], frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * height))
    colors = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    return [frame.quantize(palette=colors, dither=Image.Dither.NONE) for frame in frames]
