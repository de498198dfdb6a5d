"""Advice for Crag."""

from pubdice.advice.sheet import SheetGame
from pubdice.protocol import Setup


def table_name(setup: Setup) -> str:
    return "crag.bin"


ADVISER = SheetGame(table_name).adviser()
