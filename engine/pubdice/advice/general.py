"""Advice for General: for the sheet alone, as if there were no instant win."""

from pubdice.advice.sheet import SheetGame
from pubdice.protocol import Setup


def table_name(setup: Setup) -> str:
    return f"general-wild-aces-{setup.rules['wild-aces']}.bin"


ADVISER = SheetGame(table_name).adviser()
