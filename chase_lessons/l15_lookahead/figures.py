"""Lesson 15: what only draws or counts."""

import matplotlib.pyplot as plt

from chase.lookahead import Position
from chase.view import record_lookahead
from .._kit import Any
from .given import plain


def work_by_order_of_moves(alphabeta: Any, start: Position, minimax_made: list[int]) -> None:
    depths = range(1, len(minimax_made) + 1)
    counts = {"minimax": minimax_made}
    for name, sign in [("worst guess first", -1), ("as they come", 0), ("best guess first", 1)]:
        runs = [record_lookahead(alphabeta, _Sorted(start, sign), n, _wary) for n in depths]
        counts["alpha-beta, " + name] = [run.positions for run in runs]
    _, ax = plt.subplots(figsize=(7.5, 3), layout="constrained")
    for (name, made), marker in zip(counts.items(), "osD^", strict=True):
        ax.semilogy(depths, made, marker=marker, label=name)
        print(f"{made[-1]:>6,} positions at depth {depths[-1]}: {name}")
    ax.set(xlabel="depth", ylabel="positions made")
    ax.legend()
    plt.show()


class _Sorted:
    """A position whose moves come with the likeliest first or, with sign=-1, last."""

    def __init__(self, position: Position, sign: int) -> None:
        self.position, self.sign = position, sign
        self.turn, self.ended = position.turn, position.ended

    def moves(self) -> list[Any]:
        order = self.sign * (1 if self.turn else -1)
        return sorted(self.position.moves(), key=lambda move: order * _wary(self.after(move)))

    def after(self, move: Any) -> "_Sorted":
        return _Sorted(self.position.after(move), self.sign)


def _wary(wrapped: _Sorted) -> float:
    """Points, and room from the nearest hunter: so that the ghosts' moves differ too."""
    position = wrapped.position
    return plain(position) + min(20, position.distance_to(position.hunters))
