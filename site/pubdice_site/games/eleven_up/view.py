"""Eleven-Up's view."""

from pubdice.games import eleven_up
from pubdice.games.eleven_up import DOUBLES, TAKES, State
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count
from pubdice_site.widgets.ring import STARTING_TOKENS, TOTALS, Stake, paid_for_total, ring, tokens


def _stage(state: State) -> str:
    if state.overtime:
        return "Extra time: the next 11 wins"
    rounds = state.rules.rounds
    return f"Round {state.turn.round}" + (f" of {rounds}" if rounds else "")


def _prompt(state: State) -> str:
    prize = f"An 11 takes the pot of {state.pot}." if state.pot else "The pot is empty."
    if not state.tokens[state.turn.seat]:
        return f"{prize} With no tokens, there is nothing to lose."
    if not state.pot:
        return "Under 11, you pay the difference into the pot."
    return f"{prize} Less pays the gap, and a 12 doubles the pot."


def board(position: Position[State]) -> Board:
    state = position.state
    purse = state.tokens[state.turn.seat]
    changes = {total: eleven_up.change(state, total) for total in TOTALS}
    stakes = [Stake(t, c, state.rules.broke_is_out and -c == purse) for t, c in changes.items()]
    stop = Button("Stop here", position.tap(position.offered("stop")), "if all agree")
    return Board(
        stage=_stage(state),
        prompt=_prompt(state),
        main=position.roll_button(),
        others=[*(position.play_on() if state.rules.rounds else ()), stop],
        show={
            **ring(position, dict.fromkeys(state.out, "Out")),
            "stakes": stakes,
            "fatal_word": "Out",
        },
    )


def epilogue(position: Position[State]) -> str:
    pot = position.state.pot
    return (
        f"The {count(pot, 'token')} left in the pot went to nobody." if pot else "The pot is empty."
    )


def _doubled(told: Told) -> str:
    if told.fact("tokens") < told.fact("owed"):
        return paid_for_total("pays")(told)
    return f"{told.name} throws 12 and doubles the pot with {tokens(told)}."


VIEW = View(
    eleven_up.GAME,
    About(
        family="tokens",
        blurb="Feed the pot until an 11 takes it",
        nature=Nature.LUCK,
        best="4–6",
        art=(5, 6),
        how_to_play=(
            "Everyone starts with a pile of tokens. Take turns to roll two dice.",
            "Under 11, you pay the difference into the pot: an 8 costs 3.",
            "Throw an 11 and the whole pot is yours.",
            "Throw a 12 and you must double the pot.",
            "When the rounds are up, or you all agree to stop, most tokens wins.",
        ),
    ),
    board=board,
    phrases={
        "paid": Phrase(paid_for_total("pays"), sound="coins"),
        "doubled": Phrase(_doubled, "Double it!", "bust"),
        "took": Phrase(
            lambda t: f"{t.name} throws 11 and takes the pot: {tokens(t)}.", "Eleven!", "cheer"
        ),
        "empty-pot": Phrase("{name} throws {total}, but the pot is empty.", sound="miss"),
        "cannot-pay": Phrase("{name} throws {total} and has nothing to pay with.", sound="miss"),
        "out": Phrase("{name} is out.", "Out!", "bust"),
        "overtime": Phrase(
            "Every token is in the pot, so play goes on to the next 11.", "Extra time"
        ),
        "stopped": Phrase("The table agrees to stop."),
    },
    house_rules={
        "rounds": HouseRule(
            "Rounds", "With no limit, you play until you agree to stop.", {"unlimited": "No limit"}
        ),
        "broke": HouseRule(
            "With no tokens",
            "Whether you keep throwing for the pot, or are out for good.",
            {"stays": "Stay in"},
        ),
        "starting-tokens": STARTING_TOKENS,
    },
    rules=lambda _: {
        "costs": {t: eleven_up.owed(t, pot=0) for t in TOTALS if t not in (TAKES, DOUBLES)}
    },
    epilogue=epilogue,
)
