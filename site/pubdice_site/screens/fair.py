"""Fair dice: everyone's faces against what chance allows, for a game, a night or all time."""

from collections.abc import Sequence

from pubdice.saves import Save
from pubdice.stats.fairness import FALSE_ALARMS, Tally, tallies
from pubdice_site.device import Action
from pubdice_site.language.words import count
from pubdice_site.night.people import as_known_now
from pubdice_site.night.summary import NightSummary
from pubdice_site.recap.charts import face_chart
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.saved_games import FINISHED, PLAYING

FEW_DICE = 600
"""With fewer dice each, a face could come up a third too often and stay in its range."""


def finding(found: Sequence[Tally], names: Sequence[str]) -> str:
    """One honest sentence."""
    odd = [(name, t, face) for name, t in zip(names, found, strict=True) for face in t.outside]
    if not odd:
        dice = count(sum(tally.dice for tally in found), "die")
        few = max(tally.dice for tally in found) < FEW_DICE
        caveat = ", though so few could only show a large bias" if few else ""
        return f"No sign of bias in {dice}: every count is within what chance allows{caveat}."
    name, tally, face = odd[0]
    way = "more" if tally.counts[face - 1] > tally.allowed[-1] else "fewer"
    others = f", one of {len(odd)} counts out of range" if odd[1:] else ""
    return (
        f"{name} threw {way} {face}s than chance easily explains{others}: "
        f"fair dice give a page like this at most 1 time in {FALSE_ALARMS}."
    )


class FairScreen(Screen):
    def open(self) -> None:
        context = self.context
        self.scope = self.part(0) if self.part(0) in ("game", "night") else "all"
        self.game = context.saved_games.get(self.part(1)) if self.scope == "game" else None
        saves: list[Save]
        if self.game:
            self.night, saves = context.nights.find(self.game.night), [self.game]
        elif self.scope == "night":
            self.night = context.nights.get(self.part(1))
            summary = NightSummary(context, self.night)
            saves = [*summary.games, *summary.unfinished]
        else:
            self.night = context.nights.tonight()
            saves = [*context.saved_games.counted(FINISHED), *context.saved_games.counted(PLAYING)]
        self.tallies = {
            real: tallies(save for save in saves if save.real_dice == real)
            for real in (False, True)
        }
        self.real_dice = bool(self.tallies[True]) and not self.tallies[False]

    def on_dice(self, action: Action) -> None:
        self.real_dice = action.arg == "real"

    def show(self) -> str:
        found = self.tallies[self.real_dice]
        players = as_known_now((tally.player for tally in found), self.context.roster)
        return self.context.page(
            "screens/fair.html",
            "Fair dice?",
            fair=self,
            cards=list(zip(players, found, map(face_chart, found), strict=True)),
            finding=finding(found, [player.name for player in players]) if found else "",
            one_in=FALSE_ALARMS,
            count=count,
        )


SCREEN = FairScreen
