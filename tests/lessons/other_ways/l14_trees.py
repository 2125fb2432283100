"""Lesson 14: right answers that are written differently, and mutants that do no harm."""

from chase import trees
from chase.search import bfs
from chase.trees import FAILURE, RUNNING, SUCCESS, Action, Branch, Condition, Node


def by_search(me):
    return len(bfs(me.world.maze, me.cell, me.world.player.cell)) < 6


class EachAnswer(Branch):
    def tick(self, me):
        for n in range(len(self.children)):
            answer = self.children[n].tick(me)
            if answer is FAILURE:
                return FAILURE
            elif answer is RUNNING:
                return RUNNING
        return SUCCESS


class Lazily(Branch):
    def tick(self, me):
        answers = (child.tick(me) for child in self.children)
        return next((answer for answer in answers if answer != FAILURE), FAILURE)


def nested_ghost(Sequence, Selector):
    near = Condition(lambda me: me.steps_to(me.player) < 6)
    armed = Condition(lambda me: me.steps_to(me.pellets, start=me.player) < 3)
    back_off = Sequence("back off", [armed, Action(lambda me: me.go_away_from(me.player))])
    meet = Selector("meet", [back_off, Action(lambda me: me.go_towards(me.player))])
    guard = Action(lambda me: me.go_towards(me.pellets or me.food))
    return Selector("ghost", (Sequence("near", [near, meet]), guard))


class Deadline(Node):
    def __init__(self, seconds):
        super().__init__("wait")
        self.seconds = seconds

    def reset(self):
        self.until = None

    def tick(self, me):
        if self.until is None:
            self.until = me.seconds + self.seconds
        elif me.seconds >= self.until:
            self.until = None
            return SUCCESS
        return RUNNING


class ToDo(Branch):
    def reset(self):
        self.left = list(self.children)

    def tick(self, me):
        status = SUCCESS
        while self.left and (status := self.left[0].tick(me)) is SUCCESS:
            self.left.pop(0)
        if status is not RUNNING:
            self.reset()
        return status


def flat_bot(Sequence, Selector):
    def near(kind, steps):
        return Condition(lambda me: me.steps_to(getattr(me, kind)) <= steps, kind)

    def towards(kind):
        return Action(lambda me: me.go_towards(getattr(me, kind)), kind)

    fight = Sequence("fight", [near("hunters", 4), near("pellets", 3), towards("pellets")])
    flee = Sequence("flee", [near("hunters", 4), Action(lambda me: me.go_away_from(me.hunters))])
    hunt = Sequence("hunt", [near("prey", 8), towards("prey")])
    return Selector("bot", [fight, flee, hunt, towards("food")])


class HighestLeft(Branch):
    def tick(self, me):
        scores = {option: option.score(me) for option in self.children}
        while scores:
            best = max(scores, key=scores.get)
            if (status := best.tick(me)) != FAILURE:
                return status
            del scores[best]
        return FAILURE


OTHER_WAYS = {
    "tree_near": [by_search],
    "tree_sequence": [EachAnswer, trees.Sequence],
    "tree_selector": [Lazily, trees.Selector],
    "tree_ghost": [nested_ghost],
    "tree_wait": [Deadline, trees.Wait],
    "tree_routine": [ToDo, trees.Routine],
    "tree_bot": [flat_bot],
    "tree_best": [HighestLeft, trees.Best],
}

HARMLESS = {}
