"""What the build prepares, so that home shows before Python does and imports no game after."""

from collections.abc import Mapping, Sequence
from typing import Any

from pubdice.catalog import GAME_IDS
from pubdice_site.board.cards import Card, Shorter, write_cards
from pubdice_site.board.view import View, find_view
from pubdice_site.screens.home import shelves
from pubdice_site.templating import render

Lengths = Mapping[str, Sequence[Sequence[int]]]
"""Each game's minutes at every size of table: by its usual rules, then by each shorter set."""


def _art(view: View[Any], face: int) -> tuple[str, str]:
    mark = view.game.faces[face - 1]
    if mark.isdigit():
        return f"pips-{face}", ""
    return f"marked face-{face}", "" if view.face_names else mark


def cards(lengths: Lengths) -> list[Card]:
    return [
        Card(
            view.game.id,
            view.game.name,
            view.game.players[0],
            view.game.players[-1],
            view.about.family,
            view.about.nature,
            [_art(view, face) for face in view.about.art],
            lengths[view.game.id][0],
            list(map(Shorter, view.about.shorter, lengths[view.game.id][1:])),
            view.about.opener,
            view.about.blurb,
            view.about.credit,
        )
        for view in map(find_view, GAME_IDS)
    ]


def files(lengths: Lengths) -> dict[str, str]:
    return {"cards.json": write_cards(cards(lengths))}


def home(lengths: Lengths) -> str:
    nothing_yet = {"context": None, "at_table": 0, "waiting": (), "offline": "", "summary": None}
    shown = shelves(cards(lengths))
    return render("screens/home.html", title="Pub Dice", shelves=shown, **nothing_yet)
