"""What a screen is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pubdice_site.context import AppContext
from pubdice_site.device import Action, dispatch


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

    def settle(self) -> None:  # noqa: B027
        """After each action and before `show`: announce, set a timer, keep the screen awake."""

    @abstractmethod
    def show(self) -> str:
        """The page. It changes nothing."""

    def handle(self, action: Action) -> None:
        dispatch(action, self)

    def on_wake(self, _action: Action) -> None:  # noqa: B027
        """A timer has fired, or the page has come back into sight."""

    def on_setting(self, action: Action) -> None:
        self.context.settings.choose(*action.pair)
