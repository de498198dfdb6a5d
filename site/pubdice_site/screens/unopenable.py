"""A game that cannot be opened: why, and the result that was saved with it. Nothing is changed."""

from pubdice.catalog import find_game
from pubdice.saves import Save
from pubdice_site.backups.export import export
from pubdice_site.backups.file import Backup
from pubdice_site.device import Action
from pubdice_site.language.words import count, ordinal
from pubdice_site.people.badges import badges
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.saved_games import Unplayable


class UnopenableScreen(Screen):
    save: Save

    def open(self) -> None:
        self.asked = ""
        try:
            self.context.open_game(self.part(0))
        except Unplayable as refusal:
            self.cause = str(refusal)
            if save := self.context.saved_games.find(self.part(0)):
                self.save = save
            else:
                self.context.notice = f"That game cannot be opened. {refusal}"
                self.context.go("/settings", replace=True)
        else:
            self.context.go(f"/play/{self.part(0)}", replace=True)

    def on_export(self, _action: Action) -> None:
        export(self.context, Backup(games=[self.save]), self.save.game)

    def on_ask(self, action: Action) -> None:
        self.asked = action.arg

    def on_delete(self, _action: Action) -> None:
        name = find_game(self.save.game).name
        with self.context.offering_undo(f"Deleted that game of {name}.", f"/kept/{self.save.id}"):
            self.context.discard(self.save.id)
        self.context.go("/", replace=True)

    def show(self) -> str:
        save, game = self.save, find_game(self.save.game)
        rows = sorted(zip(save.places, badges(save.players), save.scores, strict=True))
        ranked = [(ordinal(place), who, count(score, game.unit)) for place, who, score in rows]
        return self.context.page("screens/unopenable.html", game.name, screen=self, ranked=ranked)


SCREEN = UnopenableScreen
