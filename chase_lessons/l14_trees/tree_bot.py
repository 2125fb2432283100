"""Lesson 14: a player from conditions and actions of the student's own."""

from chase.course import Cases, Edit, mistake
from chase.trees import Action, Branch, Condition, Node
from .._kit import Random, small_maze
from ._scenes import scene, whole_tree


def bot_tree(Sequence: type[Branch], Selector: type[Branch]) -> Node:
    danger = Condition(lambda me: me.steps_to(me.hunters) <= 4, "hunter near")
    eat = Action(lambda me: me.go_towards(me.food), "eat")
    # answer: your code here: more leaves, and then the branches
    pellet_near = Condition(lambda me: me.steps_to(me.pellets) <= 3, "pellet near")
    take_pellet = Action(lambda me: me.go_towards(me.pellets), "take pellet")
    run_away = Action(lambda me: me.go_away_from(me.hunters), "run away")
    prey_near = Condition(lambda me: me.steps_to(me.prey) <= 8, "prey near")
    go_for_prey = Action(lambda me: me.go_towards(me.prey), "go for prey")

    fight = Sequence("fight", [pellet_near, take_pellet])
    survive = Sequence("survive", [danger, Selector("way out", [fight, run_away])])
    hunt = Sequence("hunt", [prey_near, go_for_prey])
    # end

    return Selector("bot", [survive, hunt, eat])


def cases(rng: Random) -> Cases:
    yield scene("A hunter is 4 steps away", " P.  b")
    yield scene("A hunter is 5 steps away", " P.   b")
    yield scene("A hunter is 4 steps away, and a pellet is 3", ".P  ob")
    fork = "########\n#.P   b#\n### ####\n### o###\n########"
    yield scene("A hunter and a pellet are both 4 steps away", fork)
    yield scene("No hunter is near, and a dot is nearer than the pellet", ".P o    b")
    yield scene("A blue ghost is 2 steps away", ".P b", blue="blinky")
    yield scene("A blue ghost is 8 steps away", ".P       b", blue="blinky")
    yield scene("A blue ghost is 9 steps away", ".P        b", blue="blinky")
    yield scene("A hunter is just behind a blue ghost", ".P  pb", blue="pinky")
    yield scene("Only a pellet is left", " P    o")
    for _ in range(4):
        maze = small_maze(rng, 9, 5, pellets=1, ghosts=["blinky", "pinky"])
        yield scene("Two ghosts", maze, blue=rng.choice(["", "pinky"]))


EXERCISE = whole_tree(
    "A player from a tree",
    bot_tree,
    starter=Edit(
        "survive, hunt, eat])", "danger, eat])  # change this: in danger, it does nothing"
    ),
    hints=[
        "You need two more conditions, about `me.pellets` and `me.prey`, and three more actions: "
        "towards the pellets, away from the hunters, and towards the prey.",
        "The top is a `Selector` with three children. The first is a `Sequence` of `danger` and "
        "of what to do about it.",
        'What to do about it is a choice, so it is a `Selector` too: first `Sequence("fight", '
        "[pellet_near, take_pellet])`, and then `run_away`.",
    ],
    mistakes={
        "eats first | [survive, hunt, eat] -> [eat, survive, hunt]": """
            Your bot only ever eats. `eat` succeeds while there is food, so a selector never gets
            past it. It has to be the last child, after the other two branches.""",
        "greed before safety | [survive, hunt, -> [hunt, survive,": """
            Your bot goes for a blue ghost while a hunter is near. Danger has to come first.""",
        "never fights | [fight, run_away] -> [run_away, fight]": """
            Your bot runs even when a pellet is 3 steps away. Running always succeeds, so the pellet
            has to be tried before it; and exactly 3 steps counts as near.""",
        "never runs | [fight, run_away] -> [fight]": """
            With a hunter near and no pellet near, your bot does not run. Put the pellet's branch
            and running away under one `Selector`, so that one is tried if the other fails.""",
        "wastes the pellet | [survive, hunt, -> [fight, survive, hunt,": """
            Your bot goes for a pellet with no hunter near. Put that branch after `danger`.""",
        "any pellet | [pellet_near, take_pellet] -> [take_pellet]": """
            Your bot goes for a pellet that is more than 3 steps away, when it should run.""",
        "runs at the hunter | go_away_from -> go_towards": """
            Your bot heads for the hunter. Use `me.go_away_from(me.hunters)`.""",
        mistake("no lambda | lambda me: me.go_away -> me.go_away", sign="name 'me' is not"): """
            A leaf needs a function to call later, when there is a `me`. Begin it with `lambda me:`,
            as the starter's two do.""",
        "eight is far | <= 8 -> < 8": "Prey at exactly 8 steps is near too.",
        "any prey | [prey_near, go_for_prey] -> [go_for_prey]": """
            Your bot goes for a blue ghost that is more than 8 steps away.""",
        "never hunts | [survive, hunt, -> [survive,": """
            Your bot ignores a blue ghost. Is that branch in the top selector, before `eat`?""",
        mistake(
            "an action as a condition", Edit("eat = Action", "eat = Condition"), "in a Condition"
        ): """
            A leaf that chooses a way is an `Action`. A `Condition` is for a yes or a no.""",
        mistake(
            "a condition as an action",
            Edit("danger = Condition", "danger = Action"),
            "in an Action",
        ): """
            An `Action` has to return a status, as `me.go_towards(...)` does. A leaf that says
            `True` or `False` is a `Condition`.""",
        'one long sequence | Selector("way out", [fight, -> *([pellet_near, take_pellet,': """
            Your bot acts as if the pellet and running were in one sequence, which ends at the first
            no, and otherwise does all its actions. A choice needs a `Selector` of its own, after
            `danger`.""",
        "a bare condition | [fight, run -> [pellet_near, take_pellet, run": """
            Your bot stands still by a pellet. A condition that says yes ends a selector, so a
            condition and its action belong together in a `Sequence`.""",
    },
)
