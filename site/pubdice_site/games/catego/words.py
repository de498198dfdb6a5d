"""What Catego says: about itself and its events."""

from pubdice.games.catego import ColumnTied, ColumnWon, Placed
from pubdice.protocol import Event
from pubdice_site.board.about import About, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, ngettext

ABOUT = About(
    family="sheet",
    blurb=lazy("Outbid the table, column by column"),
    nature=Nature.SKILL,
    best="2–4",
    art=(6, 5),
    how_to_play=(
        lazy("Roll two dice and add them up."),
        lazy("Write that number in a free cell of your row, under whichever heading you like."),
        lazy("Once a column fills up, its heading is the prize for the highest number in it."),
        lazy("A tie at the top of a column pays nobody."),
        lazy("After 11 rounds the grid is full, and the most points wins."),
    ),
)


def _placed(name: str, event: Placed) -> str:
    values = {"name": name, "total": event.total, "column": event.column}
    if event.beaten:
        return _(
            "{name} puts {total} in column {column}, under the {best}.", best=event.best, **values
        )
    return _("{name} puts {total} in column {column}.", **values)


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Placed():
            return Phrase(_placed(name, event), sound="clack")
        case ColumnWon(points=points):
            text = ngettext(
                "{name} wins it: {num} point.", "{name} wins it: {num} points.", points, name=name
            )
            return Phrase(text, ngettext("{num} point!", "{num} points!", points), "coins")
        case ColumnTied():
            text = _("It is tied at {best}, so nobody scores.", best=event.best)
            return Phrase(text, _("Tied!"), "miss")
    raise Unworded(event)
