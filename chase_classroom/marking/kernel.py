"""A kernel that is watched from outside, and killed when its code passes a limit."""

import asyncio
import os
import secrets
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file

from chase_classroom.marking.nursery import Nursery

DEAD = "dead kernel"
POLL_SECONDS = 0.1
POLLS_PER_SEARCH = 10  # to find what a kernel has started, every process has to be read


@dataclass(frozen=True)
class Limits:
    seconds: float = 10
    megabytes: float = 2000


@dataclass(frozen=True)
class Trouble:
    """Why some code did not run to its end. After a fatal one, the kernel is gone."""

    kind: str
    text: str
    fatal: bool = False


class Kernel:
    """Only the kernel's replies are read, so no output piles up and few files are kept open."""

    def __init__(self) -> None:
        self.client: AsyncKernelClient | None = None
        self.family: list[psutil.Process] = []  # the kernel, and then whatever it has started

    def start(self, nursery: Nursery, folder: Path) -> None:
        connection, key = folder / "kernel.json", secrets.token_hex(16).encode()
        _, ports = write_connection_file(str(connection), ip="127.0.0.1", key=key)
        self.family = [psutil.Process(nursery.start(connection))]
        self.client = AsyncKernelClient()
        self.client.load_connection_info(ports)
        self.client.start_channels(iopub=False, stdin=False, hb=False, control=False)

    def stop(self) -> None:
        self._look()
        for process in self.family:
            with suppress(psutil.Error):
                process.kill()
        if self.family and sys.platform != "win32":
            with suppress(OSError):  # what a dead kernel has started is still in its group
                os.killpg(self.family[0].pid, signal.SIGKILL)
        self.family = []
        if self.client:
            self.client.stop_channels()
            self.client = None

    async def run(self, code: str, limits: Limits) -> Trouble | None:
        """Run some code as a cell."""
        client: Any = self.client
        options = {"store_history": False, "allow_stdin": False, "stop_on_error": False}
        running = asyncio.create_task(client.execute(code, reply=True, **options))
        try:
            if trouble := await self._watch(running, limits):
                return trouble
            reply = running.result()["content"]
        finally:
            if not running.done():
                running.cancel()
                await asyncio.gather(running, return_exceptions=True)
        return _trouble(reply["ename"], reply["evalue"]) if reply["status"] == "error" else None

    async def _watch(self, running: asyncio.Task[Any], limits: Limits) -> Trouble | None:
        """Count time spent computing or asleep, but none spent waiting for a busy processor."""
        first = last = self._look(search=False)[0]
        asleep, polls = 0.0, count(1)
        while not (await asyncio.wait([running], timeout=POLL_SECONDS))[0]:
            if not self._is_alive():
                text = "It made Python itself crash or quit: the kernel died."
                return Trouble(DEAD, text, fatal=True)
            now, memory, wants_to_run = self._look(search=next(polls) % POLLS_PER_SEARCH == 0)
            if now <= last and not wants_to_run:
                asleep += POLL_SECONDS
            last = now
            if memory > limits.megabytes * 1e6:
                text = f"It took more than {limits.megabytes:g} MB of memory, so it was stopped."
                return Trouble("too much memory", text, fatal=True)
            if now - first + asleep > limits.seconds:
                text = f"It did not finish in {limits.seconds:g} s. Does a loop never end?"
                return Trouble("did not finish", text, fatal=True)
        return None

    def _is_alive(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return bool(self.family[0].status() != psutil.STATUS_ZOMBIE)
        return False

    def _look(self, search: bool = True) -> tuple[float, int, bool]:
        """The family's processor time and memory, and whether one of it is queueing to run."""
        if search and self.family:
            with suppress(psutil.Error):
                children = self.family[0].children(recursive=True)
                self.family += [child for child in children if child not in self.family]
        seconds, memory, wants_to_run = 0.0, 0, False
        for process in self.family:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:2])
                memory += process.memory_info().rss
                # Other systems call every live process "running".
                busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
                wants_to_run |= psutil.LINUX and process.status() in busy
        return seconds, memory, wants_to_run


def _trouble(error: str, text: str) -> Trouble:
    if error == "StdinNotImplementedError":
        return Trouble("input()", "It called input(), but nobody can type during marking.")
    if error == "Stopped":
        return Trouble("too much output", text)
    return Trouble(error, f"{error}: {text[:300]}".removesuffix(": "))
