"""A wait that the page's own timer ends, by waking the screen."""

from collections.abc import Callable

EARLY = 0.02
"""A browser's timer may fire this many seconds before the wall clock says that it should."""


class Timer:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._due: float | None = None

    def start(self, seconds: float) -> None:
        self._due = self._now() + seconds

    def stop(self) -> None:
        self._due = None

    def bring_forward(self, seconds: float) -> None:
        """The dice landed early."""
        if self._due is not None:
            self._due -= seconds

    @property
    def running(self) -> bool:
        return self._due is not None

    @property
    def is_due(self) -> bool:
        return self._due is not None and self._now() >= self._due - EARLY

    def left(self, tumble: float = 0) -> float | None:
        """Seconds, counted from when the dice land."""
        return None if self._due is None else max(0.0, self._due - self._now() - tumble)
