"""Lesson 04: move the frightened mode out into a class, with a timer of its own."""

from collections.abc import Sequence

from chase import Direction, arcade, states  # noqa: F401 (an answer may use `states`)
from chase.course import Case, Edit, mistake
from chase.ghost import Ghost, Look, Touch
from chase.states import GhostState
from .._scripted import Film, first_slip, scene, state


class FrightenedState(GhostState):
    """Blue, slow and good to eat, for as long as the pellet lasts."""

    look = Look.BLUE
    is_frightened = True

    def enter(self, ghost: Ghost) -> None:
        # starts as: """Start the timer, and turn round."""
        self.ticks_left = ghost.rules.fright_ticks
        ghost.turn_around()

    def update(self, ghost: Ghost) -> None:
        # starts as: """Count down, flash near the end, and hand over when the time is up."""
        self.ticks_left -= 1
        self.look = Look.FLASHING if self.ticks_left <= 120 else Look.BLUE
        if self.ticks_left <= 0:
            ghost.change_state(ghost.scheduled_state())

    # starts as: # Four more methods here.
    def speed(self, ghost: Ghost) -> float:
        return ghost.rules.frightened_speed

    def choose_direction(self, ghost: Ghost, options: Sequence[Direction]) -> Direction | None:
        return ghost.flee(options)

    def on_power_pellet(self, ghost: Ghost) -> None:
        self.ticks_left = ghost.rules.fright_ticks

    def on_touch(self, ghost: Ghost) -> Touch:
        ghost.change_state(ghost.rules.eaten_state())
        return Touch.GHOST_EATEN


RECAST = "It is eaten, under rules in which an eaten ghost freezes"
BYPASS = "ghost.change_state(ghost.rules.eaten_state())", "ghost.state = ghost.rules.eaten_state()"
START = "self.ticks_left = ghost.rules.fright_ticks\n"
TURN, SECOND = START + "        ghost.turn_around()", START + "\n    def on_touch"


def timer_on(owner: str) -> Edit:
    """The model answer, with its timer kept somewhere else."""
    lines = [TURN, SECOND, "self.ticks_left -= 1", "self.ticks_left <= 120", "self.ticks_left <= 0"]
    return Edit(*(text for line in lines for text in (line, line.replace("self", owner))))


def short_in_company(case: Case, got: Film, right: Film) -> bool:
    _, yours, truth = first_slip(got, right)
    early = yours.look is Look.FLASHING or not yours.is_frightened
    return len(got) > 1 and truth.is_frightened and yours.look != truth.look and early


EXERCISE = state(
    "Frightened, as a class",
    FrightenedState,
    role="frightened_state",
    mode="frightened",
    then="eaten_state",
    equivalents=["chase.states:FrightenedState"],
    cases=[
        scene("It takes fright", 25, pellets=[12]),
        scene("It is touched while blue", 30, pellets=[5], touches=[(15, "blinky")]),
        scene("The time runs out during scatter", 60, pellets=[5], fright=40),
        scene("The time runs out during chase", 61, pellets=[8], fright=40, phases=[3]),
        scene("The last two seconds begin", 65, pellets=[5]),
        scene("A second pellet", 90, pellets=[5, 35], fright=40),
        scene("A second pellet while it flashes", 95, pellets=[5, 50]),
        scene("Two ghosts are blue at once", 110, "bp", pellets=[55], fright=40),
        scene(RECAST, 120, pellets=[5], touches=[(15, "blinky")], eaten_state=arcade.FrozenState),
    ],
    hints=[
        "The four are `speed`, `choose_direction`, `on_power_pellet` and `on_touch`. Keep the "
        "timer on the state itself: `self.ticks_left = ghost.rules.fright_ticks`.",
        "In `update`, take 1 off the timer first. Then set `self.look`: `Look.FLASHING` at 120 or "
        "less, and `Look.BLUE` otherwise.",
        "At 0 or less: `ghost.change_state(ghost.scheduled_state())`. In `on_touch`: "
        "`ghost.change_state(ghost.rules.eaten_state())`, then `return Touch.GHOST_EATEN`.",
    ],
    mistakes={
        mistake("a timer shared by all ghosts", timer_on("type(self)"), short_in_company): """
            One blue ghost keeps time, but two run out twice as fast: they count down the same
            timer. Keep it on `self`, not on the class or in a global.""",
        mistake("a second pellet ignored", Edit(SECOND, "pass\n\n    def on_touch")): """
            A ghost that is blue already gets no more time. Start the timer again in
            `on_power_pellet`.""",
        "no turning round | ghost.turn_around() -> pass": """
            Your ghost turns blue and carries straight on. Call `ghost.turn_around()` in
            `enter`.""",
        "always back to chase | ghost.scheduled_state() -> ghost.rules.chase_state()": """
            Your ghost goes back to chase, though the schedule says scatter.
            `ghost.scheduled_state()` makes whichever is due.""",
        f"a second pellet turns it round | {SECOND} -> ghost.turn_around(); {SECOND}": """
            A second pellet only starts the timer again. Entering the state anew also turns the
            ghost round.""",
        mistake("pellets add up", Edit(SECOND, SECOND.replace(" = ", " += "))): """
            A second pellet starts the time again; it does not add to what is left.""",
        "a tick late | self.ticks_left <= 0 -> self.ticks_left < 0": """
            The fright lasts one tick too long. Count down first, and stop when you reach 0.""",
        "never flashes | Look.FLASHING -> Look.BLUE": """
            Your ghost gives no warning. Set `self.look = Look.FLASHING` with 120 ticks or fewer to
            go.""",
        "flashes on | else Look.BLUE -> else self.look": """
            After a second pellet your ghost still flashes. Set `self.look` back to `Look.BLUE` when
            there is time again.""",
        "full speed | frightened_speed -> ghost_speed": """
            Your blue ghost is as fast as a hunter. `speed` should return
            `ghost.rules.frightened_speed`.""",
        "eaten but still blue | ghost.change_state(ghost.rules.eaten_state()) -> pass": """
            Returning `Touch.GHOST_EATEN` scores the points, but the state must hand over too.
            Otherwise the ghost is eaten again on every tick.""",
        mistake("change_state is bypassed", Edit(*BYPASS), sign="You assign"): """
            Hand over with `ghost.change_state(...)`, which calls both.""",
        "flashes a tick late | <= 120 -> < 120": """
            The flashing starts one tick late. 120 itself counts, so use `<=`.""",
        mistake(
            "the look is set on the ghost | self.look -> ghost.look", sign="property 'look'"
        ): """
            The ghost reads its look from its state. Set `self.look`.""",
        "stands still | return ghost.flee(options) -> return None": """
            Your blue ghost stops on the next cell, as it does when `choose_direction` returns
            `None`. Is it spelt so, and does it `return ghost.flee(options)`?""",
    },
)
