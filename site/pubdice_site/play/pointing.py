"""Finds a control on a page that has been rendered, and marks it for the eye."""

import re
from collections.abc import Iterable

from pubdice_site.device import Action


def action_of(page: str, control: str) -> Action:
    tag = re.search(rf'\sid="{control}"[^>]*?data-do="([^"]*)"(?:\s+data-arg="([^"]*)")?', page)
    if not tag:
        raise LookupError(f"Nothing called {control} can be tapped")
    return Action(tag[1], tag[2] or "")


def pointed(page: str, controls: Iterable[str]) -> str:
    for control in controls:
        page = page.replace(f' id="{control}"', f' id="{control}" data-pointed', 1)
    return page
