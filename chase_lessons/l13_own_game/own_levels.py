"""Lesson 13: a game with a maze for each level."""

from chase import CLASSIC, Direction, Game, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_text
from .._kit import Any, Axes, Random


def two_levels(first: Maze, second: Maze, title: str) -> Game:
    """A game with that title, won by clearing the first maze and then the second."""
    rules = CLASSIC.but(title=title, last_level=2)
    return Game([first, second], rules)


def cases(rng: Random) -> Cases:
    first, second = (Maze.parse(f"#{'.' * dots}P#") for dots in rng.sample(range(1, 5), 2))
    yield Case("A player who clears each maze", first=first, second=second, name="Haunt")


def run(answer: Any, case: Case) -> dict[str, Any]:
    game = answer(case.first, case.second, case.name)
    if not isinstance(game, Game):
        raise Wrong(f"You gave {brief(game)}, which is not a `Game`.")
    names, levels = {case.first: "first", case.second: "second"}, {}
    game.start()
    while game.level <= 3 and not game.over and game.ticks < 2000:
        levels[game.level] = names.get(game.maze, "another")
        game.steer(Direction.LEFT)
        game.tick(10)
    return {"title": game.rules.title, "mazes": [*levels.values()], "won": game.won}


def judge(case: Case, got: dict[str, Any], right: dict[str, Any]) -> str | None:
    if got["title"] != right["title"]:
        return f"The game's title is {brief(got['title'])}, and not {brief(right['title'])}."
    ending = "wins" if got["won"] else "has still not won"
    return (
        None if got == right else f"The mazes are {brief(got['mazes'])}, and the player {ending}."
    )


def draw(ax: Axes, case: Case, result: dict[str, Any]) -> None:
    draw_text(ax, "\n".join(f"{name}: {value}" for name, value in result.items()))


EXERCISE = Exercise(
    title="Two levels and a title",
    starter='''
        def two_levels(first, second, title):
            """A game with that title, won by clearing the first maze and then the second."""
            rules = CLASSIC  # change these two lines
            return Game(first, rules)
    ''',
    hints=[
        "`CLASSIC.but(...)` needs two changes: `title` and `last_level`.",
        "Give `Game` a list in place of one maze: `[first, second]`.",
    ],
    mistakes=[
        mistake("no last level", Edit(", last_level=2", "")).says(
            "With no `last_level`, the last maze comes round for ever. Say that level 2 is the "
            "last."
        ),
        mistake("one maze", Edit("[first, second]", "first")).says(
            "Every level has the same maze. Give `Game` a list, with one maze for each level."
        ),
        mistake("the word title", Edit("title=title", 'title="title"')).says(
            "In quotes, that is the word itself. Leave them off, to use the title that was given."
        ),
    ],
)
