"""A game's menu: settings, handing a seat to a computer, and giving the game up."""

from pubdice.advice import LEVELS
from pubdice_site.device import Action
from pubdice_site.screen import Screen
from pubdice_site.stored.settings import SETTINGS


class MenuScreen(Screen):
    def open(self) -> None:
        self.sitting = self.pub.sitting(self.part(0))
        self.asked = False

    def on_hand_over(self, action: Action) -> None:
        self.sitting.hand_over(int(action.arg), action.text)

    def on_ask(self, _: Action) -> None:
        self.asked = not self.asked

    def on_abandon(self, _: Action) -> None:
        save_id, name = self.sitting.save.id, self.sitting.match.game.name
        with self.pub.offering_undo(f"Deleted that game of {name}.", f"/play/{save_id}"):
            self.pub.discard(save_id)
        self.pub.go("/", replace=True)

    def show(self) -> str:
        sitting = self.sitting
        self.pub.frame.playing = True
        barred = sitting.match.over or sitting.view.bars_computers(sitting.match.setup.rules)
        return self.pub.page(
            "screens/menu.html",
            sitting.match.game.name,
            sitting=sitting,
            settings=SETTINGS,
            levels=() if barred else LEVELS,
            asked=self.asked,
        )


SCREEN = MenuScreen
