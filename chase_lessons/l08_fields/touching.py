"""Lesson 08: the contact rule, with its crossing case."""

from chase import Maze, World
from chase.actors import Actor
from chase.course import Case, Cases, Edit, function, mistake
from chase.course.answers import as_bool
from chase.course.drawing import MARK, SECOND, draw_arrow, draw_cells
from .._kit import LEFT, RIGHT, Any, Axes, Random, picture
from ._fields import bare


def touching(player: Actor, ghost: Actor) -> bool:
    """True if they have the same cell, or are swapping cells and have met on the way."""
    if player.cell == ghost.cell:
        return True
    swapping = player.target_cell == ghost.cell and ghost.target_cell == player.cell
    return swapping and player.progress + ghost.progress >= player.length


def cases(rng: Random) -> Cases:
    picked = [  # for each: the x of its cell, its heading, and how much of its step is done
        ("They have the same cell", (2, RIGHT, 0.1), (2, LEFT, 0.1)),
        ("They are far apart", (1, RIGHT, 0.8), (4, LEFT, 0.8)),
        ("They are swapping cells, and have passed", (2, RIGHT, 0.7), (3, LEFT, 0.6)),
        ("They are swapping cells, and have not met yet", (2, RIGHT, 0.2), (3, LEFT, 0.3)),
        ("They are swapping cells, and have just met", (2, RIGHT, 0.75), (3, LEFT, 0.25)),
        ("They are swapping cells, and have just met", (3, LEFT, 0.25), (2, RIGHT, 0.75)),
        ("They are swapping cells, and have passed near one", (2, RIGHT, 0.9), (3, LEFT, 0.3)),
        ("The ghost follows the player", (3, RIGHT, 0.7), (2, RIGHT, 0.7)),
        ("The player follows the ghost", (2, RIGHT, 0.7), (3, RIGHT, 0.7)),
        ("Both head for the cell between them", (1, RIGHT, 0.5), (3, LEFT, 0.5)),
        ("They are swapping cells in mud, and have not met", (5, RIGHT, 0.4), (6, LEFT, 0.4)),
        ("They have passed in the tunnel", (0, LEFT, 0.6), (7, RIGHT, 0.6)),
    ]
    for _ in range(20):
        one, other = (
            (rng.randrange(3, 7), rng.choice([LEFT, RIGHT]), rng.randrange(10) / 10) for _ in "ab"
        )
        picked.append(("Somewhere in a corridor", one, other))
    for title, player, ghost in picked:
        yield Case(title, maze=Maze.parse("########\n.P..b~~.\n########"), places=(player, ghost))


def placed(case: Case) -> list[Actor]:
    world = World(case.maze)
    actors = [world.player, world.ghost("blinky")]
    for actor, (x, heading, share) in zip(actors, case.places, strict=True):
        actor.place((x, 1), heading)
        actor.target_cell = case.maze.exits(actor.cell)[heading]
        actor.length *= int(case.maze.cost(actor.cell, actor.target_cell))
        actor.progress = round(share * actor.length)
    return actors


def run(answer: Any, case: Case) -> bool:
    return as_bool(answer(*placed(case)))


def judge(case: Case, got: bool, right: bool) -> str | None:
    player, ghost = (
        f"{actor.progress} of {actor.length} from {actor.cell} to {actor.target_cell}"
        for actor in placed(case)
    )
    return None if got == right else f"You say `{got}`. The player is {player}; the ghost, {ghost}."


def draw(ax: Axes, case: Case, said: bool) -> None:
    picture(bare(case.maze), ax=ax)
    for actor, color, shift in zip(placed(case), (MARK, SECOND), (-0.3, 0.3), strict=True):
        (x, y), share = actor.cell, actor.progress / actor.length
        draw_cells(ax, [actor.cell], color, actor.name[0])
        draw_arrow(ax, (x, y + shift), (x + actor.heading.dx * (share or 0.01), y + shift), color)
    ax.set_xlabel(f"says {said}; an arrow shows how far each has come", size=9)


MET = "player.progress + ghost.progress >= player.length"

HALF_WAY = "min(player.progress, ghost.progress) >= player.length / 2"

EXERCISE = function(
    "The contact rule",
    touching,
    equivalents=["chase.contact:ByCell"],
    hints=[
        "Deal with the same cell first, and return `True` for it. The rest is the crossing case.",
        "They are swapping if the player's `target_cell` is the ghost's `cell`, and the ghost's "
        "`target_cell` is the player's `cell`.",
        "Two who are swapping have met if `player.progress + ghost.progress >= player.length`.",
    ],
    mistakes={
        "no crossing case | swapping and -> False and": """
            You catch only those who have the same cell. Two who swap cells may never have.""",
        "same cell forgotten | return True -> return False": """
            Two who have the same cell touch, wherever they are heading.""",
        "caught too soon | swapping and -> swapping or False and": """
            They have set off towards each other, but there is still a gap. Add up their `progress`,
            and compare it with the step's `length`.""",
        "just met is missed | >= -> >": """
            When their progress adds up to exactly the length, they are on one spot. Use `>=`.""",
        mistake("half way each", Edit(MET, HALF_WAY)): """
            They need not meet in the middle. Add up how far the two have come.""",
        "either for both | ghost.cell and -> ghost.cell or": """
            One who follows the other is not swapping with it. Each must be heading for the other's
            cell: do you have `or` for `and`?""",
        "only the ghost's aim | player.target_cell == ghost.cell and  ->": """
            The ghost heads for the player's cell, but the player is running away. Ask where the
            player is heading too.""",
        "only the player's aim |  and ghost.target_cell == player.cell ->": """
            The player heads for the ghost's cell, but the ghost is moving away. Ask where the ghost
            is heading too.""",
        "one aim for both | cell and ghost.target_cell == player.cell -> target_cell": """
            Two who swap cells do not head for the same cell. Each heads for the one that the other
            is leaving: compare one's `target_cell` with the other's `cell`.""",
        "swapping not asked | swapping and player -> player": """
            Their progress counts only if they are on the same step, from its two ends.""",
        "every step as long | player.length -> 60000": """
            A step in mud is longer than 60000. Go by `player.length`.""",
    },
)
