"""All that is changed for the whole process while a guarded call runs, and is then put back.

A thread that is not guarded finds each stand-in doing what the real thing does.
"""

import builtins
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TextIO

from chase.errors import Stopped
from chase.guard.blame import running_shell

Keep = Callable[[str], None]
Keeper = Callable[[], Keep | None]  # what keeps this thread's printing, if the thread is guarded

NAP = 0.05  # seconds
NO_KEYBOARD = "Your code called input(), but nobody can type here. Use its arguments instead."


@contextmanager
def no_console(keeper: Keeper) -> Iterator[None]:
    """What is printed is kept, `input()` is refused, and `exit()` does not end the kernel."""
    real_input = builtins.input

    def refuse(prompt: object = "") -> str:
        if keeper():
            raise Stopped(NO_KEYBOARD)
        return real_input(prompt)

    with ExitStack() as undo:
        _swap(undo, sys, "stdout", _Stream(sys.stdout, keeper))
        _swap(undo, sys, "stderr", _Stream(sys.stderr, keeper))
        _swap(undo, builtins, "input", refuse)
        if hasattr(shell := running_shell(), "ask_exit"):
            _swap(undo, shell, "ask_exit", sys.exit)
        yield


@contextmanager
def light_sleep(keeper: Keeper) -> Iterator[None]:
    """Only for where no signal can wake a sleeper: `time.sleep` takes naps, to let a stop in."""
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        end = time.monotonic() + seconds
        while seconds > NAP and keeper():
            real_sleep(NAP)
            seconds = max(0, end - time.monotonic())
        real_sleep(seconds)

    with ExitStack() as undo:
        _swap(undo, time, "sleep", sleep)
        yield


@contextmanager
def memory_up_to(most: int) -> Iterator[None]:
    """Linux refuses the process more data than this, even if one line asks for it all at once."""
    with ExitStack() as undo:
        if sys.platform == "linux":
            import resource

            soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
            if soft == resource.RLIM_INFINITY or most < soft:
                undo.callback(resource.setrlimit, resource.RLIMIT_DATA, (soft, hard))
                resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
        yield


def _swap(undo: ExitStack, owner: Any, name: str, stand_in: object) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, stand_in)


class _Stream(io.StringIO):
    """Hands what a guarded call prints to its guard, and the rest to the real stream."""

    def __init__(self, real: TextIO, keeper: Keeper) -> None:
        super().__init__()
        self.real, self.keeper = real, keeper

    def write(self, text: str) -> int:
        (self.keeper() or self.real.write)(text)
        return len(text)
