"""The positions that a search makes, beside the Atari emulator's frames."""

from collections.abc import Iterator

from ale_py import ALEInterface, LoggerMode, roms

from benchmarks.ticks import FRAMES, emulate
from benchmarks.timing import Row, seconds
from chase import Maze, World
from chase.bots import Autopilot, CautiousBot
from chase.lookahead import Position

DEPTH, EVERY, FLOOR = 5, 30, 15


def starts(maze: Maze) -> list[Position]:
    """A position from each half second of a game's first 20, so with dots, pellets and fright."""
    world, pilot, found = World(maze), Autopilot(CautiousBot()), []
    while not world.ended and world.ticks < 1200:
        if world.ticks % EVERY == 0:
            found.append(Position.of(world))
        if direction := pilot.advise(world):
            world.steer(direction)
        world.tick()
    return found


def unfold(position: Position, depth: int) -> int:
    """Make every position that minimax would, and count them. None is kept or looked up."""
    if position.ended or (position.turn == 0 and depth == 0):
        return 0
    made, depth = 0, depth - (position.turn == 0)
    for move in position.moves():
        made += 1 + unfold(position.after(move), depth)
    return made


def rows() -> Iterator[Row]:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    atari, positions = ALEInterface(), starts(Maze.load("grand"))
    atari.setInt("random_seed", 1)
    atari.loadROM(roms.get_rom_path("ms_pacman"))

    def search() -> int:
        return sum(unfold(position, DEPTH) for position in positions)

    emulated, searched = seconds(lambda: emulate(atari), search)
    ours, peer = search() / searched, FRAMES / emulated
    rates = f"{ours:,.0f} positions/s", f"{peer:,.0f} frames/s"
    work = "`Position.moves` and `after`, 28 × 31, four ghosts"
    yield Row(work, *rates, ours / peer, f"≥ {FLOOR}", ours / peer >= FLOOR)
