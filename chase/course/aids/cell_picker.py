"""The picture that `predict_cell` asks for a click on."""

import base64
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from chase.course.checks.notes import prose
from chase.course.drawing import as_png, draw_cells, new_figure, take_in
from chase.view import picture
from chase.view.shapes import INK


class CellPicker(anywidget.AnyWidget):
    """A still picture that marks the clicked cell, then the right ones. All in the browser."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    puzzle = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        subject: Any,
        cells: Sequence[Any],
        why: str,
        draw: Callable[[Axes], object] | None,
        margin: int,
    ) -> None:
        maze = getattr(subject, "maze", subject)
        columns, rows = maze.width + 2 * margin, maze.height + 2 * margin
        inches = min(0.45, 6.5 / columns, 3.2 / rows)
        figure = new_figure(columns * inches + 0.4, rows * inches + 0.4)
        ax = figure.add_subplot()
        picture(subject, ax=ax)
        take_in(ax, [(-margin, -margin), (maze.width - 1 + margin, maze.height - 1 + margin)])
        take_in(ax, cells)
        if draw:
            draw(ax)
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(MaxNLocator(nbins=24, integer=True, steps=[1, 2, 5, 10]))
        points = max(8, min(14, 39 * inches))  # as large as two digits can be, over one cell
        ax.tick_params(colors=INK, labelsize=points, length=0, labeltop=True, labelbottom=False)
        self._still = as_png(figure, trim=False)
        self._size = {"width": round(100 * figure.get_figwidth())}
        figure.set_layout_engine("none")  # so that both pictures have their cells in one place
        draw_cells(ax, cells)
        after = as_png(figure, trim=False)
        to_share = ax.transData + figure.transFigure.inverted()
        (x0, y0), (x1, y1) = to_share.transform([(0, 0), (1, 1)]).tolist()
        places = {"left": x0, "top": 1 - y0, "width": x1 - x0, "height": y0 - y1}
        pictures = {"before": _data_url(self._still), "after": _data_url(after)}
        answer = {"cells": [list(cell) for cell in cells], "why": prose(why)}
        super().__init__(puzzle=places | pictures | answer)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, _ = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = {"image/png": base64.b64encode(self._still).decode("ascii")}
        text = {"text/plain": "A maze to click on. Run this cell to try it."}
        return data | still | text, {"image/png": self._size}


def _data_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode("ascii")
