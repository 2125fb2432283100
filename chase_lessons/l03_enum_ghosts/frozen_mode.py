"""Lesson 03: give the enum ghost a sixth mode, and count the edits."""

from enum import StrEnum

from chase.course import Case, Cases, Edit, Mistake, mistake, modes
from chase.course.modes import Mode
from chase.ghost import Look, Touch
from .._kit import Random, crashes_with
from .._scripted import Film, first_slip, ghost_exercise, random_scenes, scene


class NewMode(StrEnum):
    FROZEN = "frozen"


class FrozenGhost(modes.EnumGhost):
    def on_touch(self) -> Touch:
        if self.mode == Mode.FRIGHTENED:
            self.set_mode(NewMode.FROZEN)
            return Touch.GHOST_EATEN
        if self.mode == NewMode.FROZEN:
            return Touch.NOTHING
        return super().on_touch()

    def set_mode(self, mode: str) -> None:
        super().set_mode(mode)
        if mode == NewMode.FROZEN:
            self.timer = 30

    def run_timer(self) -> None:
        super().run_timer()
        if self.mode == NewMode.FROZEN and self.timer <= 0:
            self.set_mode(Mode.EATEN)

    def speed(self) -> float:
        return 0 if self.mode == NewMode.FROZEN else super().speed()

    @property
    def look(self) -> Look:
        return Look.ICE if self.mode == NewMode.FROZEN else super().look

    def on_power_pellet(self) -> None:
        if self.mode != NewMode.FROZEN:
            super().on_power_pellet()


def cases(rng: Random) -> Cases:
    eaten = [(10, "blinky")]
    yield scene("It is eaten", 55, pellets=[5], touches=eaten)
    yield scene("It is touched while frozen", 56, pellets=[5], touches=[*eaten, (20, "blinky")])
    yield scene("A pellet while it is frozen", 60, pellets=[5, 25], touches=eaten)
    yield scene("The phase changes while it is frozen", 60, pellets=[5], touches=eaten, phases=[20])
    yield scene("A touch with no pellet", 60, touches=eaten)
    yield scene("A pellet, and no touch", 70, pellets=[5], fright=50)
    yield from random_scenes(rng)


def missed(name: str, diagnosis: str, edit: Edit, field: str) -> Mistake:
    """A forgotten branch. Students mend one at a time, so it is named whenever it shows first."""

    def shows_first(case: Case, got: Film, right: Film) -> bool:
        _, yours, truth = first_slip(got, right)
        wrong = (
            f
            for f in ("touch", "mode", "look", "position")
            if getattr(yours, f) != getattr(truth, f)
        )
        return truth.mode == "frozen" and next(wrong) == field

    return mistake(name, edit).says(diagnosis, sign=shows_first)


EXERCISE = ghost_exercise(
    title="A sixth mode",
    optional=True,
    starter="""
        class FrozenGhost(modes.EnumGhost):
            def on_touch(self):
                if self.mode == Mode.FRIGHTENED:
                    self.set_mode(NewMode.FROZEN)
                    return Touch.GHOST_EATEN
                return super().on_touch()

            # Your other edits here, one method each.
    """,
    hints=[
        "Go down the rows of the grid. Ask of each method: which branch does a frozen ghost fall "
        "into, and is that what it should do?",
        "Most edits have one shape: `if self.mode == NewMode.FROZEN:` do the new thing, and "
        "otherwise leave it to `super()`. Keep `@property` above `look`, and write `super().look` "
        "with no brackets.",
        "Besides `on_touch`, which needs one more branch, you need `set_mode` (start the timer at "
        "30), `run_timer` (at 0, on to `Mode.EATEN`), `speed`, `look` and `on_power_pellet`.",
    ],
    mistakes=[
        missed(
            "speed missed",
            "Your frozen ghost moves. `speed` has no branch for it, so it gets the last `return`.",
            Edit("0 if self.mode == NewMode.FROZEN else super().speed()", "super().speed()"),
            "position",
        ),
        missed(
            "look missed",
            "`look` has no branch for the new mode, so the ghost gets the last `return`.",
            Edit("Look.ICE if self.mode == NewMode.FROZEN else ", ""),
            "look",
        ),
        missed(
            "touch missed",
            "Your frozen ghost catches the player: `on_touch` takes every mode that it does not "
            "know for a hunter.",
            Edit("return Touch.NOTHING", "pass"),
            "touch",
        ),
        mistake("pellet missed", Edit("if self.mode != NewMode.FROZEN:", "if True:")).says(
            "A pellet thaws your frozen ghost. `on_power_pellet` lists the modes that ignore "
            "pellets, and the new one is not on the list."
        ),
        mistake("the fright's timer is left running", Edit("self.timer = 30", "pass")).says(
            "Your ghost stays frozen for as long as the pellet had left: `self.timer` still holds "
            "the frightened mode's count. Start it at 30."
        ),
        mistake("frozen for good", Edit("self.set_mode(Mode.EATEN)", "pass")).says(
            "Your ghost never thaws. `run_timer` must count down in the new mode too, as "
            "`super().run_timer()` does, and at 0 go on to `Mode.EATEN`."
        ),
        mistake("a tick late", Edit("self.timer <= 0", "self.timer < 0")).says(
            "Your ghost thaws one tick late. Its time is up when the timer reaches 0."
        ),
        mistake(
            "the wrong enum",
            Edit("0 if self.mode == NewMode.FROZEN", "0 if self.mode == Mode.FROZEN"),
        ).says(
            "The sixth mode is in an enum of its own: `NewMode.FROZEN`.",
            sign=lambda case, got, right: (
                "AttributeError" in got.summary and "FROZEN" in got.summary
            ),
        ),
        mistake("look is no property", Edit("    @property\n", "")).says(
            "Put `@property` on the line above `def look`.",
            sign=crashes_with("`look` is `<bound method"),
        ),
        mistake("the parent's speed is dropped", Edit("else super().speed()", "else None")).says(
            "In the other modes your `speed` returns nothing. Write `return super().speed()`."
        ),
        mistake(
            "the parent's timer is dropped", Edit("super().run_timer()", "self.timer -= 1")
        ).says(
            "Your `run_timer` has replaced the one that ends a fright. Call `super().run_timer()`, "
            "which also does the counting down."
        ),
    ],
)
