"""Lesson 10: a player who spends a tick on arriving, and drops what is left of a step."""

from chase.actors import Player
from chase.course import Case, Cases, Edit, mistake
from .._handing_on import as_parent
from .._kit import Random, small_maze
from ._patients import Fitting, Frame, patient_exercise, random_keys, scenario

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
        title = f"Keys at random, at {speed} cells a second"
        yield scenario(title, maze, 70, random_keys(rng, 70), player_speed=speed)


def too_fast(case: Case, got: list[Frame], right: list[Frame]) -> bool:
    """Is the first wrong move longer than it should be, with no cell reached on it?"""
    tick = next(n for n, frame in enumerate(got) if frame != right[n])
    before, yours, due = (
        frame.actors["player"] for frame in (got[tick - 1], got[tick], right[tick])
    )
    moved, owed = (sum(case.maze.gap(before.position, pose.position)) for pose in (yours, due))
    return moved > owed and due.cell == before.cell


def jumps_back(case: Case, got: list[Frame], right: list[Frame]) -> bool:
    """Is the first wrong place a whole cell from the right one, with the right `cell`?"""
    tick = next(n for n, frame in enumerate(got) if frame != right[n])
    yours, due = got[tick].actors["player"], right[tick].actors["player"]
    return yours.cell == due.cell and sum(case.maze.gap(yours.position, due.position)) > 0.99


EXERCISE = patient_exercise(
    title="Patient 2",
    starter="""
        class Part2(Player):
            def advance(self, distance):
                if self.progress < self.length:
                    self.progress = min(self.progress + distance, self.length)
                else:
                    self.arrive()
                    self.set_off()
    """,
    run=Fitting("make_player"),
    hand_on=as_parent,
    hints=[
        "Distance is lost in two places. What becomes of `distance` on a tick that runs the "
        "`else`? And what does `min` cut off?",
        "Always add the whole `distance` first. If that reaches `length`, arrive on this same "
        "tick, and start the next step with what is left over.",
        "Work out `left_over = self.progress - self.length` before `self.arrive()`. Afterwards: "
        "`if self.set_off(): self.progress = left_over`.",
    ],
    mistakes=[
        mistake("the rest is dropped", Edit("self.progress = left_over", "self.progress = 0")).says(
            "The stop has gone, but the player is still too slow: whatever goes past the end of a "
            "step is thrown away. Carry it into the next step."
        ),
        mistake("faster to make up", Edit("+= distance", "+= distance * 3 // 2")).says(
            "That hides the symptom: the player gains between cells what it loses on them. It "
            "should cover exactly `distance` on every tick.",
            sign=too_fast,
        ),
        mistake("into the wall", Edit("if self.set_off():", "if self.set_off() or True:")).says(
            "At a wall `set_off()` returns `False`, and then there is no step to carry anything "
            "into. Set `progress` only if it returns `True`."
        ),
        mistake(
            "the rest is worked out too late",
            Edit("self.progress = left_over", "self.progress -= self.length"),
        ).says(
            "The player jumps backwards. `self.arrive()` has set `progress` to 0, so taking "
            "`length` from it makes it negative. Work out what is left over before you arrive.",
            sign=jumps_back,
        ),
        mistake("a tick late", Edit(">= self.length", "> self.length")).says(
            "A step that ends exactly on a cell has arrived: compare with `>=`."
        ),
    ],
)
