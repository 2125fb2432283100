"""Lesson 12: right answers that are written differently, and mutants that do no harm."""

from chase.course import Edit

OTHER_WAYS = {
    "whole_state": [Edit("set(maze.dots)", "{cell for cell in maze.dots}")],
    "whole_shapes": [
        Edit('Circle(x, y, 0.1, "white")', 'Rect(x - 0.1, y - 0.1, 0.2, 0.2, "pink")')
    ],
    "whole_move": [Edit("= game.wanted\n", "= game.wanted\n        game.wanted = None\n")],
    "whole_eat": [
        Edit("if not game.dots and not game.pellets:", "if len(game.dots | game.pellets) == 0:")
    ],
    "whole_ghosts": [Edit("(2 * x - px, 2 * y - py)", "(x + (x - px), y + (y - py))")],
    "whole_meet": [
        Edit(
            "game.over = game.lives == 0",
            "if game.lives == 0:\n                    game.over = True\n                    return",
        )
    ],
    "whole_tick": [
        Edit(
            "    if game.fright > 0:\n        game.fright -= 1\n",
            "",
            "ghosts()\n        game.meet()",
            "ghosts()\n        game.meet()\n    game.fright = max(0, game.fright - 1)",
        )
    ],
    "whole_test": [Edit("#Pb  .#", "#Pb. .#")],
}

HARMLESS = {
    "whole_shapes": {"shapes.append(...": "sizes are the student's to choose"},
    "whole_test": {"for _ in range(...):": "nobody steps on the tick after"},
}
