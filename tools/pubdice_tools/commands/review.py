"""Go over a finished game's record: luck, skill, and each player's costliest mistakes."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from pubdice.advice.study import Decision, Study, Swing, can_review
from pubdice.match import Match
from pubdice.notation import write_decision
from pubdice.protocol import Refused, Seat
from pubdice_site.board.phrases import Scene
from pubdice_site.board.view import find_view
from pubdice_site.recap import lessons
from pubdice_site.widgets.sheet_words import dashed
from pubdice_tools.commands.record_file import add_record_arguments, open_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def _decision(match: Match[Any], decision: Decision) -> dict[str, object]:
    compared = decision.comparison
    return {
        "play": decision.number + 1,
        "played": write_decision(match.game, compared.played.play),
        "against": write_decision(match.game, compared.other.play),
        "objective": compared.objective,
        "difference": round(compared.gap, 6),
        "cost": round(decision.spent, 6),
    }


def _swing(swing: Swing | None) -> dict[str, object] | None:
    if swing is None:
        return None
    return {"play": swing.number + 1, "dice": swing.play.faces, "change": round(swing.change, 6)}


def _seat_as_json(study: Study, seat: Seat, teacher: lessons.Teacher) -> dict[str, object]:
    account, match = study.accounts[seat], study.match
    sums = ("par", "luck", "skill", "gambled", "score", "turns", "decisions", "best_moves")
    return {
        **{name: round(getattr(account, name), 6) for name in sums},
        "mistakes": [
            {**_decision(match, mistake), "why": teacher.lesson(mistake).why}
            for mistake in account.mistakes
        ],
        "gambles": [_decision(match, gamble) for gamble in account.gambles],
        "best_decision": account.finest and _decision(match, account.finest),
        "luckiest": _swing(account.luckiest),
        "cruellest": _swing(account.cruellest),
        "outlook": [round(value, 6) for value in account.outlook],
    }


def _lines(name: str, report: lessons.Report) -> Iterator[str]:
    yield f"\n{name}: {report.best_moves}"
    yield "  " + ", ".join(f"{label} {figure}" for label, figure in report.figures.items())
    for lesson in report.lessons:
        yield "  " + " · ".join(filter(None, (lesson.when, dashed(lesson.dice), *lesson.setting)))
        yield f"    Played: {lesson.played}, which {lesson.cost}"
        yield f"    Better: {lesson.better}. {lesson.why}"
    for title, when, dice, words in report.highlights:
        yield f"  {title}: {' · '.join(filter(None, (when, dashed(dice))))}. {words}"


def _refusal(match: Match[Any]) -> Refused:
    if not match.over:
        return Refused("The game is not over, so it cannot be reviewed yet.")
    if match.setup.scores_only:
        return Refused("A score pad sees no dice, so it has no review.")
    if match.cut_short:
        return Refused("A game that last orders cut short has no review.")
    return Refused(f"{match.game.name} is not solved as it was played here, so it has no review.")


def run(args: argparse.Namespace) -> int:
    # numpy is slow to import, and the other commands should not wait for it.
    from pubdice_tools.solvers import solved_table

    match = open_record(args).match
    if not (can_review(match) and (coaching := find_view(match.game.id).coaching)):
        raise _refusal(match)
    study = Study(match, solved_table).finish()
    names = [f"Player {seat + 1}" for seat in study.accounts]
    teacher = lessons.Teacher(study, coaching, Scene(names, match.setup))
    if args.json:
        seats = [_seat_as_json(study, seat, teacher) for seat in study.accounts]
        head = {"game": match.game.id, "objective": study.objective, "exact": study.exact}
        print(json.dumps({**head, "seats": seats}))
        return 0
    print(" ".join(lessons.key(study)))
    for seat, name in enumerate(names):
        print(*_lines(name, teacher.report(seat)), sep="\n")
    return 0
