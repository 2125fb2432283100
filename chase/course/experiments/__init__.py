"""Judge a design by experiment: many seeded games, on all the cores there are."""

from __future__ import annotations

import os
import pickle
import re
import signal
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from itertools import product
from multiprocessing import current_process
from typing import Any

from joblib import Parallel, delayed
from joblib.externals.loky import ProcessPoolExecutor
from tqdm.auto import tqdm

from chase.bots import Autopilot, Bot, CautiousBot
from chase.course.experiments.matches import Match, Measure, Outcome, Referee
from chase.course.experiments.packing import pack
from chase.grid import to_ticks
from chase.guard.outdated import outdated
from chase.maze import Maze
from chase.maze.playable import check_playable
from chase.rules import CLASSIC, Rules

__all__ = ["Outcome", "run_games"]

Contestant = Rules | Bot | tuple[Rules, Bot]
MazeOrName = Maze | str | os.PathLike[str]


def run_games(
    contestants: Mapping[str, Contestant],
    mazes: MazeOrName | Iterable[MazeOrName] | Mapping[str, Maze] = "classic",
    seeds: int | Iterable[int] = 10,
    *,
    rules: Rules = CLASSIC,
    bot: Bot | None = None,
    one_life: bool = False,
    max_seconds: float = 600,
    slips: float = 0,
    measures: Mapping[str, Measure] | None = None,
    patience: float = 2,
    workers: int = -1,
    quiet: bool = False,
) -> list[Outcome]:
    """Play each contestant on each maze with each seed, and return the outcomes in that order.

    A contestant is a rule set (it meets `bot`, by default a `CautiousBot`), a bot (it plays under
    `rules`), or a pair of the two. A game is whole, or with `one_life` a single `World`, and stops
    at `max_seconds` of game time. `slips` is the chance, on each cell, that the player takes a
    random way. Each of `measures` is called with the world after every tick of play, and summed.
    A game that raises, takes `patience` seconds over half a second of play, or whose bot, strategy,
    route or tree changes the world, ends in "error". That is reported even with `quiet`.
    """
    if not 0 < max_seconds < 1e9:
        raise ValueError(f"max_seconds is {max_seconds}; it must be a time above 0")
    if not 0 <= slips <= 1:
        raise ValueError(f"slips is {slips}; it is a chance, from 0 to 1")
    if not isinstance(contestants, Mapping):
        raise TypeError('contestants need names, as in run_games({"mine": MyBot()})')
    sides = {name: _sides(one, rules, bot or CautiousBot()) for name, one in contestants.items()}
    named_mazes = _named(mazes)
    terms = (one_life, to_ticks(max_seconds), slips, dict(measures or {}), patience)
    games = list(product(sides, named_mazes, range(seeds) if isinstance(seeds, int) else seeds))
    matches = [Match(named_mazes[maze], seed, *sides[name] + terms) for name, maze, seed in games]

    if warning := outdated(sides):
        print(warning)
    results = _results(matches, workers)
    outcomes = []
    # A notebook keeps the bar's first text, so the counts and times are added only after that.
    label = f"{len(games):,} games"
    with tqdm(total=len(games), desc=label, bar_format="{desc}", disable=quiet or None) as bar:
        bar.bar_format = "{desc} {bar} {n_fmt} played, {remaining} to go"
        for result, game, match in zip(results, games, matches, strict=True):
            outcomes.append(Outcome(*game, **result, match=match).without_false_results())
            bar.update()
    outcomes = list(_with_quotes(outcomes))
    _report_errors(outcomes)
    return outcomes


def _results(matches: list[Match], workers: int) -> Iterator[dict[str, Any]]:
    if workers != 1 and len(matches) > 1:
        try:
            jobs = [delayed(_play_packed)(pack(match)) for match in matches]
        except (TypeError, pickle.PicklingError) as error:  # as for an open file, or a generator
            print(f"Playing on one core: your code uses what cannot be sent to another ({error}).")
        else:
            # joblib fails on a temporary folder with an accent in its path, as under a Windows
            # user's name. It is only for sharing arrays, so name one that is never written to.
            parallel = Parallel(workers, return_as="generator", max_nbytes=None, temp_folder=os.sep)
            with _deaf_to_ctrl_c():  # workers inherit that, or each would print a traceback
                results = parallel(jobs)
            yield from results
            return
    yield from (Referee(match).play() for match in matches)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    with ExitStack() as later:
        if threading.current_thread() is threading.main_thread():  # no other may set a handler
            usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
            later.callback(signal.signal, signal.SIGINT, usual)
        yield


def _play_packed(match: bytes) -> dict[str, Any]:
    if threading.current_thread() is threading.main_thread():
        return Referee(pickle.loads(match)).play()
    # A cluster's worker has other threads, which use `random` too and would change a seeded game.
    try:
        result: dict[str, Any] = _own_process().submit(_play_packed, match).result()
    except BrokenProcessPool:
        _own_process.cache_clear()
        raise
    return result


@cache
def _own_process() -> ProcessPoolExecutor:
    current_process().daemon = False  # Dask's workers are daemons, which may start no process
    return ProcessPoolExecutor(1, timeout=1)  # it ends after a second with no game to play


def _with_quotes(outcomes: list[Outcome]) -> Iterator[Outcome]:
    """A worker cannot read a notebook's cells. To quote a failing line, let it fail here once."""
    quotes: dict[tuple[str, str], str] = {}
    for outcome in outcomes:
        if place := re.search(r"\nIn .+, line \d+$", outcome.error):
            key = (outcome.contestant, place[0])
            if key not in quotes:
                quotes[key] = Referee(outcome.match).play()["error"].partition(place[0] + ":")[2]
            if quotes[key]:
                outcome = replace(outcome, error=f"{outcome.error}:{quotes[key]}")
        yield outcome


def _sides(contestant: Contestant, rules: Rules, bot: Bot) -> tuple[Rules, Bot]:
    for part in contestant if isinstance(contestant, tuple) else [contestant]:
        if isinstance(part, Rules):
            rules = part
        elif hasattr(part, "choose_direction"):
            bot = part
        else:
            raise TypeError(
                f"a contestant is a rule set, a bot or a pair of the two, not {part!r}; "
                "a ghost's strategy goes into a rule set, as in CLASSIC.but(blinky=Mine())"
            )
    return rules, Autopilot(bot).bot


def _named(mazes: MazeOrName | Iterable[MazeOrName] | Mapping[str, Maze]) -> dict[str, Maze]:
    """Mazes by name. One that has none goes by its place in the list."""
    if isinstance(mazes, Maze | str | os.PathLike):
        mazes = [mazes]
    given: Mapping[str, MazeOrName]
    if isinstance(mazes, Mapping):
        given = mazes
    else:
        given = {f"maze {n}" if isinstance(m, Maze) else str(m): m for n, m in enumerate(mazes, 1)}
    loaded = {name: m if isinstance(m, Maze) else Maze.load(m) for name, m in given.items()}
    for maze in loaded.values():
        check_playable(maze)
    return loaded


def _report_errors(outcomes: list[Outcome]) -> None:
    played = Counter(outcome.contestant for outcome in outcomes)
    for name, games in played.items():
        if failed := [o for o in outcomes if o.contestant == name and o.error]:
            where = f"first on {failed[0].maze} with seed {failed[0].seed}"
            print(f"{name} failed in {len(failed)} of {games} games, {where}:\n{failed[0].error}")
    if any(outcome.error for outcome in outcomes):
        print("A failed game has no results: its numbers are nan. Mend this before you go on.")
