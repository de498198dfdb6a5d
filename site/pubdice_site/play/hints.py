"""Advice in plain words: what a move is, its odds, and what it costs against the best."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from pubdice import advice
from pubdice.advice import EXPECTED_SCORE, TURN_POINTS, TURNS_LEFT, WINNING, Advice, Facts
from pubdice.kit.hands import without
from pubdice.match import Match
from pubdice.notation import write_decision
from pubdice.protocol import Faces, Play
from pubdice_site.language.words import count, listed, percent
from pubdice_site.play.open_game import OpenGame

MOST_SHOWN = 3
_OBJECTIVES = {
    EXPECTED_SCORE: "Best for your final score",
    WINNING: "Best chance of winning",
    TURN_POINTS: "Most points this turn",
    TURNS_LEFT: "Fewest turns to the top",
}
_SUCCESSES = {
    "reroll": "for a better crew",
    "press": "for a Double or better",
    "stamp": "for a Stamp",
    "erase": "to get a Stamp against them",
    "place": "to win the column",
}


class Suggestion(NamedTuple):
    play: Play
    move: str
    why: str


class Hint(NamedTuple):
    objective: str
    exact: bool
    suggestions: list[Suggestion]


def _dice(faces: Faces) -> str:
    if len(faces) > 1 and len(set(faces)) == 1:
        return f"the {faces[0]}s"
    return f"the {faces[0]}" if len(faces) == 1 else "-".join(map(str, faces))


def _box(open_game: OpenGame, name: object) -> str:
    words = open_game.view.boxes(open_game.match.setup).get(str(name))
    return words.label if words else str(name).title()


def hand_of(state: Any) -> Faces:
    """The dice that a decision is about. The games' states agree on these names."""
    found = (getattr(state, name, ()) for name in ("hand", "crew", "thrown"))
    return next(filter(None, found), ())


def move_in_words(open_game: OpenGame, state: Any, play: Play) -> str:
    faces = cast(Faces, play.args)
    match play.verb, play.args:
        case "reroll", _:
            kept = without(hand_of(state), faces)
            return f"Keep {_dice(kept)}" if kept else "Roll them all again"
        case "keep", _:
            part_of_a_set = len(faces) < hand_of(state).count(faces[0])
            return (
                f"Keep only {'-'.join(map(str, faces))}"
                if part_of_a_set
                else f"Keep {_dice(faces)}"
            )
        case "score" | "declare", (box,):
            return f"{play.verb.capitalize()} {_box(open_game, box)}"
        case "postpone", _:
            return "Roll again before declaring"
        case "erase", (int(seat),):
            return f"Erase {open_game.names[seat - 1]}"
        case "place", (column,):
            return f"Put it in column {column}"
        case "cross", _:
            return f"Cross off {listed(sorted(faces))}"
        case "strike", _:
            return f"Shut {listed(faces)}"
        case "throw", (int(dice),):
            return f"Roll {count(dice, 'die')}"
        case "main", (main, stake):
            return f"Stake {stake} on a main of {main}"
        case "for" | "against", (stake,):
            return f"Bet {stake} {play.verb}"
    return write_decision(open_game.match.game, play).capitalize()


def amount(objective: str, value: float) -> str:
    """A difference in value, in the objective's own units."""
    if objective == WINNING:
        return f"{value:.1%}" if value >= 0.0005 else "under 0.1%"
    unit = "turns" if objective == TURNS_LEFT else "points"
    return (
        f"{value:.{1 if value >= 0.95 else 2}f} {unit}" if value >= 0.005 else f"under 0.01 {unit}"
    )


def _odds(open_game: OpenGame, play: Play, facts: Facts) -> Iterator[str]:
    if "aim" in facts:
        more = "more " if facts["aim_has"] else ""
        yield f"{percent(facts['aim_chance'])} for {more}{_box(open_game, facts['aim'])}"
    elif "box_chance" in facts:
        yield f"{facts['box_chance']:.0%} to score"
    if "points" in facts and play.verb != "strike":
        yield f"Worth {facts['points']:,} now"
    if "success" in facts:
        yield f"{facts['success']:.0%} {_SUCCESSES.get(play.verb, 'to win the bet')}"
    elif "bust" in facts:
        which = "This" if play.verb in ("roll", "throw") else "The next"
        yield f"{which} roll fails {percent(facts['bust'])} of the time"
    if "backfire" in facts:
        yield f"{facts['backfire']:.0%} to backfire"


def _comparison(ranked: Advice, play: Play, runner_up: Play | None, unit: str) -> str:
    rival = runner_up if play == ranked.best.play else play
    if rival is None:
        return "The only move."
    if (gap := ranked.cost(rival)) < 1e-6:
        return "As good as the next." if rival is not play else "Just as good."
    size = amount(ranked.objective, gap).replace("point", unit)
    size = size[0].upper() + size[1:]
    return f"{size} worse." if rival is play else f"{size} better than the next."


def can_hint(match: Match[Any]) -> bool:
    own = [move for move in match.moves if move.seat >= 0]
    choice = len(own) > 1 or any(move.stakes for move in own)
    return choice and advice.can_advise(match)


def hint(open_game: OpenGame, tables: advice.Tables) -> Hint:
    match = open_game.match
    gamble = advice.advise_to_win(match, tables)
    ranked = gamble or advice.advise(match, tables)
    # Everest offers the same numbers in several orders.
    distinct: dict[str, Play] = {}
    for play, _ in ranked.moves:
        distinct.setdefault(move_in_words(open_game, match.state, play), play)
        if len(distinct) == MOST_SHOWN:
            break
    runner_up = next(iter(list(distinct.values())[1:]), None)
    suggestions = []
    for words, play in distinct.items():
        odds = (f"{sentence}." for sentence in _odds(open_game, play, ranked.facts(play)))
        why = _comparison(ranked, play, runner_up, match.game.unit)
        suggestions.append(Suggestion(play, words, " ".join((why, *odds))))
    objective = "Last turn: best chance of winning" if gamble else _OBJECTIVES[ranked.objective]
    if ranked.objective == WINNING:
        objective += f" ({ranked.best.value:.0%})"
    return Hint(objective, ranked.exact, suggestions)
