"""Shut the Box's view."""

from typing import Any, NamedTuple, cast

from pubdice.games import shut_the_box
from pubdice.games.shut_the_box import HIGH_TILES, TILES, State, Tiles
from pubdice.protocol import Move, Seat, Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count, listed, percent

SPLITS = {
    "two": "one tile, or two that add up to it",
    "any": "any tiles that add up to it",
    "faces": "the tile for the total, or the tiles for the two faces",
}


class Tile(NamedTuple):
    number: int
    look: str
    """"open", "shut", "fits" or "picked"."""
    tap: Tap | None = None


class Strike(NamedTuple):
    tiles: Tiles
    next_fit: str
    """The best chance that the following throw fits; empty if this shuts the box."""
    tap: Tap | None


def _fit(state: State, dice: int) -> float:
    return 1 - shut_the_box.bust_chance(state, dice)


def _tiles_of(move: Move) -> Tiles:
    return cast(Tiles, move.args)


def _strike(position: Position[State], move: Move) -> Strike:
    if move.args == position.state.open:
        return Strike(_tiles_of(move), "", position.tap(move))
    after = position.after(move.play())
    best = max(_fit(after, dice) for dice in shut_the_box.dice_choices(after.rules, after.open))
    return Strike(_tiles_of(move), percent(best), position.tap(move))


def _tile(position: Position[State], number: int, picked: frozenset[int]) -> Tile:
    """The tap that completes a strike makes it. One that cannot join those picked starts anew."""
    if number not in position.state.open:
        return Tile(number, "shut")
    if number in picked:
        return Tile(number, "picked", position.pick("tiles", picked - {number}))
    for wanted in (picked | {number}, frozenset({number})):
        if any(wanted <= set(move.args) for move in position.every("strike")):
            tap = position.tap(position.offered("strike", *sorted(wanted))) or position.pick(
                "tiles", wanted
            )
            return Tile(number, "fits" if picked <= wanted else "open", tap)
    return Tile(number, "open")


def _throw_buttons(position: Position[State]) -> list[Button]:
    """The brass one first: two dice, until only low tiles are left and one die fits more often."""
    state = position.state
    one_is_better = max(state.open) < min(HIGH_TILES) and _fit(state, 1) > _fit(state, 2)
    buttons = []
    for dice in (1, 2) if one_is_better else (2, 1):
        move = position.offered("throw", dice)
        note = f"{percent(_fit(state, dice))} chance it fits"
        why_not = f"once {listed(HIGH_TILES)} are shut"
        buttons.append(
            Button(f"Roll {count(dice, 'die')}", position.tap(move), note if move else why_not)
        )
    return buttons


def _stakes(state: State) -> str:
    if state.open == TILES:
        return "A fresh box. Roll, then shut tiles that add up to the dice. Lowest score wins."
    return f"If the next roll does not fit, the turn ends and scores {sum(state.open)}."


def _plate(position: Position[State], seat: Seat) -> tuple[object, str]:
    scores = position.state.scores[seat]
    figure = sum(scores) if scores else "–"
    if seat == position.seat:
        return figure, "playing"
    if len(scores) > 1:
        return figure, f"last turn {scores[-1]}"
    return figure, "to play" if not scores else "left open" if scores[0] else "shut the box"


def board(position: Position[State]) -> Board:
    state, picked = position.state, position.picked("tiles")
    # A finished box stays on show until the next player throws.
    ended = next(iter(position.events("stuck", "shut")), None)
    seat = ended.seat if ended else state.turn.seat
    still_open = ended.facts.get("open", ()) if ended else state.open
    strikes = [_strike(position, move) for move in position.every("strike")]
    show = {
        "owner": position.players[seat],
        "ended": ended,
        "left": sum(still_open),
        "tiles": [
            Tile(n, "open" if n in still_open else "shut") if ended else _tile(position, n, picked)
            for n in TILES
        ],
        "earlier": 0 if ended else sum(state.scores[seat]),
        "to_beat": shut_the_box.score_to_beat(state),
        "strikes": strikes,
        "totals": shut_the_box.totals_that_fit(state),
        "plates": [_plate(position, player.seat) for player in position.players],
    }
    stage = f"Turn {state.turn.seat + 1} of {len(position.players)}"
    if state.rules.rounds > 1 or len(position.players) == 1:
        stage = f"Round {state.turn.round} of {state.rules.rounds}"
    if not strikes:
        main, *others = _throw_buttons(position)
        return Board(stage, _stakes(state), main, others, show=show)
    total = sum(state.thrown)
    first, *rest = [strike for strike in strikes if picked <= set(strike.tiles)] or strikes
    main = Button(f"Shut {listed(first.tiles)}", first.tap, f"leaves {sum(state.open) - total}")
    if rest:
        main = Button(f"Tap tiles that make {total}", None, f"{len(rest) + 1} ways to do it")
    return Board(stage, f"You rolled {total}. Shut {SPLITS[state.rules.split]}.", main, show=show)


def _struck(told: Told) -> str:
    left = f", leaving {told.fact('left')}" if told.fact("left") else ""
    return f"{told.name} shuts {listed(told.fact('tiles'))}{left}."


def _rules(setup: Setup) -> dict[str, Any]:
    in_force = shut_the_box.rules(setup)
    return {
        "in_force": in_force,
        "split": SPLITS[in_force.split],
        "ways": [listed(tiles) for tiles in shut_the_box.strikes(in_force, TILES, (2, 4))],
        "tiles": TILES,
        "high": listed(HIGH_TILES),
    }


VIEW = View(
    shut_the_box.GAME,
    About(
        family="cross",
        blurb="Flip down all nine tiles, if you can",
        nature=Nature.SOME_SKILL,
        best="4–8",
        art=(4, 5),
        how_to_play=(
            "Your turn starts with tiles 1 to 9 standing open.",
            "Roll, and shut open tiles that add up to exactly what you rolled.",
            "Keep rolling. When only low tiles are left, one die may suit you better than two.",
            "When a roll does not fit, your turn ends and the open tiles are your score.",
            "The lowest score wins. Shut the whole box for a perfect 0.",
        ),
    ),
    board,
    phrases={
        "struck": Phrase(_struck, sound="clack"),
        "stuck": Phrase("{name} cannot make {total}, and scores {points}.", "Stuck!", "bust"),
        "shut": Phrase("{name} shuts the box for a perfect 0!", "Box shut!", "cheer"),
    },
    house_rules={
        "split": HouseRule(
            "Tiles a roll",
            "How a roll may be split: over one or two tiles, over any number, "
            "or only as the dice show it.",
            {"two": "Up to two", "any": "Any", "faces": "As rolled"},
        ),
        "one-die": HouseRule(
            "One die",
            "When you may roll one die instead of two.",
            {"any-time": "Any time", "after-7-8-9": "After 7, 8, 9"},
        ),
        "rounds": HouseRule("Rounds", "Turns for each player. Their scores are added up."),
    },
    rules=_rules,
)
