"""The kind for a broken part: play a scenario with the part fitted, and draw everyone's tracks.

The first case of each exercise is the game that the lesson shows.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chase import CLASSIC, Cell, Direction, Maze, Rules, World
from chase.actors import Actor
from chase.contact import ByDistance
from chase.course import Case, Exercise, Wrong, brief, kind
from chase.course.answers import as_maker, fresh
from chase.course.clinic import tracks
from chase.course.drawing import overlay
from chase.fields import distance_field
from chase.grid import Point
from chase.schedule import Phase, Schedule
from .._kit import Any, Axes, Random, as_parent, picture

HUNTING = CLASSIC.but(schedule=Schedule((), first=Phase.CHASE))
METHODS = {"routing": "choose_direction", "contact": "touching"}
NO_CONTACT = ByDistance(0)  # lets a case run to its end


class Choice(NamedTuple):
    cell: Cell
    target: Cell | None
    options: tuple[Direction, ...]
    chosen: Direction | None


class Pose(NamedTuple):
    position: Point
    cell: Cell
    target_cell: Cell
    heading: Direction
    choice: Choice | None  # what a ghost chose on this very tick


@dataclass
class Frame:
    actors: dict[str, Pose]
    score: int
    caught_by: list[str]
    world: World = field(compare=False)  # as it is by the end


Film = list[Frame]


def scenario(
    title: str, maze: Maze | str, ticks: int, keys: Mapping[int, Direction] = {}, **changes: Any
) -> Case:
    """Each key is pressed once so many ticks have passed. The ghosts chase all the time."""
    maze = Maze.parse(maze) if isinstance(maze, str) else maze
    return Case(title, maze=maze, ticks=ticks, keys=dict(keys), changes=changes)


def at_random(rng: Random, maze: Maze, ticks: int, **changes: Any) -> Case:
    """A scenario with eight keys at random, in which nobody is caught."""
    keys = {tick: rng.choice(list(Direction)) for tick in rng.sample(range(ticks), 8)}
    return scenario("Keys at random", maze, ticks, keys, contact=NO_CONTACT, **changes)


@dataclass(frozen=True)
class Fitting:
    """An exercise's `run`. It fits the answer as the rule called `role`, and plays the case."""

    role: str

    def rules(self, answer: Any, case: Case) -> Rules:
        if self.role in METHODS:
            answer = fresh(answer, METHODS[self.role])
        elif not (isinstance(answer, type) and issubclass(answer, Actor)):
            raise Wrong(f"You gave {brief(answer)}, but the check needs the class itself.")
        return HUNTING.but(**case.changes, **{self.role: answer})

    def __call__(self, answer: Any, case: Case) -> Film:
        world = World(case.maze, self.rules(answer, case))
        film = [_frame(world)]
        while world.ticks < case.ticks and not world.ended:
            if world.ticks in case.keys:
                world.steer(case.keys[world.ticks])
            world.tick()
            film.append(_frame(world))
        return film


def _frame(world: World) -> Frame:
    actors = {}
    for actor in (world.player, *world.ghosts):
        (x, y), last, choice = actor.position, getattr(actor, "last_decision", None), None
        if last and last.tick == world.ticks:
            choice = Choice(last.cell, last.target, last.options, last.chosen)
        at = (round(x, 6), round(y, 6))
        actors[actor.name] = Pose(at, actor.cell, actor.target_cell, actor.heading, choice)
    caught_by = [event.who for event in world.events if event.kind == "caught"]
    return Frame(actors, world.score, caught_by, world)


def same_game(case: Case, got: Film, right: Film) -> str | None:
    """A judge for a part whose contracts leave it no choice."""
    for tick, (yours, truth) in enumerate(zip(got, right, strict=True)):
        for name, pose in yours.actors.items():
            due, who = truth.actors[name], "the player" if name == "player" else name
            if math.dist(pose.position, due.position) > 1e-5:
                here, there = (f"`({x:.4g}, {y:.4g})`" for x, y in (pose.position, due.position))
                return f"After tick {tick} {who} is drawn at {here}, but should be at {there}."
            if pose.cell != due.cell:
                return f"After tick {tick} {who}'s `cell` is `{pose.cell}`, not `{due.cell}`."
            if name == "player" and yours.score != truth.score:
                return f"After tick {tick} the score is {yours.score}, but should be {truth.score}."
    return None


def choices(film: Film) -> Iterator[tuple[int, str, Choice]]:
    for tick, frame in enumerate(film):
        yield from ((tick, name, pose.choice) for name, pose in frame.actors.items() if pose.choice)


def best_ways(maze: Maze, choice: Choice, goal: Cell) -> list[Direction]:
    """The options that start a shortest way to a goal."""
    field, exits = distance_field(maze, [goal]), maze.exits(choice.cell)
    least = min(field[exits[way]] for way in choice.options)
    return [way for way in choice.options if field[exits[way]] == least]


def shortest_ways(case: Case, got: Film, right: Film) -> str | None:
    """A judge for a route. Any of equally near cells, and of equally short ways, will do."""
    for tick, name, choice in choices(got):
        if choice.target is None or len(choice.options) == 1:
            continue
        gaps = {cell: math.dist(cell, choice.target) for cell in sorted(case.maze.playground)}
        least = min(gaps.values())
        goals = [cell for cell, gap in gaps.items() if gap < least + 1e-9]
        best = [way for goal in goals for way in best_ways(case.maze, choice, goal)]
        if choice.chosen not in best:
            goal = f"`{goals[0]}`, the nearest cell in reach," if least else "it"
            return (
                f"On tick {tick} {name} is at `{choice.cell}`, and its target is `{choice.target}`."
                f" It goes {choice.chosen}, but the shortest way to {goal} starts {best[0]}."
            )
    return None


def _draw(ax: Axes, case: Case, film: Film) -> None:
    picture(film[-1].world, ax=ax)
    places = {name: [frame.actors[name].position for frame in film] for name in film[0].actors}
    keys = [(places["player"][tick], way) for tick, way in case.keys.items() if tick < len(film)]
    overlay(ax, tracks(places, keys))
    ending = ", caught" * bool(film[-1].caught_by)
    ax.set_xlabel(f"a dot each tick; ends on tick {len(film) - 1}{ending}", size=8)


def patient(title: str, answer: type, *, role: str, **given: Any) -> Exercise:
    """The student mends a part, which is fitted as the rule called `role`."""
    hand_on = as_parent if role == "make_player" else as_maker
    usual = kind(run=Fitting(role), judge=same_game, draw=_draw, hand_on=hand_on)
    return usual(title, answer, **given)
