"""All that the app needs from the tablet, and all that it hands back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypedDict


class StorageFault(Exception):
    """The browser would not read or write. The message is "full" or "blocked"."""


class StillLoading(Exception):
    """A file has been asked for. The app gets a "wake" when it is here."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def has_room(self, characters: int, keys: int) -> bool:
        """Whether so many more characters would fit, under so many new keys."""

    def hold(self, key: str, text: str) -> None:
        """Try to keep, across a reload, what `set` has refused."""

    def held(self) -> dict[str, str]:
        """What was held, and has been neither set nor removed since."""


class Device(Protocol):
    @property
    def store(self) -> Store: ...

    def now(self) -> float:
        """Wall-clock seconds, which run on while the screen is locked."""

    def random_word(self) -> int:
        """32 bits from the secure generator."""

    def strategy_file(self, name: str) -> bytes:
        """What a solver has made for an adviser. May raise `StillLoading`."""

    def cards(self) -> str:
        """The JSON that the build made with `prerender.files`."""

    def languages(self) -> Mapping[str, str]:
        """Each language's name for itself, by its code."""

    def catalogue(self, code: str) -> bytes:
        """A language's messages. May raise `StillLoading`."""


class Action(NamedTuple):
    """A tap, a keystroke, a change of address or a timer."""

    do: str
    arg: str = ""
    text: str = ""

    @property
    def pair(self) -> tuple[str, str]:
        """A key and its value: a button sends "key=value", and a drop-down its key and a text."""
        key, _equals, value = self.arg.partition("=")
        return key, value or self.text


class UnknownAction(LookupError):
    """A control that its screen has no answer to. That is a fault in the app."""


def dispatch(action: Action, *handlers: object) -> None:
    """An action "play-on" calls `on_play_on(action)`, of the first handler that has it."""
    for handler in handlers:
        if method := getattr(handler, f"on_{action.do.replace('-', '_')}", None):
            method(action)
            return
    raise UnknownAction(f"{type(handlers[-1]).__name__} has no action {action.do!r}")


class Handful(TypedDict):
    dice: Sequence[Sequence[int]]
    """The six faces of each."""
    marks: str
    """A character for each face, or none if the game's CSS draws them."""


class Picture(TypedDict):
    address: str
    revision: int
    """Of the save that it shows."""


@dataclass(eq=False, repr=False)
class Frame:
    """What the page does in answer to an action."""

    html: str = ""
    title: str = ""
    language: str = ""
    playing: bool = False
    """A game is open: keep the screen awake, and hold updates back."""
    audible: bool = False
    pace: float = 1
    """What the lengths of animations are multiplied by."""
    look: dict[str, str] = field(default_factory=dict)
    """The settings that styles follow. Each becomes a data attribute of the page's root."""
    shakes: bool = False
    """Shaking the device throws."""
    tumble: float = 0
    """Seconds, at most, for which only the dice change. The rest follows when they land."""
    solid: Handful | None = None
    """The dice to show as cubes. Without them, a throw only tumbles where it lies."""
    slow_die: bool = False
    lifting: bool = False
    """Nothing is thrown: the tumble is the time that cups take to lift."""
    in_hand: Handful | None = None
    """The dice that the brass button would throw."""
    wake_in: float | None = None
    picture: Picture | None = None
    """Set if this page may be stored, and shown at the next start until Python is up."""
    focus: str = ""
    next_up: list[str] = field(default_factory=list)
    """The first of these ids that the page has is the next thing to do, or a list that starts with
    it. It takes the focus from the title, and from a control that has gone."""
    moved_on: bool = False
    """The game has gone on, so a keyboard's focus goes to `next_up` too."""
    pointed: list[str] = field(default_factory=list)
    """The ids of the controls that a hint or a demonstration points at."""
    announcement: str = ""
    for_reader: str = ""
    """What the screen reader says after the announcement, and the caller does not."""
    whisper: str = ""
    """A secret that the screen reader says last. It is not said again, or left in the page."""
    effects: list[dict[str, Any]] = field(default_factory=list)
    """Each names an entry of effects.js in its "do"."""
