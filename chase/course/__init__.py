"""What teaches: exercises, their checks, and the pieces that lessons are made of."""

from chase.course.aids.class_diagram import plot_classes
from chase.course.aids.earlier import from_my_lesson
from chase.course.aids.predictions import predict, predict_cell
from chase.course.aids.skipped import which_cell
from chase.course.aids.standing import progress
from chase.course.checks.catalog import load_exercises
from chase.course.checks.checking import check, hint, solution, yours_or_model
from chase.course.checks.exercise import Case, Cases, Edit, Exercise, Mistake, Wrong, brief, mistake
from chase.course.checks.notes import Note, show_source
from chase.course.checks.result import Result
from chase.course.kinds import exercise, function, kind, test, value
from chase.course.kinds.targets import target
from chase.guard import shorten_tracebacks

__all__ = [
    "Case",
    "Cases",
    "Edit",
    "Exercise",
    "Mistake",
    "Note",
    "Result",
    "Wrong",
    "brief",
    "check",
    "exercise",
    "from_my_lesson",
    "function",
    "hint",
    "kind",
    "load_exercises",
    "mistake",
    "plot_classes",
    "predict",
    "predict_cell",
    "progress",
    "show_source",
    "solution",
    "target",
    "test",
    "value",
    "yours_or_model",
]


def load_ipython_extension(shell: object = None) -> None:
    """In a lesson, an error shows the student's lines and not ours, and names a skipped cell.

    `chase lab` has its kernels call this as they start, since the first cell may be skipped too.
    """
    shorten_tracebacks(which_cell)


load_ipython_extension()
