"""Seven-Up's view."""

from pubdice.games import seven_up
from pubdice.games.seven_up import SEVEN, State
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, Phrase, View
from pubdice_site.language.words import percent
from pubdice_site.widgets.ring import STARTING_TOKENS, TOTALS, Stake, paid_for_total, ring, tokens


def board(position: Position[State]) -> Board:
    state = position.state
    changes = {total: seven_up.change(state, total) for total in TOTALS}
    stakes = [Stake(t, c, fatal=-c == state.tokens[state.seat]) for t, c in changes.items()]
    prize = f"A 7 takes {changes[SEVEN]} from the pot." if state.pot else "A 7 is free."
    risk = seven_up.bust_chance(state)
    warning = (
        f"{percent(risk)} chance of going out." if risk else "Any other total pays its gap from 7."
    )
    out = {seat: "Loser" if seat == state.loser else "Out" for seat in state.out}
    return Board(
        stage=f"{len(state.tokens) - len(out)} still in",
        prompt=f"{prize} {warning}",
        main=position.roll_button(),
        others=position.play_on(),
        show={**ring(position, out), "stakes": stakes, "fatal_word": "Out"},
    )


def epilogue(position: Position[State]) -> str:
    return f"{position.players[position.state.out[0]].name} was first out, and is the loser."


VIEW = View(
    seven_up.GAME,
    About(
        family="tokens",
        blurb="Throw 7 or pay. Last one in wins",
        nature=Nature.LUCK,
        best="3–5",
        art=(3, 4),
        how_to_play=(
            "Everyone starts with a pile of tokens. Take turns to roll two dice.",
            "Throw a 7 and you take up to seven tokens from the pot.",
            "Any other total pays the pot its gap from 7: a 9 pays 2.",
            "Run out of tokens and you are out. The first one out is the loser.",
            "The last player with tokens wins.",
        ),
    ),
    board=board,
    phrases={
        "paid": Phrase(paid_for_total("pays"), sound="coins"),
        "took": Phrase(lambda t: f"{t.name} throws 7 and takes {tokens(t)}.", "Seven!", "cheer"),
        "empty-pot": Phrase("{name} throws 7, but the pot is empty.", sound="miss"),
        "out": Phrase(
            lambda t: f"{t.name} is out{' first, and is the loser' if t.fact('loser') else ''}.",
            "Out!",
            "bust",
        ),
    },
    house_rules={"starting-tokens": STARTING_TOKENS},
    rules=lambda _: {"costs": {total: seven_up.owed(total) for total in TOTALS}},
    epilogue=epilogue,
)
