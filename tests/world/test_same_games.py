"""One seed gives one game: in every process, and in every release."""

import json
import os
import subprocess
import sys

import pytest

from tests.helpers import CHECKOUT
from tests.world.digests import digests

RECORDED = json.loads((CHECKOUT / "tests" / "samples" / "digests.json").read_text("utf-8"))
ORDERS = """
from chase import Direction, Maze, World
from chase.crowd import Crowd
maze = Maze.load("classic")
print(*set(reversed(Direction)))
print(*(ghost.name for ghost in set(World(maze).ghosts)))
print(*(walker.name for walker in set(Crowd(maze).walkers)))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=pytest.mark.sweep) for seed in "023"] + ["1"]
)
def test_every_tick_of_a_seeded_game_is_as_it_was_in_release_0_2(seed):
    assert digests(int(seed)) == RECORDED[seed]


@pytest.mark.slow
def test_a_set_of_directions_ghosts_or_walkers_has_one_order_in_every_process():
    def printed(hash_seed):
        settings = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", ORDERS], env=settings, text=True)

    first, *others = map(printed, "123")
    assert first.startswith("up left down right\n") and others == [first, first]
