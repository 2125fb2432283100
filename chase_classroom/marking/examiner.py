"""The part of marking that runs inside the student's kernel."""

import base64
import io
import json
import os
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from chase import course
from chase.course.checks import catalog, checking
from chase.course.checks.luck import seeded
from chase.course.checks.result import Result
from chase.guard import FAILURES, Stopped, describe
from chase_classroom.marking.private.keeping import Keeper

MAX_PRINTED = 5_000_000  # characters, by one statement
_check = checking.check  # whatever a student does to the module
_for_good = ExitStack()
_keeper = Keeper()


class _Sink(io.TextIOBase):
    """Takes what is printed and keeps none of it."""

    count = 0
    encoding = "utf-8"

    def write(self, text: str) -> int:
        self.count += len(text)
        if self.count > MAX_PRINTED:
            raise Stopped(f"It printed more than {MAX_PRINTED:,} characters, so it was stopped.")
        return len(text)

    def reset(self, *_: Any) -> None:
        self.count = 0


def prepare(folder: str, exercise_files: list[str], seed: int) -> None:
    """Make this kernel draw nothing, send nothing, and leave nothing to chance."""
    _keeper.load(exercise_files, folder)
    vars(checking)["passes"] = partial(_passes, seed=seed)
    for module in (course, catalog):  # the instructor's copy counts, and not the student's
        vars(module)["load_exercises"] = lambda path: list(_keeper.ids)

    shell: Any = get_ipython()
    shell.run_line_magic("xmode", "Minimal")
    shell.ast_node_interactivity = "none"
    shell.display_formatter.format = lambda *args, **kwargs: ({}, {})
    shell.display_pub.publish = lambda *args, **kwargs: None
    shell.ask_exit = sys.exit  # `exit()` would end the kernel a moment later, in another cell
    sink: Any = _Sink()
    sys.stdout = sys.stderr = sink
    shell.events.register("pre_run_cell", sink.reset)
    _for_good.enter_context(seeded(seed))
    os.chdir(folder)  # only now, so that no file of the student's stands in for a module


def _passes(id: str, answer: Any, *, seed: int) -> bool:
    """As in the notebook, but an answer that fails on the marking's own cases is not used."""
    seeds = [0] if catalog.find(id).is_private else [seed, 0]
    return all(_check(id, answer, seed=each, show=False, explain=False) for each in seeds)


def lend(ids: list[str]) -> None:
    """Put the instructor's answers to these exercises in place of the student's."""
    shell: Any = get_ipython()
    shell.user_ns.update(_keeper.models(ids))


def examine(id: str, name: str, seed: int, report: str, paint: bool) -> None:
    """Check what the notebook calls `name`, and write the result to the file `report`."""
    shell: Any = get_ipython()
    picture = b""
    try:
        result = Result(id, "missing", "")
        if name in shell.user_ns:
            result = _check(id, shell.user_ns[name], seed=seed, show=False)
        with suppress(*FAILURES):
            picture = (result.picture if paint else b"") or b""
    except BaseException as error:  # an answer can raise anything, or break what the check uses
        result = Result(id, "failed", f"The check could not finish. {describe(error)}")
    fields = ["status", "summary", "where", "mistake", "diagnosis", "printed"]
    values = {field: getattr(result, field) for field in fields}
    values["withheld"] = _keeper.withheld(result)
    values["picture"] = base64.b64encode(picture).decode("ascii")
    Path(report).write_text(json.dumps(values), encoding="utf-8")
