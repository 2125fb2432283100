"""Find exercises: the course's own by file name, and an instructor's by loading their file."""

import difflib
import importlib
import linecache
import sys
from functools import cache
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from types import ModuleType

from chase.course.checks.exercise import Exercise

# What the first release had. A student's copy from then has no stamp, and is marked out of these.
# Any other id, and any later lesson's number, may be in use in an instructor's file, which wins.
RESERVED_LESSONS = range(12)
RESERVED_IDS = """
    advance ambush astar between bfs blue_in_house bonus_life buffered_turn change_state
    countdown distance_field downhill eight_neighbors enum_ghost estimate exits eyes_state
    find_cells flank flee_field fright_test frightened_state frozen_mode frozen_state fruit
    ghost_team mend_test mirror mirror_test nearest_cell nearest_way new_tunnel next_cell
    next_steps outline paired_gaps parse_maze patient_1 patient_2 patient_3 patient_4 patient_5
    patient_6 patient_7 patient_8 pause phase_at player_bot reserve route shy slide slow_tunnel
    still_free ticks_due walk_back ways_forward
"""
FOR_THE_NOTEBOOK = ("figures", "given", "questions")  # a lesson's modules that hold no exercise
_loaded: dict[str, Exercise] = {}


def bundled_ids() -> list[str]:
    """The id of each exercise that comes with the course."""
    return sorted(_bundled_modules())


def all_exercises() -> list[Exercise]:
    """The lessons' exercises and any loaded ones, by lesson. The primer's are only practice."""
    ours = [find(id) for id in bundled_ids() if not id.startswith("primer_") and id not in _loaded]
    theirs = {exercise.lesson for exercise in _loaded.values()}.difference(RESERVED_LESSONS)
    known = [*(exercise for exercise in ours if exercise.lesson not in theirs), *_loaded.values()]
    return sorted(known, key=lambda exercise: exercise.lesson)


def is_an_addition(exercise: Exercise) -> bool:
    """Whether it is one of ours that a student's older copy of its lesson lacks."""
    ours = exercise.id not in _loaded and exercise.lesson in RESERVED_LESSONS
    return ours and exercise.id not in RESERVED_IDS.split()


def find(id: str) -> Exercise:
    """The exercise with this id."""
    if not isinstance(id, str):
        raise TypeError('The id comes first, in quotes: check("step", step), or hint("step").')
    if id in _loaded:
        return _loaded[id]
    if id in bundled_ids():
        return _bundled(id)
    # A student is as likely to give the name of their function or class as the exercise's id.
    ids = {text.lower(): one.id for one in all_exercises() for text in (one.name, one.id)}
    close = difflib.get_close_matches(id.lower(), ids, n=1)
    raise ValueError(f"There is no exercise {id!r}." + "".join(f" Try {ids[c]!r}." for c in close))


def load_exercises(path: str | PathLike[str]) -> list[str]:
    """Run an instructor's Python file, make its exercises known to `check`, and list their ids."""
    found = read_exercises(Path(path).resolve())
    _loaded.update(found)
    return list(found)


def read_exercises(file: Path) -> dict[str, Exercise]:
    """Run an instructor's file, and return its exercises by id."""
    module = ModuleType(f"chase_exercises_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # dataclasses and inspect look for it there
    linecache.checkcache(str(file))
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    found = defined_in(module)
    if not found:
        raise ValueError(f"{file.name} has no Exercise(...) assigned to a name.")
    for id, exercise in found.items():
        if id in RESERVED_IDS.split():
            raise ValueError(f"{file.name}: the course already has an exercise {id!r}.")
        if not exercise.is_private and not hasattr(module, exercise.name):
            raise ValueError(f"{file.name} has no model answer called {exercise.name}.")
    return found


@cache
def _bundled_modules() -> dict[str, str]:
    """Each id's module, in every installed package of exercises: `l01_mazes/exits.py` is one."""
    entries = entry_points(group="chase.exercises")
    if not entries:
        raise ValueError(
            "No exercises are installed. Install chase again, as its README says, and then "
            "restart the kernel."
        )
    # The course's own come first, so that an instructor's exercise of the same id wins.
    packages = [each.load() for each in sorted(entries, key=lambda e: e.name != "chase_lessons")]
    return {
        file.stem: f"{package.__name__}.{file.parent.name}.{file.stem}"
        for package in packages
        for file in Path(package.__file__).parent.glob("l[0-9]*/[a-z]*.py")
        if file.stem not in FOR_THE_NOTEBOOK
    }


@cache
def _bundled(id: str) -> Exercise:
    module = importlib.import_module(_bundled_modules()[id])
    if id not in (found := defined_in(module)):
        raise ValueError(
            f"{module.__name__} has no exercise {id!r}. Each file in a lesson's folder holds the "
            "exercise of its own name, and a helper's name starts with `_`."
        )
    return found[id]


def defined_in(module: ModuleType) -> dict[str, Exercise]:
    found = [each.found_in(module) for each in vars(module).values() if isinstance(each, Exercise)]
    return {exercise.id: exercise for exercise in found}
