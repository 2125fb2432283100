"""Lesson 15: what several sittings need."""

from chase import CLASSIC, Maze, World
from chase.lookahead import PaperTree, Position
from chase.routing import RandomTurn, ShortestPath
from chase.schedule import Phase, Schedule
from .._kit import NAMES, Any

corridor = World(Maze.parse("#########\n#. .P.b.#\n#########"))
block = World(Maze.parse("#######\n#.....#\n#.#.#.#\n#P..b.#\n#######"))
paper = PaperTree([[4, 6], [20, 1], [7, 5]])

coin_tossers = CLASSIC.but(routing=RandomTurn(), ghost_speed=CLASSIC.player_speed)
bloodhounds = CLASSIC.but(
    routing=ShortestPath(),
    ghost_speed=7,
    schedule=Schedule((), first=Phase.CHASE),
    **dict.fromkeys(NAMES, CLASSIC.blinky),
)


def plain(position: Position) -> float:
    if position.caught:
        return position.score - 1000
    return position.score


class OneStepBot:
    def __init__(self, one_step: Any, evaluate: Any) -> None:
        self.one_step, self.evaluate = one_step, evaluate

    def choose_direction(self, world: World, cell: Any) -> Any:
        position = Position.of(world, cell)
        if position.ended:
            return None
        value, move = self.one_step(position, self.evaluate)
        self.reason = f"Going {move} is worth {value:.1f}, and no move is worth more."
        return move
