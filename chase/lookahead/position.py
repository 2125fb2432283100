"""The game as a board game: everyone stands on a cell, and they take turns to step."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from chase.game import Game, world_of
from chase.grid import XY, Cell, Direction
from chase.lookahead.board import Board, Ways, nearest_first
from chase.lookahead.pieces import Piece, frightened, may_revive, piece_of
from chase.maze import Maze
from chase.world import World


class Position(NamedTuple):
    """A moment of the game. It never changes: `after` makes another. Begin with `Position.of`.

    `turn` is 0 for the player, then 1, 2... for the ghosts. Every step takes one turn, in mud too.
    A ghost may take any way forward, and catches the player on one cell. Strategies, phases, lives,
    fruit, and states of your own are left out.
    """

    board: Board
    turn: int  # 0 for the player, then 1, 2, ... for the ghosts
    player: Cell
    ghosts: tuple[Piece, ...]
    dots: frozenset[Cell]
    pellets: frozenset[Cell]
    score: int
    ghosts_eaten: int  # since the last pellet
    caught: bool
    cleared: bool

    @staticmethod
    def of(world: World | Game, cell: XY | None = None) -> Position:
        """The world as a position, with the player to move.

        A bot passes the `cell` that it is asked about. The player is then there, and has eaten.
        """
        if not isinstance(world, World | Game):
            raise TypeError(f"Position.of needs a World or a Game, not {type(world).__name__}")
        world = world_of(world)
        if cell is not None and world.maze.is_wall(cell):
            raise ValueError(f"the player cannot be on {tuple(cell)}: that is a wall")
        player = world.player.cell if cell is None or world.ended else Cell(*cell)
        board = Board.of(world.maze, world.rules)
        ghosts = tuple([piece_of(ghost, board, player) for ghost in world.ghosts])
        dots, pellets = frozenset(world.dots), frozenset(world.pellets)
        tally = world.score, world.ghosts_eaten, world.caught, world.cleared
        position = Position(board, 0, player, ghosts, dots, pellets, *tally)
        return position if player == world.player.cell else position._arrive(player, 0)

    @property
    def ended(self) -> bool:
        return self.caught or self.cleared

    def moves(self) -> tuple[Direction, ...]:
        """The ways open to whoever's turn it is: up, left, down, right. An ending has none."""
        return tuple(self._ways())

    def after(self, move: Direction) -> Position:
        """The position that one of `moves()` leads to."""
        cell = self._ways().get(move)
        if cell is None:
            why = "the game has ended" if self.ended else f"the moves are {list(self.moves())}"
            raise ValueError(f"{move!r} is no move here: {why}")
        turn = (self.turn + 1) % (len(self.ghosts) + 1)
        if self.turn:
            return self._move_ghost(move, cell, turn)
        for ghost in self.ghosts:
            if ghost.cell == cell:
                met = self._replace(player=cell, turn=turn)._meet()
                return met if met.caught else met._arrive(cell, turn)
        return self._arrive(cell, turn)

    # For an evaluation function to look at

    @property
    def maze(self) -> Maze:
        return self.board.maze

    @property
    def food(self) -> frozenset[Cell]:
        """The dots and the pellets that are left."""
        return self.dots | self.pellets

    @property
    def hunters(self) -> list[Cell]:
        """The cells of the ghosts that are neither frightened nor eaten."""
        return [ghost.cell for ghost in self.ghosts if ghost.is_hunter]

    def distance_to(self, cells: Iterable[XY]) -> float:
        """The player's walk to the nearest of some cells. With none in reach it is infinite."""
        wanted = frozenset(cells)
        for cell, distance in nearest_first(self.board.maze, self.player).items():
            if cell in wanted:
                return distance
        if not all(isinstance(cell, tuple) and len(cell) == 2 for cell in wanted):
            raise TypeError("distance_to needs a list or a set of cells, such as [ghost.cell]")
        return math.inf

    # The rules

    def _ways(self) -> Ways:
        if self.caught or self.cleared:
            return {}
        if self.turn == 0:  # a player who is walled in bumps into the wall, as a ghost does
            return self.board.maze.exits(self.player) or {Direction.UP: self.player}
        ghost = self.ghosts[self.turn - 1]
        return self.board.ghost_ways(ghost.cell, ghost.heading, ghost.going_home)

    def _arrive(self, cell: Cell, turn: int) -> Position:
        """The player gets to a cell, and eats what lies there."""
        board, _, _, ghosts, dots, pellets, score, eaten, _, _ = self
        if cell in dots:
            dots, score = dots - {cell}, score + board.dot_points
        elif cell in pellets:
            pellets, score, eaten = pellets - {cell}, score + board.pellet_points, 0
            ghosts = tuple([frightened(ghost, board) for ghost in ghosts])
        cleared = not (dots or pellets)
        return Position(board, turn, cell, ghosts, dots, pellets, score, eaten, False, cleared)

    def _move_ghost(self, move: Direction, cell: Cell, turn: int) -> Position:
        board, mover, player, ghosts, dots, pellets, score, eaten, _, _ = self
        name, _, _, fright, going_home, home = ghosts[mover - 1]
        if cell == going_home and may_revive(board.maze, cell, player):
            going_home = None
        moved = Piece(name, cell, move, fright and fright - 1, going_home, home)
        ghosts = (*ghosts[: mover - 1], moved, *ghosts[mover:])
        position = Position(board, turn, player, ghosts, dots, pellets, score, eaten, False, False)
        return position._meet() if cell == player else position

    def _meet(self) -> Position:
        """Each ghost on the player's cell catches the player, or is eaten, or passes by."""
        ghosts, score, eaten, caught = list(self.ghosts), self.score, self.ghosts_eaten, False
        points = self.board.ghost_points
        for number, ghost in enumerate(ghosts):
            if ghost.cell == self.player and ghost.is_hunter:
                caught = True
            elif ghost.cell == self.player and ghost.is_frightened:
                ghosts[number] = ghost._replace(fright=0, going_home=ghost.home)
                score += points[min(eaten, len(points) - 1)]
                eaten += 1
        return self._replace(ghosts=tuple(ghosts), score=score, ghosts_eaten=eaten, caught=caught)

    def __repr__(self) -> str:
        mover = self.ghosts[self.turn - 1].name if self.turn else "the player"
        state = "caught" if self.caught else "cleared" if self.cleared else f"{mover} to move"
        return f"<Position: player at {self.player}, score {self.score}, {state}>"
