"""How each personality came by its target, in the words and lines that "why?" shows."""

from chase.actors import Actor
from chase.decision import Working
from chase.grid import Cell


def direct(player: Cell) -> Working:
    return Working("the player's cell", target=player)


def ambush(player: Cell, steps: int, target: Cell) -> Working:
    return Working(f"{steps} cells ahead of the player", [(player, target)], target=target)


def flank(partner: Actor, steps: int, pivot: Cell, target: Cell) -> Working:
    how = f"the line from {partner.name} to {steps} cells ahead of the player, doubled"
    return Working(how, [(partner.cell, pivot), (pivot, target)], target=target)


def shy(player: Cell, distance: float, close: float, manhattan: bool, target: Cell) -> Working:
    """All that is equally far is a circle in a straight line, and a diamond in Manhattan."""
    if distance < close:
        how = f"its corner, as the player was {distance:.3g} cells away, under {close:g}"
    else:
        how = f"the player, who was {distance:.3g} cells away, not under {close:g}"
    if not manhattan:
        return Working(how, circle=(player, close), target=target)
    x, y = player
    tips = [(x, y - close), (x - close, y), (x, y + close), (x + close, y)]
    return Working(how, [(tips[i - 1], tips[i]) for i in range(4)], target=target)
