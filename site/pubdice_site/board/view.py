"""What a game's view is: its words, and a function from the table to what the board shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic, NamedTuple

from pubdice.catalog import module_name
from pubdice.protocol import Event, Faces, Game, S, Seat, Setup, Value
from pubdice_site.board.position import Button, Position

FAMILIES = {
    "sheet": "Fill the sheet",
    "push": "Push your luck",
    "cross": "Cross them off",
    "rounds": "Round by round",
    "tokens": "Pass the tokens",
}


class About(NamedTuple):
    """A game's card on the home screen, and the head of its rules."""

    family: str
    blurb: str
    """One line, of about 40 characters."""
    nature: str
    """"Luck", "Some skill", "Skill" or "Wits"."""
    best: str
    art: Faces
    how_to_play: Sequence[str]
    """Five lines, true whatever the house rules."""
    seating_note: str = ""
    credit: str = ""

    @property
    def takes_skill(self) -> bool:
        """Whether there are moves for a coach to compare."""
        return self.nature in ("Some skill", "Skill")


class HouseRule(NamedTuple):
    label: str
    help: str
    values: Mapping[Value, str] = {}
    """Words for the values that do not speak for themselves."""

    def word(self, value: Value) -> str:
        plain = f"{value:,}" if isinstance(value, int) else value.capitalize()
        return self.values.get(value, plain)


class BoxWords(NamedTuple):
    """A box on a score sheet."""

    label: str
    needs: str
    """What fills it, short enough to sit under the label."""
    example: Faces = ()
    prize: bool = False
    """Every hand that fits pays what the example does."""


class Told(NamedTuple):
    """An event, as a phrase sees it: `told.name`, `told.fact("points")`."""

    event: Event
    names: Sequence[str]
    setup: Setup

    @property
    def name(self) -> str:
        return self.names[self.event.seat] if self.event.seat >= 0 else "The table"

    def fact(self, key: str) -> Any:
        return self.event.facts[key]


class Phrase(NamedTuple):
    """The words for a kind of event. A string is formatted with `name` and the event's facts."""

    text: str | Callable[[Told], str]
    shout: str | Callable[[Told], str] = ""
    """A word or two stamped across the table, for the big moments."""
    sound: str = ""
    """One of js/sound.js."""


@dataclass(frozen=True)
class Board:
    """One moment of a game, ready for its template."""

    stage: str
    """Such as "Round 6 of 13"."""
    prompt: str
    """What to do now, and what is at stake."""
    main: Button | None = None
    """The brass button."""
    others: Sequence[Button] = ()
    """At most two lesser buttons above it."""
    headline: str = ""
    """Whose turn it is, unless this says otherwise."""
    spotlight: Seat | None = None
    """Whose colour the headline takes, if not the player who must act."""
    show: Mapping[str, Any] = field(default_factory=dict)
    """The template's own variables."""
    focus: str = ""
    """The id of the element that takes the focus when this headline comes up."""


def _nothing(_: object) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True)
class View(Generic[S]):
    game: Game[S]
    about: About
    board: Callable[[Position[S]], Board]
    """Called when the game is over too, for the final board."""
    phrases: Mapping[str, Phrase]
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    rules: Callable[[Setup], Mapping[str, Any]] = _nothing
    """The variables of the rules page: its tables of points, taken from the engine."""
    boxes: Callable[[Setup], Mapping[str, BoxWords]] = _nothing
    """The words for a sheet's boxes, other than the number boxes: for hints and paper."""
    epilogue: Callable[[Position[S]], str] = lambda _: ""
    """A line for the result screen, such as who must cluck."""
    face_names: Sequence[str] = ()
    """How to say each face, where its mark will not do."""
    calls_throws: bool = True
    """Whether a throw's faces are announced."""
    bars_computers: Callable[[Mapping[str, Value]], str] = lambda _: ""
    """Why computers cannot play under these house rules, if they cannot."""

    @property
    def folder(self) -> str:
        return f"games/{module_name(self.game.id)}"

    def face_name(self, face: int) -> str:
        return (self.face_names or self.game.faces)[face - 1]

    def changed_rules(self, rules: Mapping[str, Value]) -> list[str]:
        """The house rules that are not the usual ones, each in a few words."""
        return [
            f"{words.label}: {words.word(rules[option.key])}"
            for option in self.game.open_options
            if rules.get(option.key, option.default) != option.default
            for words in [self.house_rules[option.key]]
        ]


def find_view(game_id: str) -> View[Any]:
    view: View[Any] = import_module(f"pubdice_site.games.{module_name(game_id)}.view").VIEW
    return view
