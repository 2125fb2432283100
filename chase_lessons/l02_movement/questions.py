"""The predictions of lesson 02."""

from chase import Direction, World
from chase.course import Note, predict, predict_cell
from chase.replay import Timeline
from .given import maze


def almost_there() -> Note:
    world = World(maze)
    world.tick(7)
    return predict(
        "A step takes 8 ticks. After 7, the player is drawn almost on top of a dot. What is "
        "the score?",
        ["0: the dot is still there", "10: it was eaten half way", "It depends on the drawing"],
        answer="10: it was eaten half way" if world.score else "0: the dot is still there",
        why="A dot is eaten on arrival, when `cell` changes, and at no other time.",
    )


def wasteful_race() -> Note:
    return predict(
        "Two `WastefulPlayer`s race, one at speed 12 and one at speed 14. Who wins?",
        ["Speed 14, by a sixth", "Speed 14, but only just", "It is a dead heat"],
        answer="It is a dead heat",
        why="At 12,000 a tick, a step takes exactly 5 ticks. At 14,000, four ticks make only "
        "56,000, so it takes 5 too, and the 10,000 that went past the cell is thrown away.",
    )


def buffered_tap() -> None:
    world = World(maze)
    world.player.place((6, 1), Direction.RIGHT)
    world.tick(2)
    later = Timeline(world).at(2)
    assert isinstance(later, World)
    later.steer(Direction.DOWN)
    later.tick(200)
    predict_cell(
        "This player has a buffer, and is going right. You tap Down now, once. Where does it stop?",
        world,
        answer=later.player.cell,
        why="Down is shut at (7, 1) and (8, 1), so the key waits. It is used at (9, 1), and the "
        "player goes straight on until it meets a wall.",
    )


def through_the_tunnel() -> None:
    predict_cell(
        "The player is half way through the tunnel, from (0, 3) to (10, 3). Where does "
        "`glide` put it?",
        maze.but(player_start=None),
        answer=(5, 3),
        why="Half way from 0 to 10 is 5. The two cells are neighbours, but their numbers are not, "
        "so the player flies backwards across the whole screen.",
    )
