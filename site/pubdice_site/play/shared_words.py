"""The words for events that any game can have: the table's asides, and a score pad's entries."""

from typing import Any

from pubdice.asides import CutShort, Joined, LastOrders, Left, Returned, TakenOver
from pubdice.pads import Entered, Voided
from pubdice.protocol import Event
from pubdice_site.board.phrases import Phrase, Scene
from pubdice_site.board.view import View
from pubdice_site.language import _


def phrase(view: View[Any], event: Event, scene: Scene) -> Phrase:
    """For any other event, the view's."""
    name = scene.name(event.seat)
    match event:
        case LastOrders():
            return Phrase(_("This round is the last."), _("Last orders!"), "alarm")
        case CutShort():
            return Phrase(_("That was the last round, so the standings decide."))
        case TakenOver():
            return Phrase(_("{name} takes over the seat.", name=name))
        case Joined():
            return Phrase(_("{name} is dealt in at {total}.", name=name, total=event.total))
        case Left():
            return Phrase(_("{name} leaves the game.", name=name))
        case Returned():
            return Phrase(_("{name} is back in the game.", name=name))
        case Entered():
            amount = view.amount(event.points)
            return Phrase(_("{name} scores {amount}.", name=name, amount=amount), sound="pick")
        case Voided():
            return Phrase(
                _(
                    "{name}’s {points} is too few to open, and scores nothing.",
                    name=name,
                    points=event.points,
                )
            )
    return view.phrase(event, scene)
