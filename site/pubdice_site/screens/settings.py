"""Settings."""

from pubdice_site.screen import Screen
from pubdice_site.stored.settings import SETTINGS


class SettingsScreen(Screen):
    def show(self) -> str:
        return self.pub.page("screens/settings.html", "Settings", settings=SETTINGS)


SCREEN = SettingsScreen
