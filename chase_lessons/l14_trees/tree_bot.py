"""Lesson 14: a player from conditions and actions of the student's own."""

from chase.course import Cases, Edit, Exercise, mistake
from chase.trees import Action, Branch, Condition, Node
from .._kit import Random, crashes_with, small_maze
from ._scenes import draw, judge, remark, run, scene


def bot_tree(Sequence: type[Branch], Selector: type[Branch]) -> Node:
    danger = Condition(lambda me: me.steps_to(me.hunters) <= 4, "hunter near")
    eat = Action(lambda me: me.go_towards(me.food), "eat")
    pellet_near = Condition(lambda me: me.steps_to(me.pellets) <= 3, "pellet near")
    take_pellet = Action(lambda me: me.go_towards(me.pellets), "take pellet")
    run_away = Action(lambda me: me.go_away_from(me.hunters), "run away")
    prey_near = Condition(lambda me: me.steps_to(me.prey) <= 8, "prey near")
    go_for_prey = Action(lambda me: me.go_towards(me.prey), "go for prey")

    fight = Sequence("fight", [pellet_near, take_pellet])
    survive = Sequence("survive", [danger, Selector("way out", [fight, run_away])])
    hunt = Sequence("hunt", [prey_near, go_for_prey])
    return Selector("bot", [survive, hunt, eat])


def cases(rng: Random) -> Cases:
    yield scene("A hunter is 4 steps away", " P.  b")
    yield scene("A hunter is 5 steps away", " P.   b")
    yield scene("A hunter is 4 steps away, and a pellet is 3", ".P  ob")
    yield scene(
        "A hunter and a pellet are both 4 steps away",
        "########\n#.P   b#\n### ####\n### o###\n########",
    )
    yield scene("No hunter is near, and a dot is nearer than the pellet", ".P o    b")
    yield scene("A blue ghost is 2 steps away", ".P b", blue="blinky")
    yield scene("A blue ghost is 8 steps away", ".P       b", blue="blinky")
    yield scene("A blue ghost is 9 steps away", ".P        b", blue="blinky")
    yield scene("A hunter is just behind a blue ghost", ".P  pb", blue="pinky")
    yield scene("Only a pellet is left", " P    o")
    for _ in range(4):
        maze = small_maze(rng, 9, 5, pellets=1, ghosts=["blinky", "pinky"])
        yield scene("Two ghosts", maze, blue=rng.choice(["", "pinky"]))


EXERCISE = Exercise(
    title="A player from a tree",
    starter="""
        def bot_tree(Sequence, Selector):
            danger = Condition(lambda me: me.steps_to(me.hunters) <= 4, "hunter near")
            eat = Action(lambda me: me.go_towards(me.food), "eat")
            ...  # your code here: more leaves, and then the branches

            return Selector("bot", [danger, eat])  # change this: in danger, it does nothing
    """,
    run=run,
    judge=judge,
    remark=remark,
    draw=draw,
    hints=[
        "You need two more conditions, about `me.pellets` and `me.prey`, and three more actions: "
        "towards the pellets, away from the hunters, and towards the prey.",
        "The top is a `Selector` with three children. The first is a `Sequence` of `danger` and "
        "of what to do about it.",
        'What to do about it is a choice, so it is a `Selector` too: first `Sequence("fight", '
        "[pellet_near, take_pellet])`, and then `run_away`.",
    ],
    mistakes=[
        mistake("eats first", Edit("[survive, hunt, eat]", "[eat, survive, hunt]")).says(
            "Your bot only ever eats. `eat` succeeds while there is food, so the selector never "
            "gets past it. It has to be the last child, after the other two branches."
        ),
        mistake("greed before safety", Edit("[survive, hunt,", "[hunt, survive,")).says(
            "Your bot goes for a blue ghost while a hunter is near. The branch for danger is first."
        ),
        mistake("never fights", Edit("[fight, run_away]", "[run_away, fight]")).says(
            "Your bot runs even when a pellet is 3 steps away. Running always succeeds, so the "
            "pellet has to be tried before it; and exactly 3 steps counts as near."
        ),
        mistake("never runs", Edit("[fight, run_away]", "[fight]")).says(
            "With a hunter near and no pellet near, your bot does not run. Put the pellet's "
            "branch and running away under one `Selector`, so that one is tried if the other fails."
        ),
        mistake("wastes the pellet", Edit("[survive, hunt,", "[fight, survive, hunt,")).says(
            "Your bot goes for a pellet when no hunter is near. That branch belongs after `danger`."
        ),
        mistake("any pellet", Edit("[pellet_near, take_pellet]", "[take_pellet]")).says(
            "Your bot goes for a pellet that is more than 3 steps away, when it should run."
        ),
        mistake("runs at the hunter", Edit("go_away_from", "go_towards")).says(
            "Your bot heads for the hunter. Use `me.go_away_from(me.hunters)`."
        ),
        mistake("no lambda", Edit("lambda me: me.go_away_from", "me.go_away_from")).says(
            "A leaf needs a function to call later, when there is a `me`. Begin it with "
            "`lambda me:`, as the starter's two do.",
            sign=crashes_with("name 'me' is not defined"),
        ),
        mistake("eight is far", Edit("<= 8", "< 8")).says("Prey at exactly 8 steps is near too."),
        mistake("any prey", Edit("[prey_near, go_for_prey]", "[go_for_prey]")).says(
            "Your bot goes for a blue ghost that is more than 8 steps away."
        ),
        mistake("never hunts", Edit("[survive, hunt,", "[survive,")).says(
            "Your bot takes no notice of a blue ghost. Is that branch in the top selector, before "
            "`eat`?"
        ),
        mistake(
            "an action as a condition", Edit("take_pellet = Action", "take_pellet = Condition")
        ).says(
            "A leaf that chooses a way is an `Action`. A `Condition` is for a yes or a no.",
            sign=crashes_with("as it is in a Condition"),
        ),
        mistake(
            "a condition as an action", Edit("prey_near = Condition", "prey_near = Action")
        ).says(
            "An `Action` has to return a status, as `me.go_towards(...)` does. A leaf that says "
            "`True` or `False` is a `Condition`.",
            sign=crashes_with("as it is in an Action"),
        ),
        mistake(
            "one long sequence",
            Edit('Selector("way out", [fight, run_away])', "pellet_near, take_pellet, run_away"),
        ).says(
            "A sequence ends at the first no, and otherwise does all its actions. A pellet, or "
            "else running, is a choice, so it needs a `Selector` of its own, after `danger`."
        ),
        mistake("a bare condition", Edit("[fight, run", "[pellet_near, take_pellet, run")).says(
            "A condition that says yes ends a selector, so the action after it is never reached. "
            "A condition and its action belong together in a `Sequence`."
        ),
    ],
)
