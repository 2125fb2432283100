"""Lesson 07: decide where four rules belong, before any of them is written."""

import re

from chase.course import Case, Wrong, brief, value
from chase.course.drawing import draw_text
from .._kit import Any, Axes

owners = {
    "fruit": "extra rule",  # it outlasts a pause, and goes with the life
    "dizzy": "ghost state",  # one ghost, for one spell
    "tunnel": "extra rule",  # a place, whatever state the ghost is in
    "tally": "game",  # it outlasts every world
}

LASTS = {
    "ghost state": "belongs to one ghost, and is thrown away when that ghost changes state",
    "extra rule": "hears of all that happens in one world, and is thrown away with that world",
    "game state": "is thrown away at every change of screen, even a pause",
    "game": "lasts through all lives and levels, and leaves what happens in the maze to the world",
    "rule set": "holds numbers and roles, and never changes while a game is played",
}
NEEDS = {
    "fruit": "must outlast a pause, but not a life",
    "dizzy": "is what one ghost does for a short while",
    "tunnel": "must look at where a ghost is on every tick, whatever that ghost is doing",
    "tally": "must go on counting after a life is lost",
}


def as_owners(answer: Any) -> dict[str, str]:
    if not isinstance(answer, dict) or set(answer) != set(NEEDS):
        raise Wrong(f"It should be a dict with just these keys: {brief(list(NEEDS))}.")
    chosen = {}
    for rule in NEEDS:
        letters = re.sub(r"^(an?|the) |[ _]", "", str(answer[rule]).strip().lower())
        chosen[rule] = next((name for name in LASTS if name.replace(" ", "") == letters), "")
        if not chosen[rule]:
            names = ", ".join(f'`"{name}"`' for name in LASTS)
            raise Wrong(f"For `{rule}` you have {brief(answer[rule])}. Choose one of {names}.")
    return chosen


def judge(case: Case, got: dict[str, str], right: dict[str, str]) -> str | None:
    for rule, owner in got.items():
        if owner != right[rule]:
            return f"`{rule}` {NEEDS[rule]}. The {owner} that you chose {LASTS[owner]}."
    return None


def draw(ax: Axes, case: Case, chosen: dict[str, str]) -> None:
    marks = {rule: "yes" if owner == owners[rule] else "no" for rule, owner in chosen.items()}
    draw_text(ax, "\n".join(f"{rule:<8}{chosen[rule]:<13}{marks[rule]}" for rule in chosen))


EXERCISE = value(
    "Choose the owners",
    "owners",
    starter="""
        owners = {
            "fruit": "?",
            "dizzy": "?",
            "tunnel": "?",
            "tally": "?",
        }
    """,
    gives=as_owners,
    hints=[
        "For each rule, ask first when it must be forgotten. Cross out every owner that is thrown "
        "away sooner than that, and every one that would remember it for too long.",
        "Then ask what it is about: one ghost, a place in the maze, or the whole game? One owner "
        "is right twice, and two are not needed.",
    ],
    mistakes={
        'fruit in a game state | "fruit": "extra rule" -> "fruit": "game state"': """
            That was `PlayWithFruit`, whose clock was lost in the first pause.""",
        'fruit in the game | "fruit": "extra rule" -> "fruit": "game"': """
            It could be made to work, but you would have to clear the fruit away by hand after each
            death and each level. Which owner goes at those moments by itself?""",
        'tunnel in a ghost state | "tunnel": "extra rule" -> "tunnel": "ghost state"': """
            Scatter, chase and frightened each have a speed. You would write the rule three times,
            and forget it in the next state that you add.""",
        'tunnel in the rule set | "tunnel": "extra rule" -> "tunnel": "rule set"': """
            The slow speed is a number, and could be kept there. But who looks at the ghost?""",
    },
)
