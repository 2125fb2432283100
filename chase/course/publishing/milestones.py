"""What any finished game does, whatever it is like. Nothing here judges taste."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from types import FrameType
from typing import Any

from chase.bots import Autopilot, CautiousBot
from chase.course.checks.notes import GREEN, ORANGE, panel, prose
from chase.course.publishing.trial import plan_of
from chase.game import Game, world_of
from chase.grid import DIRECTIONS, to_ticks
from chase.guard import FAILURES, Guard, describe
from chase.guard.blame import is_students
from chase.replay import Timeline
from chase.replay.history import glance, rolling
from chase.replay.own import OwnGame, OwnTimeline
from chase.view.drawing.own_scene import room_for
from chase.view.page.session import Session, playable
from chase.world import World
from chase.world.inputs import Input

SECONDS = 60  # of processor time, for one milestone
LONG_GAME, SHORT_GAME, TRIES = to_ticks(600), to_ticks(40), 3000

Verdict = tuple[bool, str]


def milestones(make_game: Callable[[], Any], *played: Any) -> Milestones:
    """Try a game. What `play` returned can follow: a game won or lost there counts too."""
    if not callable(make_game):
        raise TypeError("milestones needs the function make_game itself, with no () after it")
    timelines = [getattr(view, "timeline", view) for view in played]

    def made() -> Any:
        """The same game each time, even if it takes its seed or its maze from `random`."""
        with rolling(Random(0)):
            return playable(make_game())

    def ends(game: Any) -> set[str]:
        """How it has ended in the student's own hands. A view of another game proves nothing."""
        moments = (now for each in timelines for now in each.replay() if _ending(now))
        games = ((now, now.game if isinstance(now, OwnGame) else now) for now in moments)
        return {_ending(now) for now, one in games if plan_of(one) == plan_of(game)}

    tests: dict[str, Callable[[Any], Verdict]] = {
        "It starts": _starts,
        "It can be won": lambda g: (True, "You won it.") if "won" in ends(g) else _won(g),
        "It can be lost": lambda g: (True, "You lost it.") if "lost" in ends(g) else _lost(g),
        "It replays exactly": lambda game: _replays(game, made()),
        "It has parts of its own": _has_parts,
    }
    verdicts: dict[str, Verdict] = {}
    for name, test in tests.items():
        if verdicts and not verdicts["It starts"][0]:
            verdicts[name] = False, "Not tried, as it does not start."
            continue
        try:
            verdicts[name] = Guard(SECONDS).run(test, Guard(SECONDS).run(made))
        except FAILURES as error:
            verdicts[name] = False, describe(error)
    return Milestones(verdicts)


class Milestones:
    """True if all are reached. `reached` says which, by name."""

    def __init__(self, verdicts: dict[str, Verdict]) -> None:
        self.reached = {name: ok for name, (ok, _) in verdicts.items()}
        self._lines = [f"{'✓' if ok else '✗'} {k}. {words}" for k, (ok, words) in verdicts.items()]

    def __bool__(self) -> bool:
        return all(self.reached.values())

    def __repr__(self) -> str:
        return "\n".join(self._lines)

    def _repr_html_(self) -> str:
        rows = (f'<div style="white-space: pre-wrap">{prose(line)}</div>' for line in self._lines)
        return panel(GREEN if self else ORANGE, "".join(rows))


def _record(game: Any) -> Any:
    return Timeline(game) if isinstance(game, World | Game) else OwnTimeline(game)


def _ending(now: Any) -> str:
    """A game with no last level is won by clearing each of its mazes."""
    if isinstance(now, OwnGame):
        return "won" if now.read("won") else "lost" if now.ended else ""
    if isinstance(now, World):
        return "won" if now.cleared else "lost" if now.caught else ""
    if now.won or (now.rules.last_level is None and now.level > len(now.mazes)):
        return "won"
    return "lost" if now.over else ""


def _wander(timeline: Any, ticks: int, luck: Random) -> None:
    timeline.start()
    for _ in range(ticks // 20):
        timeline.steer(luck.choice(DIRECTIONS))
        timeline.tick(20)


def _starts(game: Any) -> Verdict:
    session = Session()
    session.begin(game)
    first = session.scene()
    for _ in range(10):
        _wander(session.timeline, 60, Random(session.timeline.ticks))
        last = session.scene()
    if first == last:
        return False, "After ten seconds of play, the picture is just as it began."
    return True, "It ran for ten seconds, and was drawn."


def _won(game: Any) -> Verdict:
    advice = (
        "If you can, win it in `view = play(...); view`, then run `milestones(make_game, view)`."
    )
    if not isinstance(game, World | Game):
        found = _search(OwnGame(game))
        needs = "A game of your own needs a `score` that rises, and `won` set to True at the end."
        return (True, "A search found a way.") if found else (False, f"{needs} {advice}")
    pilot, spare = Autopilot(CautiousBot()), 0
    if isinstance(game, Game):
        game.start()
    while game.ticks < LONG_GAME and not _ending(game):
        if isinstance(game, Game) and game.lives == 1:
            game.lives, spare = 2, spare + 1
        if way := pilot.advise(world_of(game)):
            game.steer(way)
        game.tick()
    if _ending(game) == "won":
        return True, "A bot won it" + (", with some lives lent to it." if spare else ".")
    return False, f"A bot that knows only dots and ghosts did not win it. {advice}"


def _search(start: OwnGame) -> bool:
    """Try keys at random on copies, and go on from each copy that scores and loses no life."""
    luck, trail = Random(0), [start]
    for _ in range(TRIES):
        back = min(len(trail), 1 + int(luck.expovariate(1)))
        now = (before := trail[-back]).copy()
        for _ in range(luck.choice([5, 20, 60])):
            now.steer(luck.choice(DIRECTIONS))
            _fidget(now, luck)
            for _ in range(luck.choice([8, 16, 32])):
                if not now.ended:
                    now.tick()
            if now.read("won"):
                return True
            if now.ended or (now.read("lives") or 0) < (before.read("lives") or 0):
                break
            if (now.read("score") or 0) > (before.read("score") or 0):
                trail[len(trail) - back + 1 :] = [now]
                break
    return False


def _fidget(now: Any, luck: Random) -> None:
    """Use at random whatever else the game has: a second player, keys of its own, or clicks."""
    if not isinstance(now, OwnGame):
        if now.rules.second_player:
            now.steer2(luck.choice(DIRECTIONS))
        return
    if now.has("steer2"):
        now.give(Input(now.ticks, "steer2", (luck.choice(DIRECTIONS),)))
    for key in now.held.named:
        for action in luck.choice([("hold", "press"), ("release",)]):
            now.give(Input(now.ticks, action, (key,)))
    if now.has("click"):
        room = room_for(now)
        now.give(
            Input(now.ticks, "click", (luck.randrange(room.width), luck.randrange(room.height)))
        )


def _lost(game: Any) -> Verdict:
    for luck in (None, Random(0)):
        now = game.copy() if isinstance(game, World | Game) else OwnGame(game).copy()
        if isinstance(now, Game):
            now.start()
        while now.ticks < LONG_GAME and not _ending(now):
            if luck and now.ticks % 20 == 0:
                now.steer(luck.choice(DIRECTIONS))
                _fidget(now, luck)
            now.tick()
        if _ending(now) == "lost":
            return True, f"A player who {'steered at random' if luck else 'did nothing'} lost it."
    own = "" if isinstance(game, World | Game) else " Does your game set `over` to True?"
    return False, f"Ten minutes of doing nothing did not lose it, nor did random keys.{own}"


def _replays(game: Any, again: Any) -> Verdict:
    timelines = _record(game), _record(again)
    for timeline in timelines:
        _wander(timeline, to_ticks(20), Random(0))
    one, other = (timeline.replay() for timeline in timelines)  # each raises if it goes astray
    for first, second in zip(one, other, strict=False):
        look = OwnGame.glance if isinstance(first, OwnGame) else glance
        if look(first) != look(second):
            cure = "Give any `Random` or `generate` a seed, and keep nothing in a global."
            return False, f"Two games with the same keys differ on tick {first.ticks}. {cure}"
    return True, "The same keys gave the same game, and so did a rewind."


def _has_parts(game: Any) -> Verdict:
    """A part counts once the game has called it. A strategy for a ghost that is absent does not."""
    ran: set[str] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        code, caller = frame.f_code, frame.f_back
        if event == "call" and caller and not _is_students(caller.f_code):
            kind = type(frame.f_locals.get("self")) if code.co_varnames[:1] == ("self",) else None
            if kind and not code.co_name.startswith("__"):  # a method that it inherits counts
                ran.update([kind.__name__] if _is_own(kind.__module__) else [])
            elif not kind and _is_students(code):
                ran.add(code.co_name)

    before = sys.getprofile()
    try:
        for tick in _short_game(game):
            sys.setprofile(note)
            tick()
            sys.setprofile(before)
    finally:
        sys.setprofile(before)
    if not ran:
        return False, (
            "No code of yours ran while a bot played each level. Give it a strategy, a state or a "
            "rule of your own. A strategy runs only in a maze that has its ghost."
        )
    return True, f"It ran your {', '.join(f'`{name}`' for name in sorted(ran))}."


def _short_game(game: Any) -> Iterator[Callable[[], None]]:
    """Each tick to play, while a bot that never runs out of lives has a go at every level."""
    if not isinstance(game, World | Game):
        yield OwnGame(game).tick
        return
    if isinstance(game, Game):
        game.start()
    for level in range(1, 1 + len(getattr(game, "mazes", [game.maze]))):
        if isinstance(game, Game) and game.level < level:
            game.next_level()
        pilot = Autopilot(CautiousBot())
        for _ in range(SHORT_GAME):
            if isinstance(game, Game):
                game.lives = max(game.lives, 2)
            if not _ending(game) and (way := pilot.advise(world_of(game))):
                game.steer(way)
            yield game.tick


_is_students = lru_cache(1000)(is_students)


def _is_own(module: str) -> bool:
    home = module.partition(".")[0]
    return home not in ("chase", "chase_lessons") and home not in sys.stdlib_module_names
