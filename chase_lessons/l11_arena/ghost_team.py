"""Lesson 11: a ghost team of the student's own design, which has to meet three entry rules."""

import math
from typing import NamedTuple

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, exercise, mistake
from chase.course.answers import as_cell, as_maker, fresh
from chase.course.clinic import tracks
from chase.course.drawing import draw_cells, overlay
from chase.ghost import GhostBody
from chase.grid import Point, ahead
from chase.schedule import Phase, Schedule
from chase.targeting import ChasePlayer
from .._kit import NAMES, Any, Axes, Random, picture
from .._signs import only_in


class MyTeam:
    # starts as: """Say here, in one line, what your team's idea is."""
    """A net: from afar each ghost makes for its own side of the player, and then it pounces."""

    # end

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        # starts as: player = world.player
        # answer: your code here: so far all four do the same, starts as: return player.cell
        player = world.player.cell
        sides = {"pinky": Direction.UP, "inky": Direction.LEFT, "clyde": Direction.RIGHT}
        if ghost.name not in sides or math.dist(ghost.cell, player) < 6:
            return player
        return ahead(player, sides[ghost.name], 4)


class Hunt(NamedTuple):
    """What the team did: where each ghost aimed at first, and where it went."""

    met_the_rule: bool
    targets: dict[str, Cell]
    trails: dict[str, list[Point]]


SECONDS = 10
BY_NAME = Edit("ghost.cell", "world.ghost('inky').cell")
RULES = CLASSIC.but(schedule=Schedule((600,), first=Phase.CHASE), house_seconds=0)


def hall(width: int, height: int, player: Cell | None, names: list[str], rng: Random) -> Maze:
    """A hall of pillars, where the nearest-tile rule gets a ghost to any cell that it aims at."""
    cells = [Cell(x, y) for x in range(width) for y in range(height)]
    floor = [c for c in cells if 0 < c.x < width - 1 and 0 < c.y < height - 1 and (c.x | c.y) % 2]
    crossings = [cell for cell in floor if cell.x % 2 and cell.y % 2]
    player = player or rng.choice(crossings)
    *starts, dot = rng.sample([c for c in floor if math.dist(c, player) > 3], len(names) + 1)
    ghosts = dict(zip(names, starts, strict=True))
    walls = set(cells) - set(floor)
    return Maze(width, height, walls, dots=[dot], player_start=player, ghost_starts=ghosts)


def cases(rng: Random) -> Cases:
    still = "The player stands still"
    yield Case(still, maze=hall(13, 11, Cell(5, 5), NAMES, Random(1)), others=None)
    others = [hall(21, 15, None, NAMES, Random(seed)) for seed in range(12)]
    yield Case("Twelve different line-ups, of which this is one", maze=others[0], others=others)
    pair = hall(13, 11, Cell(7, 5), NAMES[:2], Random(2))
    yield Case(f"{still}, and there are only two ghosts, as on `pocket`", maze=pair, others=None)
    yield Case(still, maze=hall(21, 15, Cell(13, 7), NAMES, Random(3)), others=None)
    for _ in range(4):
        yield Case(still, maze=hall(17, 13, None, NAMES, rng), others=None)
    title = "On `crossroads`, which has pellets and a house"
    yield Case(title, size=999, maze=Maze.load("crossroads"), others=None)


def run(answer: Any, case: Case) -> Hunt:
    targets = aims(answer, case.maze)
    if case.others:
        return Hunt(any(len(set(aims(answer, m).values())) > 1 for m in case.others), targets, {})
    world = World(case.maze, RULES.but(**dict.fromkeys(NAMES, fresh(answer, "choose_target"))))
    world.player.update = lambda: None  # type: ignore[method-assign]
    trails: dict[str, list[Point]] = {ghost.name: [] for ghost in world.ghosts}
    while not world.ended and world.ticks < 60 * SECONDS:
        world.tick(3)
        for ghost in world.ghosts:
            trails[ghost.name].append(ghost.position)
    return Hunt(world.caught or bool(case.maze.pellets), {}, trails)  # only a hall needs a catch


def judge(case: Case, got: Hunt, right: Hunt) -> str | None:
    if got.met_the_rule:
        return None
    if case.others:
        return "In every one, all four ghosts aim at the same cell."
    return f"After {SECONDS} seconds, nobody has caught them."


def draw(ax: Axes, case: Case, hunt: Hunt) -> None:
    picture(case.maze, ax=ax)
    overlay(ax, tracks(hunt.trails, []))
    for name, target in hunt.targets.items():
        draw_cells(ax, [target], label=name[0])


def aims(answer: Any, maze: Maze) -> dict[str, Cell]:
    world = World(maze, RULES)
    team = {ghost: fresh(answer, "choose_target") for ghost in world.ghosts}
    return {ghost.name: as_cell(team[ghost].choose_target(ghost, world)) for ghost in team}


EXERCISE = exercise(
    "A ghost team of your own",
    MyTeam,
    hand_on=as_maker,
    hints=[
        'Give the ghosts different jobs: `if ghost.name == "pinky":` aim somewhere else.',
        "`ahead(player.cell, player.heading, 4)` is in front of the player, and with `-4` it is "
        "behind them. `ahead(player.cell, Direction.UP, 4)` is above them.",
        "Somebody has to finish the job. Let blinky return `player.cell`, or any ghost for which "
        "`math.dist(ghost.cell, player.cell)` is small.",
    ],
    mistakes={
        mistake("nobody goes in | return player\n -> return 0, 0\n", sign=only_in("still")): """
            None of your ghosts reaches the player. Let one of them aim at the player's own cell, at
            least when it is close.""",
        mistake("single file", ChasePlayer, only_in("line-ups")): """
            Ghosts with one target end up in one line, and a line is easy to outrun. Let the target
            depend on `ghost.name` or on `ghost.cell`.""",
        mistake("a team-mate is missing", BY_NAME, "no ghost here is called"): """
            Not every maze has all four ghosts. Loop over `world.ghosts`, or test `name in
            world.maze.ghost_starts` before you ask for a ghost by its name.""",
        mistake("no pellet left | ahead( -> min(world.pellets) or (", sign="empty"): """
            There is nothing to pick from. Is it `world.pellets`? Pellets get eaten, and some mazes
            have none: test `if world.pellets:` first, and give the ghost another job for then.""",
        mistake("a direction | ahead( -> sides[ghost.name] or (", sign="gave the direction"): """
            A strategy names a cell to aim at. The route then picks the direction.""",
    },
)
