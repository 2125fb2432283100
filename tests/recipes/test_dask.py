"""The recipe of docs/guide.md, on a real cluster of two workers on loopback."""

import re

import pytest

from tests.helpers import CHECKOUT
from tests.recipes.shell import bash, needs_bash

PAGE = (CHECKOUT / "docs" / "guide.md").read_text(encoding="utf-8")
RECIPE = re.search(r"On a Dask cluster.*?```py\n(.*?)```", PAGE, re.S)[1]
SCRIPT = """\
import os, random, sys, psutil
from random import choice
from chase import CLASSIC, Direction
from chase.course import experiments

def loopback_only(event, arguments):
    if event in ("socket.bind", "socket.connect") and isinstance(arguments[1], tuple):
        assert arguments[1][0] in ("127.0.0.1", "::1"), arguments

sys.addaudithook(loopback_only)

class Dice:
    def choose_direction(self, world, cell):
        return choice(list(Direction)) if random.random() < 0.7 else None

class Broken:
    def choose_direction(self, world, cell):
        return cell.z

class Endless:
    def choose_direction(self, world, cell):
        while True: pass

def games(seeds, **options):
    bots = {{"dice": Dice(), "broken": Broken()}}
    return experiments.run_games(bots, "pocket", seeds, max_seconds=30, **options)

def run_games(contestants, seeds):
    "Stands in for the recipe's thousand games."
    here = psutil.Process()
    sockets = [s for each in [here, *here.children(True)] for s in each.net_connections()]
    assert {{s.laddr.ip for s in sockets if s.status == "LISTEN"}} == {{"127.0.0.1"}}

    from distributed import get_client
    workers = set(get_client().run(os.getpid).values())

    def on_dask(world):
        return os.getppid() in workers

    assert all(game.measures["dask"] for game in games(2, measures={{"dask": on_dask}})[:2])
    for game in experiments.run_games({{"endless": Endless()}}, "pocket", 2, patience=0.3):
        assert "Does a loop never end?" in game.error and "while True" in game.error
    return games(12)

if __name__ == "__main__":
{recipe}
    assert repr(outcomes) == repr(games(12, workers=1))
    assert len({{game.score for game in outcomes[:12]}}) > 3
    assert outcomes[0].timeline().subject.score == outcomes[0].score
    print("the same games")
"""


@needs_bash
@pytest.mark.slow
def test_dask_plays_the_same_games_even_on_threads_and_reports_the_same_faults(tmp_path):
    assert "Client(" in RECIPE
    small = RECIPE.replace("Client(", "Client(n_workers=2, ").replace("worker=1", "worker=3")
    recipe = re.sub(r"(?m)^(?=.)", "    ", small)
    (tmp_path / "cluster.py").write_text(SCRIPT.format(recipe=recipe), encoding="utf-8")
    printed = bash("python cluster.py", tmp_path)
    assert "the same games" in printed and "return cell.z" in printed
