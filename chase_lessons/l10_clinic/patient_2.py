"""Lesson 10: a player who spends a tick on arriving, and drops what is left of a step."""

from chase.actors import Player
from chase.course import Case, Cases, mistake
from .._kit import Random, small_maze
from ._patients import Film, Pose, at_random, patient, scenario

REPORTED = """
    ###############
    #.............#
    #.###########.#
    #..........P.b#
    ###############
"""
CORRIDOR = "########\n#.....P#\n#.######\n########"


class Part2(Player):
    def advance(self, distance: int) -> None:
        # starts as: if self.progress < self.length:
        # starts as:     self.progress = min(self.progress + distance, self.length)
        # starts as: else:
        # starts as:     self.arrive()
        # starts as:     self.set_off()
        self.progress += distance
        if self.progress >= self.length:
            left_over = self.progress - self.length
            self.arrive()
            if self.set_off():
                self.progress = left_over


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 42, player_speed=14, ghost_speed=12)
    yield scenario("Along a corridor", CORRIDOR, 19, player_speed=14)
    for speed in (14, 15):
        yield scenario(f"At {speed} cells a second", CORRIDOR, 26, player_speed=speed)
    for _ in range(4):
        maze, speed = small_maze(rng, 9, 7, tunnels=1, mud=3), rng.randint(5, 25)
        yield at_random(rng, maze, 70, player_speed=speed)


def first_slip(got: Film, right: Film) -> list[Pose]:
    """The player before its first wrong move, after it, and as it should then have been."""
    tick = next(n for n, frame in enumerate(got) if frame != right[n])
    return [frame.actors["player"] for frame in (got[tick - 1], got[tick], right[tick])]


def too_fast(case: Case, got: Film, right: Film) -> bool:
    before, yours, due = first_slip(got, right)
    moved, owed = (sum(case.maze.gap(before.position, pose.position)) for pose in (yours, due))
    return moved > owed and due.cell == before.cell


def jumps(case: Case, got: Film, right: Film) -> bool:
    _, yours, due = first_slip(got, right)
    return yours.cell == due.cell and sum(case.maze.gap(yours.position, due.position)) > 0.99


EXERCISE = patient(
    "Patient 2",
    Part2,
    role="make_player",
    hints=[
        "Distance is lost in two places. What becomes of `distance` on a tick that runs the "
        "`else`? And what does `min` cut off?",
        "Always add the whole `distance` first. If that reaches `length`, arrive on this same "
        "tick, and start the next step with what is left over.",
        "Work out `left_over = self.progress - self.length` before `self.arrive()`. Afterwards: "
        "`if self.set_off(): self.progress = left_over`.",
    ],
    mistakes={
        "the rest is dropped | self.progress = left_over -> self.progress = 0": """
            The stop has gone, but the player is still too slow: whatever goes past the end of a
            step is thrown away. Carry it into the next step.""",
        mistake("faster to make up | += distance -> += distance * 3 // 2", sign=too_fast): """
            That hides the symptom: the player gains between cells what it loses on them. It should
            cover exactly `distance` on every tick.""",
        "into the wall | if self.set_off(): -> if self.set_off() or True:": """
            At a wall `set_off()` returns `False`, and then there is no step to carry anything into.
            Set `progress` only if it returns `True`.""",
        mistake("the rest is worked out too late | = left_over -> -= self.length", sign=jumps): """
            The player jumps by a whole cell. `self.arrive()` sets `progress` to 0: do you take
            `length` from it after that? Work out what is left over before you arrive.""",
        "a tick late | >= self.length -> > self.length": """
            A step that ends exactly on a cell has arrived: compare with `>=`.""",
    },
)
