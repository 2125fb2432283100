"""A check leaves the student's things alone, gives one verdict, and credits their own work."""

import random
import sys
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from chase import CLASSIC
from chase.course import check, yours_or_model
from chase.course.checks import catalog
from chase.course.checks.catalog import bundled_ids, find
from chase.course.checks.trials import TOO_SLOW
from tests.course.checks.cells import answer_from, retyped

BFS = "from chase.search import bfs\n"
SEARCHES = "from chase.lookahead import searches\n"
AHEAD = "from chase.targeting import AmbushAhead\n"


@pytest.fixture
def altered(monkeypatch):
    """Change some fields of an exercise, for one test."""
    monkeypatch.setattr(catalog, "_loaded", {})
    return lambda id, **fields: catalog._loaded.update({id: replace(find(id), **fields)})


def test_a_wrong_answer_under_a_cache_fails_every_time():
    source = """
from functools import cache

@cache
def ticks_due(waited, tick_length):
    count = len(range(waited / tick_length))
    return count, waited - count * tick_length
"""
    answer = answer_from("ticks_due", source)
    assert [check("ticks_due", answer).status for _ in range(2)] == ["failed", "failed"]
    assert answer.cache_info().currsize == 0


def test_only_the_code_that_was_written_is_run(altered):
    altered("next_cell", seconds=0.1)
    source = """
lengths = set()
def next_cell(cell, direction):
    while True:
        try:
            cell = cell[:]
            lengths.add(len(cell))
        except:
            pass
"""
    answer = answer_from("next_cell", source)
    assert "did not finish" in check("next_cell", answer).summary
    assert answer.__globals__["lengths"] == {2}


def test_the_cases_share_one_limit_of_memory(monkeypatch):
    monkeypatch.setattr("chase.course.checks.trials.MAX_NEW_MEMORY", 100_000_000)
    kept, right = [], retyped("next_cell")

    def next_cell(cell, direction):
        kept.append(b"x" * 40_000_000)
        for _ in range(500_000):  # long enough for the guard to look
            pass
        return right(cell, direction)

    assert "more memory" in check("next_cell", next_cell, explain=False).summary
    assert len(kept) < 6


def test_the_cases_share_one_limit_of_time(altered, monkeypatch):
    a_second_a_case = SimpleNamespace(process_time=count().__next__)
    monkeypatch.setattr("chase.course.checks.trials.time", a_second_a_case)
    altered("next_cell", seconds=0.5)
    assert TOO_SLOW in check("next_cell", retyped("next_cell"), explain=False).summary


@pytest.mark.parametrize("roll", [random.random, lambda: random.Random().random(), np.random.rand])
def test_one_seed_gives_one_run_of_luck_and_the_students_own_is_left_alone(roll):
    def rolls(seed):
        made = []
        check("next_cell", lambda cell, direction: made.append(roll()), seed=seed, explain=False)
        return made

    before = random.getstate(), np.random.get_state()[1].tolist()
    first = rolls(1)
    assert before == (random.getstate(), np.random.get_state()[1].tolist())
    random.random(), np.random.rand()
    assert rolls(1) == first != rolls(2)
    assert len(set(first)) == len(first)
    assert random.Random().random() != random.Random().random()


def test_the_steps_of_an_answer_that_rolls_dice_are_those_that_failed():
    source = "import random\ndef next_cell(cell, direction):\n    return random.randrange(999), 0"
    result = check("next_cell", answer_from("next_cell", source))
    assert result.steps[-1].note.removeprefix("hands back ") in result.summary


@pytest.mark.parametrize(
    ("id", "source"),
    [
        ("bfs", BFS + "my_bfs = bfs"),
        ("bfs", BFS + "def my_bfs(maze, start, goal): return bfs(maze, start, goal)"),
        ("ambush", "from chase import CLASSIC\nAmbush = CLASSIC.pinky"),
        ("ahead_minimax", SEARCHES + "def minimax(*given): return searches.minimax(*given)"),
        ("ambush", AHEAD + "class Ambush(AmbushAhead): pass"),
    ],
)
@pytest.mark.parametrize("explain", [True, False])
def test_the_packages_own_answer_does_not_pass(id, source, explain):
    result = check(id, answer_from(id, source), explain=explain)
    assert (result.status, result.mistake) == ("failed", "the course's own code")
    assert "The results are right" in result.summary


def test_the_lent_model_answer_does_not_pass_its_own_exercise():
    lent = yours_or_model("next_cell", None)
    assert not check("next_cell", lambda cell, direction: lent(cell, direction))
    assert not check("new_tunnel", yours_or_model("new_tunnel", None))
    assert check("new_tunnel", retyped("new_tunnel"))


def test_the_lent_model_answer_of_another_exercise_may_be_used():
    lent = yours_or_model("dijkstra", None)
    assert check("dijkstra", lambda maze, start, goal: lent(maze, start, goal)).status == "failed"
    lent = yours_or_model("astar", None)
    assert check("dijkstra", lambda maze, start, goal: lent(maze, start, goal))


def test_a_class_may_inherit_from_ours_if_it_does_the_work_itself():
    class Ambush(type(CLASSIC.pinky)):
        choose_target = retyped("ambush").choose_target

    assert check("ambush", Ambush)


def test_an_exercise_that_runs_its_own_model_answer_accuses_nobody(altered):
    model = find("next_cell").model
    altered("next_cell", run=lambda answer, case: answer(model((3, 3), "up"), "up"), draw=None)
    altered("next_cell", judge=lambda case, got, right: None if got == right else "No.")
    assert check("next_cell", retyped("next_cell"))


@pytest.mark.sweep
@pytest.mark.parametrize("id", bundled_ids())
def test_every_model_answer_passes_when_it_is_typed_and_not_when_it_is_lent(id):
    assert check(id, retyped(id))
    assert check(id, find(id).model).mistake == "the course's own code"


def test_a_bare_verdict_runs_each_case_once_and_draws_nothing():
    calls = []
    bare = check("next_cell", lambda cell, direction: calls.append(cell), explain=False)
    assert len(calls) == len(list(find("next_cell").cases(random.Random(0))))
    assert (bare.diagnosis, bare.steps, bare.picture) == ("", (), None)
    assert bare.summary == check("next_cell", lambda cell, direction: None).summary


def test_a_debugger_gets_its_hooks_back():
    before = sys.gettrace(), sys.getprofile()
    check("next_cell", lambda cell, direction: cell)
    assert (sys.gettrace(), sys.getprofile()) == before
