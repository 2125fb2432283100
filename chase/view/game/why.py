"""The words that go with a rewound game: why a ghost turned, and how two games differ."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape

from chase.game import Game, world_of
from chase.replay import Timeline
from chase.view.game.playhead import PLAYER, Playhead
from chase.world import World

ENDINGS = ("caught", "cleared")


def why(head: Playhead, name: str) -> str:
    """A ghost's last decision, as it was recorded then. In HTML, like the rest."""
    if name == PLAYER:
        return _why_the_bot(head)
    return renamed(_why_the_ghost(head, name), head)


def _why_the_ghost(head: Playhead, name: str) -> str:
    world = world_of(head.subject)
    if name not in world.maze.ghost_starts:
        return f"<b>{escape(name)}</b> is not in this level's maze."
    ghost = world.ghost(name)
    decision = ghost.last_decision
    own = f"{_as_html(reason)}<br>" if (reason := head.reason(name)) else ""
    if decision is None:
        return f"{own}<b>{escape(name)}</b> has not chosen a way yet ({escape(str(ghost.mode))})."
    when = _ago(world.ticks - decision.tick)
    return f"{own}<b>{escape(name)} chose {when}.</b> {_as_html(decision)}"


def renamed(html: str, head: Playhead) -> str:
    """With each ghost called what its game calls it."""
    names = {**(head.subject.rules.names or {}), PLAYER: PLAYER}
    return re.sub(r"\w+", lambda word: escape(names.get(word[0], word[0])), html)


def _why_the_bot(head: Playhead) -> str:
    noted = head.timeline.choice_at(head.subject.ticks)
    if noted is None:
        return "<b>The player</b> has given no reason here. A bot gives one in <code>reason</code>."
    tick, (cell, direction, reason) = noted
    chose = f"{direction or 'to carry on'} at {_as_html(cell)}, {_ago(head.subject.ticks - tick)}"
    return f"<b>The bot chose {chose}.</b> {_as_html(reason)}"


def _ago(ticks: int) -> str:
    return "on this tick" if ticks == 0 else f"{ticks} tick{'s' * (ticks > 1)} ago"


def _as_html(words: object) -> str:
    """Text that stays text, with its line breaks, and with none inside a cell's brackets."""
    unbroken = re.sub(r"\([-\d.]+, [-\d.]+\)", r"<span>\g<0></span>", escape(str(words)))
    return unbroken.replace("\n", "<br>")


def happenings(head: Playhead) -> str:
    """What happened on the tick that is shown."""
    now = head.subject.ticks
    told = "; ".join(str(m) for m in head.timeline.moments if m.tick == now and now)
    return renamed(escape(told), head)


def outcome(head: Playhead, since: int) -> str:
    """How a game went from a tick on, as far as it was recorded."""
    told = [
        f"caught by {m.who} at tick {m.tick}" if m.kind == "caught" else f"cleared at tick {m.tick}"
        for m in head.timeline.moments
        if m.tick >= since and m.kind in ENDINGS
    ]
    end = head.timeline.subject
    if not told and world_of(end).ended:  # before that tick, or by a rule that announced nothing
        told = ["caught" if world_of(end).caught else "cleared"]
    story = ", ".join(told[:3] + ["…"] * (len(told) > 3))
    story = story or f"not caught from tick {since} until the recording stops"
    return renamed(escape(f"{story}; score {end.score} at tick {end.ticks}."), head)


def difference(one: Timeline, other: Timeline, tick: int | None) -> str:
    if tick is None:
        last = min(one.ticks, other.ticks)
        until = "" if one.ticks == other.ticks else f" up to {last}, where one of them stops"
        return f"In places, looks and score, the two games are alike on every tick{until}."
    first, second = one.at(tick), other.at(tick)
    said = list(_differences(world_of(first), world_of(second)))
    if isinstance(first, Game) and isinstance(second, Game) and first.lives != second.lives:
        said.append(f"the lives left are {second.lives} instead of {first.lives}")
    how = f": in the second, {', '.join(said[:4] + ['…'] * (len(said) > 4))}" if said else ""
    return f"<b>They first differ at tick {tick}</b>{escape(how)}."


def _differences(first: World, second: World) -> Iterator[str]:
    """What is so in the second world, and not in the first."""
    if first.caught != second.caught:
        yield "the player is caught" if second.caught else "the player is not caught"
    before = {actor.name: actor for actor in (first.player, *first.ghosts)}
    for now in (second.player, *second.ghosts):
        was = before.pop(now.name, None)
        if was is None:
            yield f"there is {now.name} too"
        elif was.heading is not now.heading:
            yield f"{now.name} heads {now.heading} instead of {was.heading}"
        elif was.position != now.position:
            yield f"{now.name} is in another place"
        elif was.cell != now.cell:
            yield f"{now.name}'s cell is {now.cell} instead of {was.cell}"
        elif was.target_cell != now.target_cell:
            yield f"{now.name} is bound for {now.target_cell} instead of {was.target_cell}"
        elif getattr(was, "look", None) is not getattr(now, "look", None):
            yield f"{now.name} looks different"
    yield from (f"there is no {name}" for name in before)
    if first.score != second.score:
        yield f"the score is {second.score} instead of {first.score}"
    for food in ("dots", "pellets"):
        left, were = len(getattr(second, food)), len(getattr(first, food))
        if left != were:
            yield f"the {food} left are {left} instead of {were}"
