"""The game as a Gymnasium environment: one step is one choice of the player, and the walk to it."""

from __future__ import annotations

import io
import math
import os
from collections.abc import Iterable
from contextlib import nullcontext
from random import Random
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from chase.actors import STEP, stride
from chase.arcade import ARCADE
from chase.ghost_body import Look
from chase.grid import DIRECTIONS, XY, Cell, Direction, to_ticks
from chase.maze import Maze
from chase.maze.playable import check_playable
from chase.replay.history import rolling
from chase.rules import CLASSIC, FIELD, Rules
from chase.world import World

RULE_SETS = {"classic": CLASSIC, "field": FIELD, "arcade": ARCADE}
PLANES = ("walls", "mud", "dots", "pellets", "items", "player", "hunters", "hunters next", "blue")
HARMLESS = (Look.EYES, Look.HIDDEN)  # ghosts that look so are in no plane

Observation = NDArray[np.uint8]


class ChaseEnv(gymnasium.Env[Observation, Any]):
    """One life in a real `World`, which is `self.world`. The reward is the points scored.

    An action is 0 to 3, for up, left, down and right. An observation has a 1 at
    `[plane, y, x]` wherever there is one of the things that `planes` names.

    Timers and eaten ghosts are not observed. Being caught costs nothing more: `info` has `caught`
    for a penalty of your own, and `score`, `ticks`, `cleared` and `action_mask`.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}
    planes = PLANES

    def __init__(
        self,
        maze: Maze | str | os.PathLike[str] = "classic",
        rules: Rules | str = CLASSIC,
        render_mode: str | None = None,
        max_seconds: float = 300,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is {render_mode!r}; it must be "rgb_array" or None')
        if not 0 < max_seconds < math.inf:
            raise ValueError(f"max_seconds is {max_seconds}; it must be a time above 0")
        self.maze, self.rules = read_maze(maze), read_rules(rules)
        self.render_mode, self.max_ticks = render_mode, max(1, to_ticks(max_seconds))
        # A student's ghost may use the `random` module, which the seed has to settle too.
        # Lending it our dice takes time, and the bundled rule sets have no need of them.
        self._is_bundled = self.rules in RULE_SETS.values()
        self._start(0)
        self.action_space = gymnasium.spaces.Discrete(len(DIRECTIONS))
        self._shape = (len(PLANES), self.maze.height, self.maze.width)
        self.observation_space = gymnasium.spaces.Box(0, 1, self._shape, np.uint8)
        area = self.maze.width * self.maze.height
        self._starts = {plane: n * area for n, plane in enumerate(PLANES)}
        self._scenery = bytearray(math.prod(self._shape))
        self._mark(self._scenery, "walls", self.maze.walls | self.maze.doors)
        self._mark(self._scenery, "mud", self.maze.mud)
        self._dots: set[Cell] = set()  # those that are marked in the scenery

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start `World(maze, rules, seed)`. With no seed, the last one settles the next."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**31))
        self._start(seed)
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Walk to the next cell that way. Against a wall, carry on; or if that is shut, wait."""
        way, world = self._way(action), self.world
        before = world.score
        if not world.ended and world.ticks < self.max_ticks:
            with nullcontext() if self._is_bundled else rolling(self._dice):
                self._press(way)
                self._walk()
        out_of_time = not world.ended and world.ticks >= self.max_ticks
        return self._observe(), float(world.score - before), world.ended, out_of_time, self._info()

    def render(self) -> Any:
        """The game as the live view draws it: an array of height x width x 3."""
        if self.render_mode is None:
            return None
        # Here, so that a worker that never draws does not wait for matplotlib.
        from PIL import Image

        from chase.view.drawing.scene import game_scene
        from chase.view.painters.still import png

        picture = png(game_scene(self.world, banner=False), palette=False)
        return np.array(Image.open(io.BytesIO(picture)).convert("RGB"))

    def _start(self, seed: int) -> None:
        with rolling(Random("set-up")):
            self.world = World(self.maze, self.rules, seed)
        self._dice = Random(f"timeline {seed}")  # those that a Timeline would give it

    def _way(self, action: Any) -> Direction:
        if isinstance(action, Direction):
            return action
        if getattr(action, "ndim", 0) or action not in range(len(DIRECTIONS)):
            raise ValueError(f"an action is 0 (up), 1 (left), 2 (down) or 3 (right): {action!r}")
        return DIRECTIONS[int(action)]

    def _press(self, way: Direction) -> None:
        # The tick that brought the player to its cell has also set it off again, by less than
        # one tick's walk. Turning round first takes it back to the cell, where it can turn.
        # These are plain key presses, so the episode can be rewound like any other game.
        player = self.world.player
        is_a_turn = way not in (player.heading, player.heading.opposite)
        if player.moving and is_a_turn and way in self.maze.exits(player.cell):
            self.world.steer(player.heading.opposite)
        self.world.steer(way)

    def _walk(self) -> None:
        world, player = self.world, self.world.player
        start = player.cell
        waited_at = world.ticks + math.ceil(STEP / stride(world.rules.player_speed))
        for now in range(world.ticks + 1, self.max_ticks + 1):
            world.tick()
            has_waited = now >= waited_at and not player.moving
            if player.cell != start or world.caught or world.cleared or has_waited:
                return

    def _observe(self) -> Observation:
        world = self.world
        # A step changes one dot at most, as a rule, and there are hundreds: mark only the news.
        self._mark(self._scenery, "dots", self._dots - world.dots, 0)
        self._mark(self._scenery, "dots", world.dots - self._dots)
        self._dots, seen = set(world.dots), self._scenery.copy()
        present = [ghost for ghost in world.ghosts if ghost.look not in HARMLESS]
        hunters = [ghost for ghost in present if not ghost.is_frightened]
        self._mark(seen, "pellets", world.pellets)
        self._mark(seen, "items", self._item_cells())
        self._mark(seen, "player", [world.player.cell])
        self._mark(seen, "hunters", [ghost.cell for ghost in hunters])
        self._mark(seen, "hunters next", [ghost.target_cell for ghost in hunters])
        self._mark(seen, "blue", [ghost.cell for ghost in present if ghost.is_frightened])
        return np.frombuffer(seen, np.uint8).reshape(self._shape)

    def _item_cells(self) -> list[XY]:
        """An item of a student's rule may lie between cells, or be only words."""
        cells = [(round(x), round(y)) for (x, y), kind, _ in self.world.items if kind]
        return [cell for cell in cells if not self.maze.is_wall(cell)]

    def _mark(self, seen: bytearray, plane: str, cells: Iterable[XY], mark: int = 1) -> None:
        first, width = self._starts[plane], self.maze.width
        for x, y in cells:
            seen[first + y * width + x] = mark

    def _info(self) -> dict[str, Any]:
        world = self.world
        exits = self.maze.exits(world.player.cell)
        return {
            "score": world.score,
            "ticks": world.ticks,
            "caught": world.caught,
            "cleared": world.cleared,
            "action_mask": np.array([way in exits for way in DIRECTIONS], np.int8),
        }


def read_maze(maze: object) -> Maze:
    """A playable maze, from itself, a bundled name or a path."""
    if not isinstance(maze, Maze | str | os.PathLike):
        raise TypeError(f"maze is a name, a path or a Maze, not {maze!r:.60}")
    loaded = maze if isinstance(maze, Maze) else Maze.load(maze)
    check_playable(loaded)
    return loaded


def read_rules(rules: object) -> Rules:
    """A rule set, from itself or its name in any letter case."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise TypeError(f"rules is a name or a Rules, such as FIELD, not {rules!r:.60}")
    if rules.strip().lower() not in RULE_SETS:
        raise ValueError(f"no rules are called {rules!r}; there are {', '.join(RULE_SETS)}")
    return RULE_SETS[rules.strip().lower()]
