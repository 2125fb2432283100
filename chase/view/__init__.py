"""What is seen: the live game, still pictures, and the instruments that look inside.

Each name is loaded when it is first used, so that `shapes` and `drawing` need no widget library.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chase.view.game.compare import what_if as what_if
    from chase.view.game.play import play as play
    from chase.view.instruments.behaviour import plot_tree as plot_tree
    from chase.view.instruments.diagram import plot_diagram as plot_diagram
    from chase.view.instruments.editor import edit_maze as edit_maze
    from chase.view.instruments.field_explorer import explore_field as explore_field
    from chase.view.instruments.gif import save_gif as save_gif
    from chase.view.instruments.learning.plots import plot_learning as plot_learning
    from chase.view.instruments.learning.plots import plot_values as plot_values
    from chase.view.instruments.learning.watchers import watch_learning as watch_learning
    from chase.view.instruments.learning.watchers import watch_values as watch_values
    from chase.view.instruments.lookahead.recording import plot_lookahead as plot_lookahead
    from chase.view.instruments.lookahead.recording import record_lookahead as record_lookahead
    from chase.view.instruments.lookahead.watcher import watch_lookahead as watch_lookahead
    from chase.view.instruments.picture import picture as picture
    from chase.view.instruments.plots import plot_field as plot_field
    from chase.view.instruments.plots import plot_graph as plot_graph
    from chase.view.instruments.recording import record_search as record_search
    from chase.view.instruments.search_picture import plot_search as plot_search
    from chase.view.instruments.search_watcher import watch_search as watch_search
    from chase.view.instruments.timeline_plots import plot_states as plot_states
    from chase.view.instruments.timeline_plots import plot_visits as plot_visits

_HOMES = {
    "edit_maze": "instruments.editor",
    "explore_field": "instruments.field_explorer",
    "picture": "instruments.picture",
    "play": "game.play",
    "plot_diagram": "instruments.diagram",
    "plot_field": "instruments.plots",
    "plot_graph": "instruments.plots",
    "plot_learning": "instruments.learning.plots",
    "plot_lookahead": "instruments.lookahead.recording",
    "plot_search": "instruments.search_picture",
    "plot_states": "instruments.timeline_plots",
    "plot_tree": "instruments.behaviour",
    "plot_values": "instruments.learning.plots",
    "plot_visits": "instruments.timeline_plots",
    "record_lookahead": "instruments.lookahead.recording",
    "record_search": "instruments.recording",
    "save_gif": "instruments.gif",
    "watch_learning": "instruments.learning.watchers",
    "watch_lookahead": "instruments.lookahead.watcher",
    "watch_search": "instruments.search_watcher",
    "watch_values": "instruments.learning.watchers",
    "what_if": "game.compare",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
