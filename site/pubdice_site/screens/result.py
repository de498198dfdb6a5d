"""The end of a game: the podium, the last words, and a rematch."""

from pubdice_site.device import Action
from pubdice_site.screen import Screen
from pubdice_site.words import count, ordinal


class ResultScreen(Screen):
    def open(self) -> None:
        self.sitting = self.pub.sitting(self.part(0))
        if not self.sitting.match.over:
            self.pub.go(f"/play/{self.part(0)}", replace=True)
            return
        self.pub.sound("win")
        self.pub.announce(self.sitting.verdict)
        self.pub.frame.guard = True

    def on_again(self, _: Action) -> None:
        save, roster = self.sitting.save, self.pub.roster
        game, players = self.sitting.match.game, []
        for player in save.players:
            known = roster.find(player.id)
            players.append(player._replace(name=known.name if known else player.name, since=0))
        rules = {o.key: self.sitting.match.setup.rules[o.key] for o in game.options if not o.hidden}
        self.pub.start(game, players, rules, save.real_dice)

    def on_undo(self, _: Action) -> None:
        self.sitting.undo()
        self.pub.go(f"/play/{self.sitting.save.id}", replace=True)

    def show(self) -> str:
        sitting, table = self.sitting, self.sitting.table()
        ranked = sorted(zip(table.standings, table.players, strict=True), key=lambda r: r[0].place)
        self.pub.frame.playing = True
        return self.pub.page(
            "screens/result.html",
            table.game.name,
            sitting=sitting,
            ranked=[
                (player, place, ordinal(place), count(score, table.game.unit))
                for (score, place), player in ranked
            ],
            last_words=sitting.last_words(table)[-3:],
            epilogue=sitting.view.epilogue(table),
        )


SCREEN = ResultScreen
