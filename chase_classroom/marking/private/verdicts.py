"""A result of which the instructor reads more than the student."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chase.course.checks.exercise import Exercise
from chase.course.checks.result import Result

INSTEAD = "Your result is not the right one."


@dataclass(repr=False)
class Verdict(Result):
    withheld: Sequence[str] = ()


def is_instructors(exercise: Exercise) -> bool:
    return not exercise.module.__name__.startswith("chase_lessons.")


def for_student(result: Result) -> Result:
    for part in result.withheld if isinstance(result, Verdict) else ():
        summary, where = result.summary.replace(part, INSTEAD), result.where.removesuffix(part)
        result = replace(result, summary=summary, where=where)
    return result
