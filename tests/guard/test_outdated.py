"""A student mends a class, and runs only the cell that uses it."""

import sys
from types import ModuleType

import pytest

from chase.bundle import lessons
from chase.course import lesson_files
from chase.guard.lineage import cells_to_run
from chase.guard.outdated import outdated

IMPORTS = """
from dataclasses import dataclass
from functools import lru_cache, partial
from types import SimpleNamespace
from chase import CLASSIC, Game, Maze, World
from chase.replay import Timeline
from chase.states import ChaseState
maze = Maze.load("pocket")
"""
SHY = "class Shy:\n    def choose_target(self, ghost, world):\n        return (1, 1)"
AIM = "def aim(ghost, world):\n    return (1, 1)"
WITH_AIM = "TEAM = CLASSIC.but(blinky=SimpleNamespace(choose_target={}))"


@pytest.fixture
def run(monkeypatch):
    """`run(*cells)` runs them as a notebook does, and gives the last one's `said`."""
    notebook = ModuleType("__main__")
    notebook._ih, notebook.outdated = [""], outdated
    monkeypatch.setitem(sys.modules, "__main__", notebook)

    def run_cells(*cells):
        for cell in cells:
            notebook._ih.append(cell)
            exec(cell, vars(notebook))
        return vars(notebook).get("said")

    run_cells(IMPORTS)
    return run_cells


@pytest.mark.parametrize(
    ("name", "definition", "team"),
    [
        ("Shy", SHY, "TEAM = CLASSIC.but(clyde=Shy())"),
        ("Shy", "@dataclass\n" + SHY, "TEAM = World(maze, CLASSIC.but(clyde=Shy()))"),
        ("Shy", SHY, "TEAM = Timeline(Game(maze, CLASSIC.but(clyde=Shy())))"),
        ("Shy", SHY, "TEAM = World(maze)\nTEAM.ghosts[0].targeting = Shy()"),
        ("Shy", SHY, "TEAM = {'bots': [Shy()]}"),
        ("Shy", SHY, "class TEAM(Shy): pass"),
        ("Shy", "class Shy:\n    corner = (1, 1)", "TEAM = Shy()"),
        ("Shy", SHY.replace("Shy", "Shy(ChaseState)"), "TEAM = CLASSIC.but(chase_state=Shy)"),
        ("aim", AIM, WITH_AIM.format("aim")),
        ("aim", "@lru_cache\n" + AIM, WITH_AIM.format("partial(aim)")),
        ("aim", "def aim():\n    return lambda ghost, world: (1, 1)", WITH_AIM.format("aim()")),
    ],
)
def test_the_old_part_and_the_cell_to_run_are_named_until_it_is_run(run, name, definition, team):
    game = "said = outdated(TEAM)"
    assert run(definition, team, game) == ""
    assert run("# the same, lower down\n" + definition, game) == ""
    said = run(definition.replace("(1, 1)", "(2, 2)"), game)
    assert f"the old {name}," in said and "cell [3], which sets TEAM, and then this cell" in said
    assert run(team, game) == ""


def test_an_experiment_says_so_too(run, capsys):
    run(SHY, "TEAM = CLASSIC.but(clyde=Shy())", SHY.replace("1, 1", "2, 2"))
    run(
        "from chase.course.experiments import run_games\n"
        "run_games({'mine': TEAM}, 'pocket', 1, max_seconds=1, quiet=True)"
    )
    assert "the old Shy" in capsys.readouterr().out


def test_only_the_cells_that_this_one_needs_are_named_and_in_order(run):
    run(SHY, "shy = Shy()", "TEAM = CLASSIC.but(clyde=shy)", "FIVE = TEAM.but(lives=5)")
    game = "world = World(maze, TEAM.but(lives=1))\nsaid = outdated(world)"
    assert run(SHY.replace("1, 1", "2, 2"), "not_python = 1", game).endswith(
        "cell [3], which sets shy, then cell [4], which sets TEAM, and then this cell."
    )
    assert run("shy = Shy()", game).endswith("again cell [4], which sets TEAM, and then this cell.")


def test_an_old_object_that_a_strategy_reaches_by_name_counts_but_a_helper_function_does_not(run):
    outer = "class Outer:\n    def choose_target(self, g, w):\n        return inner or aim(g, w)"
    game = "said = outdated(Outer())"
    assert run(SHY, AIM, "inner = Shy()", outer, AIM.replace("1, 1", "2, 2"), game) == ""
    assert "cell [4], which sets inner, and" in run(SHY.replace("1, 1", "2, 2"), game)


def test_what_was_made_from_a_constant_is_old_once_that_has_changed(run):
    looks = "TITLE = 'Mine'\nLOOKS = CLASSIC.but(title=TITLE)"
    rules = "RULES = LOOKS.but(lives=5)\nRULES2 = RULES\ndef make_game(): return Game(maze, RULES2)"
    game = "said = outdated(make_game())"
    assert run(looks, rules, looks, "maze = Maze.load('rings')", game) == ""
    said = run(looks.replace("Mine", "Haunted"), game)
    assert "the old LOOKS," in said and "cell [3], which sets RULES and RULES2, and then" in said
    assert run(rules, "RULES2 = RULES2.but(lives=1)", game) == ""


@pytest.mark.slow
def test_no_lesson_run_from_top_to_bottom_uses_an_old_constant():
    for path in lessons():
        cells = lesson_files.solved(lesson_files.read(path)).cells
        sources = [cell.source for cell in cells if cell.cell_type == "code"]
        for last in range(len(sources)):
            assert cells_to_run(sources[: last + 1], last, lambda _: False) == ({}, set()), path
