"""A game that cannot be opened: why, and the result that was saved with it. Nothing is changed."""

from pubdice.catalog import find_game
from pubdice.saves import Save
from pubdice_site.device import Action
from pubdice_site.exporting import export
from pubdice_site.screen import Screen
from pubdice_site.seated import seated
from pubdice_site.stored.backup import Backup
from pubdice_site.stored.shelf import Unplayable
from pubdice_site.words import count, ordinal


class KeptScreen(Screen):
    save: Save

    def open(self) -> None:
        self.asked = ""
        try:
            self.pub.sitting(self.part(0))
        except Unplayable as refusal:
            self.cause = str(refusal)
            if save := self.pub.shelf.find(self.part(0)):
                self.save = save
            else:
                self.pub.notice = f"That game cannot be opened. {refusal}"
                self.pub.go("/settings", replace=True)
        else:
            self.pub.go(f"/play/{self.part(0)}", replace=True)

    def on_export(self, _: Action) -> None:
        export(self.pub, Backup(games=[self.save]), self.save.game)

    def on_ask(self, action: Action) -> None:
        self.asked = action.arg

    def on_delete(self, _: Action) -> None:
        name = find_game(self.save.game).name
        with self.pub.offering_undo(f"Deleted that game of {name}.", f"/kept/{self.save.id}"):
            self.pub.discard(self.save.id)
        self.pub.go("/", replace=True)

    def show(self) -> str:
        save, game = self.save, find_game(self.save.game)
        rows = sorted(zip(save.places, seated(save.players), save.scores, strict=True))
        ranked = [(ordinal(place), who, count(score, game.unit)) for place, who, score in rows]
        return self.pub.page("screens/kept.html", game.name, screen=self, ranked=ranked)


SCREEN = KeptScreen
