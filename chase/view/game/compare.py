"""Two games side by side, in one call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from chase.game import Game
from chase.replay import Timeline
from chase.rules import Rules
from chase.view.drawing.overlays import Overlay
from chase.view.game.playhead import Playhead
from chase.view.game.rewind import RewindView
from chase.world import World


def what_if(
    game: Timeline | World | Game,
    tick: int | Timeline = 0,
    rules: Rules | None = None,
    *,
    overlays: Sequence[Overlay] = (),
    titles: tuple[str, str] | None = None,
    **changes: Any,
) -> RewindView:
    """Show a game beside what it would have been with other rules from `tick` on.

    `what_if(timeline, 300, clyde=ChasePlayer())` takes the changes that `Rules.but` does.
    `what_if(one, other)` compares two timelines that you have made yourself.
    """
    view = RewindView(game, "Two games side by side", overlays)
    view.heads = [Playhead(_copy_of(view.timeline))]
    if isinstance(tick, Timeline):
        view.compare(_copy_of(tick), tick.first_tick, titles or ("first", "second"))
    else:
        words = [f"{name}={_name_of(value)}" for name, value in changes.items()]
        title = ", ".join(["other rules"] * (rules is not None) + words) or "no change"
        view.branch(tick, {"rules": rules, **changes}, titles or ("as played", title))
    view.seek(view.next_stop())
    view.lay_out(view.canvas, *view.rewind_rows)
    return view


def _name_of(value: object) -> str:
    if isinstance(value, int | float | str):
        return str(value)
    return getattr(value, "__name__", type(value).__name__)


def _copy_of(timeline: Timeline) -> Timeline:
    """The original may still be played, or rewound, in another view."""
    return timeline.what_if(timeline.ticks)
