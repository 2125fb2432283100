"""The package as a student gets it: from a wheel or a git URL, far from the checkout."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from chase.bundle import MAZES, NOTEBOOKS
from chase_classroom.editions.copying import copy_course
from tests.helpers import CHECKOUT
from tests.servers import wait_for_jupyter

FIRST_LESSON = "00_start_here.ipynb"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in ("chase", "chase_classroom", "chase_lessons", "mazes", "notebooks"):
        shutil.copytree(
            CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def a_wheel(source, scratch):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch, source)
    return next(scratch.glob("*.whl"))


def a_git_url(source, scratch):
    if not shutil.which("git"):
        pytest.skip("installing from a git URL needs git")
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A copy"]):
        run(*git, *words)
    return f"git+{source.as_uri()}"


@contextmanager
def lab(home, environment):
    """Run `chase lab` on loopback, and yield a way to ask the server things."""
    token, log = secrets.token_hex(), home / "lab.log"
    command = [sys.executable, "-m", "chase", "lab", "my course", "--", "--no-browser"]
    command += ["--allow-root", "--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"]
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=home, env=environment, stdout=output, stderr=output)
    try:
        server = wait_for_jupyter(process, home / "runtime", log)

        def ask(path):
            url = f"http://127.0.0.1:{server['port']}/{path}?token={token}"
            with build_opener(ProxyHandler({})).open(url, timeout=180) as answer:
                return answer.read().decode("utf-8")

        yield ask
    finally:
        process.terminate()
        process.wait(120)


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("packed", [a_wheel, a_git_url])
def test_lab_works_once_installed_on_its_own_kernel_and_keeps_edits(packed, source, tmp_path):
    site = tmp_path / "site"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
    ]
    run(*pip, "--target", site, packed(source, tmp_path))
    theirs = tmp_path / "data" / "kernels" / "python3"
    theirs.mkdir(parents=True)
    kernel = {"argv": ["another-python"], "display_name": "Theirs", "language": "python"}
    (theirs / "kernel.json").write_text(json.dumps(kernel), encoding="utf-8")
    environment = os.environ | {
        "PYTHONPATH": str(site),
        "JUPYTER_PATH": str(tmp_path / "data"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTER_RUNTIME_DIR": str(tmp_path / "runtime"),
    }
    code = "from chase.bundle import NOTEBOOKS; print(NOTEBOOKS)"
    assert run(sys.executable, "-c", code, cwd=tmp_path, env=environment).startswith(str(site))

    course = tmp_path / "my course"
    with lab(tmp_path, environment) as ask:
        served = {entry["name"] for entry in json.loads(ask("api/contents"))["content"]}
        assert served == {path.name for path in source.glob("notebooks/*.ipynb")} | {"mazes"}
        kernels = json.loads(ask("api/kernelspecs"))["kernelspecs"]
        assert kernels["python3"]["spec"]["argv"][0] == sys.executable
    assert f"/lab/tree/{FIRST_LESSON}" in read(tmp_path / "lab.log")
    assert read(course / "mazes" / "classic.txt") == read(source / "mazes" / "classic.txt")

    (course / "mazes" / "classic.txt").write_text("my own", encoding="utf-8")
    with lab(tmp_path, environment) as ask:
        assert json.loads(ask("api/contents/mazes/classic.txt"))["content"] == "my own"


def test_copying_again_restores_what_is_missing_and_touches_nothing_else(tmp_path):
    written, kept = copy_course(tmp_path)
    assert not kept and len(written) == len([*NOTEBOOKS.glob("*.ipynb"), *MAZES.rglob("*.txt")])
    edited, deleted = tmp_path / FIRST_LESSON, tmp_path / "mazes" / "pocket.txt"
    edited.write_bytes(b"")
    deleted.unlink()
    assert copy_course(tmp_path)[0] == [deleted]
    assert edited.read_bytes() == b""
