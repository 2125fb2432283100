"""Lesson 13's predictions."""

from chase.course import predict


def what_a_rewind_sounds_like() -> object:
    return predict(
        "You drag the rewind slider back to tick 600. The game is played again from a copy, "
        "and your listener hears each event again. What comes out of the speaker?",
        ["Every sound again, all at once", "Nothing", "Only the sounds of tick 600"],
        answer="Nothing",
        why="`play()` makes no noise by itself. It only gives the sound out, and the view listens "
        "during live play alone. So rewinds, tests and bots can run your code in silence.",
    )


def how_often_a_bot_should_win() -> object:
    return predict(
        "Your friend will play once or twice. How often should a careful bot clear your first "
        "level?",
        ["Almost never", "More often than not", "Exactly half of the time"],
        answer="More often than not",
        why="The first level teaches the game, and a new player is worse than the bot. If the bot "
        "hardly ever clears it, your friend will never see the second.",
    )
