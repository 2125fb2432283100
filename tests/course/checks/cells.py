"""Answers as a student has them: typed into a cell."""

from chase.course.checks.catalog import find
from chase.course.checks.source import build


def answer_from(id, source):
    exercise = find(id)
    return build(source, exercise.name, {**vars(exercise.module), "__name__": "__main__"})


def retyped(id):
    return answer_from(id, find(id).solution)
