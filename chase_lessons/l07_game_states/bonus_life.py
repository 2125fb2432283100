"""Lesson 07: find the owner of a rule about lives, and write the rule there."""

import re

from chase import CLASSIC, Direction, Game, Maze, Rules, World
from chase.course import Case, Cases, Wrong, brief, exercise, mistake
from chase.course.drawing import MARK
from chase.extras import Event, ExtraRule
from chase.game_states import PlayState, ReadyState
from chase.view.shapes import BACKGROUND, INK
from .._kit import Any, Axes, Random
from ._game_states import CORRIDOR


class GenerousPlayState(PlayState):
    def update(self, game: Game) -> None:
        world = game.world  # keep hold of it: a cleared world is replaced at once
        super().update(game)
        if world.cleared and game.lives < 5:
            game.lives += 1


generous = CLASSIC.but(play_state=GenerousPlayState)


class ReadyThatAlwaysGives(ReadyState):
    def enter(self, game: Game) -> None:
        if game.level > 1:
            game.lives = min(5, game.lives + 1)


class RuleOfTheWorld(ExtraRule):
    def on_event(self, world: World, event: Event) -> None:
        if event.kind == "cleared":
            world.lives += 1


def cases(rng: Random) -> Cases:
    stories = ["clear", "die", "clear die", "die clear", "clear clear clear", "die die clear die"]
    stories += ["clear clear clear die clear", "clear die die die die restart clear"]
    for story in [*stories, " ".join(rng.sample(["clear"] * 4 + ["die"] * 2, 6))]:
        steps = story.split()
        title = f"What the player does: {', '.join(steps)}"
        yield Case(title, size=len(steps), maze=Maze.parse(CORRIDOR), steps=steps)


def run(answer: Any, case: Case) -> list[int]:
    """The lives when play begins, and then each time that it begins again or the game is over."""
    if not isinstance(answer, Rules):
        raise Wrong(f"You gave {brief(answer)}, not a rule set such as `CLASSIC.but(...)`.")
    game, lives = Game(case.maze, answer), []
    for step in ["restart", *case.steps]:
        world = game.world
        if step == "restart":
            game.start()
        else:
            game.steer(Direction.LEFT if step == "clear" else Direction.RIGHT)
        for _ in range(1200):
            game.tick()
            if game.over or (game.world.ticks and (game.world is not world or step == "restart")):
                break
        else:
            raise Wrong(
                f"Twenty seconds on, the game is stuck in `{game.state.name}`. A method that you "
                "override replaces the old one, unless it calls it: `super().update(game)`."
            )
        lives.append(game.lives)
    return lives


def judge(case: Case, got: list[int], right: list[int]) -> str | None:
    if got == right:
        return None
    return f"From the start, and after each of those, the lives are `{got}`, not `{right}`."


def draw(ax: Axes, case: Case, lives: list[int]) -> None:
    ax.bar_label(ax.bar(range(len(lives)), lives, color=MARK), color=INK)
    ax.set_xticks(range(len(lives)), ["start", *case.steps], size=8)
    ax.set(facecolor=BACKGROUND, ylabel="lives afterwards", ylim=(0, max(6, *lives) + 1))


def asks_the_world(case: Case, got: Any, right: list[int]) -> bool:
    return bool(
        re.search("a world is one life|'World' object has no attribute 'game'", got.summary)
    )


EXERCISE = exercise(
    "A life for each level",
    "generous",
    optional=True,
    starter="""
        # Your class here. What should it inherit from?

        generous = CLASSIC.but()  # cast your class in its role
    """,
    hints=[
        "Lives belong to the `Game`. An extra rule is handed only the world; which classes are "
        "handed the game? And which of those sees a level being cleared?",
        "Subclass `PlayState`, cast it with `play_state=`, and let your `update` call "
        "`super().update(game)` for the usual work. After that call, a cleared world is gone.",
        "Note `level = game.level` before the call. If `game.level > level` after it, and "
        "`game.lives < 5`, add a life.",
    ],
    mistakes={
        "no limit |  and game.lives < 5 ->": "The lives go on growing. Five is the most.",
        "asked the new world | if world.cleared -> if game.world.cleared": """
            No life is ever added. Is your class cast in `CLASSIC.but(...)`? If so, mind that
            `PlayState.update` swaps a cleared world for a new one, so `game.world.cleared` is false
            both before and after it.""",
        mistake("given on every ready", CLASSIC.but(ready_state=ReadyThatAlwaysGives)): """
            Ready also follows a death, so the life that was lost comes straight back. Which state
            knows why play ended?""",
        mistake("owned by the world", CLASSIC.but(extras=[RuleOfTheWorld()]), asks_the_world): """
            A world is one life long, and knows nothing of lives or of the game. This rule needs an
            owner one level up: a game state.""",
    },
)
