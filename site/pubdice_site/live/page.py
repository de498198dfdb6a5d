"""The variables of screens/play.html, which frames every board and pad."""

from typing import Any

from pubdice.session.drafting import Keying
from pubdice_site.board.position import Position
from pubdice_site.board.view import Board
from pubdice_site.play.cues import Cues
from pubdice_site.play.hint_card import HintCard
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.seating import Seating


def page_variables(
    open_game: OpenGame,
    position: Position[Any],
    board: Board,
    cues: Cues = Cues(),  # noqa: B008
    seating: Seating = Seating(),  # noqa: B008
    keyed: Keying | None = None,
    card: HintCard | None = None,
) -> dict[str, Any]:
    template = board.template or f"{open_game.view.folder}/board.html"
    return {
        **board.show,
        "open_game": open_game,
        "template": "screens/paused.html"
        if position.live and open_game.session.paused
        else template,
        "view": open_game.view,
        "position": position,
        "board": board,
        "cues": cues,
        "seating": seating,
        "keyed": keyed,
        "card": card,
    }
