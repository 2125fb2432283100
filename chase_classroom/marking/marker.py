"""Mark one notebook: run its plan, and check each answer as soon as it stands.

An answer is checked where it is written, as its student checked it, because a later cell may
reuse a helper's name. It is checked again whenever a later cell may have mended it.
"""

import base64
import errno
import json
import os
import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import psutil

from chase.course.checks.result import Result
from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.kernel import DEAD, Kernel, Limits, Trouble
from chase_classroom.marking.nursery import Nursery
from chase_classroom.marking.planning import Answer, Plan
from chase_classroom.marking.private.stand_ins import built_on
from chase_classroom.marking.private.verdicts import Verdict
from chase_classroom.marking.steps import Step, with_models

RESTARTS_FOR_EVERYTHING = 3  # after so many, only what an answer is seen to need is still run
IMPORT_SECONDS = 20
RANK = {"missing": 0, "waiting": 1, "failed": 2, "passed": 3}
_EXAMINER = "import chase_classroom.marking.examiner as _examiner; _examiner"


@dataclass(frozen=True)
class Settings:
    seed: int
    limits: Limits = Limits()
    exercise_files: Sequence[Path] = ()


class Marker:
    def __init__(
        self, plan: Plan, settings: Settings, home: Path, private: Path, nursery: Nursery
    ) -> None:
        self.plan, self.settings, self.home, self.private = plan, settings, home, private
        self.nursery = nursery
        self.kernel: Kernel | None = None
        self.restarts = 0
        self.history: list[Step] = []  # what a new kernel has to run again
        self.troubles: dict[Step, Trouble] = {}
        self.bound: set[str] = set()
        self.tried_with: dict[Step, set[str]] = {}  # the names there were when a step failed
        self.killed: set[Step] = set()  # those that have had their second chance in a new kernel
        self.fatal: set[Answer] = set()  # those whose check has cost a kernel
        self.results = {a.exercise.id: Result(a.exercise.id, "missing", "") for a in plan.answers}
        self.due: set[Answer] = set()  # something that they need has changed
        self.doubtful: set[Answer] = set()  # code has run since, which may have changed anything

    async def mark(self) -> tuple[dict[str, Result], list[str]]:
        """The result for each exercise, and a line for each of the student's failed steps."""
        if not self.plan.untouched:
            try:
                await self._run_all()
                await self._lend_private_answers()
            finally:
                if self.kernel:
                    self.kernel.stop()
        else:  # an untouched lesson needs no kernel
            self.results = {id: Result(id, "waiting", "") for id in self.results}
        results = {id: self._explained(result) for id, result in self.results.items()}
        for answer in self.plan.answers:
            result = results[answer.exercise.id]
            cells = {step.cell for step in self.plan.steps if answer.name in step.binds}
            for cell in sorted(cells & self.plan.mistyped.keys()):
                if not result.passed:
                    result.summary = f"{self._mistyped(cell)} {result.summary}"
        own = [step for step in self.troubles if step in self.plan.own]
        notes = [self._mistyped(cell) for cell in self.plan.mistyped]
        return results, notes + [f"{step.place}: {self.troubles[step].text}" for step in own]

    def _mistyped(self, cell: int) -> str:
        kind = self.plan.mistyped[cell]
        return f"Cell {cell} is {kind}, so Jupyter does not run it. It was marked as code."

    async def _run_all(self) -> None:
        for _, cell in groupby(self.plan.steps, key=lambda step: step.cell):
            for step in cell:
                # What stands now may be right, and this step may spoil it.
                await self._check_due((step.binds | step.alters) & self.bound)
                await self._run(step)
                while ready := self._ready_at_last():
                    await self._run(ready)
            await self._check_due(self.bound)
        for answer in self.plan.answers:
            if answer in self.doubtful:
                await self._check(answer, last_chance=True)

    async def _lend_private_answers(self) -> None:
        """An answer that builds on an unsolved one gets a last try, with the instructor's.

        Only a pass is kept, and nothing runs afterwards, so no feedback can quote what was lent.
        """
        exercises = {each.exercise.id: each.exercise for each in self.plan.answers}
        bases = {each: built_on(each.exercise, exercises.values()) for each in self.plan.answers}
        unsolved = {id for id, result in self.results.items() if not result}
        written = {name for step in self.plan.own for name in step.binds}
        lent: set[str] = set()
        for answer in sorted(bases, key=lambda each: len(bases[each])):
            id, wanted = answer.exercise.id, bases[answer] & unsolved
            if not wanted or self.results[id] or id in lent or answer.name not in written:
                continue
            lent |= wanted
            names = frozenset(exercises[each].name for each in lent)
            await self._try(Step(0, 1, f"{_EXAMINER}.lend({sorted(wanted)})", names))
            for step in self.plan.steps:  # a subclass, say, has to be made again
                if (step.binds | step.alters) & answer.needs and not step.binds & names:
                    await self._try(step)
            before = self.results[id]
            await self._check(answer)
            self.results[id] = self.results[id] or before

    async def _check_due(self, names: Set[str]) -> None:
        for answer in self.plan.answers:
            if answer in self.due and answer.name in self.bound and answer.needs & names:
                await self._check(answer)

    def _ready_at_last(self) -> Step | None:
        """A step that came before a name which it needs, if that name is there now."""
        for step, trouble in self.troubles.items():
            if _missing_name(trouble.text) in self.bound - self.tried_with[step]:
                return step
        return None

    async def _run(self, step: Step) -> None:
        touched = step.binds | step.alters
        affected = {answer for answer in self.plan.answers if answer.needs & touched}
        self.troubles.pop(step, None)
        if self.restarts >= RESTARTS_FOR_EVERYTHING and not affected and not step.is_import:
            return
        trouble: Trouble | None = Trouble("SyntaxError", step.error)
        if not step.error:
            trouble = await self._try(step)
            # An answer that is missing, or that wrecks the kernel, must not take others with it.
            if trouble and (lent := with_models(step)) and not await self._try(lent):
                trouble = None
        if step in self.plan.own and not step.is_definition:
            self.doubtful = set(self.plan.answers)
        if trouble:
            self.troubles[step], self.tried_with[step] = trouble, set(self.bound)
            return
        if step in self.plan.own or step.binds - self.bound:
            self.due |= affected
        self.bound |= step.binds

    async def _try(self, step: Step) -> Trouble | None:
        trouble = await self._execute(step.source, self._limits(step))
        if not (trouble and trouble.fatal):
            self.history.append(step)
        return trouble

    def _limits(self, step: Step) -> Limits:
        """How long an import takes is up to the machine."""
        limits = self.settings.limits
        return replace(limits, seconds=limits.seconds + IMPORT_SECONDS * step.is_import)

    async def _check(self, answer: Answer, last_chance: bool = False) -> None:
        self.due.discard(answer)
        self.doubtful.discard(answer)
        id, limits = answer.exercise.id, self.settings.limits
        before = self.results[id]
        if before.passed or (last_chance and answer in self.fatal):
            return
        report = self.private / "result.json"
        report.unlink(missing_ok=True)
        paint = not (last_chance and before.status == "failed")  # a second failure is not kept
        trouble = await self._execute(
            f"{_EXAMINER}.examine{(id, answer.name, self.settings.seed, str(report), paint)!r}",
            replace(limits, seconds=limits.seconds + 5 * answer.exercise.seconds),
        )
        if trouble:
            self.fatal.add(answer)
            summary = f"The check of `{answer.name}` could not finish. {trouble.text}"
            result = Result(id, "failed", summary, mistake=trouble.kind)
        else:
            values = json.loads(report.read_text(encoding="utf-8"))
            picture = base64.b64decode(values.pop("picture")) or None
            result = Verdict(id, **values, paint=lambda: picture)
            _blame_machine(result.message)
        if RANK[result.status] >= RANK[before.status] + last_chance:
            self.results[id] = result

    async def _execute(self, code: str, limits: Limits, again: bool = True) -> Trouble | None:
        while self.kernel is None:
            await self._start()
        trouble = await self.kernel.run(code, limits)
        if trouble and trouble.fatal:
            self.kernel.stop()
            self.kernel = None
            if (
                trouble.kind == DEAD and again
            ):  # perhaps killed by a machine that was short of memory
                return await self._execute(code, limits, again=False)
            self.restarts += 1
        _blame_machine(trouble.text if trouble else "")
        return trouble

    async def _start(self) -> None:
        """Bring a new kernel to where the last one was, or else drop the step that prevents it."""
        files = [str(file) for file in self.settings.exercise_files]
        prepare = f"{_EXAMINER}.prepare{(str(self.home), files, self.settings.seed)!r}"
        for tries_left in (2, 1, 0):  # another program can take a port before the kernel does
            self.kernel = kernel = Kernel()
            try:
                kernel.start(self.nursery, self.private)
                if trouble := await kernel.run(
                    prepare, Limits(300, self.settings.limits.megabytes)
                ):
                    raise RuntimeError(trouble.text)
                break
            except (RuntimeError, BrokenPipeError, psutil.Error) as error:
                kernel.stop()
                if not tries_left:
                    raise MarkingError(f"a kernel cannot be started: {error}") from error
        for step in self.history:
            trouble = await kernel.run(step.source, self._limits(step))
            if trouble and trouble.fatal:
                if trouble.kind != DEAD or step in self.killed:
                    self.history.remove(step)
                    self.troubles[step], self.tried_with[step] = trouble, set(self.bound)
                self.killed.add(step)
                kernel.stop()
                self.kernel = None
                return

    def _explained(self, result: Result) -> Result:
        """Put a failure down to the step that caused it, if one did."""
        answer = next(each for each in self.plan.answers if each.exercise.id == result.exercise)
        wanted = _missing_name(result.summary) if result.status == "failed" else answer.name
        causes = [step for step in self.troubles if wanted in step.binds]
        if causes and not result.passed:
            step = causes[-1]
            trouble, cause = self.troubles[step], f"{step.place}: {self.troubles[step].text}"
            for other in self.troubles:  # one step further back, as to a base class that failed
                if other is not step and _missing_name(trouble.text) in other.binds:
                    cause += f"\n{other.place}: {self.troubles[other].text}"
            if result.status == "failed":
                return replace(result, diagnosis=cause, mistake=trouble.kind)
            summary = f"`{answer.name}` could not be defined. {cause}"
            return Result(result.exercise, "failed", summary, mistake=trouble.kind)
        if result.status == "waiting":
            return replace(result, summary=f"Not attempted: `{answer.name}` is still as it came.")
        if result.status == "missing":
            return replace(result, summary=f"Nothing in the notebook is called `{answer.name}`.")
        return result


def _blame_machine(message: str) -> None:
    """A full disk would go on to cost every student marks, whoever has filled it."""
    for number in (errno.ENOSPC, errno.EDQUOT, errno.ENFILE):
        if f"OSError: [Errno {number}]" in message:
            raise OSError(number, os.strerror(number))


def _missing_name(message: str) -> str:
    match = re.search(r"NameError: name '(\w+)' is not defined", message)
    return match[1] if match else ""
