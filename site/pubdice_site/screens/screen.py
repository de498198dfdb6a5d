"""What a screen is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pubdice_site.context import AppContext
from pubdice_site.device import Action


class Screen(ABC):
    """One page, alive while its address is open.

    An action "play-on" calls `on_play_on(action)`. Refusals, there or on opening, become a notice.
    """

    def __init__(self, context: AppContext, path: Sequence[str]) -> None:
        self.context = context
        self.path = path
        """The parts of the address after the screen's name."""
        self.open()

    def part(self, index: int) -> str:
        return self.path[index] if index < len(self.path) else ""

    def open(self) -> None:  # noqa: B027
        """Get ready to be shown."""

    def leave(self) -> None:  # noqa: B027
        """Another address is being opened. A reload is not a leaving."""

    @abstractmethod
    def show(self) -> str: ...

    def handle(self, action: Action) -> None:
        # A timer or a tap may come from a page that has just been left.
        if handler := getattr(self, f"on_{action.do.replace('-', '_')}", None):
            handler(action)

    def on_setting(self, action: Action) -> None:
        key, _, value = action.arg.partition("=")
        self.context.settings.choose(key, value)
