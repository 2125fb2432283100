"""The predictions of lesson 06."""

from chase.course import Note, predict, predict_cell
from chase.fields import distance_field
from chase.routing import NearestTile
from .given import lost_cells, pocket


def lost_in_pocket() -> Note:
    share = len(lost_cells(pocket, NearestTile())) / len(pocket.playground)
    guesses = {"None": 0, "One or two": 0.02, "About a third": 1 / 3, "Nearly all": 0.95}
    return predict(
        "So greedy eyes work there. How many cells are lost in the smaller `pocket` maze?",
        list(guesses),
        answer=min(guesses, key=lambda guess: abs(guesses[guess] - share)),
        why="In the classic maze they were lucky. Nothing in a greedy rule promises to arrive.",
    )


def last_reached() -> None:
    steps = distance_field(pocket, [(1, 3)])
    predict_cell(
        "Water is poured on (1, 3), the white spot. Which cell does it reach last?",
        pocket.but(dots=(), pellets=(), player_start=None, ghost_starts={}),
        answer=[cell for cell in steps if steps[cell] == max(steps.values())],
        why=f"It takes {max(steps.values()):g} steps. Water runs through the tunnel too.",
        draw=lambda ax: ax.plot(1, 3, "o", color="white", markersize=10),
    )


def cheaper_way() -> Note:
    return predict(
        "A cell is on the frontier at cost 7, by way of some mud. Now you find a way to it "
        "that costs 6. BFS would say: seen already. What should you do?",
        [
            "Skip it, as BFS does",
            "Note the new cost and came_from, and push it again",
            "Start again",
        ],
        answer="Note the new cost and came_from, and push it again",
        why="The first way found is no longer sure to be the best. The old entry can stay on the "
        "heap: when it comes off, it improves nothing, and so does no harm.",
    )


def searching_hunters() -> Note:
    return predict(
        "Four hunters that never blunder, or four greedy ones. How often do the first catch "
        "the bot?",
        ["At least twice as often", "About as often", "Half as often, or less"],
        answer="About as often",
        why="The player is faster than a ghost. The shortest way to a runner leads to just behind "
        "it.",
    )
