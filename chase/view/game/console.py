"""Keys in and sounds out, alike for a notebook and a page. It needs the standard library only."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from chase.extras import ExtraRule
from chase.game import Game, world_of
from chase.game_states import ReadyState
from chase.grid import Direction
from chase.replay.own import OwnGame
from chase.sounds import Sound, listening

ARROWS = {str(way): way for way in Direction}
WASD = dict(zip("wasd", ARROWS, strict=True))
MOST_AT_ONCE = 12
USUAL_SOUNDS = {  # by an event's kind, or the name of a game's new state
    "dot": Sound("blip", volume=0.6),
    "pellet": Sound("power"),
    "ghost eaten": Sound("A4>A5 D5>D6", beat=0.08),
    "caught": Sound("hurt"),
    "cleared": Sound("A4 D5 F#5 A5 -", beat=0.08),
    "fruit": Sound("coin"),
    "life": Sound("A5 F#5 A5 D6 -", "triangle", 0.08),
    "ready": Sound(". . . . D4 A4 F#4 B4 A4 . D5 -", beat=0.13),
    "won": Sound(". . . . D5 F#5 A5 . G5 B5 D6 - -", beat=0.11),
    "game over": Sound("lose"),
}


class Controls(NamedTuple):
    """What a game listens to."""

    steers: bool
    second: bool  # whether W, A, S and D steer a second player
    keys: tuple[str, ...]
    clicks: bool


def controls_of(subject: Any) -> Controls:
    if isinstance(subject, OwnGame):
        return Controls(
            subject.has("steer"), subject.has("steer2"), subject.held.named, subject.has("click")
        )
    rules = subject.rules
    hooks = {getattr(type(rule), "on_click", ExtraRule.on_click) for rule in rules.extras}
    return Controls(
        True, bool(rules.second_player), rules.uses_keys, bool(hooks - {ExtraRule.on_click})
    )


class Console:
    """Only what is played through this is heard. So seeking, what-ifs and checks are silent."""

    def __init__(self) -> None:
        self._down: dict[str, str] = {}  # each key that is down, and what the game calls it
        self._tapped: set[str] = set()  # since the last tick: a tap is held for one at least
        self._sounds: dict[Sound, None] = {}  # in order, and each only once
        self._files_sent: set[str] = set()

    # In

    def steers(self, subject: Any, key: str) -> bool:
        controls = controls_of(subject)
        return _meaning(key, controls) in ARROWS or (controls.second and key in WASD)

    def key_down(self, timeline: Any, key: str) -> None:
        """A key by its name, such as "left", "w" or "space"."""
        controls = controls_of(timeline.subject)
        name = _meaning(key, controls)
        steers_second = controls.second and name in WASD
        with self._hearing(timeline):
            if steers_second:
                timeline.steer2(ARROWS[WASD[name]])
            elif name in ARROWS and controls.steers:
                timeline.steer(ARROWS[name])
            if name in controls.keys and key not in self._down:
                self._down[key] = name
                self._tapped.add(name)
                timeline.press(name)
            elif not (name in controls.keys or name in ARROWS or steers_second):
                timeline.press("Enter" if name == "enter" else name)

    def key_up(self, key: str) -> None:
        self._down.pop(key, None)

    def let_go(self) -> None:
        self._down, self._tapped = {}, set()

    def press(self, timeline: Any, key: str) -> None:
        with self._hearing(timeline):
            timeline.press(key)

    def click(self, timeline: Any, x: float, y: float) -> None:
        with self._hearing(timeline):
            timeline.click(round(x, 2), round(y, 2))

    def start(self, timeline: Any) -> None:
        with self._hearing(timeline):
            timeline.start()

    def tick(self, timeline: Any, n: int = 1) -> None:
        for _ in range(n):
            now = timeline.subject
            held = set((now if isinstance(now, OwnGame) else world_of(now)).held)
            wanted, self._tapped = {*self._down.values(), *self._tapped}, set()
            for key in sorted(held ^ wanted):  # after a rewind, the game's may be any at all
                (timeline.hold if key in wanted else timeline.release)(key)
            with self._hearing(timeline):
                timeline.tick()

    # Out

    def take_sounds(self) -> list[dict[str, Any]]:
        """What has been given out since the last call, as synth.js wants it."""
        sounds, self._sounds = list(self._sounds)[-MOST_AT_ONCE:], {}
        return [self.plain(sound) for sound in sounds]

    def forget(self) -> None:
        """Send each file again: the page has been loaded anew."""
        self._files_sent.clear()

    def plain(self, sound: Sound) -> dict[str, Any]:
        if not sound.data:
            return {"notes": sound.notes, "voice": sound.voice, "volume": sound.volume}
        key = f"{zlib.crc32(sound.data):08x}"
        plain = {"file": key, "name": sound.source, "volume": sound.volume}
        if key not in self._files_sent:
            self._files_sent.add(key)
            plain["data"] = base64.b64encode(sound.data).decode("ascii")
        return plain

    @contextmanager
    def _hearing(self, timeline: Any) -> Iterator[None]:
        subject = timeline.subject
        with listening() as heard, _sounding(subject):
            yield
        self._sounds |= dict.fromkeys(heard)


def _meaning(key: str, controls: Controls) -> str:
    """W, A, S and D stand for the arrows, unless the game has another use for any of them."""
    is_free = not controls.second and WASD.keys().isdisjoint(controls.keys)
    return WASD.get(key, key) if is_free else key


@contextmanager
def _sounding(subject: Any) -> Iterator[None]:
    """Play the sounds that the rules have for whatever happens meanwhile."""
    if isinstance(subject, OwnGame):
        yield
        return
    world, game = world_of(subject), subject if isinstance(subject, Game) else None
    events, count = world.events, len(world.events)
    state, lives = (game.state, game.lives) if game else (None, 0)
    yield
    kinds = [event.kind for event in world.events[count if world.events is events else 0 :]]
    if game and game.state is not state:
        kinds.append(_name_to_sound(game))
    elif game and game.lives > lives:
        kinds.append("life")
    for kind in kinds:
        usual = USUAL_SOUNDS.get("fruit" if kind in world.maze.letters.values() else kind)
        if sound := (subject.rules.sounds or {}).get(kind, usual):
            sound.play()


def _name_to_sound(game: Game) -> str:
    """A state of the student's sounds like ours in its role, unless it has a sound of its own."""
    if game.state.name not in (game.rules.sounds or ()):
        if game.over:
            return "won" if game.won else "game over"
        if isinstance(game.state, ReadyState):
            return "ready"
    return game.state.name
