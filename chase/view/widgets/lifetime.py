"""The end of a view: running a cell again closes the views that it made, and frees their parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

import ipywidgets as widgets
from IPython.core.getipython import get_ipython


class Closing(Protocol):
    def keepsake(self) -> Any: ...
    def close(self) -> None: ...


@dataclass
class _Run:
    """One running of a cell."""

    id: str
    views: list[Closing] = field(default_factory=list)
    keepsakes: list[Any] = field(default_factory=list)  # of the run before


_last_run: dict[str, _Run] = {}  # by cell


def replace_earlier_run(view: Closing) -> Any:
    """Close the views of this cell's last run. Return the keepsake of the one in `view`'s place."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if not cell:
        return None
    earlier = run = _last_run.get(cell, _Run(""))
    if earlier.id != request["header"]["msg_id"]:
        run = _last_run[cell] = _Run(request["header"]["msg_id"])
        for old in earlier.views:
            run.keepsakes.append(old.keepsake())
            old.close()
    run.views.append(view)
    return run.keepsakes.pop(0) if run.keepsakes else None


def parts_of(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    """The widgets inside one. ipywidgets keeps each alive until it is closed."""
    inside = [getattr(widget, "layout", None), getattr(widget, "style", None)]
    for part in (*getattr(widget, "children", ()), *inside):
        if isinstance(part, widgets.Widget):
            if not hasattr(part, "keepsake"):  # a view inside a view closes its own parts
                yield from parts_of(part)
            yield part


def close_all(parts: Iterable[widgets.Widget]) -> None:
    for part in parts:
        part.close()
