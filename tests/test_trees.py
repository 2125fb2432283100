"""Trees: what they choose, what is recorded, and whose memory is whose."""

from copy import deepcopy

import pytest

from chase import ARCADE, CLASSIC, FIELD, Direction, Game, Maze, World
from chase.bots import Autopilot
from chase.course import Edit, check
from chase.course.checks.catalog import find
from chase.errors import ContractError, ReplayError
from chase.replay import Timeline
from chase.trees import (
    FAILURE,
    RUNNING,
    SUCCESS,
    Action,
    Best,
    Brain,
    Branch,
    Condition,
    Node,
    Option,
    Routine,
    Selector,
    Sequence,
    Situation,
    TreeBot,
    Wait,
    tree_rules,
)

SLOW = CLASSIC.but(ghost_speed=5)


def corridor(row, rules=CLASSIC):
    wall = "#" * (len(row) + 2)
    return World(Maze.parse(f"{wall}\n#{row}#\n{wall}"), rules)


def player_near(me):
    return me.steps_to(me.player) <= 3


def chase(me):
    return me.go_towards(me.player)


def eat(me):
    return me.go_towards(me.food)


def hunt():
    return Sequence("hunt", [Condition(player_near), Action(chase)])


def creeper():
    return Selector("ghost", [hunt(), Routine("creep", [Wait(0.7), Action(chase)])])


def story(world, ticks):
    told = []
    for _ in range(ticks):
        world.tick()
        told.append([(ghost.position, str(ghost.reason)) for ghost in world.ghosts])
    return told


def test_a_tick_is_told_as_its_path_and_each_leaf_that_was_asked():
    me = Situation(corridor("P.....b."), "blinky")
    trace = Brain(Selector("ghost", [hunt(), Action(chase, "follow")])).tick(me)
    assert me.way is Direction.LEFT
    assert str(trace) == (
        "Path: ghost → follow (success).\nAsked: player near? no (6 steps); follow: success (left)."
    )
    assert [node.status for node in trace.walk()] == [SUCCESS, FAILURE, FAILURE, None, SUCCESS]


def test_the_record_is_of_what_a_class_of_your_own_really_did_and_leaves_it_untouched():
    class Backwards(Branch):
        def tick(self, me):
            self.score = 7
            return [child.tick(me) for child in reversed(self.children)][-1]

    tick = Backwards.tick
    brain = Brain(Backwards("odd", [Action(chase), Wait(1)]))
    for _ in range(2):
        trace = brain.tick(Situation(corridor("P.b"), "blinky"))
    assert (trace.kind, trace.asked, trace.path[-1].name) == ("Backwards", (1, 0), "chase")
    assert Backwards.tick is tick and "tick" not in vars(brain.tree) and brain.tree.score == 7


def test_an_error_in_a_leaf_leaves_no_listener_behind():
    brain = Brain(Sequence("s", [Action(lambda me: 1 / 0)]))
    with pytest.raises(ZeroDivisionError):
        brain.tick(None)
    assert "tick" not in vars(brain.tree.children[0])


def test_scores_are_recorded_and_a_failing_option_gives_way_to_the_next():
    options = [
        Option(lambda me: 0.2, Action(chase), "low"),
        Option(lambda me: 0.9, Action(lambda me: me.go_towards(me.prey), "prey"), "high"),
    ]
    trace = Brain(Best("best", options)).tick(Situation(corridor("P.b"), "blinky"))
    assert trace.asked == (1, 0)
    assert "Scores: low 0.20, high 0.90." in str(trace)


def test_a_running_branch_that_is_interrupted_starts_afresh():
    world = corridor("P.......b", tree_rules(creeper(), SLOW))
    blinky = world.ghost("blinky")
    world.tick(30)
    world.player.place((6, 1))
    world.tick()
    assert "Dropped while running: creep, wait 0.7 s." in str(blinky.reason)
    world.player.place((1, 1))
    world.tick(12 + 40)  # one step, and then nearly a whole new wait
    assert (blinky.cell, blinky.moving) == ((8, 1), False)


def test_one_node_in_two_places_has_two_memories():
    wait = Wait(1)
    brain, world = Brain(Routine("twice", [wait, wait])), corridor("P.")
    first, second = brain.tree.children
    brain.tick(Situation(world))
    assert (first.started, second.started, wait.started) == (0, None, None)


def test_two_ghosts_with_one_tree_keep_their_own_clocks():
    rules = tree_rules(creeper(), SLOW)
    world = World(Maze.load("pocket"), rules)
    world.tick(40)  # pinky has had to leave the house first
    waits = [ghost.state.brain.tree.children[1].children[0] for ghost in world.ghosts]
    assert 0 < waits[0].started < waits[1].started
    assert rules.chase_state.tree.children[1].children[0].started is None


@pytest.mark.parametrize("tick", [35, 130, 170])
def test_a_copy_a_rewind_and_a_what_if_all_carry_on_from_the_middle_of_a_wait(tick):
    rules = tree_rules(creeper(), SLOW)
    world, timeline = (World(Maze.load("pocket"), rules) for _ in range(2))
    world.tick(tick)
    assert world.ghost("blinky").state.brain.running
    twin, expected = world.copy(), story(world, 90)
    assert story(twin, 90) == expected

    timeline = Timeline(timeline)
    timeline.tick(300)
    assert story(timeline.at(tick), 90) == expected
    assert timeline.first_difference(timeline.what_if(tick, dot_points=10)) is None
    timeline.rewind(tick)
    assert story(timeline.subject, 90) == expected


def test_a_what_if_can_give_the_ghosts_another_tree_or_take_theirs_away():
    timeline = Timeline(corridor("P.........b", tree_rules(Wait(99), SLOW)))
    timeline.tick(60)
    assert timeline.first_difference(timeline.what_if(20, tree_rules(Action(chase), SLOW))) == 21
    blinky = timeline.what_if(20, SLOW).subject.ghost("blinky")
    assert (blinky.mode, str(blinky.reason)) == ("scatter", "Its tree is not in charge now.")


def test_a_replay_names_its_tree_and_is_handed_it_on_loading(tmp_path):
    tree = Sequence("s", [Condition(lambda me: True), Action(lambda me: chase(me))])
    rules = tree_rules(tree, SLOW)
    timeline = Timeline(World(Maze.load("pocket"), rules))
    timeline.tick(100)
    timeline.save(tmp_path / "game.json")
    loaded = Timeline.load(tmp_path / "game.json", [rules.chase_state])
    assert loaded.subject.ghosts[0].reason == timeline.subject.ghosts[0].reason
    with pytest.raises(ReplayError, match="the tree s"):
        Timeline.load(tmp_path / "game.json")


def test_a_pellet_takes_a_ghost_from_its_tree_until_the_fright_is_over():
    world = corridor(".....oP......b", tree_rules(Wait(99), SLOW.but(fright_seconds=0.5)))
    world.tick(20)
    assert world.ghost("blinky").mode == "frightened"
    world.tick(20)
    assert world.ghost("blinky").mode == "tree"


@pytest.mark.parametrize("rules", [CLASSIC, FIELD, ARCADE], ids=["classic", "field", "arcade"])
def test_trees_play_both_sides_of_a_whole_game_under_any_rules(rules):
    timeline = Timeline(Game(Maze.load("marsh"), tree_rules(Action(chase), rules)))
    pilot = Autopilot(TreeBot(Action(eat)))
    timeline.start()
    while timeline.subject.lives == 3:
        timeline.follow(pilot)
        timeline.tick()
    assert timeline.subject.score > 100
    assert "Path: eat" in timeline.choice_at(timeline.ticks // 2)[1].reason.text


class Counting(Node):
    def reset(self):
        self.seen = []

    def tick(self, me):
        self.seen.append(me.world.ticks)
        me.notes.append(str(self.seen))
        return RUNNING


def test_a_bot_that_is_rewound_remembers_what_it_did_then_and_no_more():
    def play_to(tick, pilot):
        while timeline.ticks < tick:
            timeline.follow(pilot)
            timeline.tick()
        return str(bot.reason)

    bot = TreeBot(Routine("nap", [Wait(0.1), Counting()]))
    timeline = Timeline(corridor("P..."))
    expected = play_to(12, Autopilot(bot))
    assert "[6, 7, 8, 9, 10, 11]" in expected
    for tick in (9, 3, 0):
        timeline.rewind(tick)
        assert play_to(12, Autopilot(bot)) == expected


def test_a_bot_starts_each_life_afresh_and_its_copy_has_a_memory_of_its_own():
    bot, first = TreeBot(Counting()), corridor("P...")
    first.tick(5)
    bot.choose_direction(first, (1, 1))
    twin, second = deepcopy(bot), World(first.maze, seed=1)
    second.tick(8)
    bot.choose_direction(second, (1, 1))
    assert "([8])" in str(bot.reason)
    first.tick()
    for each in (bot, twin):
        each.choose_direction(first, (1, 1))
        assert "([5, 6])" in str(each.reason)


def test_a_bot_does_not_count_the_dot_that_it_is_about_to_eat():
    assert TreeBot(Action(eat)).choose_direction(corridor("P. ."), (2, 1)) is Direction.RIGHT


def test_a_situation_measures_along_corridors_and_fails_where_there_is_nowhere_to_go():
    me = Situation(World(Maze.load("pocket")))
    assert me.steps_to((7, 3)) == me.steps_to([[7, 3], (7, 5)]) == 12
    assert me.steps_to([]) == me.steps_to((7, 5)) == float("inf")  # the second is in the house
    assert me.go_towards((0, 0)) is me.go_away_from([]) is FAILURE and me.way is None
    assert me.go_away_from((5, 7)) is SUCCESS and me.way is Direction.RIGHT
    assert me.go_towards(me.cell) is SUCCESS and me.way is None


@pytest.mark.parametrize(
    ("build", "told"),
    [
        (lambda: Sequence([hunt()]), "a name and then a list"),
        (lambda: Sequence("s", hunt(), hunt()), "a name and then a list"),
        (lambda: Selector("s", [chase]), r"write Condition\(chase\) or Action\(chase\)"),
        (lambda: TreeBot(Wait), r"not its class: write Wait\("),
        (lambda: tree_rules(None), "needs a node"),
        (lambda: Action(SUCCESS), r"no \(me\) after it"),
        (lambda: Wait("2"), "leave out the quotes"),
        (lambda: Brain(Best("b", [hunt()])).tick(None), "has no score"),
        (lambda: Action(hunt()), "is a node already"),
        (lambda: Action(FAILURE), "lambda me"),
        (lambda: (me := Situation(corridor("P."))).steps_to(me.world.player), r"Use its \.cell"),
    ],
)
def test_a_tree_that_is_put_together_wrongly_says_how(build, told):
    with pytest.raises(TypeError, match=told):
        build()


@pytest.mark.parametrize(
    ("node", "told"),
    [
        (Condition(lambda me: FAILURE), "True or False"),
        (Condition(lambda me: None), "meets no `return`"),
        (Action(lambda me: True), "SUCCESS, FAILURE or RUNNING"),
        (Best("b", [Option(lambda me: float("nan"), Wait(1))]), "a number"),
    ],
)
def test_a_leaf_that_gives_the_wrong_kind_of_answer_is_named(node, told):
    with pytest.raises(ContractError, match=told):
        Brain(node).tick(None)


def test_a_ghost_that_acts_before_it_looks_passes_with_a_remark():
    result = check("tree_ghost", find("tree_ghost").variant(Edit("[near, chase]", "[chase, near]")))
    assert result.passed and "does not undo" in result.diagnosis
