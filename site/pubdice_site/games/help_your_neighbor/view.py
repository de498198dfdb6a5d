"""Help Your Neighbor's view."""

from pubdice.games import help_your_neighbor as rules
from pubdice.games.help_your_neighbor import State
from pubdice.protocol import D6
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, Phrase, Told, View
from pubdice_site.language.words import listed
from pubdice_site.widgets.ring import STARTING_TOKENS, ring, tokens


def board(position: Position[State]) -> Board:
    owned = rules.owned(len(position.players))
    owners = {face: player for player in position.players for face in owned[player.seat]}
    fewest = min(position.state.tokens)
    closest = [p.name for p in position.players if position.state.tokens[p.seat] == fewest]
    race = f"{closest[0]} has {fewest} to go." if len(closest) == 1 else "First to run out wins."
    return Board(
        stage="Get rid of your tokens",
        prompt=f"Each die sends one of its owner’s tokens to the pot. {race}",
        main=position.roll_button(),
        others=position.play_on(),
        show={
            **ring(position),
            "owned": owned,
            "owners": [(face, owners.get(face)) for face in D6],
            "marks": ["" if face in owners else "dim" for face in position.faces],
        },
    )


def epilogue(position: Position[State]) -> str:
    return f"{position.players[position.state.winner or 0].name} ran out first, and was handed the pot."


def _void(told: Told) -> str:
    who = listed(told.names[seat] for seat in told.fact("seats"))
    return f"{who} would run out together, so nobody pays. {told.name} throws again."


VIEW = View(
    rules.GAME,
    About(
        family="tokens",
        blurb="Be the first to lose your tokens",
        nature=Nature.LUCK,
        best="6",
        art=(2, 4, 6),
        how_to_play=(
            "Each player owns one or more of the numbers 1 to 6, and a pile of tokens.",
            "Take turns to roll three dice.",
            "Every time your number shows, whoever threw it, you put a token in the pot.",
            "That is good for them: you want to be rid of your tokens.",
            "The first to run out wins, and is handed the pot.",
        ),
    ),
    board=board,
    phrases={
        "paid": Phrase(lambda t: f"{t.name} sheds {t.fact('tokens')}.", sound="coins"),
        "missed": Phrase("Nobody owns those numbers.", sound="miss"),
        "void": Phrase(_void, "No throw!", "miss"),
        "ran-out": Phrase(
            lambda t: f"{t.name} has run out, and takes the pot of {tokens(t)}.",
            "All gone!",
            "cheer",
        ),
    },
    house_rules={"starting-tokens": STARTING_TOKENS},
    rules=lambda setup: {
        "owned": rules.owned(setup.players),
        "unowned": rules.unowned(setup.players),
    },
    epilogue=epilogue,
)
