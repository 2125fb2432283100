"""Lesson 08: the predictions, with their answers."""

from chase import Maze, World
from chase.course import predict, predict_cell
from .given import classic, count_steps, looks_by_crowd, pocket


def highest_number() -> None:
    steps = count_steps(pocket, (1, 5))
    predict_cell(
        "The source is the orange square. Which cell gets the highest number? Mind the tunnel.",
        pocket.but(player_start=None, ghost_starts={}),
        answer=[cell for cell in steps if steps[cell] == max(steps.values())],
        why=f"It is {max(steps.values())} steps away. The far side is near, through the tunnel.",
        draw=lambda ax: ax.plot(1, 5, "s", color="orange", markersize=13),
    )


def when_a_field_pays() -> object:
    searching, sharing = looks_by_crowd(), len(classic.playground)
    even = next(n for n in searching if searching[n] > sharing)
    guesses = {"1 or 2": 2, "3 to 10": 10, "11 to 30": 30, "more than 30": 64}
    return predict(
        "How many hunters does it take before one field is less work than an A* search for each?",
        list(guesses),
        answer=next(guess for guess in guesses if even <= guesses[guess]),
        why=f"{even}. One A* search looks at about {searching[64] / 64:.0f} of the "
        f"{sharing} cells.",
    )


def rebuilds_while_standing() -> object:
    return predict(
        "The player stands still, while 64 hunters run. How often is its field rebuilt?",
        ["Never", "Once a tick", "Each time that a hunter reaches a cell"],
        answer="Never",
        why="Neither the maze nor the source has changed. Hunters only read.",
    )


def number_with_costs_added() -> object:
    return predict(
        "With only that repair, what number does (6, 1) get?",
        [5, 9, 13],
        answer=13,
        why="The fewest steps still get there first, and a cell keeps its first number.",
    )


def where_uphill_ends(alley: Maze) -> None:
    predict_cell(
        "Blinky steps to a higher number for as long as there is one. Where does it end up?",
        alley,
        answer=(5, 3),
        why="The way to freedom begins with a step towards the player, and blinky never takes one.",
    )


def head_on_meeting(later: World) -> object:
    later.tick(30)
    outcomes = ["Caught, on (3, 1)", "Caught, on (4, 1)", "The player runs through blinky"]
    return predict(
        "The player starts on (5, 1), and blinky on (2, 1). What happens under `same_cell`?",
        outcomes,
        answer=f"Caught, on {later.player.cell}" if later.caught else outcomes[2],
        why="They swap cells on one and the same tick, so there is no tick on which "
        "they share one.",
    )
