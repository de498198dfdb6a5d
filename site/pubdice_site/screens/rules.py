"""A game's rules: `#/rules/GAME`, or `#/rules/GAME/SAVE` for the house rules of that game."""

from pubdice_site.paper import SHEETS
from pubdice_site.screen import Screen
from pubdice_site.view import find_view


class RulesScreen(Screen):
    def open(self) -> None:
        if self.part(1):
            sitting = self.pub.sitting(self.part(1))
            self.view, self.setup = sitting.view, sitting.match.setup
        else:
            self.view = find_view(self.part(0))
            game, seating = self.view.game, self.pub.seating
            self.setup = game.setup(len(seating.chairs_for(game)), seating.rules_for(game))

    def show(self) -> str:
        view, save_id = self.view, self.part(1)
        self.pub.frame.playing = bool(save_id)
        return self.pub.page(
            f"{view.files}_rules.html",
            view.game.name,
            **view.rules(self.setup),
            view=view,
            setup=self.setup,
            back=f"#/play/{save_id}" if save_id else f"#/{view.game.id}",
            printable=not save_id and view.game.id in SHEETS,
            in_game=bool(save_id),
        )


SCREEN = RulesScreen
