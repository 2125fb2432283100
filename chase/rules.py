"""Rule sets are data: numbers, and the parts to build a game from. Nothing asks which is in use."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any

from chase import game_states, states
from chase.actors import Player
from chase.contact import ByCell, ByDistance, Contact
from chase.engine.copying import Unchanging
from chase.engine.settings import PERSONALITIES, check_settings, unknown_rule
from chase.extras import ExtraRule
from chase.ghost import Ghost
from chase.ghost_body import GhostBody
from chase.grid import Cell, to_ticks
from chase.routing import FleeField, FollowField, NearestTile, RandomTurn, Route
from chase.schedule import Phase, Schedule
from chase.targeting import AmbushAhead, ChasePlayer, ChaseUntilClose, FlankWithBlinky, Targeting

if TYPE_CHECKING:
    from chase.world import World

__all__ = ["CLASSIC", "FIELD", "Level", "Rules"]


@dataclass(frozen=True)
class Level:
    """The rules that change from one level to the next."""

    player_speed: float
    ghost_speed: float
    frightened_speed: float
    fright_seconds: float
    schedule: Schedule

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Unchanging):
    """A rule set. Make your own from one that exists: `CLASSIC.but(ghost_speed=5)`."""

    # Speeds, in cells a second
    player_speed: float = 7.5
    ghost_speed: float = 7
    frightened_speed: float = 4.5
    eyes_speed: float = 15
    house_speed: float = 4

    # Times
    schedule: Schedule = Schedule((7, 20, 7, 20, 5, 20, 5))
    fright_seconds: float = 6
    house_seconds: float = 4  # from the third ghost on, each leaves this long after the last

    # Points and lives
    dot_points: int = 10
    pellet_points: int = 50
    ghost_points: tuple[int, ...] = (200, 400, 800, 1600)  # within one pellet; the last repeats
    lives: int = 3
    extra_life_at: int | None = None
    later_levels: tuple[Level, ...] = ()  # from level 2 on; the last repeats
    last_level: int | None = None  # clearing it wins the game; with None, the levels never end

    # Keys and doors, and the keyboard
    locks: Mapping[str, str] | None = field(default=None, hash=False)  # such as {"door": "key"}
    uses_keys: tuple[str, ...] = ()  # beyond steering, such as "space"
    second_player: str | None = None  # "eater", or a ghost's name

    # What is seen and heard. `art` is by the name of what is drawn, `sounds` by an event's kind
    title: str = ""
    author: str = ""
    instructions: str = ""
    art: Mapping[str, Any] | None = field(default=None, hash=False)
    names: Mapping[str, str] | None = field(default=None, hash=False)  # such as {"blinky": "Rex"}
    sounds: Mapping[str, Any] | None = field(default=None, hash=False)

    # Where each ghost aims, and how ghosts find their way
    blinky: Targeting = ChasePlayer()
    pinky: Targeting = AmbushAhead()
    inky: Targeting = FlankWithBlinky()
    clyde: Targeting = ChaseUntilClose()
    further_ghosts: Targeting = ChasePlayer()
    routing: Route = NearestTile()
    fleeing: Route = RandomTurn()
    homing: Route = FollowField()
    forced_turns: bool = True  # do ghosts turn round on a phase change and on taking fright?
    reservation: bool = False  # does each ghost keep its next cell to itself?
    shared_field: bool = False  # is the player's field built on every new cell, read or not?
    contact: Contact = ByDistance()

    # Who plays each role
    make_player: Callable[[World, Cell], Player] = Player
    make_ghost: Callable[[World, str], GhostBody] = Ghost
    in_house_state: Callable[[], states.GhostState] = states.InHouseState
    scatter_state: Callable[[], states.GhostState] = states.ScatterState
    chase_state: Callable[[], states.GhostState] = states.ChaseState
    frightened_state: Callable[[], states.GhostState] = states.FrightenedState
    eaten_state: Callable[[], states.GhostState] = states.EatenState
    title_state: Callable[[], game_states.GameState] = game_states.TitleState
    ready_state: Callable[[], game_states.GameState] = game_states.ReadyState
    play_state: Callable[[], game_states.GameState] = game_states.PlayState
    dying_state: Callable[[], game_states.GameState] = game_states.DyingState
    game_over_state: Callable[[], game_states.GameState] = game_states.GameOverState
    won_state: Callable[[], game_states.GameState] = game_states.WonState
    extras: tuple[ExtraRule, ...] = ()

    def __post_init__(self) -> None:
        check_settings(self)
        if self.lives < 1 or not self.ghost_points:
            raise ValueError("a game needs at least one life, and one number in ghost_points")

    def but(self, **changes: Any) -> Rules:
        """These rules, but for some changes."""
        for name in changes:
            if name not in vars(self):
                raise unknown_rule(name, vars(self))
        return replace(self, **changes)

    def on_level(self, level: int) -> Rules:
        """These rules as they are on a level."""
        if level <= 1 or not self.later_levels:
            return self
        row = self.later_levels[min(level - 2, len(self.later_levels) - 1)]
        return self.but(**vars(row))

    def targeting_for(self, name: str) -> Targeting:
        return getattr(self, name) if name in PERSONALITIES else self.further_ghosts

    def state_for(self, phase: Phase) -> states.GhostState:
        return self.scatter_state() if phase is Phase.SCATTER else self.chase_state()

    @property
    def fright_ticks(self) -> int:
        return to_ticks(self.fright_seconds)

    def __repr__(self) -> str:
        changed = [f.name for f in fields(self) if getattr(self, f.name) != f.default]
        return f"<Rules: CLASSIC{' but for ' if changed else ''}{', '.join(changed)}>"


CLASSIC = Rules()

FIELD = CLASSIC.but(
    house_seconds=0,
    schedule=Schedule((12, 4), first=Phase.CHASE, repeats=True),
    routing=FollowField(),
    fleeing=FleeField(),
    shared_field=True,
    clyde=ChaseUntilClose(close=6, manhattan=True),  # under 6 is 5 or fewer
    forced_turns=False,
    ghost_points=(200,),
    eaten_state=states.SentHomeState,
    contact=ByCell(),
    reservation=True,
)
