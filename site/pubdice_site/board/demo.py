"""A game's demonstration: a short record, the taps that play it, and a few words for each part."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from pubdice.catalog import module_name
from pubdice.protocol import Value
from pubdice_site.language import Text


class Beat(NamedTuple):
    words: Text
    taps: str = ""
    """The ids of the controls that the finger taps once the words have been read."""
    steps: str = ""
    """Those taps as a game record, which supplies their dice."""
    after: str = ""
    """Steps that are played unseen, before the words come up."""


class Demo(NamedTuple):
    beats: Sequence[Beat]
    players: int = 2
    rules: Mapping[str, Value] = {}


def find_demo(game_id: str) -> Demo:
    demo: Demo = import_module(f"pubdice_site.games.{module_name(game_id)}.demo").DEMO
    return demo
