"""Keep a game on trial from changing any file of the student's, and note which ones it reads.

This guards against accidents, such as a high score that is saved, and not against malice.
"""

import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
CHANGES = {  # each event, and how many of its first arguments are paths
    **dict.fromkeys(("os.chmod", "os.chown", "os.truncate", "os.utime", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "shutil.rmtree"), 1),
    **dict.fromkeys(("os.link", "os.rename", "os.symlink", "_winapi.CopyFile2"), 2),
}
SKIPPED = ("mkdir", "remove", "rmdir", "unlink")
STARTS = (
    *("_thread.start", "subprocess.Popen", "os.system"),
    *("os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.startfile"),
)


class Shelter:
    """Outside `scratch`, a file's copy is changed in its place, or else the change is refused."""

    def __init__(self, scratch: str) -> None:
        self.scratch = Path(scratch)
        self.read: set[str] = set()
        self.written: set[str] = set()
        self._emptied: set[str] = set()
        self._copies: dict[str, str] = {}
        self._real_open, self._real_replace = open, os.replace

    @contextmanager
    def standing(self) -> Iterator[None]:
        """Only this thread is sheltered: a kernel's others go on with their work."""
        _listen()
        skipped = {name: self._only_in_scratch(getattr(os, name)) for name in SKIPPED}
        swaps: dict[Any, dict[str, Any]] = {
            builtins: {"open": self._open},
            io: {"open": self._open},
            os: skipped | {"rename": self._move, "replace": self._move},
        }
        with ExitStack() as undo:
            undo.callback(_standing.reset, _standing.set(self))
            for module, stand_ins in swaps.items():
                undo.callback(vars(module).update, {name: vars(module)[name] for name in stand_ins})
                vars(module).update(stand_ins)
            yield

    def _is_outside(self, file: Any) -> bool:
        if _standing.get() is not self or isinstance(file, int) or file in (":memory:", os.devnull):
            return False
        return not Path(os.path.realpath(_whole(file))).is_relative_to(self.scratch)

    def _copy_of(self, file: Any) -> Any:
        if not self._is_outside(file):
            return file
        self.written.add(path := _whole(file))
        if path not in self._copies:
            self._copies[path] = copy = str(self.scratch / f"{os.getpid()}-{len(self._copies)}")
            if os.path.isfile(path):
                with self._real_open(path, "rb") as old, self._real_open(copy, "wb") as new:
                    new.write(old.read())
        return self._copies[path]

    def _open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if self._is_outside(file) and ({*mode} & {*"wax+"} or _whole(file) in self._copies):
            path = _whole(file)
            if "w" in mode:
                self._emptied.add(path)
            elif {*mode} & {*"r+"} and path not in self._emptied:
                self.read.add(path)
            file = self._copy_of(file)
        return self._real_open(file, mode, *more, **options)

    def _move(self, old: Any, new: Any) -> None:
        self._real_replace(self._copy_of(old), self._copy_of(new))
        self._emptied.add(_whole(new))

    def _only_in_scratch(self, change: Any) -> Any:
        def sheltered(path: Any, *more: Any, **options: Any) -> None:
            if not self._is_outside(path):
                change(path, *more, **options)

        return sheltered

    def watch(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event.startswith(STARTS):
            raise RuntimeError("a page cannot start a thread or a program")
        writes = event == "open" and arguments[2] & WRITING
        for file in filter(self._is_outside, arguments[: 1 if writes else CHANGES.get(event, 0)]):
            name = os.path.basename(_whole(file))
            raise PermissionError(f"a game on trial may change {name} only with open()")
        opens = event == "open" and not isinstance(arguments[0], int)
        if opens and _whole(arguments[0]) not in self._copies:
            self.read.add(_whole(arguments[0]))


_standing: ContextVar[Shelter | None] = ContextVar("shelter", default=None)


@cache
def _listen() -> None:
    """Python cannot take an audit hook away again, so one serves every shelter."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if shelter := _standing.get():
            shelter.watch(event, arguments)

    sys.addaudithook(hook)


def _whole(file: Any) -> str:
    return os.path.abspath(os.fsdecode(file))
