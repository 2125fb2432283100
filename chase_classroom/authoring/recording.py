"""Run an exercise's answers once, and write the exercise with their results in their place."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from chase.course.checks.digests import Hidden, digest
from chase.course.checks.exercise import Crash, Exercise, Mistake, equal
from chase.course.checks.sealed import cases_digest, discreet
from chase.course.checks.trials import Trial, answer_key, meddled, spoilt_by_the_model, trials
from chase.guard import FAILURES
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.writing import Unwritable, Writer

MOST_CHARACTERS = 2_000_000  # for one seed's cases, or its right results
AS_THEY_ARE = ["id", "lesson", "title", "name", "starter", "hints", "seconds", "points"]
AS_THEY_ARE += ["optional", "equivalents", "run", "judge", "remark", "draw", "hand_on"]


@dataclass
class Recording:
    """One exercise, as the text of each field of a `Sealed`."""

    exercise: Exercise
    write: Writer
    seeds: Sequence[int]
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # If the answer is a value, such as a rule set, its right results are parts of that value.
        self.hides = not callable(self.exercise.model)
        self.keys = {seed: answer_key(self.exercise, seed) for seed in self.seeds}

    def fields(self) -> dict[str, str]:
        exercise = self.exercise
        texts = {name: self._part(name, getattr(exercise, name)) for name in AS_THEY_ARE}
        if self.hides:
            self._try_without_the_value()
            texts["judge"] = f"_s.discreet({texts['judge']})"
            if exercise.remark:
                texts["remark"] = f"_s.discreet({texts['remark']}, is_remark=True)"
        texts["reveal"] = repr(exercise.reveal and not self.hides)
        texts["function"] = repr(exercise.is_function)
        listed = self._listed_cases()
        texts["cases"] = listed or self._part("cases", exercise.cases)
        texts["keys"] = _by_seed({seed: self._key(seed, bool(listed)) for seed in self.seeds})
        mistakes = "".join(f"\n        {self._mistake(each)}," for each in exercise.mistakes)
        return texts | {"mistakes": f"[{mistakes}\n    ]"}

    def _part(self, what: str, value: Any) -> str:
        try:
            return self.write(value)
        except Unwritable as kind:
            raise Refusal(f"{self.exercise.id}: `{what}` holds {kind}") from None

    def _listed_cases(self) -> str | None:
        """Cases that are data are the same everywhere, and need none of the code that made them."""
        texts = {}
        for seed in self.seeds:
            try:
                cases = ", ".join(map(self.write.case, self.exercise.cases(Random(seed))))
            except Unwritable:
                return None
            if len(cases) > MOST_CHARACTERS:
                return None
            texts[seed] = f"lambda: [{cases}]"
        return f"_s.listed({_by_seed(texts)})"

    def _key(self, seed: int, is_listed: bool) -> str:
        exercise, key = self.exercise, self.keys[seed]
        try:
            write = self._hidden_text if self.hides else self.write
            results = ", ".join(write(right) for _, right in key)
        except (Unwritable, TypeError) as kind:
            raise Refusal(
                f"{exercise.id}: a right result cannot be recorded ({kind}); "
                "have `run` return plain data, such as numbers, cells and lists"
            ) from None
        if len(results) > MOST_CHARACTERS:
            raise Refusal(f"{exercise.id}: one seed's results are over {MOST_CHARACTERS:,} letters")
        cases = "" if is_listed else cases_digest(exercise.cases(Random(seed)))
        spoils = sorted(spoilt_by_the_model(exercise, seed, key))
        return f"_s.Key({cases!r}, lambda: [{results}], {spoils})"

    def _mistake(self, mistake: Mistake) -> str:
        texts = {}
        for seed, key in self.keys.items():
            tried = trials(self.exercise, self.exercise.variant(mistake.answer), seed, key)
            texts[seed] = f"lambda: [{', '.join(map(self._wrong_result, tried))}]"
        results = _by_seed(texts).replace("\n", "\n    ")
        name = mistake.name
        if " ->" in name:  # it is called after its edit, which quotes the answer
            name = f"mistake {self.exercise.mistakes.index(mistake) + 1}"
        words = f"{name!r}, {mistake.diagnosis!r}"
        return f"_s.Mistake({words}, _s.Recorded({results}), {self._part('sign', mistake.sign)})"

    def _wrong_result(self, trial: Trial) -> str:
        if trial.problem is None or meddled(trial):
            return "_s.MEDDLED" if trial.problem else "_s.PASSED"
        with suppress(TypeError, RecursionError):  # also for a crash, which quotes the answer
            return self._hidden_text(trial.got)
        with suppress(Unwritable):
            if not self.hides and not isinstance(trial.got, Crash):
                return self.write(trial.got)
        return "_s.UNKNOWN"

    def _hidden(self, value: Any) -> Hidden:
        return Hidden(self.exercise.id, digest(value, self.exercise.id))

    def _hidden_text(self, value: Any) -> str:
        return f"_s.Hidden({self.exercise.id!r}, {self._hidden(value).digest!r})"

    def _try_without_the_value(self) -> None:
        """A digest serves `==` alone. Find out whether `judge` and the signs can live with that."""
        exercise, key = self.exercise, self.keys[self.seeds[0]]
        wrong = [exercise.variant(mistake.answer) for mistake in exercise.mistakes]
        others = [*map(exercise.variant, exercise.other_ways), *_near(exercise.model), *wrong]
        judge, notes = discreet(exercise.judge), {}
        for t in (t for other in others for t in trials(exercise, other, self.seeds[0], key)):
            with suppress(*FAILURES):
                hidden = self._hidden(t.right)
                if not isinstance(t.got, Crash) and judge(t.case, t.got, hidden) != t.problem:
                    if t.problem is None:
                        break
                    if exercise.judge is not equal:
                        notes["judge"] = "says less without the value, which is kept as a digest"
                for mistake in exercise.mistakes:
                    if _holds(mistake, t, t.right) and not _holds(mistake, t, hidden):
                        notes["sign"] = f"of {mistake.name!r} needs the value, so it never holds"
        else:
            self.notes += [f"{exercise.id}: the `{part}` {words}." for part, words in notes.items()]
            return
        raise Refusal(
            f"{exercise.id}: `judge` needs the answer's value for more than `got == right`; "
            "have `run` round or sort the answer, or judge it without `right`"
        )


def _holds(mistake: Mistake, trial: Trial, right: Any) -> bool:
    with suppress(*FAILURES):
        return bool(mistake.sign and mistake.sign(trial.case, trial.got, right))
    return False


def _near(value: Any) -> Iterator[Any]:
    """Values that a lenient judge might take for this one."""
    if isinstance(value, int | float):
        yield from (value + 1, value - 1, value + 1e-10, value * (1 + 1e-10))
    elif isinstance(value, str):
        yield from (value.swapcase(), f" {value}\n")
    elif isinstance(value, list | tuple | set | frozenset):
        yield from (list(value), list(value)[::-1], tuple(value), list(value)[1:])
        yield [each + 1e-10 if isinstance(each, float) else each for each in value]


def _by_seed(texts: dict[int, str]) -> str:
    return "{" + "".join(f"\n        {seed}: {text}," for seed, text in texts.items()) + "\n    }"
