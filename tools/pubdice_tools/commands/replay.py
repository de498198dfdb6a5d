"""Referee a game record, and tell the game in words."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from pubdice.match import Match
from pubdice_site.narration import narrate, verdict
from pubdice_site.view import find_view
from pubdice_site.words import count, ordinal
from pubdice_tools.commands.record_file import add_record_arguments, open_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def _story(match: Match[Any]) -> Iterator[str]:
    game, setup, view = match.game, match.setup, find_view(match.game.id)
    names = [f"Player {seat + 1}" for seat in range(setup.players)]
    yield ", ".join((game.name, count(setup.players, "player"), *view.changed_rules(setup.rules)))
    for moment in match.history():
        if said := narrate(view, setup, names, moment):
            yield " ".join(line.text for line in said)
    yield ""
    scores, places = zip(*match.standings, strict=True)
    for name, score, place in zip(names, scores, places, strict=True):
        yield f"{name}: {count(score, game.unit)}" + (f", {ordinal(place)}" if match.over else "")
    if match.over:
        yield verdict(names, scores, places, game.unit)
    else:
        yield f"{'The table' if match.next_seat is None else names[match.next_seat]} is next."


def run(args: argparse.Namespace) -> int:
    match = open_record(args).match
    if not args.json:
        print("\n".join(_story(match)))
        return 0
    result = {
        "game": match.game.id,
        "scores": [standing.score for standing in match.standings],
        "next": None if match.next_seat is None else match.next_seat + 1,
        "places": [standing.place for standing in match.standings] if match.over else None,
    }
    print(json.dumps(result))
    return 0
