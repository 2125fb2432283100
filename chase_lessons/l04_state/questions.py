"""The predictions of lesson 04."""

from chase.course import Note, predict


def touched_twice() -> Note:
    return predict(
        "The ghost begins in `Frightened`. What does the second `ghost.on_touch()` return?",
        ['"ghost eaten"', '"nothing"', '"player caught"'],
        answer='"nothing"',
        why="The first touch put an `Eaten` in `ghost.state`. So the same call now runs the code "
        "of another class.",
    )


def one_tick_more() -> Note:
    return predict(
        "Test the net. Fright lasts 360 ticks. Will it notice ghosts that stay blue for 361?",
        ["Yes", "No: one tick is too small to matter"],
        answer="Yes",
        why="It compares exactly, so it objects as soon as one ghost starts to flash a tick late.",
    )


def siren() -> Note:
    return predict(
        "When does `OffWhenTimeIsUp` leave the siren on for good?",
        ["When the ghost is eaten", "After a second pellet", "Never"],
        answer="When the ghost is eaten",
        why="There are two ways out of this state, and its `update` sees only one of them.",
    )


def who_holds_the_arrow() -> Note:
    return predict(
        "Which class holds the arrow from frightened to eaten?",
        ["`World`, which sees the touch", "`Ghost`", "`FrightenedState`", "`EatenState`"],
        answer="`FrightenedState`",
        why="The world reports what happened, the ghost passes it on, and the state that the "
        "ghost is in decides. Every arrow belongs to the state at its tail.",
    )


def which_is_wrong() -> Note:
    return predict(
        "Read the test's docstring again. Which is wrong?",
        ["The code: take `FrozenState` out", "The test: mend it", "The test: delete it"],
        answer="The test: mend it",
        why="You changed the behaviour on purpose, and the promise still holds; the test demanded "
        "more than was promised. Had it failed during the refactoring, when nothing was meant "
        "to change, the code would have been wrong.",
    )
