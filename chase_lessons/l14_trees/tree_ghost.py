"""Lesson 14: a ghost with four things to do, in order of importance."""

from chase.course import Cases, Edit, mistake
from chase.trees import Action, Branch, Condition, Node
from .._kit import Random, small_maze
from ._scenes import scene, whole_tree


def ghost_tree(Sequence: type[Branch], Selector: type[Branch]) -> Node:
    near = Condition(lambda me: me.steps_to(me.player) <= 5, "player near")
    armed = Condition(lambda me: me.steps_to(me.pellets, me.player) <= 2, "by a pellet")
    back_off = Action(lambda me: me.go_away_from(me.player), "back off")
    chase = Action(lambda me: me.go_towards(me.player), "chase")
    guard_pellet = Action(lambda me: me.go_towards(me.pellets), "guard pellet")
    guard_food = Action(lambda me: me.go_towards(me.food), "guard food")

    keep_clear = Sequence("keep clear", [near, armed, back_off])
    hunt = Sequence("hunt", [near, chase])
    return Selector("ghost", [keep_clear, hunt, guard_pellet, guard_food])


def cases(rng: Random) -> Cases:
    for title, row in {
        "The player is near, and there is no pellet": "P  b .",
        "The player is near, and 2 steps from a pellet": "o P b ",
        "The player is near, and 3 steps from a pellet": "o  P b ",
        "The player is just near, and far from the pellet": "P    b o",
        "The player is just too far away": "P     b o",
        "The player is by a pellet, but far away": "oP      b ",
        "The player is far, and there is no pellet": "P     b .",
        "The player is far, and a dot is nearer than the pellet": "P     .b  o",
    }.items():
        yield scene(title, row, "blinky")
    for _ in range(4):
        yield scene("A small maze", small_maze(rng, 9, 5, pellets=1, ghosts=["blinky"]), "blinky")


BRANCHES = """keep_clear = Sequence("keep clear", [near, armed, back_off])
    hunt = Sequence("hunt", [near, chase])"""

NOTE = "# Change this: it has the leaves all in a row, with no sequences."


EXERCISE = whole_tree(
    "A ghost from a tree",
    ghost_tree,
    starter=Edit(BRANCHES, NOTE, "keep_clear, hunt", "near, armed, back_off, chase"),
    hints=[
        "The top is a `Selector` with four children, one for each line of the list, in that order.",
        'A line with an "if" is a `Sequence`: its conditions first, and then its action. A line '
        "with none is just the action.",
        'The second child is `Sequence("hunt", [near, chase])`. The first has two conditions.',
    ],
    mistakes={
        "hunts first | keep_clear, hunt, -> hunt, keep_clear,": """
            Your ghost never backs off. A selector stops at the first child that succeeds, so the
            branch that backs off has to come before the one that chases.""",
        "afraid from afar | [near, armed, back_off] -> [armed, back_off]": """
            Your ghost backs off even from a player who is far away. That branch needs both
            conditions in its list, with a comma between: Python's `and` does not join nodes.""",
        "always afraid | [near, armed, back_off] -> [near, back_off]": """
            Your ghost backs off from any player who is near. That branch needs `armed` as well.""",
        "food first | guard_pellet, guard_food -> guard_food, guard_pellet": """
            Your ghost guards a dot while there is still a pellet. `guard_pellet` has to be tried
            before `guard_food`.""",
        "guards both | guard_pellet, guard_food -> Sequence('', [guard_pellet, guard_food])": """
            Your ghost acts as if the two guards were a sequence, which does both, or neither when
            there is no pellet. They are alternatives, so each is a child of the selector.""",
        "no last resort | , guard_food] -> ]": """
            With no pellet left, your ghost does nothing. End on `guard_food`.""",
        "chases always | [near, chase] -> [chase]": """
            Your ghost chases a player who is far away. Put `near` before `chase` in a sequence.""",
        "guards first | keep_clear, hunt, guard_pellet, guard_food -> guard_pellet, guard_food": """
            Your ghost guards whatever the player does. A selector's most important child comes
            first, and the one that nearly always succeeds comes last.""",
        'a sequence on top | Selector("ghost" -> Sequence("ghost"': """
            Your tree gives up when its first branch fails. To try the next, its top has to be a
            `Selector`.""",
        'no sequences | Sequence("keep -> Selector("keep': """
            A condition that says yes ends a selector, so the action after it is never reached. A
            condition and its action belong together in a `Sequence`.""",
        mistake('no name | "hunt",  ->', sign="needs a name and then a list"): """
            A branch takes two things: a name in quotes, and one list in square brackets.""",
    },
)
