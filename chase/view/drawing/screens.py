"""What surrounds the maze: score, level and lives, and the title and other banners."""

import inspect
import textwrap
from collections.abc import Iterator

from chase.game import Game, world_of
from chase.game_states import TitleState
from chase.maze import Maze
from chase.maze.checks import GHOST_NAMES
from chase.view.drawing import sprites
from chase.view.drawing.art import art_for, ghost_art, placed, player_art, shown_name
from chase.view.drawing.walls import WALL_EDGE, maze_box
from chase.view.shapes import (
    BACKGROUND,
    FAINT,
    INK,
    Box,
    Group,
    Rect,
    Scene,
    Shape,
    Text,
    recolored,
    zoomed,
)
from chase.world import World

RED = "#ff6b6b"
DEATH_TICKS = 130  # until the player has folded away


def unit(maze: Maze) -> float:
    """The size of lettering, in cells, that comes out much the same on screen in any maze."""
    return max(0.45, maze.width / 27, maze.height / 25)


def board(maze: Maze, margin: float = 0) -> Box:
    """The maze and the room around it, which is never too narrow for the scores."""
    box = maze_box(maze).grown(max(margin, 0.8 * unit(maze)))
    spare = max(0, 21 * unit(maze) - box.width)
    return Box(box.left - spare / 2, box.top, box.width + spare, box.height)


def frame(maze: Maze, board: Box) -> Box:
    """The board and the line of scores above it."""
    extra = 1.25 * unit(maze)
    return Box(board.left, board.top - extra, board.width, board.height + extra)


def scores(subject: World | Game, board: Box) -> Iterator[Shape]:
    size = unit(subject.maze)
    y, left, right = board.top - 0.4 * size, board.left + size, board.right - size
    yield Text(left, y, "SCORE", FAINT, 0.8 * size, "left")
    yield Text(left + 2.9 * size, y, str(subject.score), INK, 0.8 * size, "left")
    if isinstance(subject, World):
        left_over = len(subject.dots) + len(subject.pellets)
        yield Text(right, y, f"{left_over} TO EAT", FAINT, 0.8 * size, "right")
        return
    yield Text((left + right) / 2, y, f"LEVEL {subject.level}", FAINT, 0.8 * size)
    for life in range(min(subject.lives, 5)):
        x = right - size * (0.4 + 1.05 * life)
        yield _life(subject.world, x, y, size)
    if subject.lives > 5:
        yield Text(right - 5.4 * size, y, str(subject.lives), sprites.YELLOW, 0.8 * size, "right")


def _life(world: World, x: float, y: float, size: float) -> Shape:
    """The art for "life", or else the player's."""
    usual = sprites.wedge(x, y, 0.42 * size, 180, 35)
    own = art_for(world, "life", world) or art_for(world, "player", world.player)
    if own is None or isinstance(own, str):
        return recolored([usual], {sprites.YELLOW: own})[0] if own else usual
    return Group([zoomed(shape, 0.9 * size) for shape in own], x, y)


def banner(subject: World | Game, board: Box, after: int = 0) -> Iterator[Shape]:
    world = world_of(subject)
    if isinstance(subject, World):
        if subject.cleared and after:
            yield from _plate(world, board, "CLEARED!", sprites.YELLOW)
        elif after >= DEATH_TICKS:
            yield from _plate(world, board, "CAUGHT", RED)
    elif isinstance(subject.state, TitleState):
        yield from _title(world, board, subject.rules.title or str(subject.state.banner))
    elif subject.state.banner:
        if subject.over:
            yield Rect(*board, BACKGROUND + "99")
        color = RED if subject.over and not subject.won else sprites.YELLOW
        yield from _plate(world, board, str(subject.state.banner), color)


def titled(scene: Scene, title: str) -> Scene:
    """A scene with a line of text above it."""
    left, top, width, height = scene.box
    size = max(width, height) / 25
    letters = min(size, width / (0.61 * len(title) + 1))
    words = Text(left + width / 2, top - 0.5 * size, title, sprites.YELLOW, letters)
    back, *rest = scene.layers
    return Scene(Box(left, top - 1.4 * size, width, height + 1.4 * size), ((*back, words), *rest))


def prompt(maze: Maze, board: Box, text: str) -> Iterator[Shape]:
    """A line over the maze's top edge that says what to do next."""
    size = 0.75 * unit(maze)
    x, y, width = (maze.width - 1) / 2, max(-0.5, board.top + size), size * (0.61 * len(text) + 2)
    yield Rect(x - width / 2, y - 0.85 * size, width, 1.7 * size, INK)
    yield Text(x, y, text, BACKGROUND, size)


def _plate(world: World, board: Box, text: str, color: str) -> Iterator[Shape]:
    maze = world.maze
    size = min(1.1 * unit(maze), board.width / (0.61 * len(text) + 2))
    width, height = size * (0.61 * len(text) + 1.2), 1.5 * size
    x, y = (maze.width - 1) / 2, (maze.height - 1) * 0.62
    if abs(world.player.cell.y - y) < height / 2 + 0.7:
        y = world.player.cell.y - height / 2 - 0.9  # it must never hide the player
    plate = (x - width / 2, y - height / 2, width, height)
    yield from (Rect(*plate, BACKGROUND), Rect(*plate, WALL_EDGE, 0.08 * size))
    yield Text(x, y, text, color, size)


def _title(world: World, board: Box, text: str) -> Iterator[Shape]:
    maze, rules = world.maze, world.rules
    paragraphs = inspect.cleandoc(rules.instructions).splitlines()
    lines = [line for words in paragraphs for line in textwrap.wrap(words, 44) or [""]]
    x, y = (maze.width - 1) / 2, board.top + board.height * (0.3 if lines else 0.42)
    size = min(4 * unit(maze), board.height / 3.5, board.width / (0.61 * len(text) + 1))
    yield from _behind_the_title(world, board)
    text = " ".join(text.split())
    yield Text(x + size / 18, y - size * 0.4 + size / 18, text, WALL_EDGE, size)
    yield Text(x, y - size * 0.4, text, sprites.YELLOW, size)
    cast = [*_cast(world)]
    longest = max(len(name) for name, _, _ in cast)
    step, row = max(1.6, 3.4 * unit(maze)), y + size * 0.3 + 1
    letters = min(0.7 * unit(maze), step / (0.61 * longest + 0.3))
    for place, (name, art, color) in enumerate(cast):
        at = x + step * (place - (len(cast) - 1) / 2)
        yield placed(art, at, row)
        yield Text(at, row + 0.7 + 0.6 * unit(maze), name, color, letters)
    top = row + 0.9 + 1.4 * unit(maze)
    pitch = min(board.width / 21, max(0.1, board.bottom - top) / (len(lines) or 1))
    for number, line in enumerate(lines):
        yield Text(x, top + (number + 0.5) * pitch, line, INK, 0.72 * pitch)


def _behind_the_title(world: World, board: Box) -> Iterator[Shape]:
    """The maze, dimmed; or the art for "title", as large as fits."""
    own = art_for(world, "title", world)
    if own is None or isinstance(own, str):
        yield Rect(*board, own or BACKGROUND + "d0")
        return
    width, height = (
        max(getattr(it, side, 1) for it in own or [None]) for side in ("width", "height")
    )
    large = [zoomed(shape, min(board.width / width, board.height / height)) for shape in own]
    yield Rect(*board, BACKGROUND)
    yield Group(large, board.left + board.width / 2, board.top + board.height / 2)
    yield Rect(*board, BACKGROUND + "a0")  # so that the words can be read


def _cast(world: World) -> Iterator[tuple[str, sprites.Art, str]]:
    """Each one's name, art and colour."""
    rules, right = world.rules, (1, 0)
    for name in (name for name in GHOST_NAMES[:4] if name in world.maze.ghost_starts):
        own = ghost_art((name, "ghost"), world.ghost(name), right, 0)
        usual = sprites.ghost(name, right), sprites.ghost_color(name)
        yield shown_name(rules, name), *(usual if own is None else (own, INK))
    roles = {"player": "arrows" if rules.second_player else "you", "player2": "WASD"}
    for (role, usual_name), player in zip(roles.items(), world.players, strict=False):
        art = player_art(player, sprites.player(right, 42), right)
        yield (rules.names or {}).get(role, usual_name), art, sprites.YELLOW
