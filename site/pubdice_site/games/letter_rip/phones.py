"""A round with phones: the code that opens their sheets, and the camera that reads them."""

from pubdice.games.letter_rip import State
from pubdice_site.board.position import Button, Position
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip import codes, drafts
from pubdice_site.games.letter_rip.writing import private_board
from pubdice_site.language import _


def phones_board(position: Position[State]) -> Board:
    state = position.state
    if (typist := drafts.typist(state, position.draft)) is not None:
        return private_board(position, position.players[typist])
    scanning = bool(position.draft.get("scanning"))
    waiting = [p for p in position.players if p.seat not in state.sealed_by]
    count = _("{sealed} of {sides} sealed", sealed=len(state.sealed), sides=state.players)
    main = Button(_("Read the phones"), position.choose("scanning", "on"), count)
    if scanning:
        headline = _("Show your code")
        prompt = _(
            "Hold each phone over the tablet’s camera, a hand’s length away, until it beeps."
        )
        main = Button(_("Turn the camera off"), position.choose("scanning", ""), count)
    elif state.phase == "phones":
        headline = _("Phones out!")
        prompt = _("Point your phone’s camera at the code. No phone? Tap your name.")
    else:
        headline = _("Pencils down!")
        prompt = _("Each phone now shows a code for the tablet to read. No phone? Tap your name.")
    return Board(
        headline=headline,
        prompt=prompt,
        main=main,
        show={
            "phase": "phones",
            "scanning": scanning and position.live,
            "invitation": codes.invitation(position) if position.deadline else None,
            "type_here": {
                p.seat: position.choose("typist", p.seat) for p in waiting if not p.computer
            },
        },
    )
