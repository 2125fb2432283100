"""From a maze, a world or a game to shapes. Nothing here changes it, or asks a strategy."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from chase.actors import Actor
from chase.errors import ContractError, bad_answer
from chase.extras import Item
from chase.game import Game, world_of
from chase.game_states import DYING_TICKS, DyingState, TitleState
from chase.ghost_body import GhostBody, Look
from chase.grid import Cell, Direction
from chase.maze import Maze
from chase.view.drawing import screens, sprites, theme
from chase.view.drawing.art import ghost_art, item_art, placed, player_art
from chase.view.drawing.overlays import (
    Overlay,
    axes,
    backdrop,
    explain,
    is_point,
    marks,
    place_of,
    tints,
)
from chase.view.drawing.sprites import DOT
from chase.view.drawing.walls import maze_box
from chase.view.shapes import BACKGROUND, Circle, Dots, Group, Rect, Scene, Shape, Sprite, label
from chase.world import World

GAPES = (42, 26, 6, 26)  # the mouth's opening in degrees, through one step
FREEZE_TICKS, FOLD_TICKS = 40, 90  # a death: all stand still, then the player folds away


def maze_scene(maze: Maze, coordinates: bool = False, margin: float = 0) -> Scene:
    """A maze with everyone on their start. It need not be playable."""
    left = Direction.LEFT.value
    starts = [Sprite(*cell, sprites.ghost(name, left)) for name, cell in maze.ghost_starts.items()]
    starts += [Sprite(*cell, sprites.GEM) for cell in maze.things]
    if maze.player_start:
        starts.append(Sprite(*maze.player_start, sprites.player(left, GAPES[0])))
    food = (Dots(sorted(maze.dots), 0.12, DOT), Dots(sorted(maze.pellets), 0.32, DOT))
    unit = screens.unit(maze)
    box = maze_box(maze).grown(max(margin, unit if coordinates else 0.2))
    return Scene(box, (backdrop(maze, coordinates), food, starts))


def game_scene(
    subject: World | Game,
    overlays: Sequence[Overlay] = (),
    *,
    why: str | None = None,
    margin: float = 0,
    after: int = 0,
    banner: bool = True,
) -> Scene:
    """`after` counts the ticks since a lone world ended, for it has stopped counting itself."""
    world = world_of(subject)
    maze = world.maze
    board = screens.board(maze, margin)
    floor, on_top = tints(world, overlays)
    if floor:  # out of the way of the numbers
        aside = [(x + 0.36, y + 0.36) for x, y in sorted(world.dots)]
        dots: Sequence[Shape] = [Dots(aside, 0.075, DOT)]
    else:
        dots = theme.food(world, "dot", world.dots, 0.12)
    front: list[Shape] = [*_food(world)]
    if why:
        front.append(Rect(*board, BACKGROUND + "70"))
    if not (banner and isinstance(subject, Game) and isinstance(subject.state, TitleState)):
        front += _cast(world, _dead_for(subject, after))
        front += [*marks(world, overlays, board), *on_top]
    if why:
        front += explain(world.ghost(why), board)
    if banner:
        front += screens.banner(subject, board, after)
    back = theme.scenery(world) + (axes(maze) if "coordinates" in overlays else ())
    middle = (*floor, *dots, *screens.scores(subject, board))
    return Scene(screens.frame(maze, board), (back, middle, front))


def _dead_for(subject: World | Game, after: int) -> int:
    if isinstance(subject, World):
        return after if subject.caught and after < screens.DEATH_TICKS else 0
    if isinstance(subject.state, DyingState):
        return subject.state.ticks
    return DYING_TICKS if subject.over else 0


def _food(world: World) -> Iterator[Shape]:
    yield from theme.food(world, "pellet", world.pellets, 0.32 + 0.05 * math.sin(world.ticks / 6))
    for (x, y), kind, text in _items(world):
        if art := item_art(world, Item(Cell(x, y), kind, text)):
            yield placed(art, x, y)
        if text:
            yield label(x, y - bool(art), str(text), sprites.ICE)


def _items(world: World) -> Iterator[Item]:
    """The things, and `world.items`: rule by rule, so that a mistake is laid at the right door."""
    yield from (Item(cell, kind) for cell, kind in world.things.items())
    for rule in world.extras:
        answer = rule.items(world)
        items: list[Any] = list(answer) if isinstance(answer, Iterable) else [answer]
        if not all(isinstance(i, tuple) and len(i) == 3 and is_point(i[0]) for i in items):
            raise bad_answer(rule.items, answer, "a list, such as [Item(Cell(3, 5))] or []")
        yield from items


def _cast(world: World, dead_for: int) -> Iterator[Shape]:
    if dead_for > FREEZE_TICKS:
        dying = sprites.dying((dead_for - FREEZE_TICKS) / FOLD_TICKS)
        for player in world.players:
            yield from _placed(player, dying and player_art(player, dying))
        return
    for player in world.players:
        x, y = place_of(player)
        gape = GAPES[round(4 * (x + y)) % 4]
        yield from _placed(player, player_art(player, sprites.player(player.heading.value, gape)))
        if (size := screens.unit(world.maze)) > 2:  # so large a maze that the player is a speck
            yield Circle(x, y, 0.6 * size, sprites.YELLOW, 0.08 * size)
    for ghost in reversed(world.ghosts):
        yield from _placed(ghost, _ghost_art(ghost, world))
        if caption := str(ghost.caption or ""):
            x, y = place_of(ghost)
            yield label(x, y - 1.1 * (ghost.look is not Look.HIDDEN), caption, sprites.ICE, 0.7)


def _ghost_art(ghost: GhostBody, world: World) -> sprites.Art:
    """The game's art for its state comes first; then that for its name, while it looks normal."""
    facing, ticks = ghost.heading.value, world.ticks
    stride = ticks // 8 % 2
    names = (ghost.mode, ghost.name, "ghost") if ghost.look is Look.NORMAL else (ghost.mode,)
    if world.rules.art and (art := ghost_art(names, ghost, facing, stride)) is not None:
        return art
    match ghost.look:
        case Look.NORMAL:
            return sprites.ghost(ghost.name, facing, stride)
        case Look.BLUE:
            return sprites.frightened(ghost.name, stride)
        case Look.FLASHING:
            return sprites.frightened(ghost.name, stride, pale=ticks // 12 % 2 == 0)
        case Look.EYES:
            return sprites.eyes(facing)
        case Look.ICE:
            return sprites.frozen(ghost.name, facing)
        case Look.HIDDEN:
            return ()
    owner = type(getattr(ghost, "state", ghost))
    source = getattr(getattr(owner, "look", None), "fget", None)
    wanted = "it must be a Look, such as Look.BLUE"
    raise ContractError(f"The look of {owner.__name__} is {ghost.look!r}; {wanted}.", source)


def _placed(actor: Actor, art: sprites.Art) -> Iterator[Shape]:
    """In a tunnel's mouth an actor is drawn twice: going out, and coming in at the far side."""
    x, y = place_of(actor)
    maze = actor.maze
    box = maze_box(maze)
    for ends in maze.tunnels:
        if {actor.origin, actor.target_cell} == set(ends):
            dx, dy = maze.width * abs(actor.heading.dx), maze.height * abs(actor.heading.dy)
            side = 1 if (x < box.width / 2 if dx else y < box.height / 2) else -1
            yield Group((placed(art, x, y), placed(art, x + side * dx, y + side * dy)), clip=box)
            return
    yield placed(art, x, y)
