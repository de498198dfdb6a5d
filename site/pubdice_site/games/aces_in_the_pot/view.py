"""Aces in the Pot's view."""

from pubdice.games import aces_in_the_pot as rules
from pubdice.games.aces_in_the_pot import ACE, FINALE_THROWS, SIX, State
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count
from pubdice_site.widgets.ring import ring, tokens

_HARMLESS = 2


def board(position: Position[State]) -> Board:
    state = position.state
    neighbor = position.players[(state.seat + 1) % len(state.tokens)]
    sent = {face: rules.sends(state, (face, _HARMLESS)) for face in (ACE, SIX)}
    if state.finale:
        left = count(FINALE_THROWS - state.clean_throws, "more throw")
        prompt = f"{left} with no 6 wins the pot. A 6 passes the token to {neighbor.name}."
    elif sent[SIX][0]:
        prompt = "Your last token goes to the pot on a 1 or a 6."
    else:
        prompt = f"A 1 sends a token to the pot. A 6 passes one to {neighbor.name}."
    thrown_in_finale = bool(position.throw and position.throw.before.finale)
    counting = (SIX,) if thrown_in_finale else (ACE, SIX)
    return Board(
        stage="The finale" if state.finale else f"{count(sum(state.tokens), 'token')} in play",
        prompt=prompt,
        main=position.roll_button(),
        others=position.play_on(),
        show={
            **ring(position),
            "neighbor": neighbor,
            "sent": sent,
            "finale_throws": FINALE_THROWS,
            "marks": ["lit" if face in counting else "" for face in position.faces],
        },
    )


def _passed(told: Told) -> str:
    return f"{told.name} passes {tokens(told)} to {told.names[told.fact('payee')]}."


VIEW = View(
    rules.GAME,
    About(
        family="tokens",
        blurb="Hold the last token, and dodge 6s",
        nature=Nature.LUCK,
        best="4–8",
        art=(1, 1),
        how_to_play=(
            "Everyone starts with two tokens. Take turns to roll two dice.",
            "Each 1 feeds the pot a token. While you hold two or more, each 6 passes one left.",
            "With no tokens you miss your turn, until someone passes you one.",
            "Whoever holds the very last token throws three times. A 6 passes it on.",
            "Make all three throws with no 6 and you win the pot.",
        ),
    ),
    board=board,
    phrases={
        "safe": Phrase("No 1 and no 6: {name} is safe."),
        "paid": Phrase(lambda t: f"{t.name} puts {tokens(t)} in the pot.", sound="coins"),
        "passed": Phrase(_passed, sound="coins"),
        "finale": Phrase(
            lambda t: f"{t.name} {'starts afresh' if t.fact('again') else 'has the last token'}.",
            lambda t: "" if t.fact("again") else "The finale!",
        ),
        "clean-throw": Phrase("No 6. {name} needs {left} more.", sound="score"),
        "took": Phrase(
            lambda t: f"No 6! {t.name} takes the pot of {tokens(t)}.", "The pot!", "cheer"
        ),
    },
    house_rules={
        "lone-six": HouseRule(
            "A 6 with one token",
            "Where your only token goes when you throw a 6 and no 1.",
            {"pot": "To the pot", "pass": "To the left"},
        )
    },
    rules=lambda _: {"tokens": rules.TOKENS, "finale_throws": FINALE_THROWS},
    epilogue=lambda position: f"{position.player.name} held the last token and dodged the 6s.",
)
