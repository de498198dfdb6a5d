"""A game's menu: settings, handing a seat to a computer, and giving the game up."""

from pubdice.advice import LEVELS
from pubdice_site.device import Action
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.settings import SETTINGS


class MenuScreen(Screen):
    def open(self) -> None:
        self.open_game = self.context.open_game(self.part(0))
        self.asked = False

    def on_hand_over(self, action: Action) -> None:
        self.open_game.hand_over(int(action.arg), action.text)

    def on_ask(self, _action: Action) -> None:
        self.asked = not self.asked

    def on_abandon(self, _action: Action) -> None:
        save_id, name = self.open_game.save.id, self.open_game.match.game.name
        with self.context.offering_undo(f"Deleted that game of {name}.", f"/play/{save_id}"):
            self.context.discard(save_id)
        self.context.go("/", replace=True)

    def show(self) -> str:
        open_game = self.open_game
        self.context.frame.playing = True
        barred = open_game.match.over or open_game.match.game.bars_computers(
            open_game.match.setup.rules
        )
        return self.context.page(
            "screens/menu.html",
            open_game.match.game.name,
            open_game=open_game,
            settings=SETTINGS,
            levels=() if barred else LEVELS,
            asked=self.asked,
        )


SCREEN = MenuScreen
