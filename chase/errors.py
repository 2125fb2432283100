"""The errors that the simulation raises."""

from collections.abc import Callable

__all__ = ["ChaseError", "ContractError"]


class ChaseError(Exception):
    """Any error whose message is written for a student to read."""


class MazeError(ChaseError, ValueError):
    """A maze cannot be read, or cannot be played. The message says where and why."""


class MediaError(ChaseError, ValueError):
    """A picture or a sound cannot be used. The message says why."""


class ReplayError(ChaseError, ValueError):
    """A game cannot be saved, loaded or played again as it was. The message says why."""


class ContractError(ChaseError, TypeError):
    """A plugged-in method gave an answer that the game cannot use.

    By then the method has returned and is in no traceback, so it is kept as `function`.
    """

    def __init__(self, message: str, function: Callable[..., object] | None = None) -> None:
        super().__init__(message)
        self.function = function


class Stopped(BaseException):
    """Guarded code was stopped. Not an `Exception`, so `except Exception` lets it through."""


def bad_answer(function: Callable[..., object], answer: object, wanted: str) -> ContractError:
    """The error for a `function` that returned `answer`, where `wanted` was needed."""
    name = getattr(function, "__qualname__", repr(function))
    hint = " A function gives None if it meets no `return`." if answer is None else ""
    return ContractError(f"{name} returned {answer!r}, but must return {wanted}.{hint}", function)
