"""What the movement exercises of lesson 02 share: drive a player, and compare where it went."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from chase import CLASSIC, Cell, Direction, Maze, World
from chase.actors import Player
from chase.course import Case, Wrong, brief, kind
from chase.course.drawing import SECOND, draw_cells, draw_trail, overlay
from chase.grid import Point
from chase.view.shapes import arrow
from .._kit import Any, Axes, as_parent, picture


class Moment(NamedTuple):
    position: Point
    cell: Cell
    score: int


def journey(
    title: str, maze: Maze, ticks: int, keys: Mapping[int, Direction] = {}, speed: float = 7.5
) -> Case:
    """A case in which each key is pressed once so many ticks have passed."""
    return Case(title, maze=maze, ticks=ticks, keys=dict(keys), speed=speed)


def drive(answer: Any, case: Case) -> list[Moment]:
    """Where a player of the answer's class is at the start, and after each tick."""
    if not (isinstance(answer, type) and issubclass(answer, Player)):
        raise Wrong(f"You gave {brief(answer)}, but the check needs a subclass of `Player`.")
    world = World(case.maze, CLASSIC.but(make_player=answer, player_speed=case.speed))
    moments = []
    for tick in range(case.ticks + 1):
        x, y = world.player.position
        moments.append(Moment((round(x, 6), round(y, 6)), world.player.cell, world.score))
        if tick in case.keys:
            world.steer(case.keys[tick])
        world.tick()
    return moments


def first_difference(case: Case, got: list[Moment], right: list[Moment]) -> str | None:
    for tick, (yours, truth) in enumerate(zip(got, right, strict=True)):
        when = f"After tick {tick}"
        if math.dist(yours.position, truth.position) > 1e-5:
            here, there = (f"`({x:.5g}, {y:.5g})`" for x, y in (yours.position, truth.position))
            return f"{when} your player is drawn at {here}, but should be at {there}."
        if yours.cell != truth.cell:
            return f"{when} your player's `cell` is `{yours.cell}`, but should be `{truth.cell}`."
        if yours.score != truth.score:
            return f"{when} the score is {yours.score}, but should be {truth.score}."
    return None


def draw_journey(ax: Axes, case: Case, moments: list[Moment]) -> None:
    picture(case.maze.but(dots=(), pellets=(), player_start=None), ax=ax)
    draw_cells(ax, [moments[-1].cell], SECOND)
    draw_trail(ax, [moment.position for moment in moments])
    presses = [(moments[tick].position, way) for tick, way in case.keys.items()]
    overlay(
        ax, [arrow((x, y), (x + 0.6 * d.dx, y + 0.6 * d.dy), "#ffffff") for (x, y), d in presses]
    )
    ax.set_xlabel("a dot each tick; blue: its last cell" + "; arrow: a key" * bool(presses), size=8)


player = kind(run=drive, judge=first_difference, draw=draw_journey, hand_on=as_parent)
