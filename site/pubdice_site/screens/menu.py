"""A game's menu: settings, who sits where, handing a seat to a computer, and giving the game up."""

from pubdice_site.device import Action
from pubdice_site.people.levels import COMPUTER_WORDS
from pubdice_site.screens.seat_plan import SeatPlanScreen
from pubdice_site.storage.settings import SETTINGS


class MenuScreen(SeatPlanScreen):
    def open(self) -> None:
        self.open_game = self.context.open_game(self.part(0))
        self.asked = False

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.open_game.save.players]

    def on_hand_over(self, action: Action) -> None:
        self.open_game.hand_over(int(action.arg), action.text)

    def on_ask(self, _action: Action) -> None:
        self.asked = not self.asked

    def on_abandon(self, _action: Action) -> None:
        self.context.delete(self.open_game.save, f"/play/{self.open_game.save.id}")
        self.context.go("/", replace=True)

    def settle(self) -> None:
        self.context.frame.playing = True

    def show(self) -> str:
        open_game = self.open_game
        match = open_game.match
        barred = match.over or match.game.bars_computers(match.setup.rules)
        return self.context.page(
            "screens/menu.html",
            open_game.match.game.name,
            open_game=open_game,
            settings=SETTINGS,
            levels={} if barred else COMPUTER_WORDS,
            asked=self.asked,
            **self.seat_plan,
        )


SCREEN = MenuScreen
