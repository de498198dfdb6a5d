"""Advice for Yacht. It is exact, but for the hope of the upper bonus under most rules."""

from pubdice.advice.sheet import SheetGame
from pubdice.games import yacht
from pubdice.protocol import Setup

_MOST_PLAYED = "booklet-free-runs"
"""An exact table of the bonus is large, so only these rules have one."""


def _held(setup: Setup) -> str:
    return "locked" if yacht.rules(setup).locks else "free"


def _variant(setup: Setup) -> str:
    extra = "-extra" if yacht.rules(setup).extra else ""
    return f"{setup.rules['rule-set']}-{_held(setup)}-{setup.rules['straights']}{extra}"


def table_name(setup: Setup) -> str:
    return f"yacht-{_variant(setup)}.bin"


def bonus_name(setup: Setup) -> str:
    return f"yacht-bonus-{_held(setup)}.bin"


def exact_bonus_name(setup: Setup) -> str:
    solved = setup.on("upper-bonus") and _variant(setup).startswith(_MOST_PLAYED)
    return f"yacht-bonus-{_variant(setup)}.bin" if solved else ""


ADVISER = SheetGame(table_name, bonus_name, exact_bonus_name).adviser()
