"""Opens a saved game. It may have come from a file, so nothing but its moves is trusted."""

from collections.abc import Callable

from pubdice.match import timed_move
from pubdice.protocol import Refused
from pubdice.saves import Clock
from pubdice_site.keypad import keying
from pubdice_site.sitting import Sitting
from pubdice_site.stored.shelf import Shelf, Unplayable


def open_sitting(save_id: str, shelf: Shelf, now: Callable[[], float]) -> Sitting:
    save = shelf.get(save_id)
    try:
        sitting = Sitting(save, shelf, now)
    except Refused as refusal:
        raise Unplayable(save_id, str(refusal)) from None
    save.clock = _clock(sitting, now())
    if save.draft and not _draft_fits(sitting):
        save.draft = {}
    return sitting


def _clock(sitting: Sitting, now: float) -> Clock | None:
    """The saved clock, held to what the rules allow at this point."""
    timed, clock = timed_move(sitting.match.moves), sitting.save.clock
    if not timed or not timed.after:
        return None
    if clock is None:
        return Clock(timed.after, None)
    since = None if clock.since is None else min(clock.since, now)
    return Clock(min(clock.left, timed.after), since)


def _draft_fits(sitting: Sitting) -> bool:
    # Each view reads its draft in its own way, so the only test is to let it try.
    try:
        keyed = keying(sitting)
        sitting.view.board(sitting.table(live=True))
    except (ValueError, LookupError):
        return False
    return not keyed or (len(keyed.faces) < keyed.dice and all(keyed.faces))
