"""Advice for Yacht: exact, except that the hope of the upper bonus is estimated."""

from pubdice.advice.sheet import SheetGame
from pubdice.games import yacht
from pubdice.protocol import Setup


def _held(setup: Setup) -> str:
    return "locked" if yacht.rules(setup).locks else "free"


def table_name(setup: Setup) -> str:
    return f"yacht-{setup.rules['rule-set']}-{_held(setup)}-{setup.rules['straights']}.bin"


def bonus_name(setup: Setup) -> str:
    return f"yacht-bonus-{_held(setup)}.bin"


ADVISER = SheetGame(table_name, bonus_name).adviser()
