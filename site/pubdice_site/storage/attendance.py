"""Who is at the table, and so who plays the next game.

During a night, that is whoever is ticked. The last table's chairs give the order and the computers.
"""

from collections.abc import Iterable, Sequence

from pubdice.saves import Player, Save
from pubdice.saves.seats import around, arrivals, leavers
from pubdice.stats.results import is_computer, taken_over
from pubdice_site.people.names import name_key, same_name
from pubdice_site.storage.chairs import Chair
from pubdice_site.storage.last_setup import LastSetup
from pubdice_site.storage.nights import Night, Nights
from pubdice_site.storage.roster import Roster
from pubdice_site.storage.seat_changes import SeatChange
from pubdice_site.storage.setup_draft import SetupDraft


def present(save: Save) -> list[Player]:
    """Those of a game's players who are still here. Who lets a computer finish for them is not."""
    gone = leavers(save)
    shared = save.over and len(save.players) > 1
    return [
        player if is_computer(player) else player._replace(computer="", since=0)
        for seat, player in around(save, list(enumerate(save.players)))
        if seat not in gone and not (shared and taken_over(player))
    ]


class Attendance:
    def __init__(
        self, last_setup: LastSetup, draft: SetupDraft, nights: Nights, roster: Roster
    ) -> None:
        self._last_setup, self._draft = last_setup, draft
        self._nights, self._roster = nights, roster

    @property
    def chairs(self) -> list[Chair]:
        night = self._nights.tonight()
        return self._for(night) if night else self._last_setup.chairs

    def _for(self, night: Night) -> list[Chair]:
        here = {name_key(player.name): Chair(player.name) for player in self._nights.present(night)}
        kept = (
            chair if chair.computer else here.pop(name_key(chair.name), None)
            for chair in self._last_setup.chairs
        )
        return [*filter(None, kept), *here.values()]

    def seat(self, chairs: Sequence[Chair]) -> None:
        """These are at the table, and nobody else."""
        self._last_setup.seat(chairs)
        self._draft.drop()
        if night := self._nights.tonight():
            people = (self._roster.named(chair.name) for chair in chairs if not chair.computer)
            night.here = list(dict.fromkeys(player.id for player in people if player))
            self._nights.put(night)

    def tick(self, night: Night) -> None:
        """Store a night whose `here` has changed. Its table outlasts it."""
        self._nights.put(night)
        self._last_setup.seat(self._for(night))
        self._draft.drop()

    def begin(self, save: Save) -> None:
        """Count a game towards tonight, if there is a night. Whoever plays in it has arrived."""
        self._last_setup.seat_changes = []
        if len(save.players) > 1 and (night := self._nights.tonight()):
            night.take_in(save)
            people = (player.id for player in present(save) if not player.computer)
            night.here = list(dict.fromkeys((*night.here, *people)))
            self.tick(night)

    def _chair(self, player: Player) -> Chair:
        return Chair((self._roster.find(player.id) or player).name, player.computer)

    def _place(self, player: Player, chairs: Sequence[Chair]) -> int | None:
        name = self._chair(player).name
        return next((at for at, chair in enumerate(chairs) if same_name(chair.name, name)), None)

    def _stand_up(self, players: Iterable[Player], chairs: list[Chair]) -> dict[str, int]:
        """Takes their chairs away. Returns the place of each who had one."""
        places = {p.id: at for p in players if (at := self._place(p, chairs)) is not None}
        chairs[:] = [chair for at, chair in enumerate(chairs) if at not in places.values()]
        return places

    def follow(self, save: Save, before: Sequence[Player], played_on: bool) -> None:
        """A game's seats have changed: as it `played_on`, or by Undo or a correction."""
        if (night := self._nights.tonight()) and save.night != night.id:
            return
        chairs, changes = list(self.chairs), self._last_setup.seat_changes
        if played_on:
            changes.append(self._change_seats(save, before, chairs))
        elif own := [at for at, change in enumerate(changes) if change.game == save.id]:
            self._take_back(changes.pop(own[-1]), [*before, *present(save)], chairs)
        else:
            self._change_seats(save, before, chairs)
        self.seat(chairs)

    def _change_seats(
        self, save: Save, before: Sequence[Player], chairs: list[Chair]
    ) -> SeatChange:
        """A newcomer takes the chair of whoever went, or else one beside their neighbour."""
        after = present(save)
        were, are, ever = ({p.id for p in people} for people in (before, after, arrivals(save)))
        # Somebody whose deal-in no longer counts has not gone anywhere.
        went = [player for player in before if player.id in ever - are]
        came = [player for player in after if player.id not in were]
        stood_up = self._stand_up([*went, *came], chairs)
        freed = [stood_up[player.id] for player in went if player.id in stood_up]
        for player in came:
            if freed:
                place = freed[0] - sum(at < freed[0] for at in stood_up.values())
            else:
                earlier = (self._place(one, chairs) for one in after[: after.index(player)])
                place = max((at + 1 for at in earlier if at is not None), default=0)
            chairs.insert(place, self._chair(player))
        return SeatChange(save.id, stood_up, [player.id for player in came])

    def _take_back(
        self, change: SeatChange, players: Sequence[Player], chairs: list[Chair]
    ) -> None:
        """Whoever has been ticked or unticked since then stays so."""
        still_seated = self._stand_up((p for p in players if p.id in change.sat_down), chairs)
        by_id = {player.id: player for player in players}
        for player_id, place in sorted(change.stood_up.items(), key=lambda stood: stood[1]):
            unticked = player_id in change.sat_down and player_id not in still_seated
            player = by_id.get(player_id)
            if player and not unticked and self._place(player, chairs) is None:
                chairs.insert(place, self._chair(player))
