"""What the build prepares, so that home shows before Python does and imports no game after."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pubdice.catalog import GAME_IDS
from pubdice_site.board.view import View, find_view
from pubdice_site.screens.home import shelves
from pubdice_site.templating import render

Lengths = Mapping[str, Sequence[int]]
"""Each game's minutes, for every size of table from the smallest."""


def _art(view: View[Any], face: int) -> tuple[str, str]:
    mark = view.game.faces[face - 1]
    if mark.isdigit():
        return f"pips-{face}", ""
    return f"marked face-{face}", "" if view.face_names else mark


def cards(lengths: Lengths) -> list[dict[str, Any]]:
    return [
        {
            "id": view.game.id,
            "name": view.game.name,
            "fewest": view.game.players[0],
            "most": view.game.players[-1],
            "family": view.about.family,
            "blurb": getattr(view.about.blurb, "message", view.about.blurb),
            "nature": view.about.nature,
            "art": [_art(view, face) for face in view.about.art],
            "minutes": lengths[view.game.id],
        }
        for view in map(find_view, GAME_IDS)
    ]


def files(lengths: Lengths) -> dict[str, str]:
    return {"cards.json": json.dumps(cards(lengths), separators=(",", ":"))}


def home(lengths: Lengths) -> str:
    variables = {"context": None, "title": "Pub Dice", "at_table": 0, "waiting": (), "offline": ""}
    return render("screens/home.html", shelves=shelves(cards(lengths)), **variables)
