"""Does the README's `chase lab` start? `python -m tests.platforms.start` needs no test tools."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

from tests.servers import PATIENCE, wait_for_jupyter

CHASE = [str(Path(sys.executable).with_name("chase"))]
LESSON = "00_start_here.ipynb"


class Lab:
    """A JupyterLab on loopback."""

    def __init__(self, port, token):
        self.port, self.token = port, token

    def address(self, path=""):
        return f"http://127.0.0.1:{self.port}/{path}?token={self.token}"

    def ask(self, path, body=None, method=None):
        request = Request(self.address(path), body and json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return answer.read().decode("utf-8")


@contextmanager
def serving(home, *words, chase=CHASE):
    """Run `chase lab` or `chase present` in `home`, with none of the user's own set-up."""
    token, log = secrets.token_hex(16), home / "log"
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    folders += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR"]
    env = os.environ | {name: str(home / name) for name in folders} | {"JUPYTER_TOKEN": token}
    command = [*chase, *words, "--", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--expose-app-in-browser"] if words[0] == "lab" else []
    # Wine's Python cannot start on a file or a closed input, so its words reach the log by a pipe.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = subprocess.Popen(command, cwd=home, env=env, **pipes)
    log.touch()
    Thread(target=copy, args=[process.stdout, log], daemon=True).start()
    try:
        lab = Lab(wait_for_jupyter(process, home / "JUPYTER_RUNTIME_DIR", log)["port"], token)
        yield lab
        lab.ask("api/shutdown", method="POST")
        assert process.wait(PATIENCE) == 0
    except Exception as error:
        error.add_note(log.read_text("ascii", "backslashreplace"))
        raise
    finally:
        process.terminate()


def copy(pipe, log):
    with log.open("wb", buffering=0) as file:
        file.writelines(pipe)


def main():
    with (
        TemporaryDirectory(" Zoë Łuk", ignore_cleanup_errors=True) as home,
        serving(Path(home), "lab") as lab,
    ):
        page = lab.ask(f"lab/tree/{LESSON}")
        for extension in ("anywidget", "ipycanvas", "chase-stills"):
            assert extension in page, f"JupyterLab has not found {extension}"
        assert "chase.view" in lab.ask(f"api/contents/{LESSON}")
        lab.ask("api/kernels", {"name": "python3"})
    print(f"chase lab starts on Python {sys.version.split()[0]}, on {sys.platform}.")


if __name__ == "__main__":
    main()
