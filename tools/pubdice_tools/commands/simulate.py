"""Play games between computers, and report each seat's mean score and share of the wins."""

import argparse
import json

from pubdice.advice import LEVELS
from pubdice.catalog import GAME_IDS, find_game
from pubdice.protocol import Refused
from pubdice.records import read_options

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"one of {', '.join(GAME_IDS)}")
    parser.add_argument(
        "--seats",
        default="expert,novice",
        metavar="LEVELS",
        help=f"a level for each seat: {', '.join(LEVELS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--games", type=int, default=100, metavar="N", help="how many (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="the same seed plays the same games"
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="K=V", help="a house rule; may be repeated"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    # numpy is slow to import, and the other commands should not wait for it.
    from pubdice_tools.simulation import simulate

    game = find_game(args.game.lower())
    levels = args.seats.lower().replace(",", " ").split()
    for level in levels:
        if level not in LEVELS:
            raise Refused(f"There is no level “{level}”. The levels are: {', '.join(LEVELS)}.")
    setup = game.setup(len(levels), read_options(args.option))
    if refusal := game.bars_computers(setup.rules):
        raise refusal
    if not 1 <= args.games <= MOST_GAMES:
        raise Refused(f"--games takes 1 to {MOST_GAMES:,}, not {args.games}.")
    scores, wins = simulate(game, setup, levels, args.games, args.seed, rotate=False)
    if args.json:
        result = {
            "game": game.id,
            "seats": levels,
            "games": args.games,
            "seed": args.seed,
            "options": dict(setup.rules),
            "mean_scores": [score.mean for score in scores],
            "win_shares": [share.mean for share in wins],
            "mean_score_errors": [score.error for score in scores],
            "win_share_errors": [share.error for share in wins],
        }
        print(json.dumps(result))
        return 0
    print(f"{game.name}: {args.games:,} game{'s' * (args.games > 1)}, seed {args.seed}")
    print("Seat  Level    Mean score          Win share")
    for seat, (level, score, share) in enumerate(zip(levels, scores, wins, strict=True), 1):
        print(f"{seat:<6}{level:<9}{score.text('.2f'):<20}{share.text('.1%')}")
    return 0
