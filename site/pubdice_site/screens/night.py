"""Tonight: who is here, what to play and how things stand. Before a night, the form for one."""

from pubdice.protocol import Refused
from pubdice_site.device import Action
from pubdice_site.names import isolated
from pubdice_site.recap import runs
from pubdice_site.recap.evening import RULE, Evening
from pubdice_site.screen import Screen
from pubdice_site.seated import Seated, seated
from pubdice_site.stored.nights import Night
from pubdice_site.stored.seating import computers
from pubdice_site.words import listed

LENGTHS = {0: "No plan", 30: "30 min", 60: "1 hr", 90: "1½ hr", 120: "2 hr", 180: "3 hr"}
BIGGEST_TABLE = 8


class NightScreen(Screen):
    def open(self) -> None:
        pub, going = self.pub, self.pub.nights.tonight()
        self.begun = going is not None
        self.night = going or self._draft()
        self.name = self.fault = ""
        self.asked = False
        """Whether to end the night, though a game of it is unfinished."""
        self.computers = [chair for chair in pub.seating.chairs if chair.computer]
        """Those at the table when this page opened. One that is sent away can be called back."""
        self.length = -1 if self.night.run else 0
        """The minutes last asked for, if that is known."""
        self.evening = Evening(pub, self.night)
        if self.part(0) == "end":
            self.on_end(Action("end"))

    def _draft(self) -> Night:
        pub = self.pub
        last = (pub.roster.named(chair.name) for chair in pub.seating.chairs if not chair.computer)
        return Night(here=[*{player.id: 0 for player in last if player}])

    @property
    def table_size(self) -> int:
        return min(max(2, self._headcount), BIGGEST_TABLE)

    @property
    def _headcount(self) -> int:
        seated_computers = sum(bool(chair.computer) for chair in self.pub.seating.chairs)
        return len(self.pub.nights.present(self.night)) + seated_computers

    def handle(self, action: Action) -> None:
        # The tablet may have lain on this page for a week.
        if self.begun and not self.pub.nights.tonight():
            self.pub.go("/night", replace=True)
        else:
            super().handle(action)

    def _changed(self) -> None:
        if self.begun:
            self.pub.nights.put(self.night)
            self.pub.nights.seat(self.night)
        self.evening = Evening(self.pub, self.night)

    def _welcome(self, here: list[str]) -> None:
        self.night.here = here
        if not self.begun and self.length > 0:
            self._suggest()
        self._changed()

    def _arrive(self, player_id: str) -> None:
        here = [player.id for player in self.pub.nights.present(self.night)]
        if player_id not in here:
            self._check_room()
            self._welcome([*here, player_id])

    def _check_room(self) -> None:
        if self._headcount >= BIGGEST_TABLE:
            raise Refused(f"A table seats {BIGGEST_TABLE}. Tap someone who is sitting out first.")

    def on_here(self, action: Action) -> None:
        if action.arg in self.night.here:
            self._welcome([other for other in self.night.here if other != action.arg])
        else:
            self._arrive(action.arg)

    def on_computer(self, action: Action) -> None:
        seating, computer = self.pub.seating, self.computers[int(action.arg)]
        if computer in seating.chairs:
            seating.seat([chair for chair in seating.chairs if chair != computer])
        else:
            self._check_room()
            seating.seat([*seating.chairs, computer])
        self._welcome(self.night.here)

    def on_name(self, action: Action) -> None:
        self.name, self.fault = action.text, ""

    def on_add(self, _: Action) -> None:
        roster = self.pub.roster
        try:
            self._check_room()
            player = roster.named(self.name) or roster.add(self.name)
        except Refused as refusal:
            self.fault = str(refusal)
        else:
            self._arrive(player.id)
            self.name = ""
            self.pub.announce(f"{isolated(player.name)} is here.")
        self.pub.frame.focus = "name"

    def _suggest(self) -> None:
        """Plan the time that is left, from the games that have not been played tonight."""
        played = [*dict.fromkeys(save.game for save in self.evening.games)]
        fresh = (card for card in self.evening.cards.values() if card["id"] not in played)
        run = runs.suggest(fresh, self.table_size, self.length, self.pub.below)
        if self.length and not run:
            self.pub.notice = "No game that is left to play fits that time. Pick any you like."
        self.night.run = [*played, *run] if run else []

    def on_length(self, action: Action) -> None:
        self.length = int(action.arg)
        self._suggest()
        self._changed()

    def on_skip(self, action: Action) -> None:
        self.night.run = [game for game in self.night.run if game != action.arg]
        self._changed()

    def on_begin(self, _: Action) -> None:
        if self.name.strip():
            self.on_add(Action("add"))
        if not self.night.here:
            self.fault, self.pub.frame.focus = self.fault or "Add who is here first.", "name"
        if not self.fault:
            self.pub.nights.begin(self.night, self.pub.new_id())
            self.begun = True
            self._changed()
            self.on_onward(Action("onward"))

    def on_onward(self, _: Action) -> None:
        self.pub.go(self.evening.onward.address)

    def on_end(self, action: Action) -> None:
        if self.evening.unfinished:
            self.asked, self.pub.frame.focus = True, "main"
        else:
            self.on_end_anyway(action)

    def on_not_yet(self, _: Action) -> None:
        self.asked = False

    def on_end_anyway(self, _: Action) -> None:
        pub, night = self.pub, self.night
        if self.begun:
            pub.nights.end(night)
        pub.go(f"/finale/{night.id}" if self.evening.games else "/", replace=True)

    def _computer_buttons(self) -> list[tuple[Seated, bool]]:
        """Each with whether it is here."""
        chairs = self.pub.seating.chairs
        away = [chair for chair in self.computers if chair not in chairs]
        badges = {p.name: p for p in seated(computers([*chairs, *away], self.pub.roster))}
        return [(badges[chair.name], chair not in away) for chair in self.computers]

    def show(self) -> str:
        pub, cards, size = self.pub, self.evening.cards, self.table_size
        run = [(cards[game], runs.minutes(cards[game], size)) for game in self.evening.to_play]
        last = None if self.begun else pub.nights.latest()
        return pub.page(
            "screens/night.html",
            "Game night",
            form=self,
            evening=self.evening,
            people=seated(pub.roster.players),
            computers=self._computer_buttons(),
            unfinished=listed(
                dict.fromkeys(cards[s.game]["name"] for s in self.evening.unfinished)
            ),
            lengths=LENGTHS,
            run=run,
            minutes=sum(minutes for _, minutes in run),
            rule=RULE,
            last=last if last and last.last_game else None,
        )


SCREEN = NightScreen
