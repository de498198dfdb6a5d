"""Bouncer's view."""

from pubdice.games import bouncer
from pubdice.games.bouncer import State
from pubdice.protocol import D6
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.widgets.ring import Stake, ring


def board(position: Position[State]) -> Board:
    state = position.state
    rival = position.players[state.previous]
    changes = {face: bouncer.change(state, face) for face in D6}
    stakes = [Stake(face, c, fatal=c != bouncer.margin(state, face)) for face, c in changes.items()]
    prompt = f"Beat {rival.name}’s {state.to_beat}. The lower throw pays the difference."
    return Board(
        stage="Until someone cannot pay",
        prompt=prompt if state.to_beat else "The first throw is free. It sets the number to beat.",
        main=position.roll_button(),
        others=position.play_on(),
        show={**ring(position), "stakes": stakes, "fatal_word": "Ends it", "rival": rival},
    )


def _paid(told: Told) -> str:
    payee, face, to_beat = told.names[told.fact("payee")], told.fact("face"), told.fact("to_beat")
    contest = f"{face} {'beats' if face > to_beat else 'loses to'} {to_beat}"
    if told.fact("tokens") < told.fact("owed"):
        return f"{contest}: {told.name} owes {told.fact('owed')} to {payee}."
    return f"{contest}: {told.name} pays {told.fact('tokens')} to {payee}."


VIEW = View(
    bouncer.GAME,
    About(
        family="tokens",
        blurb="One die. Beat the last throw or pay",
        nature=Nature.LUCK,
        best="4–6",
        art=(4,),
        how_to_play=(
            "Share out the tokens. The first player rolls one die to set a number.",
            "In turn, roll the die and compare it with the throw before yours.",
            "Of those two players, the lower pays the higher the difference.",
            "Your throw is then the one for the next player to beat.",
            "When someone cannot pay in full, the game ends. Most tokens wins.",
        ),
    ),
    board=board,
    phrases={
        "opened": Phrase("{name} sets {face} as the number to beat."),
        "level": Phrase("{name} also throws {face}, so nobody pays.", sound="clack"),
        "paid": Phrase(_paid, sound="coins"),
        "bounced": Phrase("{name} is {short} short, which ends the game.", "Bounced!", "bust"),
    },
    house_rules={
        "starting-tokens": HouseRule(
            "Tokens each",
            "More tokens make a longer game.",
            {"share": f"Share {bouncer.SHARED_TOKENS}"},
        )
    },
    rules=lambda setup: {
        "each": bouncer.start(setup).tokens[0],
        "margins": {face: bouncer.margin(State((), to_beat=4), face) for face in D6},
    },
    epilogue=lambda position: (
        f"{position.players[position.state.bounced or 0].name} could not pay."
    ),
)
