"""Lesson 06: hand some of the ghosts another route."""

from chase import Maze, World
from chase.course import Case, Wrong, function
from chase.routing import ShortestPath
from .._kit import NAMES, Any


def give_route(world: World, names: list[str]) -> None:
    """Give a ShortestPath route to each ghost that is named, and leave the others alone."""
    for name in names:
        world.ghost(name).routing = ShortestPath()


def run(answer: Any, case: Case) -> dict[str, str]:
    world = World(Maze.load("classic"))
    answer(world, case.names)
    for ghost in world.ghosts:
        if isinstance(ghost.routing, type):
            raise Wrong(f"{ghost.name} has a class where it needs an object of that class.")
        if isinstance(ghost.targeting, ShortestPath):
            raise Wrong(f"{ghost.name} has a route where its targeting belongs.")
    return {ghost.name: type(ghost.routing).__name__ for ghost in world.ghosts}


def judge(case: Case, got: dict[str, str], right: dict[str, str]) -> str | None:
    for name, route in right.items():
        if got.get(name) != route:
            return f"The `routing` of {name} is `{got.get(name)}`; it should be `{route}`."
    return None


EXERCISE = function(
    "Give ghosts a route that searches",
    give_route,
    case=lambda names: Case(f"`names` is `{names}`", names=names),
    cases=lambda rng: [NAMES[:1], NAMES[:], [], rng.sample(NAMES, 2)],
    hints=[
        "Loop over `names`. `world.ghost(name)` is the ghost that has that name.",
        "Set that ghost's `routing` to a new object: `ShortestPath()`, with its brackets.",
    ],
    mistakes={
        "always blinky | ghost(name) -> ghost('blinky')": """
            Only blinky ever gets the route. Give it to each ghost in `names`.""",
        "everyone | in names -> in world.maze.ghost_starts": """
            Every ghost gets the route, named or not. Loop over `names`.""",
        "the class itself | ShortestPath() -> ShortestPath": """
            Put brackets after the class's name, to make a route: `ShortestPath()`.""",
        "the target changed | ).routing -> ).targeting": """
            `targeting` says where to go, and stays as it is. How to get there is `routing`.""",
        "no route changed | ).routing -> ).route": """
            No ghost's route has changed. To change one, a line must begin
            `world.ghost(name).routing =`.""",
    },
)
