"""Answers to lessons 07 and 08 that look nothing like the model, as students write them."""

from heapq import heappop, heappush

import pytest

from chase import Direction, fields
from chase.arcade import fruit_cell
from chase.course import check
from chase.extras import ExtraRule, Item


def dijkstra(around, mark_on_push=False):
    def distance_field(maze, sources):
        field, seen, frontier = {}, set(sources), sorted((0, cell) for cell in sources)
        while frontier:
            cost, cell = heappop(frontier)
            if cell not in field:
                field[cell] = cost
                for to in around(maze, cell):
                    if not (mark_on_push and to in seen):
                        seen.add(to)
                        heappush(frontier, (cost + maze.cost(cell, to), to))
        return field

    return distance_field


def by_the_maze(maze, cell):
    return maze.neighbors(cell)


def by_x_and_y(maze, cell):
    beside = [(cell[0] + way.dx, cell[1] + way.dy) for way in Direction]
    return [to for to in beside if not maze.is_wall(to)]


def with_walls_at(value):
    return lambda maze, sources: {
        **dict.fromkeys(maze.walls, value),
        **fields.distance_field(maze, sources),
    }


def test_a_field_built_with_a_heap_passes():
    assert check("distance_field", dijkstra(by_the_maze))


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (dijkstra(by_x_and_y), "tunnel ignored"),
        (dijkstra(by_the_maze, mark_on_push=True), "a cheaper way never updated"),
        (lambda maze, sources: fields.distance_field(maze, sources[-1:]), "only the first source"),
        (with_walls_at(None), "walls given a value"),
        (with_walls_at(-1), "walls given a value"),
    ],
)
def test_a_known_mistake_in_a_field_is_named_in_any_style(answer, mistake):
    assert check("distance_field", answer).mistake == mistake


class FruitThatLooksEveryTick(ExtraRule):
    until = 0

    def is_due(self, world):
        return len(world.maze.dots - world.dots) == 70

    def on_tick(self, world):
        if self.is_due(world):
            self.until = world.ticks + 600
        if self.items(world) and world.player.cell == fruit_cell(world.maze):
            self.until = 0
            world.score += 100

    def items(self, world):
        return [Item(fruit_cell(world.maze))] if world.ticks < self.until else []


class FruitThatCountsForItself(FruitThatLooksEveryTick):
    eaten = 0

    def is_due(self, world):
        dots = sum(event.kind == "dot" for event in world.events)
        self.eaten += dots
        return dots and self.eaten == 70


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (FruitThatLooksEveryTick, "any event at 70"),
        (FruitThatCountsForItself, "a count of its own"),
    ],
)
def test_a_known_mistake_in_the_fruit_is_named_in_any_style(answer, mistake):
    assert check("fruit", answer).mistake == mistake
