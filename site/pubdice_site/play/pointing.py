"""Finds a control on a page that has been rendered, and marks it for the eye."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from pubdice.match import Match
from pubdice.protocol import Play
from pubdice.saves import write_play
from pubdice_site.board.coaching import Coaching
from pubdice_site.device import Action


def action_of(page: str, control: str) -> Action:
    tag = re.search(rf'\sid="{control}"[^>]*?data-do="([^"]*)"(?:\s+data-arg="([^"]*)")?', page)
    if not tag:
        raise LookupError(f"Nothing called {control} can be tapped")
    return Action(tag[1], tag[2] or "")


def _making(page: str, steps: str) -> list[str]:
    makes_them = rf'data-do="play"\s+data-arg="{re.escape(steps)}"'
    return re.findall(rf'\sid="((?!hint-)[^"]*)"[^>]*?{makes_them}', page)


def controls_for(
    page: str, match: Match[Any], coaching: Coaching[Any], plays: Sequence[Play]
) -> list[str]:
    """The ids of what a player would tap to make a move, or two that one button makes."""
    steps = [write_play(match.game, play) for play in plays]
    direct = _making(page, " ".join(steps)) or _making(page, steps[0])
    return list(dict.fromkeys((*coaching.leads_up(match.state, plays[-1]), *direct)))


def pointed(page: str, controls: Iterable[str]) -> str:
    for control in controls:
        page = page.replace(f' id="{control}"', f' id="{control}" data-pointed', 1)
    return page
