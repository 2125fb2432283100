"""The live game: keys and a bot steer it, and a timeline remembers it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets

from chase.bots import Autopilot, Bot
from chase.decision import Reason
from chase.errors import MediaError
from chase.game import Game
from chase.grid import Direction
from chase.maze import Maze
from chase.replay import Timeline
from chase.replay.edits import Subject
from chase.view.drawing import screens
from chase.view.drawing.overlays import Overlay
from chase.view.drawing.reasons import diagram_of
from chase.view.drawing.scene import game_scene
from chase.view.game.console import Console, controls_of
from chase.view.game.controls import Controls
from chase.view.game.playhead import PLAYER, Playhead
from chase.view.game.playing import key_name
from chase.view.game.rewind import RewindView
from chase.view.game.shelf import Kept, Shelf
from chase.view.instruments.diagram import diagram_scene
from chase.view.shapes import Scene
from chase.view.widgets.widget import mark, show


class LiveView(RewindView):
    """What `play` returns. `timeline` holds the game so far."""

    can_play = True
    plain = False  # whether it does without bots, overlays and the state diagram
    starts_when_shown = False  # and so needs no click

    def __init__(
        self,
        subject: Subject | Timeline,
        overlays: Sequence[Overlay] = (),
        bot: Bot | None = None,
        speed: float = 1,
        margin: float = 0,
    ) -> None:
        self.pilot = Autopilot(bot) if bot else None
        self.console = Console()
        self.best: float | None = None  # as the browser remembers it
        super().__init__(subject, "A live game: run this cell to play it", overlays, margin)
        self.speed = speed
        self.rewinding = subject is self.timeline and subject.ticks > 0
        self.panel: str | None = None
        self._panel_chosen = False  # until then, a reason's diagram opens by itself
        self._opening = 0 if self.rewinding else self.tick
        self._after = 0  # ticks since a lone world ended
        self._given = self.timeline  # after an undo, the view can be showing an earlier run's
        self._played = False  # whether any of the recording was played in this view
        self.shelf = Shelf()
        if type(getattr(self._inherited, "recording", None)) is type(self.timeline):
            self.shelf.append(self._inherited)
        self.diagram = self.add_inset(294, 370, self._diagram)
        self.listens = controls_of(self.timeline.subject)
        mark(self, "chase-holds", bool(self.listens.keys))
        self.controls = Controls(self, bot)
        self._answers = widgets.VBox()
        self._beneath = widgets.VBox([self._answers])
        stage = widgets.HBox([self.canvas, self.controls]).add_class("chase-stage")
        self.lay_out(stage, self._beneath)

    # Playing

    @property
    def playing(self) -> bool:
        return self.running and not self.rewinding

    def resume(self) -> None:
        """Play on from the tick that is shown. Whatever came after it goes on the shelf."""
        if self.error:
            return
        if self.heads[0].in_past:
            self._cut_to(self.timeline, self.tick)
        elif self._ended:
            self._cut_to(self._given, self._opening)
        self._close_rewind()
        self._press_start()
        self._waiting = False
        self.start()

    def restart(self) -> None:
        was_playing = self.playing
        self.pause()
        self.dismiss()
        self._cut_to(self._given, self._opening)
        self._close_rewind()
        self._waiting = True
        if was_playing:
            self.resume()

    def step(self) -> None:
        self.pause()
        self._waiting = False
        if self.heads[0].in_past:
            return self.nudge(1)
        if not self.error:
            self._press_start()
            self._play(1)

    def pause(self) -> None:
        if self.playing and not self._finished:  # a last tune may play to its end
            self._bridge.send({"hush": True})
        self.console.let_go()
        super().pause()

    def steer(self, direction: Direction) -> None:
        """The pad taps an arrow key."""
        self._key_down(str(direction))
        self.console.key_up(str(direction))

    def _key_down(self, name: str) -> None:
        """The first player's keys take the game back from a bot."""
        if self.error:
            return
        if not (self.listens.second and name in "wasd"):
            if self.controls.player:
                self.controls.player.value = "You"
            self.pilot = None
        if self._waiting:
            self.resume()
        self.console.key_down(self.timeline, name)

    def hand_to(self, bot: Bot | None) -> None:
        self.pilot = Autopilot(bot) if bot else None

    def advance(self, frames: int) -> None:
        if self.rewinding:
            return super().advance(frames)
        self._play(self.ticks_in(frames))
        if self._finished:
            self.pause()
            self._keep_score()

    def _play(self, ticks: int) -> None:
        for _ in range(ticks):
            if self._ended:
                self._after += 1
                continue
            if self.pilot:
                self.timeline.follow(self.pilot)
            elif not self.plain:
                self.timeline.note(None)
            self._played = True
            self.console.tick(self.timeline)
        if sounds := self.console.take_sounds():
            self._bridge.send({"sounds": sounds})

    def _keep_score(self) -> None:
        title, score = self._result()
        if title and not self.pilot and isinstance(score, int | float):
            self._bridge.send({"result": {"title": str(title), "score": score}})

    def _result(self) -> tuple[object, object]:
        return self.subject.rules.title, self.subject.score

    @property
    def _finished(self) -> bool:
        subject = self.subject
        return subject.over if isinstance(subject, Game) else self._after >= screens.DEATH_TICKS

    @property
    def _ended(self) -> bool:
        """A lone world ends for good. A game is only over, and can be started again."""
        return getattr(self.subject, "ended", False)

    @property
    def _needs_start(self) -> bool:
        return isinstance(self.subject, Game) and self.subject.awaits_start

    @property
    def maze(self) -> Maze:
        return self.subject.maze

    def _press_start(self) -> None:
        if self._needs_start:
            self.console.start(self.timeline)

    def students_code(self) -> object:
        return super().students_code(), self.pilot

    # Setting a recording aside, and getting it back

    def _cut_to(self, timeline: Timeline, tick: int) -> None:
        present = self._present(tick)
        timeline.rewind(max(min(tick, timeline.ticks), timeline.first_tick))
        self.shelf.extend([present] if present else [])
        self._show(timeline)
        if timeline is self._given:
            self._opening = min(self._opening, tick)

    def take_back(self) -> None:
        """Bring back the recording that was last set aside, at the tick where it was left."""
        self.pause()
        kept = self.shelf.swap(self._present(self._opening))
        if not kept.earlier_run:
            self._given.restore(kept.recording)
        self._show(kept.recording if kept.earlier_run else self._given)
        self.rewinding, self._waiting = True, False
        self.seek(kept.tick)

    def _present(self, beyond: int) -> Kept | None:
        """A copy of the recording, unless cutting it at that tick would lose nothing."""
        earlier_run = self.timeline is not self._given
        if earlier_run or self.timeline.ticks > beyond:
            return Kept(self.timeline.copy(), self.tick, earlier_run)
        return None

    def _show(self, timeline: Timeline) -> None:
        self.stop_comparing()
        self.heads, self.asked = [Playhead(timeline)], None
        self._after = self._branched = 0
        self.hand_to(self.pilot.bot if self.pilot else None)

    def keepsake(self) -> Kept | None:
        """The game that was last played here, for the view of this cell's next run."""
        latest = self.shelf[-1] if self.shelf else None
        if self._played:
            latest = self._guarded(self._present, self._opening) or latest
        return latest and latest._replace(earlier_run=True)

    # Panels

    def toggle_rewind(self) -> None:
        self.pause()
        if self.rewinding:
            self._close_rewind()
        else:
            self.rewinding = True

    def _close_rewind(self) -> None:
        if self.comparing or self._swapping:
            self.stop_comparing()
        self.rewinding, self.asked = False, None
        self.seek(self.last_tick)

    def toggle_panel(self, name: str) -> None:
        self.panel = None if self.panel == name else name
        self._panel_chosen = True

    @property
    def illustrated(self) -> Reason | None:
        """The reason whose diagram is shown: that of whoever was asked, or else the first."""
        if self.plain:
            return None
        names = (self.asked, PLAYER, *self.maze.ghost_starts)
        reasons = map(self.heads[0].reason, names)
        return next((reason for reason in reasons if reason and reason.diagram is not None), None)

    # Keys and mouse

    def on_key(self, key: str) -> None:
        name = key_name(key)
        is_listening = self.playing or (self._waiting and len(name) == 1)
        if self.rewinding:
            super().on_key(key)
        elif self.console.steers(self.subject, name) or (
            name in self.listens.keys and is_listening
        ):
            self._key_down(name)
        elif name == "space" and name in self.listens.keys and self._finished:
            return  # whoever was firing has yet to see the ending
        elif key == " " or (key == "Enter" and not self.running):
            self.toggle()
        elif key == "Enter":
            self.console.start(self.timeline)
        elif len(key) == 1:
            self.on_other_key(key)

    def on_other_key(self, key: str) -> None:
        if self.playing:
            self.console.press(self.timeline, key)

    def on_release(self, key: str, code: str) -> None:
        for name in (key_name(key), code.removeprefix("Key").lower()):
            self.console.key_up(name)

    def on_news(self, news: dict[str, Any]) -> None:
        if "error" in news:
            raise MediaError(news["error"])
        if "muted" in news:
            self.controls.show_sound(not news["muted"])
        if "best" in news:
            self.best = news["best"]
            self.redraw()

    def on_mouse(self, kind: str, x: float, y: float) -> None:
        if kind != "down":
            return
        if self.playing and self.listens.clicks:
            return self.console.click(self.timeline, x, y)
        can_ask = not (self._waiting or self.running or self._needs_start)
        if self.rewinding or (can_ask and self.ghost_at(x, y)):
            self.rewinding = True
            super().on_mouse(kind, x, y)
        elif not (self.running or self._ended):
            self.resume()  # but a stray click must not throw away a world that has ended

    def on_ready(self, density: float) -> None:
        super().on_ready(density)
        self.console.forget()
        if self.starts_when_shown and not self.timeline.ticks:
            self.handler(self.resume)()
            self.focus()

    def on_blur(self) -> None:
        if self.pilot is None and not self.rewinding:
            self.pause()

    # Drawing

    def still_scene(self) -> Scene:
        if self.rewinding:
            return super().scene()
        return game_scene(self.subject, self.overlays, margin=self.margin, after=self._after)

    def scene(self) -> Scene:
        scene = self.still_scene()
        if self.running or self.rewinding:
            return scene
        return self.prompted(scene, self.maze, self._prompt())

    def _prompt(self) -> str:
        if self._finished or self._ended:
            best = "" if self.best is None else f"Best {self.best}. "
            return f"{best}{'Enter' if 'space' in self.listens.keys else 'Space'} to play again"
        if self._waiting:
            return "Click to watch" if self.pilot else "Click to play"
        return f"Paused at tick {self.tick}"

    def _diagram(self) -> Scene | None:
        reason = self.illustrated
        if reason and not self._panel_chosen:
            self.panel = "states"
        if self.panel != "states" or self.comparing:
            return None
        if reason:
            return diagram_of(reason)
        return diagram_scene(self.timeline.moments, self.subject, self.tick)

    def update_controls(self) -> None:
        if self.rewinding:
            scrubber, swap, *answers = self.rewind_rows
            self._beneath.children = (scrubber, swap, self._answers)
            # They stand beside the maze while there is room, and otherwise beneath it.
            self.controls.rewound.children = self._answers.children = answers
            show(self._answers, self.comparing or bool(self.panel))
            super().update_controls()
        show(self._beneath, self.rewinding)
        mark(self, "chase-rewinding", self.rewinding)
        mark(self, "chase-comparing", self.comparing)
        mark(self, "chase-panel", bool(self.panel))
        self.controls.refresh()

    def close(self) -> None:
        super().close()
        for recording in ("_given", "shelf"):
            self.__dict__.pop(recording, None)
