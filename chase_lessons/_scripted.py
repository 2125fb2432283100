"""What the ghost exercises of lessons 03 and 04 share: pellets and touches that come on cue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from inspect import isfunction
from typing import NamedTuple

from chase import CLASSIC, Direction, Maze, World
from chase.actors import Actor
from chase.course import Case, Cases, Exercise, Wrong, brief, kind
from chase.course.answers import as_class
from chase.course.drawing import draw_modes, draw_trail, overlay
from chase.ghost import Ghost, GhostBody, Look
from chase.grid import TICKS_PER_SECOND, Point
from chase.schedule import Schedule
from chase.states import GhostState
from chase.view.drawing import sprites
from chase.view.shapes import INK, Sprite, label
from ._kit import Any, Axes, Random, picture

STAGE = """
    ###########
    #....b....#
    #.##.#.##.#
    #.........#
    #.###-###.#
    #P#HpHiH#.#
    ###########
"""
EATEN = [(10, "blinky")]  # the usual touch, soon after a pellet


class Sight(NamedTuple):
    """All that can be told of one ghost after one tick."""

    mode: str
    look: Look
    is_frightened: bool
    caption: str
    position: Point
    heading: Direction
    touch: str  # what came of a touch on this tick, if there was one


Film = dict[str, list[Sight]]  # each ghost by name, from tick 0 on


@dataclass(frozen=True)
class OnCue:
    """Contact by script: the ghosts touch the player on these ticks, wherever they are."""

    cues: Sequence[tuple[int, str]]

    def touching(self, player: Actor, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        return [ghost for ghost in ghosts if (player.world.ticks, ghost.name) in self.cues]


class Watchful(Ghost):
    """Objects when a state is put in place behind the back of `change_state`."""

    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self.entered = self.state

    def change_state(self, state: GhostState) -> None:
        self.entered = state
        super().change_state(state)

    @wraps(Ghost.update)  # so that a bad speed is still laid to the state
    def update(self) -> None:
        if self.state is not self.entered:
            raise Wrong("You assign `ghost.state`, so no `exit` and no `enter` is ever called.")
        super().update()


Watchful.__name__ = Watchful.__qualname__ = "Ghost"  # as the student knows it, in error messages


def scene(
    title: str,
    ticks: int,
    cast: str = "b",
    *,
    pellets: Sequence[int] = (),
    touches: Sequence[tuple[int, str]] = (),
    fright: int = 150,
    phases: Sequence[int] = (),
    delay: int = 60,
    seed: int = 0,
    stage: str = STAGE,
    **rules: Any,
) -> Case:
    """A case with the ghosts whose initials are in `cast`. All times are in ticks."""
    maze = Maze.parse(stage)
    starts = {name: cell for name, cell in maze.ghost_starts.items() if name[0] in cast}
    numbers = {
        "fright_seconds": fright / TICKS_PER_SECOND,
        "house_seconds": delay / TICKS_PER_SECOND,
        "schedule": Schedule(tuple(n / TICKS_PER_SECOND for n in phases or [9999])),
    }
    if pellets:
        title += f" (`fright_ticks` is {fright})"
    script = {"pellets": tuple(pellets), "touches": tuple(touches), "changes": numbers | rules}
    maze = maze.but(ghost_starts=starts)
    return Case(title, size=ticks * len(cast), maze=maze, ticks=ticks, seed=seed, **script)


def random_scenes(rng: Random, phases: int = 4) -> Cases:
    for _ in range(2):
        pellets = sorted(rng.sample(range(1, 200), 3))
        names = ["blinky", "pinky", "inky"]
        touches = [(tick + rng.randrange(60), rng.choice(names)) for tick in pellets]
        yield scene(
            f"Pellets on ticks {pellets}, each with a touch soon after",
            300,
            "bpi",
            pellets=pellets,
            touches=touches,
            fright=rng.randrange(60, 160),
            phases=[rng.randrange(10, 60) for _ in range(phases)],
            delay=rng.randrange(30, 120),
            seed=rng.randrange(1000),
        )


def class_of(answer: Any, base: type) -> Any:
    if not issubclass(as_class(answer), base):
        raise Wrong(f"You gave {brief(answer)}, but the check needs a kind of `{base.__name__}`.")
    return as_class(answer)


def film_ghost(answer: Any, case: Case) -> Film:
    """The `run` for an answer that is a whole ghost."""
    return _film(case, {}, make_ghost=class_of(answer, GhostBody))


def film_state(answer: Any, case: Case, role: str, name: str) -> Film:
    """For an answer that is a state: it plays `role` and goes by `name`, whatever its own is."""
    made = class_of(answer, GhostState)
    for member, usual in vars(GhostState).items():
        if member.startswith("_") or member == "name":
            continue
        if isfunction(usual) and not callable(getattr(made, member)):
            raise Wrong(f"`{member}` must be a method: `def {member}(self, ghost...):`.")
        if not isfunction(usual) and isfunction(getattr(made, member)):
            raise Wrong(f"In a state, `{member}` is no method. Write `{member} = ` and its value.")
    return _film(case, {made: name}, make_ghost=Watchful, **{role: made})


def _film(case: Case, names: dict[type, str], **parts: Any) -> Film:
    rules = CLASSIC.but(contact=OnCue(case.touches), **case.changes, **parts)
    world = World(case.maze, rules, case.seed)
    film = {ghost.name: [_sight(ghost, names, None)] for ghost in world.ghosts}
    for tick in range(1, case.ticks + 1):
        if tick in case.pellets:
            for ghost in world.ghosts:
                ghost.on_power_pellet()
        world.tick()
        for ghost in world.ghosts:
            film[ghost.name].append(_sight(ghost, names, film[ghost.name][-1]))
        if world.ended:
            break
    return film


def _sight(ghost: GhostBody, names: dict[type, str], before: Sight | None) -> Sight:
    mode = names.get(type(getattr(ghost, "state", None))) or ghost.mode
    mode = str(getattr(mode, "value", mode))
    look = ghost.look
    if not isinstance(look, Look):
        raise Wrong(f"The ghost's `look` is {brief(look)}; it must be a `Look`, like `Look.BLUE`.")
    if look is Look.HIDDEN and mode == "frozen":
        look = Look.ICE  # either way of drawing a frozen ghost is fair
    if look is Look.FLASHING and before and before.mode != mode:
        look = Look.BLUE  # a state that has only just begun has had no `update` to flash in
    touch = next((event.kind for event in ghost.world.events if event.who == ghost.name), "")
    x, y = ghost.position
    blue, caption = bool(ghost.is_frightened), str(ghost.caption or "")
    return Sight(mode, look, blue, caption, (round(x, 6), round(y, 6)), ghost.heading, touch)


def first_difference(case: Case, got: Film, right: Film) -> str | None:
    for tick, name, yours, truth in _side_by_side(got, right):
        if yours != truth:
            return f"After tick {tick}, {name} {_difference(yours, truth, right[name][tick - 1])}."
    return None


def _is_recast(case: Case) -> bool:
    return any(change.endswith("_state") for change in case.changes)


def judge_usual_cast(case: Case, got: Film, right: Film) -> str | None:
    """A state that names its successor's class is right under the usual rules, so it passes."""
    return None if _is_recast(case) else first_difference(case, got, right)


def remark_on_role(case: Case, got: Film, right: Film, role: str) -> str | None:
    if not _is_recast(case) or got == right:
        return None
    return (
        "One thing could be better. You name the class of the next state, so yours takes no notice "
        f"when the rules cast another class in that role. Ask for `ghost.rules.{role}()`."
    )


def first_slip(got: Film, right: Film) -> tuple[int, Sight, Sight]:
    """For a mistake's `sign`: the first tick that went wrong, as it was and as it should be."""
    return next((tick, a, b) for tick, _, a, b in _side_by_side(got, right) if a != b)


def _side_by_side(got: Film, right: Film) -> Iterator[tuple[int, str, Sight, Sight]]:
    for tick in range(min(map(len, [*got.values(), *right.values()]))):
        yield from ((tick, name, got[name][tick], right[name][tick]) for name in right)


def _difference(yours: Sight, truth: Sight, before: Sight) -> str:
    if yours.touch != truth.touch:
        means = {"": "NOTHING", "caught": "PLAYER_CAUGHT", "ghost eaten": "GHOST_EATEN"}
        said, should = means[yours.touch], means[truth.touch]
        return f"has answered a touch with `Touch.{said}`, where `Touch.{should}` is right"
    if yours.mode != truth.mode:
        return f'is in "{yours.mode}", but should be in "{truth.mode}"'
    if yours.look != truth.look:
        return f"has the look `{yours.look}`, but should have `{truth.look}`"
    if yours.is_frightened != truth.is_frightened:
        return f'has `is_frightened` {yours.is_frightened} in "{yours.mode}"'
    if yours.caption != truth.caption:
        return f"has the caption {brief(yours.caption)}, but should have {brief(truth.caption)}"
    if yours.heading != truth.heading:
        return f"is heading {yours.heading}, but should be heading {truth.heading}"
    here, there = (f"`({x:.4g}, {y:.4g})`" for x, y in (yours.position, truth.position))
    pace, right_pace = (_speed(before.position, sight.position) for sight in (yours, truth))
    speeds = f": it went too {'fast' if pace > right_pace else 'slowly'}" * (pace != right_pace)
    return f"is at {here}, but should be at {there}{speeds}"


def _speed(start: Point, end: Point) -> float:
    """In cells a second, along the grid, for one tick."""
    return round((abs(end[0] - start[0]) + abs(end[1] - start[1])) * TICKS_PER_SECOND, 2)


def draw_film(ax: Axes, case: Case, film: Film) -> None:
    """Above, where each ghost went and how it ended. Below, its modes and looks over time."""
    ax.set_axis_off()
    above, below = ax.inset_axes((0, 0.42, 1, 0.58)), ax.inset_axes((0.14, 0.08, 0.86, 0.3))
    picture(case.maze.but(dots=(), ghost_starts={}), ax=above)
    for name, sights in film.items():
        last = sights[-1]
        draw_trail(above, [sight.position for sight in sights[::3]], sprites.ghost_color(name))
        overlay(above, [Sprite(*last.position, _art(name, last))])
        if last.caption:
            overlay(above, [label(last.position[0], last.position[1] - 1, last.caption, INK)])
    rows = {name: [sight.mode for sight in sights] for name, sights in film.items()}
    if len(film) == 1:
        rows["look"] = [sight.look.value for sights in film.values() for sight in sights]
    draw_modes(below, rows)
    for text in below.texts:
        text.set_visible(not text.get_rotation())  # these bands are too low for upright words
    cues = [(tick, "o") for tick in case.pellets] + [(tick, "x") for tick, _ in case.touches]
    for tick, marker in cues:
        below.plot(tick, -0.5, marker, color=INK, ms=5, clip_on=False)
    below.set(xlim=(0, case.ticks + 1))
    below.set_xlabel("tick;  ● a pellet,  × a touch", color=INK, size=8, labelpad=1)
    below.tick_params(colors=INK, labelsize=8)


def _art(name: str, sight: Sight) -> sprites.Art:
    if sight.look in (Look.BLUE, Look.FLASHING):
        return sprites.frightened(name, 0, pale=sight.look is Look.FLASHING)
    if sight.look is Look.EYES:
        return sprites.eyes(sight.heading.value)
    draw = sprites.frozen if sight.look is Look.ICE else sprites.ghost
    return draw(name, sight.heading.value)


whole_ghost = kind(
    generated=random_scenes,
    run=film_ghost,
    judge=first_difference,
    draw=draw_film,
    hand_on=as_class,
)


def state(
    title: str, answer: type, *, role: str, mode: str, then: str = "", **given: Any
) -> Exercise:
    """The student writes a state for a `role`. To name the class of role `then` earns a remark."""
    if then:
        given |= {"judge": judge_usual_cast, "remark": partial(remark_on_role, role=then)}
    return whole_ghost(title, answer, run=partial(film_state, role=role, name=mode), **given)


def frozen_scenes() -> list[Case]:
    return [
        scene("It is eaten", 55, pellets=[5], touches=EATEN),
        scene("It is touched while frozen", 56, pellets=[5], touches=[*EATEN, (20, "blinky")]),
        scene("A pellet while it is frozen", 60, pellets=[5, 25], touches=EATEN),
        scene("The phase changes while it is frozen", 60, pellets=[5], touches=EATEN, phases=[20]),
    ]
