"""A student mends a class, and runs only the cell that uses it."""

import sys
from types import ModuleType

import matplotlib.pyplot as plt
import pytest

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
        ("Shy", "@dataclass(slots=True)\n" + SHY, "TEAM = Shy().choose_target"),
        ("aim", AIM, "@dataclass(slots=True)\nclass Box: aim: object\nTEAM = Box(aim)"),
        ("aim", AIM, "TEAM = (lambda inner: lambda: inner)(aim)"),
        ("aim", AIM, "class TEAM: choose = staticmethod(aim)"),
        ("aim", AIM, WITH_AIM.format("aim")),
        ("aim", "@lru_cache\n" + AIM, WITH_AIM.format("partial(aim)")),
        ("aim", "def aim():\n    return lambda ghost, world: (1, 1)", WITH_AIM.format("aim()")),
    ],
)
def test_the_old_part_and_the_cell_to_run_are_named_until_it_is_run(run, name, definition, team):
    game = "said = outdated(TEAM)"
    assert run(definition, team, game) == ""
    said = run(definition.replace("(1, 1)", "(2, 2)"), game)
    assert f"the old {name}," in said and "the cells that set TEAM, and then this cell" in said
    assert run(team, game) == ""


def test_an_experiment_says_so_too(run, capsys):
    run(SHY, "TEAM = CLASSIC.but(clyde=Shy())", SHY.replace("1, 1", "2, 2"))
    run(
        "from chase.course.experiments import run_games\n"
        "run_games({'mine': TEAM}, 'pocket', 1, max_seconds=1, quiet=True)"
    )
    assert "the old Shy" in capsys.readouterr().out


def test_each_variable_that_keeps_the_old_part_is_named(run):
    run(SHY, "shy = Shy()", "TEAM = CLASSIC.but(clyde=shy)", "other = CLASSIC.but(lives=5)")
    game = "said = outdated(World(maze, TEAM.but(lives=1)))"
    assert "set shy and TEAM, and then this cell again" in run(SHY.replace("1, 1", "2, 2"), game)
    assert "that set TEAM, and then this cell again." in run("shy = Shy()", game)


@pytest.mark.parametrize(
    "later",
    [
        "class Shy(Shy): pass",
        "aim = lru_cache(aim)",
        "Shy = Shy()",
        "Shy = ChaseState",
        "del Shy",
        "def make():\n    class Inner: pass\n    return Inner\nTEAM += [make(), make()]",
    ],
)
def test_what_is_built_upon_or_has_no_successor_is_not_old(run, later):
    assert run(SHY, AIM, "TEAM = [Shy(), aim]", later, "said = outdated(TEAM)") == ""


def test_an_attribute_is_not_taken_for_the_variable_of_that_name(run):
    reader = "def reader(world): return world.ghost"
    assert run(SHY, "ghost = Shy()", SHY, reader, "said = outdated(reader)") == ""


def test_an_old_object_that_a_strategy_reaches_by_name_counts_but_a_helper_function_does_not(run):
    outer = "class Outer:\n    def choose_target(self, g, w):\n        return inner or aim(g, w)"
    game = "said = outdated(Outer())"
    assert run(SHY, AIM, "inner = Shy()", outer, AIM.replace("1, 1", "2, 2"), game) == ""
    assert "the cells that set inner, and" in run(SHY.replace("1, 1", "2, 2"), game)


PARTS = """
def mine(*given):
    return None
"""
STILLS = [
    "view.picture(World(maze, TEAM))",
    "view.plot_states(Timeline(World(maze, TEAM)))",
    "view.plot_search(maze, kept); view.plot_search(maze, kept)",
    "view.record_lookahead(kept, World(maze), 1, len)",
    "view.plot_learning(SimpleNamespace(scores=[1], made_with=[kept]))",
]
LIVE = [
    "view.play(World(maze, TEAM))",
    "view.what_if(World(maze), 0, clyde=TEAM.clyde)",
    "view.watch_search(maze, kept)",
    "view.watch_search(maze, lambda *given: kept(*given))",
    "view.explore_field(maze, kept)",
]


@pytest.fixture
def keeping(run):
    team = "TEAM = CLASSIC.but(clyde=SimpleNamespace(choose_target=mine))"
    run("from chase import view", PARTS, "kept = mine", team)
    yield run
    plt.close("all")


@pytest.mark.parametrize("call", STILLS)
def test_a_still_instrument_says_so_once(keeping, capsys, call):
    keeping(call)
    assert "still uses" not in capsys.readouterr().out
    keeping(PARTS, *["pass"] * STILLS.index(call), call)
    assert capsys.readouterr().out.count("still uses the old mine") == 1


@pytest.mark.parametrize("call", LIVE)
def test_a_live_view_says_so_even_if_the_code_is_changed_while_it_is_open(keeping, call):
    view = keeping(f"said = {call}")
    assert view.warning == ""
    keeping(PARTS)
    view.attempt(view.pause)
    assert "still uses the old mine" in view._notes.value


def test_a_recording_that_undo_brings_back_is_said_to_be_old(run, monkeypatch):
    game = "from chase.view import play\nsaid = play(World(maze, CLASSIC.but(clyde=Shy())))"
    first = run(SHY, game)
    first.step()
    kept = first.keepsake()
    monkeypatch.setattr("chase.view.widgets.widget.replace_earlier_run", lambda view: kept)
    view = run(SHY.replace("1, 1", "2, 2"), game)
    assert view.warning == ""
    view.controls.undo.click()
    assert "the old Shy" in view.warning
    view.attempt(view.restart)
    assert view.warning == ""
