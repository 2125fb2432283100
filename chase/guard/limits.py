"""Limits of time, memory and printing for a call, and the thread that holds calls to them."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Any, ParamSpec, TypeVar

import psutil

from chase.errors import Stopped
from chase.guard import stand_ins, stopping

P = ParamSpec("P")
T = TypeVar("T")

MAX_PRINTED_LINES = 30
MAX_PRINTED_CHARACTERS = 3000
MAX_NEW_MEMORY = 1_000_000_000
STOPPED_AT = 0.7  # of that, so that a call which grows bit by bit leaves other threads some room
LEAST_ROOM = 100_000_000  # the kernel's own threads must never be refused a little
QUEUE_SECONDS = 1  # time enough for another thread to put something in
POLL_SECONDS = 0.02
GENTLE_STOPS = 5  # these let a `finally:` tidy up

ENDLESS = "Your code did not finish, so it was stopped. Does a loop never end?"
WAITING = "Your code did not finish, so it was stopped. What is it waiting for?"
GREEDY = "Your code kept taking more memory, so it was stopped."
EMPTY_QUEUE = (
    "Your code called `get()` on an empty queue, which waits for ever, so it was stopped. "
    "A `Queue` counts as true even when it is empty: loop `while not frontier.empty():`."
)

FAILURES = (Exception, Stopped, SystemExit)
"""What to catch around `Guard.run`: everything but the user's own interrupt."""


class Guard:
    """Calls functions under a limit of processor time, and keeps the start of what they print."""

    def __init__(self, seconds: float = 2.0, memory: int | None = None) -> None:
        """Each call may take so many `seconds`, and so many bytes of new `memory`."""
        self.seconds = seconds
        self.memory = MAX_NEW_MEMORY if memory is None else memory
        self.printed = ""
        self.waited = 0.0  # the seconds in which its calls used no processor
        self._full = False

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return what the function returns, or raise what it raises, or raise `Stopped`."""
        call, hooks = _Call(self), (sys.gettrace(), sys.getprofile())
        try:
            try:
                _watchdog.add(call)
                return function(*args, **kwargs)
            finally:
                call.running = False  # first, and without a call, so that no new stop is sent
                _watchdog.wait_for_last_stop()
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)  # or the error would keep all that it took
            raise Stopped(GREEDY).with_traceback(error.__traceback__) from None
        except Stopped as stopped:
            if call.reason == GREEDY:
                traceback.clear_frames(stopped.__traceback__)
            stopped.args = stopped.args or (call.reason or "Your code was stopped.",)
            raise
        finally:
            _watchdog.remove(call)
            stopping.release(*hooks)
            self.waited += call.idle

    def _keep(self, text: str) -> None:
        if self._full:
            return
        whole = self.printed + text[: MAX_PRINTED_CHARACTERS + 1]
        lines = whole[:MAX_PRINTED_CHARACTERS].splitlines(keepends=True)
        self.printed = "".join(lines[:MAX_PRINTED_LINES])
        if self.printed != whole:
            self._full = True
            self.printed = self.printed.rstrip("\n") + "\n... (more was printed, and left out)\n"


class _Call:
    """One guarded call, and what it has used so far."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.thread = threading.get_ident()
        self.running = True
        self.reason = ""
        self.started = self.last_seen = time.process_time()
        self.idle = self.queued = 0.0
        self.memory = _memory()
        self.stops = 0

    def look(self, now: float, memory: int) -> None:
        """Stop it once a limit is passed. Processor time, so a busy machine is no fault."""
        is_idle = now - self.last_seen < POLL_SECONDS / 20
        self.idle += POLL_SECONDS * is_idle
        self.last_seen = now
        is_queued = stopping.awaited_queue(self.thread) is not None
        self.queued = self.queued + POLL_SECONDS if is_queued else 0
        self.reason = self.reason or self._limit_passed(now, memory)
        if self.reason and self.running:
            self.stops += 1
            # Memory can double in every moment that a bare `except:` gains.
            stopping.stop(self.thread, self.stops > GENTLE_STOPS or self.reason == GREEDY)

    def _limit_passed(self, now: float, memory: int) -> str:
        if memory - self.memory.rss > STOPPED_AT * self.guard.memory:
            return GREEDY
        if now - self.started > self.guard.seconds:
            return ENDLESS
        if self.queued > QUEUE_SECONDS:
            return EMPTY_QUEUE
        return WAITING if self.idle > 2 + 2 * self.guard.seconds else ""


class _Watchdog:
    """One thread that looks at the running calls, and sleeps while there are none."""

    def __init__(self) -> None:
        self.calls: list[_Call] = []
        self.lock = threading.Lock()
        self.needed = threading.Event()
        self.swaps = ExitStack()
        self.thread: threading.Thread | None = None

    def add(self, call: _Call) -> None:
        with self.lock:
            # These belong to the whole process: the first call in sets them, and the last restores.
            if not self.calls:
                self.swaps.enter_context(stand_ins.no_console(self.keeper))
                most = getattr(call.memory, "data", 0) + max(call.guard.memory, LEAST_ROOM)
                self.swaps.enter_context(stand_ins.memory_up_to(most))
            if not stopping.be_wakeable() and all(c.thread != call.thread for c in self.calls):
                self.swaps.enter_context(stand_ins.light_sleep(self.keeper))
            self.calls.append(call)
            if self.thread is None or not self.thread.is_alive():
                self.thread = threading.Thread(target=self.watch, name="chase guard", daemon=True)
                self.thread.start()
            self.needed.set()

    def keeper(self) -> stand_ins.Keep | None:
        """What keeps this thread's printing, if the thread is guarded."""
        own = [call for call in self.calls if call.thread == threading.get_ident()]
        return own[-1].guard._keep if own else None

    def wait_for_last_stop(self) -> None:
        """Let a stop that is being sent right now arrive here, not in the caller's code."""
        with self.lock:
            time.process_time()  # Python looks for such an exception after any call

    def remove(self, call: _Call) -> None:
        """Forget a call, and any call inside it that a stop kept from doing so itself."""
        with self.lock:
            place = self.calls.index(call) if call in self.calls else len(self.calls)
            self.calls[place:] = [c for c in self.calls[place:] if c.thread != call.thread]
            if not self.calls:
                self.swaps.close()
                self.needed.clear()

    def watch(self) -> None:
        while self.needed.wait():
            time.sleep(POLL_SECONDS)
            memory = _memory().rss
            with self.lock:
                for call in self.calls:
                    call.look(time.process_time(), memory)


def _memory() -> Any:
    return _process(os.getpid()).memory_info()


_process = cache(psutil.Process)
_watchdog = _Watchdog()
