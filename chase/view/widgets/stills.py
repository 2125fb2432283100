"""Where a view cannot be live: why not, and how its still picture gets to the student."""

from __future__ import annotations

import secrets
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

from chase.guard.blame import is_students, running_shell

SAVED = "A still picture. To play, run this cell in the notebook."
ADVICE = "To play, open a notebook with chase lab on your own computer."
IN_COLAB = f"A still picture, since the live view is not made for Colab's widgets. {ADVICE}"
NO_LOOP = f"A still picture, since there is no event loop here to run a game on. {ADVICE}"
NO_PAGE = f"A live view needs a notebook's page to draw on, and a terminal has none. {ADVICE}"
NO_ANSWER = (
    "The page has not answered yet. If no cell is running, its widget extensions are missing: "
    "reload the page, or start JupyterLab with chase lab."
)


def in_a_kernel() -> bool:
    return hasattr(running_shell(), "kernel")


def obstacle(has_loop: bool) -> str:
    """Why a view cannot be live here, as far as that can be told without asking the page."""
    if "google.colab" in sys.modules:
        return IN_COLAB
    if not in_a_kernel():
        return NO_PAGE
    return "" if has_loop else NO_LOOP


def no_answer(picture: str) -> str:
    """HTML to stand in for a view whose page is silent. The picture is a PNG in base 64."""
    return f'<p>{NO_ANSWER}</p><img alt="A still picture" src="data:image/png;base64,{picture}">'


def file_for_terminal() -> Path | None:
    """At a prompt or in a script, a new file for the picture. A test that makes views gets none."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    # `python -c` runs "<string>", which is otherwise taken for code that a library has written.
    own = (f for f in frames if is_students(f.f_code) or f.f_code.co_filename == "<string>")
    caller = next(own, None)
    if in_a_kernel() or caller is None or caller.f_globals.get("__name__") != "__main__":
        return None
    return Path(tempfile.gettempdir(), f"chase-{secrets.token_hex(4)}.png")


class Afterword:
    """An output that is added to the running cell later on, and needs no widget to be seen."""

    def __init__(self) -> None:
        shell = running_shell()
        self._kernel, self._request = shell.kernel, shell.parent_header
        self._id = secrets.token_hex(8)

    def show(self, html: str) -> None:
        html = f'<div class="chase-afterword">{html}</div>'
        self._send("display_data", {"text/html": html, "text/plain": NO_ANSWER})

    def take_back(self) -> None:
        self._send("update_display_data", {"text/plain": ""})

    def _send(self, kind: str, data: dict[str, Any]) -> None:
        # `display` would put it under whichever cell was run last.
        content = {"data": data, "metadata": {}, "transient": {"display_id": self._id}}
        self._kernel.session.send(self._kernel.iopub_socket, kind, content, parent=self._request)
