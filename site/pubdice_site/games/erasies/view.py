"""Erasies' view: its words and house rules. The board is in erasies_board.py."""

from pubdice.games import erasies
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, HouseRule, Phrase, Told, View
from pubdice_site.games.erasies.board import STAMP_NAMES, board
from pubdice_site.language.words import listed, percent


def _stamped(told: Told) -> str:
    stamps = told.fact("stamps")
    found = "A Stamp" if len(stamps) == 1 else "Two Stamps"
    return (
        f"{found} of {listed(f'{n}s' for n in dict.fromkeys(stamps))}, worth {told.fact('amount')}."
    )


def _best_stamp(told: Told) -> str:
    return f"{STAMP_NAMES[max(stamp.attached for stamp in told.fact('stamps'))]}!"


def _erased(told: Told) -> str:
    victim = told.names[told.fact("victim")]
    if not told.fact("points"):
        return f"{victim} has nothing to lose."
    return f"{victim} loses {told.fact('points'):,}, leaving {told.fact('total'):,}."


def _epilogue(position: Position[erasies.State]) -> str:
    names = [position.players[seat].name for seat in erasies.cluckers(position.state)]
    return f"{listed(names)} must stand up and cluck like a chicken!" if names else ""


VIEW = View(
    erasies.GAME,
    About(
        family="push",
        blurb="Stamp your points, or rub out theirs",
        nature=Nature.SOME_SKILL,
        best="4",
        art=(3, 3, 5),
        how_to_play=(
            "On your turn, roll for points or try to erase a rival’s.",
            f"A pair is a Stamp, worth {erasies.STAMP} times its number.",
            "Stand and take it, or press: roll two more dice. A match pays far more, a miss 0.",
            "To erase, first throw a 1 or a 5 with five dice. Miss, and it backfires on you.",
            f"First to {erasies.GOAL:,} wins, or the leader at time up. Last place clucks.",
        ),
        seating_note="A roll-off picks who starts, and play goes counter-clockwise.",
        credit="Erasies was designed by Matthew Stolz.",
    ),
    board=board,
    phrases={
        "rolled-off": Phrase("{name} has a {face} in the roll-off."),
        "roll-off-tied": Phrase("A tie on {face}: those players roll again.", "Tie!", "miss"),
        "starts": Phrase("{name} starts.", sound="score"),
        "gate-passed": Phrase(
            lambda told: f"{told.name} gets through to erase {told.names[told.fact('target')]}.",
            sound="score",
        ),
        "backfired": Phrase(
            lambda told: f"No 1 or 5: the attack on {told.names[told.fact('target')]} backfires!",
            "Backfire!",
            "bust",
        ),
        "stamped": Phrase(_stamped, sound="stamp"),
        "no-stamp": Phrase("No pair, so no Stamp for {name}.", sound="miss"),
        "stood": Phrase("{name} stands."),
        "pressed": Phrase(
            lambda told: f"{told.name} presses: {_best_stamp(told)}", _best_stamp, "stamp"
        ),
        "press-missed": Phrase("{name} presses and misses: the {lost} is void.", sound="bust"),
        "scored": Phrase("{points:,} points, making {total:,}.", sound="stamp"),
        "erased": Phrase(_erased, lambda told: "Erased!" if told.fact("points") else "", "stamp"),
        "time-up": Phrase(
            lambda told: "Time! This turn is the last." if told.fact("turn_to_finish") else "Time!",
            "Time!",
        ),
        "cluck": Phrase("{name} must cluck!"),
    },
    house_rules={
        "mode": HouseRule(
            "Play for",
            f"Points: the first to {erasies.GOAL:,} wins. Time: the leader wins when it runs out.",
            {"timed": "Time"},
        ),
        "minutes": HouseRule("Minutes", "How long the game lasts when you play for time."),
        "erase-dice": HouseRule(
            "Erasing dice", "How many dice are thrown for an erasing Stamp. Four can make two."
        ),
    },
    rules=lambda setup: {
        "in_force": erasies.rules(setup),
        "goal": erasies.GOAL,
        "stand": erasies.stand_worth,
        "press": erasies.press_worth,
        "backfire": percent(erasies.backfire_chance()),
    },
    epilogue=_epilogue,
)
