"""Start kernels. Importing the course takes longer than marking a notebook, so it is done once."""

import gc
import json
import os
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.launcher import launch_kernel

FORKS = sys.platform == "linux"  # Windows cannot, and on a Mac it is not safe


class Nursery(ExitStack):
    """Keeps one process that has run no student's code, and makes each kernel a copy of that."""

    def __init__(self, place: Path | None = None) -> None:
        super().__init__()
        self.parent: Any = None
        folder = TemporaryDirectory(prefix="chase-", dir=place, ignore_cleanup_errors=True)
        self.folder = self.enter_context(folder)

    def start(self, connection: Path) -> int:
        """Start a kernel on this very Python, and return its process id."""
        arguments = [
            "-f",
            str(connection),
            f"--ipython-dir={connection.parent}",
        ]  # no start-up files
        arguments += ["--IPKernelApp.capture_fd_output=False", "--HistoryManager.enabled=False"]
        settings = {
            "MPLBACKEND": "agg",
            "OPENBLAS_NUM_THREADS": "1",
            "PWD": self.folder,  # and not the instructor's
            "OLDPWD": self.folder,
            "PYTHONHASHSEED": "0",  # so that one seed gives one set of marks
        }
        options: Any = {"cwd": self.folder, "env": os.environ | settings, "stderr": DEVNULL}
        if not FORKS:
            command = [sys.executable, "-m", "ipykernel_launcher", *arguments]
            kernel = launch_kernel(command, stdout=DEVNULL, **options)
            self.callback(kernel.wait)
            self.callback(kernel.kill)
            return int(kernel.pid)
        if self.parent is None or self.parent.poll() is not None:
            command = [sys.executable, "-c", f"import {__name__} as nursery; nursery.serve()"]
            pipes: Any = {"stdin": PIPE, "stdout": PIPE, "bufsize": 0, "start_new_session": True}
            self.parent = self.enter_context(Popen(command, **pipes, **options))
        self.parent.stdin.write(json.dumps(arguments).encode() + b"\n")
        if answer := self.parent.stdout.readline():
            return int(answer)
        raise RuntimeError("the process that starts them has ended")


def serve() -> None:
    """Answer each line of arguments with the id of a new kernel, until the marker is gone."""
    import ipykernel.debugger
    import ipykernel.kernelapp

    import chase_classroom.marking.examiner  # noqa: F401

    gc.freeze()  # or else each copy would go through all of this
    watch = f"--IPKernelApp.parent_handle={os.getpid()}"
    kernels: list[int] = []
    for line in sys.stdin:
        kernels = [kernel for kernel in kernels if not os.waitpid(kernel, os.WNOHANG)[0]]
        kernels.append(os.fork())
        if not kernels[-1]:
            os.setsid()
            for pipe in (0, 1):
                os.dup2(os.open(os.devnull, os.O_RDWR), pipe)
            ipykernel.kernelapp.launch_new_instance([*json.loads(line), watch])
            return
        with suppress(BrokenPipeError):
            print(kernels[-1], flush=True)
    for kernel in kernels:  # also if the marker itself was killed
        os.kill(kernel, signal.SIGKILL)
        with suppress(OSError):
            os.killpg(kernel, signal.SIGKILL)
        os.waitpid(kernel, 0)
