"""Lesson 11: a player bot of the student's own design, which has to meet three entry rules."""

import math
from typing import NamedTuple

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.bots import Autopilot, GreedyBot
from chase.course import Case, Cases, Edit, exercise, mistake
from chase.course.answers import as_maker, fresh
from chase.course.drawing import THIRD, draw_trail
from chase.fields import distance_field
from chase.grid import Point
from chase.schedule import Phase, Schedule
from .._kit import Any, Axes, Random, picture, small_maze


class MyBot:
    # starts as: """Say here, in one line, what your bot's idea is."""
    """Eat, but first keep a few steps between you and every ghost that can hurt."""

    # end

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        exits = world.maze.exits(cell)
        to_food = distance_field(world.maze, world.dots | world.pellets)
        # answer: your code here: so far it never looks at a ghost
        # starts as: return min(exits, key=lambda way: to_food[exits[way]])
        hunters = [ghost.cell for ghost in world.ghosts if not ghost.is_frightened]
        to_hunter = distance_field(world.maze, hunters)
        safe = [way for way in exits if to_hunter.get(exits[way], math.inf) > 3]
        if safe:
            return min(safe, key=lambda way: to_food[exits[way]])
        return max(exits, key=lambda way: to_hunter[exits[way]])


class AsTheCrowFlies:
    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        exits, food = world.maze.exits(cell), distance_field(world.maze, world.dots)
        for ghost in world.ghosts:
            if not ghost.is_frightened and math.dist(ghost.cell, cell) < 5:
                return max(exits, key=lambda way: math.dist(exits[way], ghost.cell))
        return min(exits, key=lambda way: food[exits[way]])


class Trip(NamedTuple):
    ending: str
    player: list[Point]
    ghosts: list[list[Point]]


RULES = CLASSIC.but(schedule=Schedule((600,), first=Phase.CHASE), frightened_speed=0.01)


def trial(title: str, maze: Maze | str, rule: str, seconds: int) -> Case:
    maze = Maze.parse(maze.replace(" ", "\n").replace("_", " ")) if isinstance(maze, str) else maze
    return Case(title, maze=maze, rule=rule, seconds=seconds)


def ring(rng: Random) -> Maze:
    """One loop, with the ghost between the player and the dots."""
    top = "P" + "_" * rng.randrange(4, 8) + "b.."
    top = top[:: rng.choice([1, -1])]
    inner = ["#_" + "#" * (len(top) - 2) + "_#"] * rng.randrange(1, 3)
    rows = ["#" * (len(top) + 2), f"#{top}#", *inner, f"#{'_' * len(top)}#", "#" * (len(top) + 2)]
    return Maze.parse("\n".join(rows).replace("_", " "))


def cases(rng: Random) -> Cases:
    yield trial("Dots both ways, and no ghost", "####### #..P..# #######", "eat", 5)
    yield trial("A dot behind a wall", "####### #__P__# #_##### #__.__# #######", "eat", 5)
    yield trial("A dot beside a blue ghost", "########## #P_____.b# ##########", "blue", 3)
    far = f"{'#' * 22} #__P..{'_' * 14}b# {'#' * 22}"
    yield trial("Two dots, and a hunter a long way off", far, "far", 1)
    loop = "########### #P_____b..# #_#######_# #_________# ###########"
    yield trial("A hunter between you and the dots", loop, "dodge", 3)
    two = "########### #P_____p..# #_#######_# #_________# #########_# #b________# ###########"
    yield trial("The hunter is pinky, and blinky is far off", two, "dodge", 1)
    tight = "########## #..b____P# #_######_# #_######_# #________# ##########"
    yield trial("A hunter so close that no way is safe", tight, "dodge", 3)
    house = "############## #o.....P.....# ###########-## ##########HpH# ##############"
    yield trial("A pellet, and a ghost in its house, where no way leads", house, "dodge", 1)
    for _ in range(3):
        yield trial("A hunter between you and the dots", ring(rng), "dodge", 3)
        yield trial("A maze with no ghost", small_maze(rng, 9, 5, tunnels=1), "eat", 30)


def set_up(case: Case) -> World:
    world = World(case.maze, RULES.but(pinky=RULES.blinky))
    for ghost in world.ghosts:
        towards = Direction.LEFT if world.player.cell.x < ghost.cell.x else Direction.RIGHT
        ghost.place(ghost.cell, towards)
        if case.rule == "blue":
            ghost.on_power_pellet()
    return world


def run(answer: Any, case: Case) -> Trip:
    world, pilot = set_up(case), Autopilot(fresh(answer, "choose_direction"))
    player: list[Point] = []
    ghosts: list[list[Point]] = [[] for _ in world.ghosts]
    while not world.ended and world.ticks < 60 * case.seconds:
        if direction := pilot.advise(world):
            world.steer(direction)
        world.tick()
        for trail, actor in zip([player, *ghosts], [world.player, *world.ghosts], strict=True):
            trail.append(actor.position)
    return Trip("caught" if world.caught else "cleared" if world.cleared else "", player, ghosts)


def judge(case: Case, got: Trip, right: Trip) -> str | None:
    if got.ending == "caught":
        return f"Your bot was caught after {len(got.player) / 60:.1f} seconds, with room to run."
    if case.rule != "dodge" and got.ending != "cleared":
        return f"Your bot had time to eat every dot, yet some are left after {case.seconds} s."
    return None


def draw(ax: Axes, case: Case, trip: Trip) -> None:
    picture(set_up(case), ax=ax)
    for trail in trip.ghosts:
        draw_trail(ax, trail, THIRD)
    draw_trail(ax, trip.player)


def caught(within: float) -> Any:
    return lambda case, got, right: got.ending == "caught" and len(got.player) < 60 * within


def idles(rule: str) -> Any:
    return lambda case, got, right: case.rule == rule and got.ending == ""


def no_way(case: Case, got: Any, right: Trip) -> bool:
    return case.rule == "dodge" and "empty" in got.summary


def no_field(case: Case, got: Any, right: Trip) -> bool:
    return ("empty" if case.rule == "dodge" else "KeyError") in got.summary


EXERCISE = exercise(
    "A player bot of your own",
    MyBot,
    hand_on=as_maker,
    equivalents=["chase.bots:CautiousBot"],
    hints=[
        "Make a second field, whose sources are the cells of the ghosts that are not frightened.",
        "With no hunters that field is empty, so read it with `to_hunter.get(exits[way], 99)`. "
        "Call a way safe if that number is 4 or more.",
        "If there are safe ways, take the one of them that is nearest to food. If there are none, "
        "take the way that is furthest from a hunter.",
    ],
    mistakes={
        "the worst of the bad ways | return max( -> return min(": """
            When no way is safe, your bot runs at the hunter. Take the way with the most steps to a
            hunter, with `max`.""",
        mistake("reacts too late", GreedyBot, caught(within=1)): """
            A hunter gets your bot. Both of you move on before the turn is made, so look at every
            hunter, and shun a way that leads to within 3 steps of one. If you already do, see that
            your field's sources are cells: `ghost.cell`, not `ghost`.""",
        mistake("cornered", AsTheCrowFlies, caught(within=math.inf)): """
            Your bot lasts a while, and is then caught. Does it go by a straight line? That is blind
            to walls: count steps, with a `distance_field` of the hunters' cells.""",
        mistake("no safe way | if safe: -> if exits:", sign=no_way): """
            There is nothing to pick from. Sometimes no way is safe: then take the way that is
            furthest from a hunter.""",
        mistake("afraid of blue ghosts | if not ghost.is_frightened ->", sign=idles("blue")): """
            Your bot keeps away from a ghost that cannot hurt it. Leave out each ghost whose
            `is_frightened` is true.""",
        mistake("always running | > 3 -> > 99", sign=idles("far")): """
            Your bot leaves food for a hunter that is far away. Once there is room enough, more room
            should count for nothing, and food should decide.""",
        mistake("no hunter, no field", Edit(".get(", "[", ", math.inf)", "]"), no_field): """
            Something is looked for that is not there. With no hunter about, the field of hunters is
            empty: read it with `.get(cell, 99)`, which gives 99 for a missing cell.""",
        "the cell just left | exits(cell) -> exits(world.player.cell)": """
            Your bot chooses for the cell that it has just left. It is asked one step early, so
            choose from `cell`, and not from `world.player.cell`.""",
    },
)
