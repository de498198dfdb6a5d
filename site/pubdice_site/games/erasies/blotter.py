"""The sheet in the middle of Erasies' board: whose it is, and what the last throw stamped on it."""

from collections.abc import Iterator
from typing import NamedTuple

from pubdice.games import erasies
from pubdice.games.erasies import (
    Backfired,
    GatePassed,
    NoStamp,
    Press,
    PressBusted,
    Pressed,
    RolledOff,
    Stamped,
    State,
)
from pubdice.protocol import Event, Faces
from pubdice_site.board.position import Position
from pubdice_site.language import _, pgettext
from pubdice_site.language.formats import number


class Imprint(NamedTuple):
    """A rubber stamp's mark on the sheet."""

    title: str
    figure: str
    dice: Faces = ()
    ink: str = "plain"
    counted: Faces = ()
    """The dice of the throw that earned it."""


def _stamp(face: int) -> Imprint:
    title, pair = pgettext("a pair of dice", "Stamp"), (face, face)
    return Imprint(title, number(erasies.stand_worth((face,))), pair, counted=pair)


def _pressed(stamp: Pressed) -> Imprint:
    titles = pgettext("a Stamp that is lost", "Missed"), _("Double Stamp"), _("Double Double Stamp")
    attached = (stamp.number,) * stamp.attached
    dice, ink = (stamp.number, stamp.number, *attached), "rich" if attached else "void"
    return Imprint(titles[stamp.attached], number(stamp.points), dice, ink, attached)


def _left_by(event: Event, faces: Faces) -> Iterator[Imprint]:
    match event:
        case Stamped():
            yield from map(_stamp, event.stamps)
        case Press() | PressBusted():
            yield from map(_pressed, event.stamps)
        case GatePassed():
            keys = tuple(face for face in faces if face in erasies.GATE_FACES)
            got_it = pgettext("the die that was needed", "Got it")
            yield Imprint(_("Needed 1 or 5"), got_it, tuple(sorted(set(keys))), "rich", keys)
        case Backfired():
            yield Imprint(_("No 1 or 5"), _("Backfire"), ink="alarm")
        case NoStamp():
            yield Imprint(_("No pair"), _("No Stamp"), ink="void")


def imprints(position: Position[State]) -> list[Imprint]:
    events = position.throw.events if position.throw else ()
    return [imprint for event in events for imprint in _left_by(event, position.faces)]


def marks(position: Position[State]) -> list[str]:
    """Lights the dice that counted, and dims the rest."""
    if position.happened(RolledOff):
        return []
    faces = position.faces
    counted = [face for imprint in imprints(position) for face in imprint.counted]
    return [
        "lit" if faces[: at + 1].count(face) <= counted.count(face) else "dim"
        for at, face in enumerate(faces)
    ]


def caption(position: Position[State]) -> str:
    """Whose sheet it is: the turn in play, or the one that the last throw ended."""
    if not position.throw or position.throw.before.roll_off:
        return _("Highest die starts") if position.state.roll_off else _("A pair is a Stamp")
    turn = position.throw.after if position.throw.play.verb == "erase" else position.throw.before
    roller = position.players[turn.seat].name
    if turn.target is None:
        return _("{name}, for points", name=roller)
    target = position.players[turn.target].name
    if turn.backfired:
        return _("Backfire: {target} erases {roller}", target=target, roller=roller)
    return _("{roller} erases {target}", roller=roller, target=target)
