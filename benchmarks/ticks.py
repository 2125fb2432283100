"""The simulation with no screen, beside the Atari emulator."""

from collections.abc import Iterator
from random import Random

from ale_py import ALEInterface, LoggerMode, roms

from benchmarks.timing import Row, seconds
from chase import CLASSIC, FIELD, Direction, Maze, Rules, World
from chase.engine.atlas import atlas_of

TICKS, FRAMES = 30_000, 5_000
KEY_EVERY = 20  # ticks


def play(maze: Maze, rules: Rules, ticks: int) -> None:
    """Scripted keys, and a new world whenever one ends. Every tick counted is a tick of play."""
    atlas_of.cache_clear()  # so that each round pays for its own searches
    keys, ways = Random(0), list(Direction)
    world = World(maze, rules)
    for tick in range(ticks):
        if tick % KEY_EVERY == 0:
            world.steer(keys.choice(ways))
        world.tick()
        if world.ended:
            world = World(maze, rules, seed=tick)


def emulate(atari: ALEInterface) -> None:
    keys, actions = Random(0), atari.getMinimalActionSet()
    for frame in range(FRAMES):
        if frame % KEY_EVERY == 0:
            action = keys.choice(actions)
        atari.act(action)
        if atari.game_over():
            atari.reset_game()


def rows() -> Iterator[Row]:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    atari, maze = ALEInterface(), Maze.load("grand")
    atari.setInt("random_seed", 1)
    atari.loadROM(roms.get_rom_path("ms_pacman"))
    emulated, *times = seconds(
        lambda: emulate(atari),
        lambda: play(maze, CLASSIC, TICKS),
        lambda: play(maze, FIELD, TICKS),
    )
    for name, floor, time in zip(["CLASSIC", "FIELD"], [6, 3], times, strict=True):
        ours, peer = TICKS / time, FRAMES / emulated
        rates = f"{ours:,.0f} ticks/s", f"{peer:,.0f} frames/s"
        yield Row(f"`{name}`, 28 × 31", *rates, ours / peer, f"≥ {floor}", ours / peer >= floor)
