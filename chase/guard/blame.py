"""Find the student's own line in an error, and show that in place of the package's."""

import builtins
import inspect
import linecache
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from types import CodeType, TracebackType
from typing import Any

_PACKAGE = Path(__file__).parents[1]
_OURS = [_PACKAGE.with_name(name) for name in ("chase", "chase_lessons", "chase_classroom")]
_LIBRARIES = [*_OURS, *(Path(sysconfig.get_path(n)) for n in ("stdlib", "purelib", "platlib"))]
_LIBRARIES.append(Path(inspect.__file__).parent)  # in a browser, it is in a zip


def is_library(code: CodeType) -> bool:
    """Is this code Python's own, this package's, or another installed package's?"""
    return _is_library_file(code.co_filename)


@lru_cache(maxsize=1024)
def _is_library_file(file: str) -> bool:
    return file.startswith("<frozen") or any(map(Path(file).is_relative_to, _LIBRARIES))


def is_students(code: CodeType) -> bool:
    return not is_library(code) and code.co_filename != "<string>"  # as dataclasses write theirs


def describe(error: BaseException) -> str:
    """Say what went wrong, and show the student's own line if one is to blame."""
    if not isinstance(error, Exception | SystemExit) and str(error):  # stopped, with a reason
        summary = str(error)
    else:
        lines = traceback.format_exception_only(error)
        summary = next(line for line in lines if not line.startswith(" ")).strip()
        summary = summary.replace(f"{type(error).__module__}.", "", 1)[:500]
    places = students_places(error)
    return f"{summary}\n{quote(*places[-1])}" if places else summary


def students_places(error: BaseException) -> list[tuple[CodeType, int]]:
    """The student's functions and line numbers that led to an error, the nearest last."""
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return [(code, line or 0) for code, line in places + _returned(error) if is_students(code)]


def _returned(error: BaseException) -> list[tuple[CodeType, int]]:
    """A part that returned nonsense is no longer on the stack, so `ContractError` carries it."""
    code = getattr(inspect.unwrap(getattr(error, "function", len)), "__code__", None)
    return [(code, code.co_firstlineno)] if code and is_students(code) else []


def quote(code: CodeType, line: int) -> str:
    """Where a line is, and what it says."""
    file = Path(code.co_filename)
    is_module = file.suffix == ".py" and not file.stem.isdigit()  # a kernel numbers its cells
    top = file.name if is_module else "your cell"
    name = code.co_qualname.replace(".<locals>", "").replace("<module>", top)
    source = linecache.getline(code.co_filename, line).strip()
    return f"In {name}, line {line}" + (f":\n    {source}" if source else "")


def running_shell() -> Any:
    """The IPython shell that is running this cell, or None. Asking does not import IPython."""
    return getattr(builtins, "get_ipython", lambda: None)()


def shorten_tracebacks(advise: Callable[[str, list[str]], str] = lambda name, ran: "") -> None:
    """In a notebook, show an error that came through this package by the student's lines alone.

    `advise` may add a note on a name that is not defined, given the cells that have been run.
    """
    shell = running_shell()
    if shell and not shell.custom_exceptions:  # there is room for one handler, so leave another's

        def handle(shell: Any, kind: type, error: Any, whole: Any, tb_offset: Any = None) -> None:
            if kind is NameError and (advice := advise(error.name, _cells_run(shell, whole))):
                error.add_note(advice)
            _show(shell, kind, error, whole)

        shell.set_custom_exc((BaseException,), handle)


def _cells_run(shell: Any, whole: TracebackType | None) -> list[str]:
    """The one that failed comes last, even where no history is kept."""
    own = [f for f, _ in traceback.walk_tb(whole) if f.f_globals is shell.user_global_ns]
    failed = ["".join(linecache.getlines(frame.f_code.co_filename)) for frame in own[:1]]
    return [*shell.history_manager.input_hist_raw, *failed]


def _show(shell: Any, kind: type, error: BaseException, whole: Any) -> None:
    frames = [frame for frame, _ in traceback.walk_tb(whole)]
    if not any(Path(frame.f_code.co_filename).is_relative_to(_PACKAGE) for frame in frames):
        # A cell with a syntax error never ran, and then the only frames are IPython's own.
        ran = any(frame.f_globals is shell.user_global_ns for frame in frames)
        shell.showtraceback(running_compiled_code=ran)
        return
    for place in _returned(error):
        error.add_note(quote(*place))
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link.__traceback__ = _students_only(link.__traceback__)
        link = link.__cause__ or link.__context__
    shell.showtraceback((kind, error, error.__traceback__), tb_offset=0)
    error.__traceback__ = sys.last_traceback = whole  # for `%tb` and `%debug`


def _students_only(entry: TracebackType | None) -> TracebackType | None:
    entries = []
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    kept = None
    for one in reversed(entries):
        if is_students(one.tb_frame.f_code):
            kept = TracebackType(kept, one.tb_frame, one.tb_lasti, one.tb_lineno)
    return kept
