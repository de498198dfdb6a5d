"""Paper: blank sheets at `#/print` and `#/print/GAME`, and a game's own at `#/print/SAVE`."""

from pubdice.catalog import GAME_IDS, find_game
from pubdice.games.letter_rip import ROWS
from pubdice.match import Match
from pubdice_site.board import paper
from pubdice_site.board.view import find_view
from pubdice_site.device import Action
from pubdice_site.language.words import ordinal
from pubdice_site.screens.screen import Screen

GAMES_ON_A_CARD = 3
CARD_GAMES = ("yacht", "crag", "general", "hooligan")


class PrintScreen(Screen):
    def open(self) -> None:
        wanted = self.part(0) or "yacht"
        self.open_game = None if wanted in GAME_IDS else self.context.open_game(wanted)
        self.choices = {"game": wanted, "layout": "cards", "rule-set": ""}

    def on_choose(self, action: Action) -> None:
        key, _, value = action.arg.partition("=")
        self.choices[key] = value or action.text

    def on_print(self, _: Action) -> None:
        self.context.effect("print")

    def show(self) -> str:
        variables = self._finished() if self.open_game else self._blank()
        return self.context.page(
            "screens/print.html", "Print", open_game=self.open_game, **variables
        )

    def _finished(self) -> dict[str, object]:
        assert self.open_game
        match = self.open_game.match
        return {
            "name": match.game.name,
            "rules": self.open_game.view.changed_rules(match.setup.rules),
            "layout": "table",
            "heads": self.open_game.names,
            "lines": paper.lines(match),
            "totals": [standing.score for standing in match.standings],
            "places": [ordinal(standing.place) for standing in match.standings if match.over],
        }

    def _blank(self) -> dict[str, object]:
        view = find_view(self.choices["game"])
        game, rules = view.game, dict(self.context.last_setup.rules_for(view.game))
        layouts = {}
        if game.id == "letter-rip":
            layouts = {"cards": "Answer sheets", "table": "Score sheet"}
        elif game.id in CARD_GAMES:
            layouts = {"cards": "A card each", "table": "One for all"}
        layout = self.choices["layout"] if layouts else "table"
        if "rule-set" in rules:
            rules["rule-set"] = self.choices["rule-set"] or rules["rule-set"]
        columns = GAMES_ON_A_CARD if layout == "cards" else game.players[-1]
        return {
            "name": game.name,
            "rules": view.changed_rules(rules),
            "layout": layout,
            "heads": [f"Game {n + 1}" if layout == "cards" else "" for n in range(columns)],
            "lines": paper.lines(Match(game, game.setup(columns, rules))),
            "totals": [""] * columns,
            "places": (),
            "view": view,
            "games": {game_id: find_game(game_id).name for game_id in (*paper.SHEETS, game.id)},
            "layouts": layouts,
            "rule_set": rules.get("rule-set"),
            "answer_rows": ROWS if game.id == "letter-rip" else 0,
        }


SCREEN = PrintScreen
