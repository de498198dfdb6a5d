"""What a view says about an event, and what it knows when it does."""

from collections.abc import Sequence
from typing import NamedTuple

from pubdice.protocol import Event, Seat, Setup
from pubdice_site.language import _


class Scene(NamedTuple):
    names: Sequence[str]
    setup: Setup

    def name(self, seat: Seat) -> str:
        return self.names[seat] if seat >= 0 else _("The table")


class Phrase(NamedTuple):
    text: str = ""
    """Whole sentences. An event that needs no words leaves it empty."""
    shout: str = ""
    """A word or two stamped across the table, for the big moments."""
    sound: str = ""
    """One of those in sound.js."""


class Unworded(LookupError):
    """What a view raises for an event that it has no case for."""

    def __init__(self, event: Event) -> None:
        super().__init__(f"No phrase for the event {event.kind!r}")
