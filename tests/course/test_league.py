from dataclasses import replace

import pytest
from matplotlib.figure import Figure

from chase import CLASSIC
from chase.bots import GreedyBot
from chase.course.experiments import run_games
from chase.course.league import League, plot_survival, seconds_free
from chase_lessons.l11_arena._results import outcome


def team(name, *times):
    return [outcome(time, who=name, seed=seed) for seed, time in enumerate(times)]


OLD, NEW, ODD = team("old", 5, 15, 25), team("new", 3, 12, 21), team("odd", 26, 5, 17)


def test_a_steady_gap_is_clear_though_the_teams_own_intervals_overlap():
    league = League(OLD + NEW[::-1] + ODD)
    assert league.means["new"].high > league.means["old"].value
    margin = 4.3027 / 3**0.5  # gaps of -2, -3 and -4 have a standard deviation of 1
    assert league.gaps["new"] == pytest.approx((-3, -3 - margin, -3 + margin), abs=1e-4)
    rows = repr(league).splitlines()[1:]
    assert [row.split()[0] for row in rows] == ["odd", "old", "new"]
    assert [row.split("  ")[-1] for row in rows] == ["too close to call", "baseline", "lower"]


def test_the_baseline_and_the_order_can_be_chosen():
    league = League(OLD + NEW, against="new", lowest_first=True)
    assert list(league.means) == ["new", "old"]
    assert repr(league).endswith("higher")
    assert league.plot(Figure().subplots()).lines[0].get_xdata() == [3]


def test_a_player_who_clears_the_maze_stays_free_to_the_time_limit():
    games = [outcome(4), outcome(4), outcome(9, "cleared"), outcome(20), outcome(30, "capped")]
    assert list(map(seconds_free, games)) == [4, 4, 30, 20, 30]
    curve = plot_survival(games, Figure().subplots()).lines[0]
    assert curve.get_xydata().tolist() == [[0, 1], [4, 0.6], [20, 0.4], [30, 0.4]]


def test_a_contestant_that_failed_is_not_ranked_and_costs_the_others_nothing():
    failure = replace(NEW[1], ending="error", error="ZeroDivisionError")
    games = [NEW[0], failure, NEW[2], *OLD]
    league = League(games)
    assert league.means == League(OLD).means
    assert repr(league).endswith("failed in 1")
    assert league.games("new") == [failure]
    assert plot_survival(games, Figure().subplots()).lines[0].get_label() == "new (failed)"


def test_games_that_cannot_be_compared_are_refused_with_the_reason():
    whole = [replace(game, match=replace(game.match, one_life=False)) for game in OLD]
    for games, reason in [
        ([], "no games"),
        (OLD[:1], "at least 2"),
        (OLD + NEW[:2], "each maze and seed"),
        (OLD + OLD, "once"),
        (whole, "one_life=True"),
    ]:
        with pytest.raises(ValueError, match=reason):
            League(games)
    with pytest.raises(ValueError, match="no row is called 'mine'"):
        League(OLD).watch("mine")
    with pytest.raises(ValueError, match="games 0 to 2"):
        League(OLD).watch("old", 3)


def test_a_name_stays_text_in_the_table():
    assert "&lt;b&gt;" in League(OLD + team("<b>", 1, 2, 3))._repr_html_()


def test_a_rows_game_opens_as_the_very_game_that_was_counted():
    teams = {"classic": CLASSIC, "fast": CLASSIC.but(ghost_speed=11)}
    terms = {"one_life": True, "max_seconds": 10, "slips": 0.2, "workers": 1, "quiet": True}
    league = League(run_games(teams, "pocket", 3, bot=GreedyBot(), **terms))
    for name, place in [("classic", -1), ("fast", 0)]:
        view, game = league.watch(name, place), league.games(name)[place]
        assert (view.timeline.ticks, view.timeline.subject.score) == (game.ticks, game.score)
        view.close()
