"""Lesson 13: a game with a maze for each level."""

from chase import CLASSIC, Direction, Game, Maze
from chase.course import Case, Cases, Edit, Wrong, brief, function
from .._kit import Any, Random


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
    return None if got == right else f"The mazes are {brief(got['mazes'])}; the player {ending}."


EXERCISE = function(
    "Two levels and a title",
    two_levels,
    starter=Edit(
        ".but(title=title, last_level=2)", "  # change these two lines", "[first, second]", "first"
    ),
    hints=[
        "`CLASSIC.but(...)` needs two changes: `title` and `last_level`.",
        "Give `Game` a list in place of one maze: `[first, second]`.",
    ],
    mistakes={
        "no last level | , last_level=2 ->": """
            The last maze comes round for ever, as it does with no `last_level`. Say that level 2 is
            the last.""",
        "one maze | [first, second] -> first": """
            Every level has the same maze. Give `Game` a list, with one maze for each level.""",
        'the word title | title=title -> title="title"': """
            That is the word itself. Leave off any quotes, to use the title that was given.""",
    },
)
