"""A result of which the instructor reads more than the student."""

from collections.abc import Sequence
from dataclasses import dataclass

from chase.course.checks.exercise import Exercise
from chase.course.checks.result import Result

INSTEAD = "Your result is not the right one."


@dataclass(repr=False)
class Verdict(Result):
    withheld: Sequence[str] = ()


def is_instructors(exercise: Exercise) -> bool:
    return not exercise.module.__name__.startswith("chase_lessons.")


def for_student(result: Result) -> Result:
    summary, where, diagnosis = result.summary, result.where, result.diagnosis
    for part in result.withheld if isinstance(result, Verdict) else ():
        summary = summary.replace(part, INSTEAD)
        where, diagnosis = where.removesuffix(part), diagnosis.removesuffix(part)
    rest = where, result.mistake, diagnosis, result.printed
    return Result(result.exercise, result.status, summary, *rest, paint=lambda: result.picture)
