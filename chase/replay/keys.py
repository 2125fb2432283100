"""What a player can do to any timeline. Each becomes a recorded input."""

from chase.grid import Direction


class Keys:
    def steer(self, direction: Direction) -> None:
        self._give("steer", direction)

    def steer2(self, direction: Direction) -> None:
        self._give("steer2", direction)

    def press(self, key: str) -> None:
        self._give("press", key)

    def hold(self, key: str) -> None:
        self._give("hold", key)

    def release(self, key: str) -> None:
        self._give("release", key)

    def click(self, x: float, y: float) -> None:
        self._give("click", x, y)

    def _give(self, action: str, *arguments: object) -> None:
        raise NotImplementedError
