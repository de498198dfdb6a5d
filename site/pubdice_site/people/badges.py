"""Players as the screens show them: one colour and initial each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pubdice.saves import Player
from pubdice_site.people.colours import COLOURS
from pubdice_site.people.names import isolated, letters, tidy, translated

SHORT = 7
_NO_NAME = {"the", "team", "los", "las", "les", "die", "der", "das", "mr", "mrs", "ms", "dr"}
"""First words that tell nobody apart."""


class Badge(NamedTuple):
    seat: int
    id: str
    name: str
    """Fit to go in a sentence, whichever way it runs."""
    short: str
    """At most 7 letters, for a narrow column."""
    initial: str
    colour: str
    """A CSS class that sets --player."""
    computer: str

    @property
    def long_word(self) -> bool:
        """Whether the name has a word so long that a narrow card would break it."""
        return any(len(word) > 12 for word in tidy(self.name).replace("-", " ").split())


def _initials(name: str) -> tuple[str, str, str]:
    """One letter, then two ways to take two, for when another player has the same."""
    words = [letters(word) for word in name.split()] or [["?"]]
    first = words[0][0].upper()
    second = "".join(words[-1][:1] if len(words) > 1 else words[0][1:2])
    return first, first + second, first + words[-1][-1]


def _distinct_initials(names: Sequence[str]) -> list[str]:
    choices = [_initials(name) for name in names]
    chosen: dict[int, str] = {}
    for marks in zip(*choices, strict=True):
        uses = Counter([*marks, *chosen.values()])
        for seat, mark in enumerate(marks):
            if uses[mark] == 1:
                chosen.setdefault(seat, mark)
    return [chosen.get(seat, f"{own[0]}{seat + 1}") for seat, own in enumerate(choices)]


def _short(name: str) -> str:
    # "Player 3" is told from "Player 4" only by its last word.
    numbered = name.rpartition(" ")[2].isdecimal()
    first, *rest = name.split(" ")
    if rest and len(name) > SHORT + numbered and first.casefold() in _NO_NAME:
        return _short(" ".join(rest))
    for candidate in (name, first):
        if len(letters(candidate)) <= SHORT + numbered:
            return candidate
    return "".join(letters(name)[: SHORT - 2]) + "…"


def badges(players: Sequence[Player]) -> tuple[Badge, ...]:
    names = [translated(tidy(player.name)) or "?" for player in players]
    initials = _distinct_initials(names)
    return tuple(
        Badge(
            seat,
            player.id,
            isolated(names[seat]),
            isolated(_short(names[seat])),
            initials[seat],
            COLOURS[player.colour % len(COLOURS)],
            player.computer,
        )
        for seat, player in enumerate(players)
    )


def shown_names(players: Sequence[Player]) -> list[str]:
    return [player.name for player in badges(players)]
