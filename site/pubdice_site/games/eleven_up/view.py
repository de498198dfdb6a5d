"""Eleven-Up's view: a ring of seats, over what each total would win or cost."""

from pubdice.games import eleven_up
from pubdice.games.eleven_up import DOUBLES, TAKES, State
from pubdice_site.board.position import Button, Position
from pubdice_site.board.view import Board, View
from pubdice_site.games.eleven_up.words import ABOUT, HOUSE_RULES, phrase
from pubdice_site.language import _, amounts, ngettext, pgettext
from pubdice_site.widgets.ring import TOTALS, Stake, ring

COSTS = {total: eleven_up.owed(total, pot=0) for total in TOTALS if total not in (TAKES, DOUBLES)}


def prompt(state: State) -> str:
    if state.pot:
        prize = _("An 11 takes the pot of {pot}.", pot=state.pot)
    else:
        prize = _("The pot is empty.")
    if not state.tokens[state.turn.seat]:
        return " ".join((prize, _("With no tokens, there is nothing to lose.")))
    if not state.pot:
        return _("Under 11, you pay the difference into the pot.")
    return " ".join((prize, _("Less pays the gap, and a 12 doubles the pot.")))


def stake(state: State, total: int) -> Stake:
    change, purse = eleven_up.change(state, total), state.tokens[state.turn.seat]
    return Stake(total, change, fatal=state.rules.broke_is_out and -change == purse)


def board(position: Position[State]) -> Board:
    state = position.state
    out = pgettext("no longer in the game", "Out")
    stop = Button(_("Stop here"), position.tap(position.offered("stop")), _("if all agree"))
    return Board(
        stage=_("Extra time: the next 11 wins") if state.overtime else "",
        prompt=prompt(state),
        main=position.roll_button(),
        others=[stop],
        show={
            **ring(position, dict.fromkeys(state.out, out)),
            "stakes": [stake(position.turn_state, total) for total in TOTALS],
            "fatal_word": out,
        },
    )


def epilogue(position: Position[State]) -> str:
    if not position.state.pot:
        return _("The pot is empty.")
    return ngettext(
        "The {num} token left in the pot went to nobody.",
        "The {num} tokens left in the pot went to nobody.",
        position.state.pot,
    )


VIEW = View(
    eleven_up.GAME,
    ABOUT,
    board=board,
    phrase=phrase,
    endless=lambda setup: setup.rules["rounds"] == "unlimited",
    amount=amounts.tokens,
    house_rules=HOUSE_RULES,
    rules=lambda _setup: {"costs": COSTS},
    epilogue=epilogue,
)
