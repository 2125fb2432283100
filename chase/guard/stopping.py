"""How to stop a thread that is in an endless loop or a wait, even one that catches everything."""

import ctypes
import queue
import signal
import sys
import threading
import traceback
from types import FrameType
from typing import Any

from chase.errors import Stopped
from chase.guard.blame import is_library

WAKE_UP = getattr(signal, "SIGURG", None)  # a signal that does no harm. Windows has none.

HEADROOM = 50  # calls

# The threads that have caught a stop and gone on, each with the settings to put back.
_cornered: dict[int, tuple[int, Any]] = {}


class _Uncatchable(Stopped):
    """When an `except:` takes this, and when it drops it, the next line raises another."""

    def __init__(self) -> None:
        _trip_next_line()

    def __del__(self) -> None:
        _trip_next_line()


def be_wakeable() -> bool:
    """Let `stop` break into any wait of this thread, if that can be done. Say whether it can."""
    if not WAKE_UP or threading.current_thread() is not threading.main_thread():
        return False
    if signal.getsignal(WAKE_UP) == signal.SIG_DFL:
        signal.signal(WAKE_UP, lambda number, frame: None)  # the stop is raised on entering this
    return True


def awaited_queue(thread: int) -> "queue.Queue[Any] | None":
    """The queue on which a thread is waiting with no time limit, if there is one."""
    frame = sys._current_frames().get(thread)
    caller = frame and frame.f_back  # `get` waits in a function of `threading`
    if caller and caller.f_code is queue.Queue.get.__code__ and caller.f_locals["timeout"] is None:
        awaited: queue.Queue[Any] = caller.f_locals["self"]
        return awaited
    return None


def stop(thread: int, by_force: bool) -> None:
    """Raise `Stopped` in a thread. After a stop by force, the thread must call `release`."""
    if by_force:
        _cornered.setdefault(thread, (sys.getrecursionlimit(), sys.unraisablehook))
        # At the limit, `_Uncatchable` itself would fail, with an error that can be caught.
        sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
        sys.unraisablehook = id  # its `__del__` may still fail there, which is no news to anyone
    awaited = awaited_queue(thread)
    kind = _Uncatchable if by_force else Stopped
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind))
    if WAKE_UP and thread == threading.main_thread().ident:
        signal.pthread_kill(thread, WAKE_UP)
    elif awaited is not None and awaited.not_empty.acquire(blocking=False):
        awaited.not_empty.notify_all()
        awaited.not_empty.release()


def release(tracer: Any, profiler: Any) -> None:
    """Let this thread run freely again, with the hooks that a debugger may have had."""
    if threading.get_ident() in _cornered:
        limit, sys.unraisablehook = _cornered.pop(threading.get_ident())
        sys.setrecursionlimit(limit)
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if frame.f_trace is _trip:
                frame.f_trace = None
        sys.setprofile(profiler)
        sys.settrace(tracer)


def _trip_next_line() -> None:
    if threading.get_ident() in _cornered:
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if not is_library(frame.f_code):
                frame.f_trace = _trip
                if frame.f_back and frame.f_back.f_trace is _trip:
                    break  # a deep recursion would otherwise be walked once for each of its calls
        _trace_on()
        sys.setprofile(_trace_on)  # each trip turns tracing off; a call or a return turns it on


def _trace_on(*event: object) -> None:
    # Without this, `f_trace` is not called. An `except:` must not escape into a new call, either.
    sys.settrace(lambda frame, event, argument: None if is_library(frame.f_code) else _trip)


def _trip(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise _Uncatchable
    return _trip
