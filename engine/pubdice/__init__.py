"""The rules of Pub Dice: pure Python that knows no browser, clock or random source.

`new_match` is the way in. See docs/engine.md.
"""

from pubdice.catalog import GAME_IDS
from pubdice.front_door import Ranking, advise, legal_steps, new_match, play, read_match
from pubdice.match import Match
from pubdice.protocol import Refused
from pubdice.records import write_record

__all__ = [
    "GAME_IDS",
    "Match",
    "Ranking",
    "Refused",
    "advise",
    "legal_steps",
    "new_match",
    "play",
    "read_match",
    "write_record",
]
