"""Checks that run parts of the package themselves still notice an answer that borrows one."""

import pytest

from chase import lookahead, trees
from chase.course import check


class Selector(trees.Branch):
    def tick(self, me):
        return trees.Selector.tick(self, me)


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("tree_selector", Selector),
        ("ahead_minimax", lambda *given: lookahead.minimax(*given)),
        ("ahead_alphabeta", lookahead.alphabeta),
        ("ahead_expectimax", lambda *given: lookahead.expectimax(*given)),
        ("ahead_tree_value", lambda tree: lookahead.minimax(tree, 9, lookahead.written)[0]),
    ],
)
def test_the_packages_own_branch_or_search_earns_nothing(id, answer):
    assert check(id, answer, show=False).mistake == "the course's own code"
