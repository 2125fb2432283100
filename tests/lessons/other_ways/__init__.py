"""What only the tests need to know of each exercise, in a module for each lesson."""

from dataclasses import replace
from importlib import import_module

from chase.course.checks.catalog import find


def with_other_ways(id):
    """One of the course's exercises, with its `other_ways` and `harmless` filled in."""
    exercise = find(id)
    folder = exercise.module.__name__.split(".")[-2]
    lesson = import_module(f"{__name__}.{folder}")
    return replace(exercise, other_ways=lesson.OTHER_WAYS[id], harmless=lesson.HARMLESS.get(id, {}))
