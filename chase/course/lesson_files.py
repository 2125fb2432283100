"""Lessons as files: read one, solve it, run it, and make its outputs fit to keep."""

import base64
import copy
import io
import re
import sys
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path

import nbformat
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

from chase import bundle
from chase.course.checks.catalog import find
from chase.saving import write_whole
from chase.view.painters.still import with_palette

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    return notebook


def write(notebook: NotebookNode, path: Path) -> None:
    write_whole(path, nbformat.writes(notebook) + "\n")


def tagged(notebook: NotebookNode, kind: str) -> dict[str, NotebookNode]:
    """The cells tagged `kind:<id>`, by id and in order. The kinds are "exercise" and "check"."""
    return {
        tag.removeprefix(f"{kind}:"): cell
        for cell in notebook.cells
        for tag in cell.metadata.get("tags", [])
        if tag.startswith(f"{kind}:")
    }


def solved(notebook: NotebookNode) -> NotebookNode:
    """A copy with the model answer in each exercise cell, and no outputs until it is run."""
    edition = copy.deepcopy(notebook)
    for id, cell in tagged(edition, "exercise").items():
        cell.source = find(id).solution
    for cell in edition.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            cell.metadata.pop("put_away", None)
    return edition


def own_kernel() -> AsyncKernelManager:
    """A kernel on this very Python, whatever other kernels the user has installed."""
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    if zmq.has("curve"):  # without encryption, a recent kernel prints a warning
        manager.transport_encryption = "auto"
    return manager


def executed(
    notebook: NotebookNode, files: Mapping[str, bytes] = {}, allow_errors: bool = False
) -> NotebookNode:
    """A cleaned copy, run from top to bottom in a fresh kernel, in a folder with only `files`."""
    edition = copy.deepcopy(notebook)
    client = NotebookClient(
        edition,
        km=own_kernel(),
        allow_errors=allow_errors,
        timeout=600,
        startup_timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    )
    # On Windows pyzmq says this, and then gets round it by itself.
    warnings.filterwarnings("ignore", "Proactor event loop", RuntimeWarning)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        # Were `execute` to start the kernel, one that died early would leave a traceback at exit.
        with client.setup_kernel(cwd=folder, cleanup_kc=True):
            client.execute()
    clean(edition)
    return edition


def clean(notebook: NotebookNode) -> None:
    """Strip what belongs to one run on one machine: widget state, timings and paths."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(copy.deepcopy(METADATA))
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            if output.output_type == "stream":
                output.text = _without_paths(output.text)
            data = output.get("data", {})
            data.pop(WIDGET_VIEW, None)
            if "image/png" in data:
                image = Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGBA")
                white = Image.new("RGBA", image.size, "white")
                small = with_palette(Image.alpha_composite(white, image))
                data["image/png"] = base64.b64encode(small).decode("ascii")
            for kind in data:
                if kind.startswith("text/"):
                    data[kind] = _without_paths(data[kind])


def _without_paths(text: str) -> str:
    """Cut each path on this machine down to its last part."""
    folders = [bundle.NOTEBOOKS.parent, Path(sys.prefix), Path.home(), Path(tempfile.gettempdir())]
    start = "|".join(re.escape(str(folder)) for folder in folders if folder.name)
    return re.sub(rf"(?:{start})(?:[\\/][^\\/\s\"'<>]+)*[\\/]", "", text)
