"""`#/play/SAVE-ID` is a game's board, or its score pad."""

from collections.abc import Sequence

from pubdice_site.context import AppContext
from pubdice_site.screens.play import PlayScreen


def open_board(context: AppContext, path: Sequence[str]) -> PlayScreen:
    if not context.open_game(path[0] if path else "").save.scores_only:
        return PlayScreen(context, path)
    from pubdice_site.screens.pad import PadScreen

    return PadScreen(context, path)


SCREEN = open_board
