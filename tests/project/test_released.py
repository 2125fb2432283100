"""What was written against a release keeps working: its names, its lessons and its answers.

Each folder in tests/samples is named after a release's commit, and never changes.
"""

import ast
import csv
import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from chase import CLASSIC, Game, Maze, World
from chase.course import check, lesson_files
from chase.course.checks.catalog import all_exercises, find
from chase.course.checks.source import build
from chase_classroom.cli import main
from tests.helpers import CHECKOUT


def released(name):
    """What each release had, as {"113afd0/exits": ...}."""
    return {
        f"{path.parent.name}/{key}": value
        for path in sorted(CHECKOUT.glob(f"tests/samples/*/{name}.json"))
        for key, value in json.loads(path.read_text("utf-8")).items()
    }


def swept(keys, *samples):
    return [pytest.param(key, marks=() if key in samples else pytest.mark.sweep) for key in keys]


NAMES, ANSWERS, LESSONS = map(released, ["names", "answers", "lessons"])
ATTRIBUTES = {
    "maze": "width height walls floor dots pellets mud doors house playground tunnels player_start "
    "ghost_starts is_wall exits neighbors steps graph weighted_graph cost estimate gap reachable "
    "with_diagonals but",
    "world": "steer tick maze rules random ticks level score dots pellets phase caught cleared "
    "ended player ghosts ghost events announce items fields reservations next_ghost_points",
    "game": "start steer press tick state change_state world ticks score lives level over "
    "next_life next_level new_game",
    "player": "cell origin target_cell heading progress length moving position place move advance "
    "reverse",
    "ghost": "name corner home mode look is_frightened last_decision targeting routing fleeing "
    "homing state change_state scheduled_state head_for chase flee go_home leave_house turn_around "
    "choose_lowest note",
    "ghost state": "enter exit update speed choose_direction on_arrive on_phase_change "
    "on_power_pellet on_touch name look caption is_frightened may_use_door may_turn_back",
    "game state": "enter exit update on_start on_steer on_key name banner ticks is_over",
    "decision": "tick mode cell target working options barred scores tied chosen",
    "rules": "but on_level fright_ticks",
}


@pytest.mark.parametrize("path", NAMES)
def test_a_released_name_imports_and_takes_its_arguments_in_their_order(path):
    module, _, name = path.partition("/")[2].rpartition(".")
    found = getattr(import_module(module), name)
    if NAMES[path]:
        now = inspect.signature(found).parameters
        assert [argument for argument in now if argument in NAMES[path]] == NAMES[path]


def test_the_released_attributes_are_there():
    world, game = World(Maze.load("classic")), Game(Maze.load("classic"))
    world.tick(60)
    ghost = world.ghost("blinky")
    objects = [world.maze, world, game, world.player, ghost, ghost.state, game.state]
    for kind, thing in zip(ATTRIBUTES, [*objects, ghost.last_decision, CLASSIC], strict=True):
        assert not [name for name in ATTRIBUTES[kind].split() if not hasattr(thing, name)], kind


@pytest.mark.parametrize("lesson", LESSONS)
def test_all_that_a_released_lesson_imports_is_there(lesson):
    nodes = [node for source, _ in LESSONS[lesson] for node in ast.walk(ast.parse(source))]
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    imports = [node for node in imports if "chase" in ast.unparse(node)]
    assert imports
    exec("\n".join(map(ast.unparse, imports)), {})


@pytest.mark.slow
@pytest.mark.parametrize("key", ANSWERS)
def test_a_released_right_answer_is_still_right(key):
    answer = build(ANSWERS[key]["source"], ANSWERS[key]["name"])
    result = check(key.partition("/")[2], answer, show=False)
    assert result.passed, result.message


def finished(lesson):
    cells = [new_code_cell(source, metadata={"tags": tags}) for source, tags in LESSONS[lesson]]
    notebook = new_notebook(cells=cells)
    for id, cell in lesson_files.tagged(notebook, "exercise").items():
        cell.source = ANSWERS[f"{lesson.partition('/')[0]}/{id}"]["source"]
    return notebook


@pytest.mark.slow
@pytest.mark.parametrize("prefix", swept(["113afd0/05", "113afd0/", "e7d1405/"], "113afd0/05"))
def test_finished_copies_pass_every_exercise_that_they_have(prefix, tmp_path):
    (tmp_path / "class/ada").mkdir(parents=True)
    ids = []
    for lesson in (lesson for lesson in LESSONS if lesson.startswith(prefix)):
        lesson_files.write(finished(lesson), tmp_path / f"class/ada/{Path(lesson).stem}.ipynb")
        ids += lesson_files.tagged(finished(lesson), "exercise")
    lessons = {find(id).lesson for id in ids}
    newer = [each.id for each in all_exercises() if each.lesson in lessons and each.id not in ids]
    points = [word for id in newer for word in ("--points", f"{id}=optional")]
    out = ["--out", str(tmp_path / "marks.csv")]
    assert main(["grade", str(tmp_path / "class"), *out, *points]) == 0
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert {row["exercise"] for row in rows if row["passed"] == "1"} == set(ids)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", swept(LESSONS, "e7d1405/04_state_pattern"))
def test_a_students_finished_copy_of_a_released_lesson_runs(lesson):
    checks = lesson_files.tagged(lesson_files.executed(finished(lesson)), "check")
    assert checks
    for cell in checks.values():
        assert "Passed." in cell.outputs[0].data["text/plain"], cell.source
