"""Start JupyterLab on a folder, with the kernel of the Python that is running."""

import json
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from ipykernel.kernelspec import write_kernel_spec
from jupyterlab.labapp import LabApp

from chase_classroom.editions.copying import write_new

STILLS = Path(__file__).with_name("chase-stills")


def launch_lab(
    folder: Path,
    notebook: str = "",
    arguments: Sequence[str] = (),
    page: Mapping[str, object] | None = None,
) -> None:
    """Serve `folder` until the first Ctrl+C, and open `notebook`, if one is named.

    `page` is what chase-stills finds in the page's configuration.
    """
    options = [f"--ServerApp.root_dir={folder.resolve()}", "--ServerApp.answer_yes=True"]
    if notebook:
        options.append(f"--LabApp.default_url=/lab/tree/{quote(notebook)}")
    # Lessons ask for the kernel called python3, and the user's own may be a Python without this
    # package. JUPYTER_PATH is searched first, and nothing of theirs has to be changed.
    with tempfile.TemporaryDirectory(prefix="chase-", ignore_cleanup_errors=True) as data:
        write_kernel_spec(Path(data, "kernels", "python3"), extra_arguments=["--ext=chase.course"])
        # The wheel installs this extension too, but an editable install's copy would grow stale.
        shutil.copytree(STILLS, Path(data, "labextensions", STILLS.name))
        config = {
            "chase": json.dumps(page or {}),  # JupyterLab would turn a dict into a list
            # It asks about Jupyter's news in a box that covers a game's buttons.
            "disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True},
        }
        write_new(Path(data, "labconfig", "page_config.json"), json.dumps(config))
        for search in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
            theirs = os.environ.get(search)
            os.environ[search] = os.pathsep.join([data, theirs] if theirs else [data])
        LabApp.launch_instance([*options, *arguments])
