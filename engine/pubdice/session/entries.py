"""Changes to the entries of a saved score pad, with the log and the seats kept in step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pubdice.asides import JOIN, TAKE_OVER
from pubdice.corrections import Reading, Turn, read_entries
from pubdice.match import Match
from pubdice.protocol import Play, Refused
from pubdice.saves import Deed, DeedKind, Player, Save, seats
from pubdice.saves.log import read_play, write_play


class Entries:
    def __init__(self, save: Save, match: Match[Any]) -> None:
        self._save, self._game, self._setup = save, match.game, match.setup
        self._texts = (save.entered or save.log).split()
        self._counted = self._read(self._texts).counted
        if len(self._counted) != len(match.plays):
            raise Refused("Its moves do not lead to the scores that were saved with it.")
        arrived = seats.arrivals(save)
        self._first = arrived[: match.setup.players]
        seated, absent = arrived[match.setup.players :], list(save.absent)
        self._newcomers = [
            (seated if number in self._counted else absent).pop(0)
            for number in self._bringing_somebody(self._texts)
        ]

    def _read(self, texts: Sequence[str]) -> Reading:
        plays = [read_play(self._game, text) for text in texts]
        return read_entries(self._game, self._setup, plays)

    @staticmethod
    def _bringing_somebody(texts: Sequence[str]) -> list[int]:
        return [aside.number for aside in seats.asides(" ".join(texts), JOIN, TAKE_OVER)]

    def _become(self, texts: Sequence[str]) -> Match[Any]:
        save, (match, counted) = self._save, self._read(texts)
        save.log = " ".join(write_play(self._game, play) for play in match.plays)
        save.entered = "" if save.log == " ".join(texts) else " ".join(texts)
        seated: list[Player] = []
        absent: list[Player] = []
        for number, player in zip(self._bringing_somebody(texts), self._newcomers, strict=False):
            (seated if number in counted else absent).append(player)
        seats.seat_again(save, len(self._first), [*self._first, *seated])
        save.absent = tuple(absent)
        return match

    def correct(self, turn: Turn, plays: Sequence[Play]) -> tuple[Match[Any], Deed]:
        """Put these plays in the place of a turn's. What the table did between them stays."""
        own = [self._counted[moment.number] for moment in turn.moments]
        first, end, texts = own[0], own[-1] + 1, self._texts
        new = [write_play(self._game, play) for play in plays]
        if (last := self._correction_that_replaced(first, new)) and end <= first + last.length:
            new, end = last.was.split(), first + last.length
        else:
            for number in range(first, end):
                if number not in own:
                    new.insert(number - first, texts[number])
        match = self._become([*texts[:first], *new, *texts[end:]])
        was = " ".join(texts[first:end])
        return match, Deed(DeedKind.CORRECTION, len(match.plays), turn.seat, first, len(new), was)

    def _correction_that_replaced(self, first: int, texts: Sequence[str]) -> Deed | None:
        """The latest, if this one reverses it. It knows where in the turn the table did what."""
        deeds = reversed(self._save.deeds)
        last = next((deed for deed in deeds if deed.kind is DeedKind.CORRECTION), None)
        if not (texts and last and last.first == first):
            return None
        own = [text for text in last.was.split() if read_play(self._game, text).seat >= 0]
        return last if own == list(texts) else None

    def take_back(self, correction: Deed) -> Match[Any]:
        first, end = correction.first, correction.first + correction.length
        return self._become([*self._texts[:first], *correction.was.split(), *self._texts[end:]])

    def cut(self, length: int) -> Match[Any]:
        """Keep only the entries before the play of this number."""
        return self._become(self._texts[: self._counted[length]])
