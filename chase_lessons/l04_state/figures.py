"""The pictures of lesson 04."""

import inspect
import re

import matplotlib.pyplot as plt

from chase import CLASSIC, Rules, World
from chase.course.modes import EnumGhost, plot_enum_grid
from chase.replay import Timeline
from chase.view import picture, plot_diagram
from .._hall import LETTERS, draw_pattern, enlarge, new_axes
from ..l03_enum_ghosts.given import blinky_at, run_right


def methods_by_modes() -> None:
    ax = plot_enum_grid(EnumGhost, new_axes(9, 4.8))
    ax.set_title("")
    ax.axvspan(2.6, 3.4, color="#56b4e9", alpha=0.25)
    enlarge(ax)
    plt.show()


def the_state_pattern() -> None:
    ax = new_axes(9, 3.2)
    draw_pattern(ax, "state", "any state:\non_touch()", ["Chase", "Frightened", "Eaten"])
    for x, part in [(0.6, "context"), (4.3, "interface"), (7.7, "concrete states")]:
        ax.text(x, -0.75, part, size=LETTERS, weight="bold", ha="center")
    ax.set_ylim(2.5, -1.1)
    plt.show()


def who_is_frightened(**rule_sets: Rules) -> None:
    _, axes = plt.subplots(1, 2, figsize=(8, 2), layout="constrained")
    for ax, (name, rules) in zip(axes, rule_sets.items(), strict=True):
        story = run_right(rules, 16)
        before, after = _blinkys_state(story, 15), _blinkys_state(story, 16)
        print(f"{name}: blinky's state is {before} on tick 15, and {after} on tick 16")
        picture(story.at(16), ax, title=name)
    plt.show()


def who_answers(ghost_class: type) -> None:
    story = run_right(CLASSIC.but(make_ghost=ghost_class), 180)
    _, axes = plt.subplots(2, 2, figsize=(7, 3.4), layout="constrained")
    print("tick  mode        ghost.state")
    for ax, tick in zip(axes.flat, [0, 16, 109, 170], strict=True):
        state = _blinkys_state(story, tick)
        print(f"{tick:>4}  {blinky_at(story, tick).mode:<10}  {state}")
        who = "the state answers" if state else "the old code answers"
        picture(story.at(tick), ax, title=f"tick {tick}: {who}")
    plt.show()


def what_the_world_asks() -> None:
    source = inspect.getsource(World)
    print("it asks for:", *sorted(set(re.findall(r"ghost\.([a-z]\w+)", source))))
    names_one = re.search(r"\bMode\b|\.mode\b|State|\.state", source)
    print("it names a mode or a state:", bool(names_one))


def transitions(timeline: Timeline) -> None:
    seen = {(m.before, m.after) for m in timeline.moments if m.before and m.who != "game"}
    print(f"The recording covers {len(seen)} kinds of transition.")
    plot_diagram(timeline, title="")
    plt.show()


def _blinkys_state(story: Timeline, tick: int) -> object:
    return getattr(blinky_at(story, tick), "state", None)
