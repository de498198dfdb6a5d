"""Slow, exact references that know a game only by its moves, `apply` and standings."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from pubdice.catalog import find_game
from pubdice.kit.odds import throws
from pubdice.match import Match
from pubdice.records import read_options


def new_match(game_id, players=1, options="", **changes):
    """A match whose state has these fields changed."""
    game = find_game(game_id)
    match = Match(game, game.setup(players, read_options(options.split())))
    match.resume(replace(match.state, **changes))
    return match


def at(match, state):
    other = Match(match.game, match.setup)
    other.resume(state)
    return other


def outcomes(game, state, move):
    for faces, ways in throws(len(move.dice)):
        yield Fraction(ways, 6 ** len(faces)), game.apply(state, move.play(faces))[0]


def own_moves(game, state):
    return [move for move in game.moves(state) if move.seat >= 0]


def exact_values(match, result, pick=max, tidy=lambda state: state, alike=lambda *given: given):
    """Each move's value under best play. `result` gives None until the search is to stop.

    Moves for which `alike(state, move)` is the same are searched once.
    """
    game, known = match.game, {}

    def move_value(state, move):
        if (key := alike(state, move)) not in known:
            ways = outcomes(game, state, move)
            known[key] = sum(chance * value(tidy(after)) for chance, after in ways)
        return known[key]

    @cache
    def value(state):
        if (final := result(state)) is not None:
            return final
        return pick(move_value(state, move) for move in own_moves(game, state))

    return {move.play(): move_value(match.state, move) for move in own_moves(game, match.state)}


def final_score(game, seat=0):
    return lambda state: None if own_moves(game, state) else game.standings(state)[seat].score


def final_share(game, seat):
    def share(state):
        if own_moves(game, state):
            return None
        places = [standing.place for standing in game.standings(state)]
        return Fraction(places[seat] == 1, places.count(1))

    return share
