"""A student's game is tried against its milestones, and made into one web page."""

from chase.course.aids.earlier import from_my_lesson
from chase.course.publishing.errors import PublishError
from chase.course.publishing.lending import save_module
from chase.course.publishing.milestones import milestones
from chase.course.publishing.page import publish

__all__ = ["PublishError", "from_my_lesson", "milestones", "publish", "save_module"]
