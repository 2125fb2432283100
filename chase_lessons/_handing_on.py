"""A check takes an answer in any fair form. These hand it on in the form that a lesson uses."""

from chase.course.answers import as_class, as_maker, giving

__all__ = ["as_class", "as_maker", "as_parent", "giving"]


def as_parent(answer: type) -> type:
    """For classes that the lesson joins into one. Python refuses a parent before its own child."""
    return type(f"Your{answer.__name__}", (answer,), {})
