"""Lesson 04: move the frightened mode out into a class, with a timer of its own."""

from collections.abc import Sequence
from functools import partial

from chase import Direction, arcade, states  # noqa: F401 (an answer may use `states`)
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import Ghost, Look, Touch
from chase.states import GhostState
from .._kit import Random, crashes_with
from .._scripted import (
    Film,
    film_state,
    first_slip,
    ghost_exercise,
    judge_usual_cast,
    random_scenes,
    remark_on_role,
    scene,
)


class FrightenedState(GhostState):
    """Blue, slow and good to eat, for as long as the pellet lasts."""

    look = Look.BLUE
    is_frightened = True

    def enter(self, ghost: Ghost) -> None:
        self.ticks_left = ghost.rules.fright_ticks
        ghost.turn_around()

    def update(self, ghost: Ghost) -> None:
        self.ticks_left -= 1
        self.look = Look.FLASHING if self.ticks_left <= 120 else Look.BLUE
        if self.ticks_left <= 0:
            ghost.change_state(ghost.scheduled_state())

    def speed(self, ghost: Ghost) -> float:
        return ghost.rules.frightened_speed

    def choose_direction(self, ghost: Ghost, options: Sequence[Direction]) -> Direction | None:
        return ghost.flee(options)

    def on_power_pellet(self, ghost: Ghost) -> None:
        self.ticks_left = ghost.rules.fright_ticks

    def on_touch(self, ghost: Ghost) -> Touch:
        ghost.change_state(ghost.rules.eaten_state())
        return Touch.GHOST_EATEN


def cases(rng: Random) -> Cases:
    yield scene("It takes fright", 25, pellets=[12])
    yield scene("It is touched while blue", 30, pellets=[5], touches=[(15, "blinky")])
    yield scene("The time runs out during scatter", 60, pellets=[5], fright=40)
    yield scene("The time runs out during chase", 61, pellets=[8], fright=40, phases=[3])
    yield scene("The last two seconds begin", 65, pellets=[5])
    yield scene("A second pellet", 90, pellets=[5, 35], fright=40)
    yield scene("A second pellet while it flashes", 95, pellets=[5, 50])
    yield scene("Two ghosts are blue at once", 110, "bp", pellets=[55], fright=40)
    title = "It is eaten, under rules in which an eaten ghost freezes"
    yield scene(title, 120, pellets=[5], touches=[(15, "blinky")], eaten_state=arcade.FrozenState)
    yield from random_scenes(rng)


START = "self.ticks_left = ghost.rules.fright_ticks\n"
TURN, SECOND = START + "        ghost.turn_around()", START + "\n    def on_touch"


def timer_on(owner: str) -> Edit:
    """The model answer, with its timer kept somewhere else."""
    lines = [TURN, SECOND, "self.ticks_left -= 1", "self.ticks_left <= 120", "self.ticks_left <= 0"]
    return Edit(*(text for line in lines for text in (line, line.replace("self", owner))))


def short_only_in_company(case: Case, got: Film, right: Film) -> bool:
    _, yours, truth = first_slip(got, right)
    early = yours.look is Look.FLASHING or not yours.is_frightened
    return len(got) > 1 and truth.is_frightened and yours.look != truth.look and early


EXERCISE = ghost_exercise(
    title="Frightened, as a class",
    starter='''
        class FrightenedState(GhostState):
            """Blue, slow and good to eat, for as long as the pellet lasts."""

            look = Look.BLUE
            is_frightened = True

            def enter(self, ghost):
                """Start the timer, and turn round."""

            def update(self, ghost):
                """Count down, flash near the end, and hand over when the time is up."""

            # Four more methods here.
    ''',
    run=partial(film_state, role="frightened_state", name="frightened"),
    judge=judge_usual_cast,
    remark=partial(remark_on_role, role="eaten_state"),
    hints=[
        "The four are `speed`, `choose_direction`, `on_power_pellet` and `on_touch`. Keep the "
        "timer on the state itself: `self.ticks_left = ghost.rules.fright_ticks`.",
        "In `update`, take 1 off the timer first. Then set `self.look`: `Look.FLASHING` at 120 or "
        "less, and `Look.BLUE` otherwise.",
        "At 0 or less: `ghost.change_state(ghost.scheduled_state())`. In `on_touch`: "
        "`ghost.change_state(ghost.rules.eaten_state())`, then `return Touch.GHOST_EATEN`.",
    ],
    mistakes=[
        mistake("a timer shared by all ghosts", timer_on("type(self)")).says(
            "One blue ghost keeps time, but two run out twice as fast: they count down the same "
            "timer. Keep it on `self`, not on the class or in a global.",
            sign=short_only_in_company,
        ),
        mistake("a second pellet ignored", Edit(SECOND, "pass\n\n    def on_touch")).says(
            "A ghost that is blue already gets no more time. Start the timer again in "
            "`on_power_pellet`."
        ),
        mistake("no turning round", Edit("ghost.turn_around()", "pass")).says(
            "Your ghost turns blue and carries straight on. Call `ghost.turn_around()` in `enter`."
        ),
        mistake(
            "always back to chase", Edit("ghost.scheduled_state()", "ghost.rules.chase_state()")
        ).says(
            "Your ghost goes back to chase, though the schedule says scatter. "
            "`ghost.scheduled_state()` makes whichever is due."
        ),
        mistake(
            "a second pellet turns it round", Edit(SECOND, "self.enter(ghost)\n\n    def on_touch")
        ).says(
            "A second pellet only starts the timer again. Entering the state anew also turns the "
            "ghost round."
        ),
        mistake("pellets add up", Edit(SECOND, SECOND.replace(" = ", " += "))).says(
            "A second pellet starts the time again; it does not add to what is left."
        ),
        mistake("a tick late", Edit("self.ticks_left <= 0", "self.ticks_left < 0")).says(
            "The fright lasts one tick too long. Count down first, and stop when you reach 0."
        ),
        mistake("never flashes", Edit("Look.FLASHING", "Look.BLUE")).says(
            "Your ghost gives no warning. Set `self.look = Look.FLASHING` with 120 ticks or fewer "
            "to go."
        ),
        mistake("flashes on", Edit("else Look.BLUE", "else self.look")).says(
            "After a second pellet your ghost still flashes. Set `self.look` back to `Look.BLUE` "
            "when there is time again."
        ),
        mistake("full speed", Edit("frightened_speed", "ghost_speed")).says(
            "Your blue ghost is as fast as a hunter. `speed` should return "
            "`ghost.rules.frightened_speed`."
        ),
        mistake(
            "eaten but still blue", Edit("ghost.change_state(ghost.rules.eaten_state())", "pass")
        ).says(
            "Returning `Touch.GHOST_EATEN` scores the points, but the state must hand over too. "
            "Otherwise the ghost is eaten again on every tick."
        ),
        mistake(
            "change_state is bypassed",
            Edit(
                "ghost.change_state(ghost.rules.eaten_state())",
                "ghost.state = ghost.rules.eaten_state()",
            ),
        ).says(
            "Hand over with `ghost.change_state(...)`, which calls both.",
            sign=crashes_with("You assign"),
        ),
        mistake("flashes a tick late", Edit("<= 120", "< 120")).says(
            "The flashing starts one tick late. 120 itself counts, so use `<=`."
        ),
        mistake("the look is set on the ghost", Edit("self.look =", "ghost.look =")).says(
            "The ghost reads its look from its state. Set `self.look`.",
            sign=crashes_with("property 'look'"),
        ),
        mistake("stands still", Edit("return ghost.flee(options)", "return None")).says(
            "Your blue ghost stops on the next cell, as it does when `choose_direction` returns "
            "`None`. Is it spelt so, and does it `return ghost.flee(options)`?"
        ),
    ],
)
