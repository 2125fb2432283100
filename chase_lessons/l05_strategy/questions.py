"""The predictions of lesson 05."""

import math

from chase import Direction, Maze, World
from chase.course import Note, predict, predict_cell
from ..l00_start.given import HUNT
from .given import pocket


def moody_chase() -> Note:
    return predict(
        "This works with two ghosts. Then a maze has a third, called inky. What does inky do?",
        ["It hunts as blinky does", "It stands still", "It crashes the game"],
        answer="It crashes the game",
        why="No branch gives it a `target`, so the last line raises an error.",
    )


def four_ahead() -> None:
    maze = Maze.parse("###########\n#p.......b#\n#.##.##.#.#\n#...P.....#\n###########")
    world = World(maze, HUNT)
    world.player.place((4, 2), Direction.UP)
    predict_cell(
        "The player is on (4, 2), heading up. Where is Pinky's target?",
        world,
        answer=HUNT.pinky.choose_target(world.ghost("pinky"), world),
        why="It is off the maze, and that is fine. A ghost steers towards its target, and never "
        "has to arrive.",
        margin=3,
    )


def state_or_strategy() -> Note:
    options = [
        "Both are states",
        "Both are strategies",
        "The daze is a state, and the difficulty a strategy",
        "The daze is a strategy, and the difficulty a state",
    ]
    return predict(
        "Two more wishes. After a fright, a ghost is dazed for two seconds. And a menu offers "
        "easy or hard ghosts. Which pattern suits each?",
        options,
        answer=options[2],
        why="An event begins the daze, and it ends itself. The difficulty is chosen from outside, "
        "and stays.",
    )


def inky_target(paper: Maze) -> None:
    world = World(paper, HUNT)
    world.player.place((7, 3), Direction.LEFT)
    world.ghost("blinky").place((9, 1))
    predict_cell(
        "The player is on (7, 3), heading left, and blinky is on (9, 1). Where is inky's target?",
        world,
        answer=HUNT.inky.choose_target(world.ghost("inky"), world),
        why="The pivot is (5, 3). From blinky that is 4 left and 2 down; go as far again. Where "
        "inky itself is plays no part.",
    )


def clyde_target() -> Note:
    distance = math.dist((0, 0), (6, 5))
    return predict(
        "The player is 6 cells across from clyde, and 5 down. What does clyde aim at?",
        ["The player: 11 steps is far enough", "Its corner"],
        answer="Its corner" if distance < 8 else "The player: 11 steps is far enough",
        why=f"The straight line is √(6² + 5²) = {distance:.1f} cells, just under 8.",
    )


def muddled() -> Note:
    return predict(
        "`Muddled` is wrong. What does `test_direct` make of it?",
        ["It passes", "It fails"],
        answer="It passes",
        why="On (2, 2), x and y are the same number, so swapping them changes nothing.",
    )


def reflection() -> None:
    world = World(pocket)
    world.player.place((3, 1))
    predict_cell(
        "This maze is 15 wide and 11 high, and the player is on (3, 1). Where is the reflection?",
        world,
        answer=(pocket.width - 1 - 3, pocket.height - 1 - 1),
        why="The player is 3 in from the left and 1 down from the top. The reflection is 3 in "
        "from the last column, 14, and 1 up from the last row, 10.",
    )
