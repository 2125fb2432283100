"""Mark a class: every notebook by itself, several at a time, and then a report for each student."""

import asyncio
import re
import signal
import sys
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

from tqdm import tqdm

from chase.course.checks import catalog
from chase.course.checks.checking import verdict
from chase.course.checks.exercise import Exercise
from chase.course.checks.result import Result
from chase.guard import describe
from chase_classroom.marking import listing
from chase_classroom.marking.download.handins import File, MarkingError, Student, furnish
from chase_classroom.marking.download.roll import Roll
from chase_classroom.marking.download.unpacking import CLUTTER
from chase_classroom.marking.marker import RANK, Marker, Settings
from chase_classroom.marking.nursery import Nursery
from chase_classroom.marking.planning import plan
from chase_classroom.marking.private.files import (
    is_copy,
    load_in_place,
    scratch_folder,
    scratch_place,
)
from chase_classroom.marking.private.stand_ins import write_stand_ins
from chase_classroom.marking.reading import Notebook

FILES_PER_WORKER = 40  # kept open for one kernel at most, with some to spare


@dataclass
class Report:
    """How one student did."""

    student: str
    results: dict[str, Result] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # not for the student's eyes
    doubts: dict[int, str] = field(default_factory=dict)  # why a lesson's mark may be too low


@dataclass(frozen=True)
class Marks:
    exercises: list[Exercise]
    reports: list[Report]
    seed: int
    warnings: list[str]
    unmarked: list[tuple[File, str, str]]


@dataclass(eq=False)
class _Paper:
    """One handed-in notebook, and the exercises that it is to be marked for."""

    student: Student
    file: File
    notebook: Notebook
    exercises: list[Exercise]
    results: dict[str, Result] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    withheld: str = ""  # what it imports from the instructor's file, and did not get


def load_exercises(settings: Settings, lessons: Collection[int]) -> None:
    for file in settings.exercise_files:
        _load(file, settings.seed)
    if strange := set(lessons) - {exercise.lesson for exercise in catalog.all_exercises()}:
        problem = f"there is no lesson {min(strange)} with exercises"
        raise MarkingError(f"{problem}; name your own with --exercises")


def mark_class(roll: Roll, settings: Settings, exercises: list[Exercise], jobs: int) -> Marks:
    """Give every student a result for each of these exercises."""
    known = catalog.all_exercises()
    papers = [_papers(student, exercises) for student in roll.students]
    everything = [paper for own in papers for paper in own]
    # Windows' own kind of loop cannot watch a kernel's sockets.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_mark_all([p for p in everything if p.exercises], settings, _affordable(jobs)))
    reports = [_report(*pair, exercises) for pair in zip(roll.students, papers, strict=True)]
    warnings = []
    mentioned = {id for paper in everything for id in paper.notebook.mentions}
    if unknown := ", ".join(sorted(mentioned - {each.id for each in known})[:10]):
        warnings.append(f"Not marked, since no --exercises file has them: {unknown}")
    unmarked = listing.unmarked(roll, {each.lesson for each in exercises})
    return Marks(exercises, reports, settings.seed, warnings, unmarked)


def _load(file: Path, seed: int) -> None:
    """A fault in an instructor's exercise must not turn into a class of zeros."""
    try:
        exercises = [catalog.find(id) for id in load_in_place(file)]
        if any(each.is_private for each in exercises):
            problem = "is the students' copy, which has no model answers"
            raise MarkingError(f"{file} {problem}; give --exercises the file that you wrote")
        results = [verdict(each, each.model, seed) for each in exercises]
    except (OSError, MarkingError):
        raise
    except Exception as error:
        raise MarkingError(f"{file.name}: {' '.join(describe(error).split())}") from error
    for result in results:
        if not result:
            problem = f"the model answer of {result.exercise!r} fails with --seed {seed}"
            raise MarkingError(f"{file.name}: {problem}. {result.summary}")


def _papers(student: Student, exercises: Sequence[Exercise]) -> list[_Paper]:
    papers = []
    for file in student.files:
        if (notebook := file.notebook) and not notebook.excluded:
            own = [e for e in exercises if e.lesson in file.lessons or e.id in notebook.mentions]
            own = [catalog.find(each.id) for each in own]  # as written, without our --points
            papers.append(_Paper(student, file, notebook, own))
    return papers


def _affordable(jobs: int) -> int:
    """As many workers as the limit on open files allows. A Mac's is 256, but can be raised."""
    if sys.platform == "win32":
        return jobs
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return jobs
    wanted = max(soft, 1024, (jobs + 1) * FILES_PER_WORKER)
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    if soft < 2 * FILES_PER_WORKER:
        raise MarkingError(f"only {soft} files may be open at once; raise that with ulimit -n")
    return min(jobs, soft // FILES_PER_WORKER - 1)


async def _mark_all(papers: list[_Paper], settings: Settings, jobs: int) -> None:
    waiting = iter(papers)

    async def work() -> None:
        for paper in waiting:
            await _mark(paper, settings, nursery)
            bar.update()

    with (
        _one_ctrl_c(),
        tqdm(total=len(papers), unit="notebook", desc="Marking", disable=None) as bar,
        Nursery(scratch_place(settings.exercise_files)) as nursery,
    ):
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(jobs):
                    group.create_task(work())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None


@contextmanager
def _one_ctrl_c() -> Iterator[None]:
    """The first Ctrl+C starts the clearing up, and a second would break that off."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def once(number: int, frame: FrameType | None) -> None:
        signal.signal(number, lambda *_: None)
        handler(number, frame)

    signal.signal(signal.SIGINT, once)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


async def _mark(paper: _Paper, settings: Settings, nursery: Nursery) -> None:
    files = settings.exercise_files
    with scratch_folder(files) as scratch:
        private = Path(scratch, "marker")
        private.mkdir()
        own = [file for file in paper.student.files if not is_copy(file, files)]
        home = furnish(Path(scratch, "student"), paper.file, own)
        paper.withheld = write_stand_ins(files, paper.notebook, home)
        marker = Marker(plan(paper.notebook, paper.exercises), settings, home, private, nursery)
        paper.results, paper.notes = await marker.mark()


def _report(student: Student, papers: Sequence[_Paper], exercises: Sequence[Exercise]) -> Report:
    report = Report(student.name, remarks=listing.remarks(student))
    unplaced = []  # any of these may have been the lesson that is missing
    unread = []
    for file in student.files:
        if (reason := listing.why_not(file, ())) and reason != CLUTTER:
            note = f"{file.name} {reason}."
            unplaced += [note] * (not file.lessons)
            unread += [note] * (not file.notebook or bool(file.notebook.damage))
            report.notes += [note] * bool(file.notebook or file.problem or not papers)
    for paper in papers:
        report.notes += [f"{paper.file.name}: {note}" for note in paper.notes]
        for id, result in paper.results.items():
            if paper.notebook.damage and result.status == "missing":
                summary = f"{paper.file.name} {paper.notebook.damage}."
                paper.results[id] = Result(id, "missing", summary, mistake="bad file")
    for exercise in exercises:
        id = exercise.id
        absent = " ".join(
            [f"No notebook was found for lesson {exercise.lesson:02}.", *unplaced[:5]]
        )
        report.results[id] = Result(id, "missing", absent, mistake="no notebook")
        if versions := [paper for paper in papers if id in paper.results]:
            chosen = max(versions, key=lambda paper: _claim(paper, id))
            report.results[id] = chosen.results[id]
            if not chosen.results[id] and any(paper.results[id] for paper in versions):
                report.notes.append(
                    f"`{exercise.name}` passed earlier, but {chosen.file.name} is later."
                )
        is_lost = not (report.results[id] or exercise.optional)
        if is_lost and (doubt := _doubt(id, versions, unread)):
            report.doubts[exercise.lesson] = doubt
    return report


def _claim(paper: _Paper, id: str) -> tuple[int, int, int]:
    """The latest attempt at an exercise counts, and of several in no known order, the best."""
    result = paper.results[id]
    effort = 2 if result.status in ("passed", "failed") else int(result.mistake == "bad file")
    return effort, paper.file.attempt, RANK[result.status]


def _doubt(id: str, versions: Sequence[_Paper], unread: Sequence[str]) -> str:
    """Why an exercise that has not passed may be right on its student's own computer."""
    if unread and all(paper.results[id].mistake == "bad file" for paper in versions):
        return f"{unread[0]} Ask for the notebook."
    for paper in versions:
        text = paper.results[id].message
        if paper.withheld and re.search("(Import|Name|Attribute)Error", text):
            return paper.withheld
        # A package that this machine lacks looks just like a file that was not handed in.
        text = " ".join([text, *paper.notes]) if "NameError" in text else text
        if module := re.search(r"No module named '(\w+)'", text):
            return f"`{module[1]}` is neither installed nor handed in. Install it, or ask for it."
    return ""
