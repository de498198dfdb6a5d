"""Opens a saved game. It may have come from a file, so nothing but its moves is trusted."""

from collections.abc import Callable

from pubdice.match import timed_move
from pubdice.protocol import Refused
from pubdice.saves import Clock
from pubdice_site.play.keypad import keying
from pubdice_site.play.open_game import OpenGame
from pubdice_site.storage.saved_games import SavedGames, Unplayable


def load_game(save_id: str, saved_games: SavedGames, now: Callable[[], float]) -> OpenGame:
    save = saved_games.get(save_id)
    try:
        open_game = OpenGame(save, saved_games, now)
    except Refused as refusal:
        raise Unplayable(save_id, refusal) from None
    save.clock = _clock(open_game, now())
    if save.draft and not _draft_fits(open_game):
        save.draft = {}
    return open_game


def _clock(open_game: OpenGame, now: float) -> Clock | None:
    """The saved clock, held to what the rules allow at this point."""
    timed, clock = timed_move(open_game.match.moves), open_game.save.clock
    if not timed or not timed.after:
        return None
    if clock is None:
        return Clock(timed.after, None)
    since = None if clock.since is None else min(clock.since, now)
    return Clock(min(clock.left, timed.after), since)


def _draft_fits(open_game: OpenGame) -> bool:
    # Each view reads its draft in its own way, so the only test is to let it try.
    try:
        keyed = keying(open_game)
        open_game.board(open_game.position(live=True))
    except (ValueError, LookupError):
        return False
    return not keyed or (len(keyed.faces) < keyed.dice and all(keyed.faces))
