"""Stands in for a screen whose code a first visit has not downloaded yet."""

from pubdice_site.device import Action
from pubdice_site.screens.screen import Screen


class FetchingScreen(Screen):
    def on_wake(self, _action: Action) -> None:
        self.context.destination = self.part(0)

    def show(self) -> str:
        return self.context.page("screens/fetching.html", "Pub Dice")
