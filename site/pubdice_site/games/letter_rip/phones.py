"""A round with phones: the code that opens their sheets, and the camera that reads them."""

from dataclasses import replace

from pubdice.games.letter_rip import State
from pubdice.protocol import Seat
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip import codes, drafts, writing
from pubdice_site.language import _
from pubdice_site.people.badges import Badge

_TO_UNLOCK = 20
"""Seconds for which the start number is up. Later, it would give a phone too much time."""


def _unsealing(position: Position[State]) -> Board | None:
    """The question that a tap on a sealed name asks."""
    asked = position.draft.get("unseal")
    move = next((move for move in position.every("unseal") if str(move.args[0]) == asked), None)
    if not move:
        return None
    name = position.players[move.numbers[0] - 1].name
    return Board(
        headline=_("Wrong sheet?"),
        prompt=_("Throw away the answers sealed as {name}’s, and read or type others?", name=name),
        main=Button(_("Keep them"), position.choose("unseal", "")),
        others=[Button(_("Throw them away"), position.tap(move))],
    )


def _on_name(position: Position[State], seat: Seat) -> Tap | None:
    state, draft = position.state, position.draft
    if seat in state.sealed_by:
        return position.choose("unseal", seat + 1)
    begun = any(draft.get(key, "").strip() for key in drafts.answer_keys(state, seat, draft))
    return position.choose("typist", f"{drafts.COVERED}{seat}" if begun else seat)


def _cover(position: Position[State], player: Badge) -> Board:
    """Anyone can tap a name, so a sheet that was put down does not open at once."""
    opening = position.choose("typist", player.seat)
    return Board(
        headline=_("Pass to {name}", name=player.name),
        spotlight=player.seat,
        prompt=_("Everyone else, look away."),
        main=Button(_("Type my answers"), opening, _("for {name}", name=player.name)),
        others=[Button(_("Put it down"), position.choose("typist", ""))],
        show={"phase": "put-down", "owner": player},
    )


def opening_board(position: Position[State]) -> Board:
    """The letters are put away meanwhile, so that a quick phone gains nothing."""
    go = position.tap(position.offered("go"))
    return Board(
        headline=_("Phones out!"),
        prompt=_("Point your phone’s camera at the code."),
        main=Button(_("Start the clock"), go, _("when everyone is in")),
        show={"invitation": codes.invitation(position)},
    )


def _start_number(position: Position[State]) -> int | None:
    state, left = position.state, position.seconds_left
    if state.waits_for_phones and left and state.on_the_clock - left < _TO_UNLOCK:
        return codes.start_number(state)
    return None


def phones_board(position: Position[State]) -> Board:
    state = position.state
    if (typist := drafts.typist(state, position.draft)) is not None:
        return writing.private_board(position, position.players[typist])
    if (owner := drafts.covered(state, position.draft)) is not None:
        return _cover(position, position.players[owner])
    scanning = bool(position.draft.get("scanning"))
    number = None if scanning else _start_number(position)
    count = _("{sealed} of {sides} sealed", sealed=len(state.sealed), sides=state.players)
    main = Button(_("Read the phones"), position.choose("scanning", "on"), count)
    if state.phase == "sealed":
        headline, prompt = _("All sealed"), _("Put the tablet where everyone can see it.")
        main = Button(_("Reveal the answers"), position.tap(position.offered("reveal")))
    elif scanning:
        headline = _("Show your code")
        prompt = _(
            "Hold each phone over the tablet’s camera, a hand’s length away, until it beeps."
        )
        if state.phase == "phones":
            count = _("and show the code for latecomers")
        main = Button(_("Turn the camera off"), position.choose("scanning", ""), count)
    elif state.phase == "phones":
        headline = _("Everyone writes")
        prompt = _("Point your phone’s camera at the code. No phone? Tap your name.")
        if number:
            prompt = _("Type {number} on your phone. No phone? Tap your name.", number=number)
        main = main._replace(note=_("when somebody is done")) if not state.sealed else main
    else:
        headline = _("Pencils down!")
        prompt = _("Each phone now shows a code for the tablet to read. No phone? Tap your name.")
    board = _unsealing(position) or Board(headline=headline, prompt=prompt, main=main)
    show = {
        "phase": "phones",
        "scanning": scanning and position.live,
        "invitation": codes.invitation(position) if position.seconds_left else None,
        "start_number": number,
    }
    names = {
        f"side-{player.seat}": None if player.computer else _on_name(position, player.seat)
        for player in position.players
    }
    return replace(board, pieces=names, show=show)


def sealed_board(position: Position[State]) -> Board:
    """With phones the names stay up, since the last sheet too can be the wrong one."""
    return (phones_board if position.state.entry == "phones" else writing.sealed_board)(position)
