"""`chase maze` and `chase simulate`."""

import json
import math
import sys
import warnings
from argparse import ArgumentTypeError, Namespace
from statistics import fmean

from chase.arcade import RULE_SETS
from chase.bots import Bot, CautiousBot, GreedyBot
from chase.errors import MazeError
from chase.maze import Maze
from chase.maze.playable import check_playable
from chase.maze.symbols import UnknownSymbols
from chase_classroom.cli.arguments import AddCommand, UsageError, between

BOTS: dict[str, Bot] = {"cautious": CautiousBot(), "greedy": GreedyBot()}
MAX_GAMES = 1_000_000


def add_commands(command: AddCommand) -> None:
    add = command(maze).add_argument
    add("maze", metavar="FILE", help="a text maze, a Moving AI .map, or a bundled maze's name")
    add("--legend", type=_meaning, action="append", metavar="X=#", help="what a symbol stands for")
    add("--json", action="store_true", help="print JSON")

    add = command(simulate).add_argument
    add("maze", metavar="MAZE", help="a maze's file, or a bundled maze's name")
    rule_sets = [name.lower() for name in RULE_SETS]
    add("--rules", type=str.lower, choices=rule_sets, default="classic", help="default: classic")
    add("--bot", type=str.lower, choices=BOTS, default="cautious", help="default: cautious")
    add("--games", type=between(int, 1, MAX_GAMES), default=1, metavar="N", help="default: 1")
    add("--seed", type=int, default=0, metavar="S", help="that of the first game; default: 0")
    cap = "stop a game after this much game time; default: 600"
    add("--max-seconds", type=between(float, 1, 1e6), default=600, metavar="T", help=cap)
    slips = "the chance of a random turn on each cell; default: 0"
    add("--slips", type=between(float, 0, 1), default=0, metavar="P", help=slips)
    add("--workers", type=between(int, 1, 256), default=-1, metavar="N", help="default: all cores")
    add("--legend", type=_meaning, action="append", metavar="X=#", help="what a symbol stands for")
    add("--json", action="store_true", help="print JSON")


def maze(arguments: Namespace) -> None:
    """Check a maze and describe it."""
    found = _load(arguments)
    try:
        check_playable(found)
        problem = None
    except MazeError as error:
        problem = str(error)
    counts = {
        "dots": len(found.dots),
        "pellets": len(found.pellets),
        "ghosts": len(found.ghost_starts),
        "tunnels": len(found.tunnels),
        "mud": len(found.mud),
    }
    if arguments.json:
        size = {"width": found.width, "height": found.height}
        print(json.dumps({**size, **counts, "playable": not problem, "problem": problem}))
        return
    print(f"{found.width} x {found.height} cells")
    for name, count in counts.items():
        print(f"{name:8}{count:7,}")
    print(f"It can be searched, but not played: {problem}." if problem else "It can be played.")


def simulate(arguments: Namespace) -> None:
    """Let a bot play whole games, with no screen."""
    found = _load(arguments)
    check_playable(found)  # before the slow import
    from chase.course.experiments import run_games

    outcomes = run_games(
        {arguments.bot: (RULE_SETS[arguments.rules.upper()], BOTS[arguments.bot])},
        {arguments.maze: found},
        range(arguments.seed, arguments.seed + arguments.games),
        max_seconds=arguments.max_seconds,
        slips=arguments.slips,
        patience=math.inf,  # these bots always answer, though slowly on a huge maze
        workers=arguments.workers,
        quiet=not sys.stderr.isatty(),
    )
    for outcome in outcomes:
        if outcome.error:
            raise UsageError(f"the game with seed {outcome.seed} failed: {outcome.error}")
    columns = ["seed", "score", "level", "ticks", "deaths", "ending"]
    rows = [{name: getattr(outcome, name) for name in columns} for outcome in outcomes]
    if arguments.json:
        print(json.dumps(rows))
        return
    for row in [columns, *(row.values() for row in rows)]:
        print("".join(f"{value:>11}" for value in row))
    if len(rows) > 1:
        means = [fmean(row[name] for row in rows) for name in columns[1:-1]]
        print(f"{'mean':>11}" + "".join(f"{mean:11.1f}" for mean in means))


def _load(arguments: Namespace) -> Maze:
    try:
        with warnings.catch_warnings(record=True, action="always") as remarks:
            found = Maze.load(arguments.maze, dict(arguments.legend or ()))
    except MazeError as error:
        message = error.for_command if isinstance(error, UnknownSymbols) else str(error)
        where = f"{arguments.maze}: " if message.startswith("line ") else ""
        raise MazeError(where + message) from None
    for remark in remarks:
        print(f"chase: {remark.message}", file=sys.stderr)
    return found


def _meaning(text: str) -> tuple[str, str]:
    if len(text) != 3 or text[1] != "=":
        raise ArgumentTypeError(f'{text!r} should be your symbol, =, and ours, as in "X=#"')
    return text[0], text[2]
