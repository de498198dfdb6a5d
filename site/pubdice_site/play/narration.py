"""A play in words, for the table, the screen reader, the caller and `pubdice replay`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from pubdice.kit.hands import without
from pubdice.match import Moment
from pubdice.protocol import Faces, Seat, Setup
from pubdice_site.board.view import Told, View
from pubdice_site.language.words import count, listed
from pubdice_site.people.names import isolated


class Said(NamedTuple):
    seat: Seat
    text: str
    shout: str = ""
    sound: str = ""


def _word(phrase: str | Callable[[Told], str], told: Told) -> str:
    if isinstance(phrase, str):
        # A fact may be something that was typed.
        facts = {k: isolated(v) if isinstance(v, str) else v for k, v in told.event.facts.items()}
        return phrase.format_map({**facts, "name": told.name})
    return phrase(told)


def consequences(
    view: View[Any], setup: Setup, names: Sequence[str], moment: Moment[Any]
) -> list[Said]:
    said = []
    for event in moment.events:
        phrase, told = view.phrases[event.kind], Told(event, names, setup)
        if text := _word(phrase.text, told):
            said.append(Said(event.seat, text, _word(phrase.shout, told), phrase.sound))
    return said


def _keeping(moment: Moment[Any]) -> str:
    """The dice that a re-roll leaves, without which nobody could tell the new hand."""
    hand = getattr(moment.before, "hand", ()) if moment.play.verb == "reroll" else ()
    kept = without(hand, cast(Faces, moment.play.args)) if hand else ()
    return f"keeps {listed(kept)}, and " if kept else ""


def narrate(view: View[Any], setup: Setup, names: Sequence[str], moment: Moment[Any]) -> list[Said]:
    """The throw, if there was one, and then its consequences."""
    said, play = consequences(view, setup, names, moment), moment.play
    if play.faces and view.calls_throws:
        name = names[play.seat] if play.seat >= 0 else "The table"
        faces = listed(map(view.face_name, play.faces))
        said.insert(0, Said(play.seat, f"{name} {_keeping(moment)}rolls {faces}."))
    return said


def verdict(names: Sequence[str], scores: Sequence[int], places: Sequence[int], unit: str) -> str:
    """Who won, as a headline."""
    if len(names) == 1:
        return f"{names[0]} finishes with {count(scores[0], unit)}"
    winners = [name for name, place in zip(names, places, strict=True) if place == 1]
    if len(winners) == 1:
        return f"{winners[0]} wins!"
    if len(winners) == len(names):
        return "It’s a tie!"
    return f"{listed(winners)} win!" if len(winners) == 2 else f"{len(winners)} share the win!"
