"""The roster: add, rename, recolour and remove players. Old games keep the names they had."""

from pubdice.protocol import Refused
from pubdice.stats.careers import games_and_wins
from pubdice_site.device import Action
from pubdice_site.screen import Screen
from pubdice_site.seated import seated
from pubdice_site.stored.roster import COLOURS, same_name, tidy
from pubdice_site.stored.shelf import FINISHED
from pubdice_site.words import count

NEW = "new"


class PlayersScreen(Screen):
    def open(self) -> None:
        self.totals = games_and_wins(self.pub.shelf.saves(FINISHED))
        self._edit("")

    def _edit(self, player_id: str) -> None:
        self.editing, self.player = player_id, self.pub.roster.find(player_id)
        self.name = self.player.name if self.player else ""
        self.colour = self.player.colour if self.player else None
        self.fault = ""
        self.asked = False

    def on_edit(self, action: Action) -> None:
        self.pub.frame.focus = "name" if action.arg else f"edit-{self.editing}"
        self._edit(action.arg)

    def on_name(self, action: Action) -> None:
        self.name, self.fault = action.text, ""

    def on_colour(self, action: Action) -> None:
        self.colour = int(action.arg)

    def on_save(self, _: Action) -> None:
        roster, player = self.pub.roster, self.player
        try:
            if player:
                roster.update(player._replace(name=self.name, colour=self.colour or 0))
                self._reseat(player.name, tidy(self.name))
            else:
                roster.add(self.name, self.colour)
        except Refused as refusal:
            self.fault, self.pub.frame.focus = str(refusal), "name"
        else:
            self.on_edit(Action("edit"))

    def on_ask(self, _: Action) -> None:
        self.asked = True

    def on_delete(self, _: Action) -> None:
        if self.player:
            self.pub.roster.remove(self.player.id)
            self._reseat(self.player.name, "")
        self._edit("")

    def _reseat(self, old: str, new: str) -> None:
        """Follow a change at the last table, or the old name would come back as a new player."""
        chairs = [
            chair._replace(name=new) if not chair.computer and same_name(chair.name, old) else chair
            for chair in self.pub.seating.chairs
        ]
        self.pub.seating.seat([chair for chair in chairs if chair.name])

    def _career(self, player_id: str) -> str:
        games, wins = self.totals.get(player_id, (0, 0))
        return f"{count(games, 'game')} · {count(wins, 'win')}" if games else "No games yet"

    def show(self) -> str:
        players = [(p, self._career(p.id)) for p in seated(self.pub.roster.players)]
        return self.pub.page(
            "screens/players.html", "Players", players=players, form=self, colours=COLOURS, new=NEW
        )


SCREEN = PlayersScreen
