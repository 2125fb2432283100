import pytest
from matplotlib.colors import CSS4_COLORS

from chase.engine.colors import NAMES
from chase.errors import ContractError
from chase.view.drawing.art import as_shapes
from chase.view.shapes import Circle


def test_the_names_are_those_of_the_web():
    assert CSS4_COLORS.keys() == NAMES
    assert as_shapes([Circle(0, 0, 1, "Tomato"), Circle(0, 0, 1, "#FF8800")])


@pytest.mark.parametrize(
    ("color", "advice"),
    [("gren", "mean 'green'"), ("light green", "mean 'lightgreen'"), ("ff8800", "a code such as")],
)
def test_a_misspelt_colour_is_named(color, advice):
    with pytest.raises(ContractError, match=advice):
        as_shapes([Circle(0, 0, 1, color)])
