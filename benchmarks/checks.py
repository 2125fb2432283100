"""How long a student waits for `check`, picture and all, over right and known wrong answers."""

import statistics
import time
from collections.abc import Iterator
from typing import Any

from benchmarks.timing import Row
from chase.course import check
from chase.course.checks.catalog import all_exercises
from chase.course.checks.exercise import Edit

MEDIAN, WORST = 0.3, 1.5  # seconds


def timed(id: str, answer: Any) -> float:
    started = time.process_time()
    result = check(id, answer)
    _shown = result.html(), result.picture
    return time.process_time() - started


def rows() -> Iterator[Row]:
    """The peer is the same answer's bare verdict, as marking asks for it."""
    whole, bare, endless = {}, {}, set()
    for exercise in all_exercises():
        answers = {"right": Edit()} | {each.name: each.answer for each in exercise.mistakes}
        for name, answer in answers.items():
            label = f"`{exercise.id}`, {name}"
            whole[label] = timed(exercise.id, exercise.variant(answer))
            built, started = exercise.variant(answer), time.process_time()
            check(exercise.id, built, explain=False)
            bare[label] = time.process_time() - started
            if bare[label] >= exercise.seconds:  # it never ends, and has to be waited for
                endless.add(label)
    slowest = max(whole.keys() - endless, key=whole.__getitem__)
    middles = statistics.median(whole.values()), statistics.median(bare.values())
    for work, (ours, peer), most in [
        (f"`check`, the median of {len(whole)} answers", middles, MEDIAN),
        (f"`check`, the slowest that ends: {slowest}", (whole[slowest], bare[slowest]), WORST),
        *((f"`check`, endless: {each}", (whole[each], bare[each]), WORST) for each in endless),
    ]:
        times = f"{ours:.2f} s", f"{peer:.2f} s for the verdict alone"
        yield Row(work, *times, ours / peer, f"< {most} s", ours < most)
