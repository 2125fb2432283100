"""Lesson 14: what only draws or counts."""

import math
from itertools import permutations

import matplotlib.pyplot as plt

from chase import World
from chase.course.drawing import draw_arrow
from chase.trees import Action, Brain, Condition, Node, Selector, Sequence, Situation, tree_rules
from chase.view import play, plot_tree
from .._kit import Any, picture
from .given import chase, corridor, pocket, slow


def play_against_a_tree() -> object:
    near = Condition(lambda me: me.steps_to(me.player) <= 5, "player near")
    risk = Condition(lambda me: me.steps_to(me.pellets, me.player) <= 4, "pellet at risk")
    defend = Action(lambda me: me.go_towards(me.pellets), "go to a pellet")
    rest = Action(lambda me: me.go_towards(me.food), "sit on a dot")
    branches = [Sequence("hunt", [near, Action(chase)]), Sequence("defend", [risk, defend]), rest]
    return play(World(pocket, tree_rules(Selector("ghost", branches), slow)), speed=0.5)


def arrows_between_states() -> None:
    names = ["rest", "defend", "hunt", "spread", "ambush", "hide"]
    style = {"arrowstyle": "->", "shrinkA": 23, "shrinkB": 23, "connectionstyle": "arc3,rad=0.1"}
    _, axes = plt.subplots(1, 3, figsize=(9, 3), layout="constrained")
    for ax, count in zip(axes, (3, 4, 6), strict=True):
        turns = [math.tau * n / count for n in range(count)]
        places = [(math.sin(turn), math.cos(turn)) for turn in turns]
        arrows = list(permutations(places, 2))
        for start, end in arrows:
            ax.annotate("", end, start, arrowprops=style | {"color": "#d55e00"})
        for name, at in zip(names, places, strict=False):
            ax.text(*at, name, ha="center", va="center", bbox={"boxstyle": "round", "fc": "white"})
        ax.set(xlim=(-1.3, 1.3), ylim=(-1.2, 1.2), title=f"{count} states, {len(arrows)} arrows")
        ax.set_axis_off()
    plt.show()


def what_it_chooses(tree: Node, worlds: list[World], who: str | None = "blinky") -> None:
    """For each world, the way that the tree chooses there, and under it the tick itself."""
    rows = len(list(Brain(tree).at_rest().walk()))
    size, shares = (3.9 * len(worlds), 1.2 + 0.32 * rows), [1.1, 0.32 * rows]
    _, axes = plt.subplots(
        2, len(worlds), figsize=size, height_ratios=shares, squeeze=False, layout="constrained"
    )
    for world, (above, below) in zip(worlds, axes.T, strict=True):
        me = Situation(world, who)
        picture(world, above)
        plot_tree(tree, me, below)
        if me.way:
            (x, y), way = me.cell, me.way
            draw_arrow(above, (x + 0.5 * way.dx, y), (x + 1.4 * way.dx, y))
    plt.show()


def steps_from_the_post(tree: Node) -> None:
    """After each fifth of a second, which is the time of one step."""
    world, steps = corridor("P.........b", tree_rules(tree, slow)), []
    for _ in range(16):
        world.tick(12)
        steps.append(11 - world.ghost("blinky").cell.x)
    print("steps from the post:", steps)


def scores_as_a_hunter_comes(fear: Any, hunger: Any) -> None:
    apart = {steps: Situation(corridor(".P" + "." * (steps - 1) + "b")) for steps in range(1, 11)}
    _, ax = plt.subplots(figsize=(7, 2.6), layout="constrained")
    ax.plot(list(apart), [fear(me) for me in apart.values()], "o-", label="fear")
    ax.plot(list(apart), [hunger(me) for me in apart.values()], "--", label="hunger")
    ax.set(xlabel="steps to the nearest hunter", ylabel="score", xticks=list(apart))
    ax.legend()
    plt.show()
