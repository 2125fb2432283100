"""A maze chase to learn game AI and design patterns with. This package is the simulation."""

from chase.arcade import ARCADE
from chase.errors import MazeError
from chase.game import Game
from chase.grid import Cell, Direction
from chase.maze import Maze
from chase.pictures import Picture
from chase.rules import CLASSIC, FIELD, Rules
from chase.sounds import Sound
from chase.world import World

__version__ = "0.3.0"

__all__ = [
    "ARCADE",
    "CLASSIC",
    "FIELD",
    "Cell",
    "Direction",
    "Game",
    "Maze",
    "MazeError",
    "Picture",
    "Rules",
    "Sound",
    "World",
]
