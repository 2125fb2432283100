"""Old editions, out of git. Run as a module, it writes the tables of the unstamped ones."""

import io
import json
import shutil
import subprocess
import tarfile
import tomllib
from functools import cache
from pathlib import PurePosixPath

import nbformat
import pytest

from chase_classroom.editions.updating.mazes import maze_print
from chase_classroom.editions.updating.releases import TABLES
from chase_classroom.editions.updating.stamps import Stamp
from tests.helpers import CHECKOUT

RELEASES = {"113afd0": 12, "e7d1405": 17}  # with the number of their lessons
UNSTAMPED = ["113afd0"]


@cache
def files_of(commit):
    if not shutil.which("git"):
        pytest.skip("the old editions are read with git")
    command = ["git", "archive", commit, "notebooks", "mazes", "pyproject.toml"]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
    if run.returncode:
        pytest.skip(f"this checkout's history does not reach {commit}")
    with tarfile.open(fileobj=io.BytesIO(run.stdout)) as archive:
        return {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}


def table_of(commit):
    files, table = files_of(commit), {"lessons": [], "mazes": {}}
    version = tomllib.loads(files["pyproject.toml"].decode())["project"]["version"]
    for name, data in sorted(files.items()):
        if name.startswith("mazes/"):
            table["mazes"][name.removeprefix("mazes/")] = maze_print(data)
        elif name.endswith(".ipynb"):
            stamp = Stamp.of(nbformat.v4.reads(data.decode()), PurePosixPath(name).stem)
            table["lessons"].append(stamp.to_json() | {"version": version})
    return table


def hand_out(commit, folder):
    """What `chase lab` wrote, at that commit."""
    for name, data in files_of(commit).items():
        if "/" in name:
            path = folder / name.removeprefix("notebooks/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            if path.suffix == ".ipynb" and commit not in UNSTAMPED:
                notebook = nbformat.v4.reads(data.decode())
                stamp = Stamp.of(notebook, path.stem).to_json() | {"version": "0.2.0"}
                notebook.metadata["chase"] = stamp
                path.write_text(nbformat.v4.writes(notebook), encoding="utf-8")
    return folder


if __name__ == "__main__":
    for commit in UNSTAMPED:
        text = json.dumps(table_of(commit), indent=0)
        (TABLES / f"{commit}.json").write_text(f"{text}\n", encoding="utf-8")
