"""Step through a recorded search, and point at a node of its tree to see that position."""

from __future__ import annotations

from html import escape
from typing import Any

import ipywidgets as widgets

from chase.lookahead import Position
from chase.lookahead.bot import short
from chase.lookahead.recording import Node
from chase.lookahead.searches import Evaluate, Search
from chase.view.drawing.lookahead_scene import position_scene
from chase.view.drawing.lookahead_tree import TreeLayout, bound_of, mover_of
from chase.view.instruments.lookahead.recording import Lookahead, record_lookahead
from chase.view.shapes import Scene
from chase.view.widgets.panels import Ruler
from chase.view.widgets.stepping import SteppingView
from chase.view.widgets.widget import note, show

WIDTH, HEIGHT, INSET, STACKED = 900, 400, 240, 560  # pixels; up to STACKED, the maze goes beneath
FRAMES, SLOWEST = 450, 0.07  # about how long a search takes to watch; the least steps a frame
HELP = "Point at a box to see its position. Click one with a + to open it. × is a pruned move."


def watch_lookahead(
    search: Search, position: Any, depth: int, evaluate: Evaluate
) -> LookaheadWatcher:
    """Watch `search(position, depth, evaluate)` grow its tree, and hand the values back up."""
    return LookaheadWatcher(record_lookahead(search, position, depth, evaluate))


class LookaheadWatcher(SteppingView):
    """Plays back a `recording`. `top` is the node drawn highest, and `node` the one described."""

    hover = True

    def __init__(self, recording: Lookahead) -> None:
        self.recording = recording
        self.top = self.node = recording.root
        self.position = self.last = len(recording.steps) - 1
        self._has_maze = isinstance(self.top.position, Position)
        super().__init__(f"A search tree: {recording}", WIDTH - INSET * self._has_maze, HEIGHT)
        self._lay_tree_out()
        stage = [self.canvas]
        if self._has_maze:
            stage.append(self.add_inset(INSET, INSET, self._maze).canvas)
        self._up = self.button("Up", self.rise, icon="level-up", tooltip="Show the rows above")
        self._up.layout = {"width": "70px", "flex": "none"}
        controls = self.step_controls("step", WIDTH, self._up)
        self._words = widgets.HTML(layout={"min_height": "42px"}).add_class("chase-words")
        notes = note("printed", recording.printed, 6) + note("error", recording.error)
        summary = widgets.HTML(f"In all: {escape(str(recording))}. {HELP}").add_class("chase-quiet")
        stage_row = widgets.HBox(stage).add_class("chase-stage")
        self.lay_out(
            Ruler(self, self.resize), stage_row, controls, self._words, summary, widgets.HTML(notes)
        )

    def pace(self) -> float:
        return max(SLOWEST, self.last / FRAMES)

    def move_to(self, position: float) -> None:
        super().move_to(position)
        if self.top.made_at > self.step:
            self.unfold(self.recording.root)
        self.node = self.recording.steps[self.step]

    def unfold(self, node: Node) -> None:
        """Draw the tree from this node down."""
        self.top = self.node = node
        self._lay_tree_out()

    def rise(self) -> None:
        self.unfold(self.top.parent or self.top)

    def resize(self, width: float, window: float = 0) -> None:
        beside = INSET + 12 if self._has_maze and width > STACKED else 0
        self.screen.width = max(200, min(WIDTH, width) - beside - 8)
        self._lay_tree_out()

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        if node := self.tree.node_at(x, y, self.step):
            self.node = node
            if kind == "down" and node.children and node.children[0] not in self.tree.places:
                self.unfold(node)

    def on_key(self, key: str) -> None:
        if key == "ArrowUp":
            self.rise()
        elif key == "ArrowDown" and self.node.children:
            self.unfold(self.node)
        else:
            super().on_key(key)

    def scene(self) -> Scene:
        lit = self.node
        while lit not in self.tree.places and lit.parent:  # it is below the rows that are drawn
            lit = lit.parent
        return self.tree.scene(self.step, lit)

    def update_controls(self) -> None:
        super().update_controls()
        show(self._up, self.top.parent is not None)
        self._words.value = escape(account(self.node, self.step))

    def _maze(self) -> Scene:
        line = [self.node]
        while parent := line[0].parent:
            line.insert(0, parent)
        return position_scene(self.node.position, [node.position for node in line])

    def _lay_tree_out(self) -> None:
        self.tree = TreeLayout(self.top, self.screen.width, fill=self._has_maze)


def account(node: Node, step: int) -> str:
    """A node in words, as it was after so many steps."""
    position = node.position
    where = f"After {', '.join(map(str, node.path))}" if node.parent else "At the start"
    said = [f"{where}: {str(position).removeprefix('<Position: ').removesuffix('>')[:200]}."]
    if node.window:
        said.append("It came in with alpha {} and beta {}.".format(*map(short, node.window)))
    if node.value is None or node.valued_at > step:
        return " ".join([*said, "It has no value yet."])
    value = {"≥": "at least ", "≤": "at most ", "": ""}[bound_of(node)] + short(node.value)
    if not node.children:
        return " ".join([*said, f"The search stops here, and evaluates it as {value}."])
    values = [child.value for child in node.children if child.value is not None]
    tried = [
        f"{c.move} {bound_of(c)}{short(c.value)}" for c in node.children if c.value is not None
    ]
    said.append(f"Moves for {mover_of(position)}: {', '.join(tried) or 'none with a value'}.")
    if node.skipped:
        said.append(f"Pruned: {', '.join(map(str, node.skipped))}.")
    return " ".join([*said, f"It hands up {value}{_rule(node.value, values)}."])


def _rule(value: float, values: list[float]) -> str:
    """What the search did, which for a search with a fault is not what it should have done."""
    if len(set(values)) < 2:
        return ""
    rules = {"mean": sum(values) / len(values), "highest": max(values), "lowest": min(values)}
    return next((f", the {name}" for name in rules if short(rules[name]) == short(value)), "")
