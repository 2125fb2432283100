"""Lesson 03: give the enum ghost a sixth mode, and count the edits."""

from enum import StrEnum

from chase.course import Case, Mistake, mistake, modes
from chase.course.modes import Mode
from chase.ghost import Look, Touch
from .._kit import Any
from .._scripted import EATEN, Film, first_slip, frozen_scenes, scene, whole_ghost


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


def missed(how: str, field: str) -> Mistake:
    """A forgotten branch. Students mend one at a time, so it is named whenever it shows first."""

    def shows_first(case: Case, got: Film, right: Film) -> bool:
        _, yours, truth = first_slip(got, right)
        fields = ("touch", "mode", "look", "position")
        wrong = (name for name in fields if getattr(yours, name) != getattr(truth, name))
        return truth.mode == "frozen" and next(wrong) == field

    return mistake(how, sign=shows_first)


def lacks_frozen(case: Case, got: Any, right: Film) -> bool:
    return "AttributeError" in got.summary and "FROZEN" in got.summary


EXERCISE = whole_ghost(
    "A sixth mode",
    FrozenGhost,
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
    cases=[
        *frozen_scenes(),
        scene("A touch with no pellet", 60, touches=EATEN),
        scene("A pellet, and no touch", 70, pellets=[5], fright=50),
    ],
    hints=[
        "Go down the rows of the grid. Ask of each method: which branch does a frozen ghost fall "
        "into, and is that what it should do?",
        "Most edits have one shape: `if self.mode == NewMode.FROZEN:` do the new thing, and "
        "otherwise leave it to `super()`. Keep `@property` above `look`, and write `super().look` "
        "with no brackets.",
        "Besides `on_touch`, which needs one more branch, you need `set_mode` (start the timer at "
        "30), `run_timer` (at 0, on to `Mode.EATEN`), `speed`, `look` and `on_power_pellet`.",
    ],
    mistakes={
        missed("speed missed | 0 if self.mode == NewMode.FROZEN else ->", "position"): """
            Your frozen ghost moves. `speed` needs a branch for it, or gives the last `return`.""",
        missed("look missed | Look.ICE if self.mode == NewMode.FROZEN else ->", "look"): """
            `look` needs a branch for the new mode, or the ghost gets the last `return`.""",
        missed("touch missed | return Touch.NOTHING -> pass", "touch"): """
            Your frozen ghost catches the player: `on_touch` takes every mode that it does not know
            for a hunter.""",
        "pellet missed | if self.mode != NewMode.FROZEN: -> if True:": """
            A pellet thaws your frozen ghost. `on_power_pellet` lists the modes that ignore pellets,
            and the new one is not on the list.""",
        "the fright's timer is left running | self.timer = 30 -> pass": """
            Your ghost stays frozen for as long as the pellet had left: `self.timer` still holds the
            frightened mode's count. Start it at 30.""",
        "frozen for good | self.set_mode(Mode.EATEN) -> pass": """
            Your ghost never thaws. `run_timer` must count down in the new mode too, as
            `super().run_timer()` does, and at 0 go on to `Mode.EATEN`.""",
        "a tick late | self.timer <= 0 -> self.timer < 0": """
            Your ghost thaws one tick late. Its time is up when the timer reaches 0.""",
        mistake(
            "the wrong enum | 0 if self.mode == New -> 0 if self.mode ==", sign=lacks_frozen
        ): """
            The sixth mode is in an enum of its own: `NewMode.FROZEN`.""",
        mistake("look is no property |     @property\n ->", sign="`look` is `<bound method"): """
            Put `@property` on the line above `def look`.""",
        "the parent's speed is dropped | else super().speed() -> else None": """
            In the other modes your `speed` returns nothing. Write `return super().speed()`.""",
        "the parent's timer is dropped | super().run_timer() -> self.timer -= 1": """
            A fright never ends. It is the parent's `run_timer` that ends it, so yours has to reach
            `super().run_timer()`, which also does the counting down.""",
    },
)
