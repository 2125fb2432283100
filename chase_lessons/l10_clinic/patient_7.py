"""Lesson 10: ghosts that avoid where the others have been, and not where they are going."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from chase import Direction
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import Ghost
from chase.routing import FollowField
from chase.targeting import ChasePlayer
from .._kit import Any, Random, small_maze
from ._patients import HUNTING, NO_CONTACT, Film, best_ways, choices, patient, scenario

REPORTED = """
    #############
    #######....b#
    #######.#####
    #P......#####
    #######.#####
    #######....p#
    #############
"""
THREE_WAYS = "#########\n####.i###\n####.####\n#P.....c#\n####.####\n####.b###\n#########"
DETOUR = "#######\n###.b##\n###.###\n#P..###\n#.#.###\n#...p##\n#######"
PACK: dict[str, Any] = {"routing": FollowField()}
PACK |= dict.fromkeys(["pinky", "inky", "clyde"], ChasePlayer())


class Part7(Ghost):
    """Keeps out of the other ghosts' way, and waits only if no way is free."""

    def choose_from(self, options: Sequence[Direction]) -> Direction | None:
        exits = self.maze.exits(self.cell, self.may_use_door)
        taken = [ghost.target_cell for ghost in self.world.ghosts if ghost is not self]
        free = [way for way in options if exits[way] not in taken]
        if not free:
            return None
        return super().choose_from(free)


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 82, **PACK)
    yield scenario("Three ghosts reach one junction", THREE_WAYS, 50, **PACK)
    yield scenario("The best way is taken, and another is free", DETOUR, 40, **PACK)
    for _ in range(5):
        maze = small_maze(rng, 9, 7, tunnels=1, ghosts=["blinky", "pinky", "inky", "clyde"])
        yield scenario("Four ghosts", maze, 60, contact=NO_CONTACT, **PACK)


def judge(case: Case, got: Film, right: Film) -> str | None:
    return crowding(got) or dawdling(case, got) or straying(case, got)


def crowding(frames: Film) -> str | None:
    for tick, frame in enumerate(frames):
        for (a, one), (b, other) in combinations(list(frame.actors.items())[1:], 2):
            if one.target_cell == other.target_cell:
                return f"After tick {tick} {a} and {b} both have `target_cell` `{one.target_cell}`."
    return None


def dawdling(case: Case, frames: Film) -> str | None:
    """Did a ghost go at another speed, on a tick on which it made no choice?"""
    stride = HUNTING.ghost_speed / 60
    for tick, (before, after) in enumerate(pairwise(frames), 1):
        for name in case.maze.ghost_starts:
            then, now = before.actors[name], after.actors[name]
            moved = sum(case.maze.gap(then.position, now.position))
            if not now.choice and abs(moved - stride) > 1e-4 and tick < len(frames) - 1:
                return f"On tick {tick} {name} moves {moved:.3g} cells, and not {stride:.3g}."
    return None


def straying(case: Case, frames: Film) -> str | None:
    """Did a ghost pass over a better way, to a cell that no other was on or going to?"""
    for tick, name, choice in choices(frames):
        poses = [frame.actors for frame in frames[tick - 1 : tick + 1]]
        others = [at[other] for at in poses for other in case.maze.ghost_starts if other != name]
        near = {cell for pose in others for cell in (pose.cell, pose.target_cell)}
        free = [way for way in choice.options if case.maze.exits(choice.cell)[way] not in near]
        if not free:
            continue
        if choice.chosen is None:
            return f"On tick {tick} {name} waits at `{choice.cell}`, though {free[0]} is free."
        rivals = choice._replace(options=(*free, choice.chosen))
        best = best_ways(case.maze, rivals, poses[-1]["player"].cell)
        if choice.chosen not in best:
            return (
                f"On tick {tick} {name} goes {choice.chosen} from `{choice.cell}`, though "
                f"{best[0]} is free, and is a shorter way to the player."
            )
    return None


SPEEDS = "def update(self):\n        self.move(7 - self.world.ghosts.index(self))\n\n    def choose"
DRIFTING = Edit("ghost.target_cell", "ghost.cell", "def choose", SPEEDS)


EXERCISE = patient(
    "Patient 7",
    Part7,
    role="make_ghost",
    starter=Edit("ghost.target_cell", "ghost.cell"),
    hints=[
        "When pinky chooses the junction, blinky has already set off for it. What is blinky's "
        "`cell` at that moment?",
        "A cell that is empty now may be spoken for. Fill `taken` with each other ghost's "
        "`target_cell`; for a ghost that stands still, that is its own cell.",
    ],
    mistakes={
        "where they are | ghost.target_cell -> tuple(map(round, ghost.position))": """
            Your ghosts still avoid where the others are. Two can pick the same empty cell, so look
            at where they are going.""",
        mistake("different speeds", DRIFTING, lambda case, got, _: bool(dawdling(case, got))): """
            A ghost's speed has changed. That hides the symptom at best: ghosts at different speeds
            drift apart, but they still run through each other first.""",
        "goes anyway | return None -> free = options": """
            With no free way, your ghost goes anyway. It has to wait: return `None`.""",
        "waits too readily | if not free -> if len(free) < len(options)": """
            Your ghost waits as soon as one of its ways is taken. It should pick another.""",
    },
)
