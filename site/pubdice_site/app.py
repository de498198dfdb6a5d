"""The app: an action goes in, a frame comes out."""

from importlib import import_module

from pubdice.catalog import GAME_IDS
from pubdice.protocol import Refused
from pubdice_site.device import Action, Device, Frame
from pubdice_site.device_news import device_news
from pubdice_site.pub import Pub
from pubdice_site.screen import Screen
from pubdice_site.stored.shelf import Unplayable

SCREENS = (
    "fair",
    "finale",
    "history",
    "kept",
    "menu",
    "night",
    "play",
    "player",
    "players",
    "print",
    "replay",
    "result",
    "review",
    "rules",
    "settings",
)
"""`#/NAME/...` opens screens/NAME.py. `#/` is home, and `#/GAME-ID` is that game's set-up."""


class App:
    def __init__(self, device: Device) -> None:
        self.pub = Pub(device)
        self.screen: Screen | None = None
        self.address = ""
        self._warned = False

    def handle(self, action: Action) -> Frame:
        pub = self.pub
        frame = pub.frame = Frame()
        undoable = pub.undoable
        if action.do not in ("wake", "report"):
            pub.notice, pub.news, pub.undoable = "", "", None
        if action.do == "take-back" and undoable:
            pub.take_back(undoable)
        elif action.do == "open":
            pub.destination = action.arg
        elif action.do == "report":
            pub.news = device_news(pub.facts, action.arg, action.text) or pub.news
            pub.facts[action.arg] = action.text
        elif self.screen:
            try:
                self.screen.handle(action)
            except Refused as refusal:
                pub.notice = str(refusal)
        while pub.destination is not None:
            address, pub.destination = pub.destination, None
            self._open(address)
        self._mind_storage()
        if self.screen:
            frame.html = self.screen.show()
        frame.pace, frame.audible = pub.settings.pace, pub.settings.on("sound")
        if pub.settings.on("caller") and "voice" not in pub.facts:
            pub.effect("check-voices")
        if frame.announcement and frame.playing and pub.settings.on("caller"):
            pub.effect("speak", text=frame.announcement)
        return frame

    def rescue(self, error: Exception) -> Frame:
        """The frame to show when `handle` has raised. All that was not stored is forgotten."""
        from pubdice_site.screens.mishap import MishapScreen

        self.pub.start_over()
        self.screen = MishapScreen(self.pub, self.address, error)
        frame = self.handle(Action("wake"))
        frame.focus = "title"
        return frame

    def _mind_storage(self) -> None:
        storage = self.pub.storage
        storage.retry()
        if storage.trouble and not self._warned:
            self.pub.notice = (
                f"Storage is {storage.trouble}, so games are not being saved. "
                "You can play on. Tap the warning above for a backup."
            )
        self._warned = bool(storage.trouble)

    def _open(self, address: str) -> None:
        if self.screen:
            self.screen.leave()
            self.pub.frame.focus = "title"
        self.screen, self.address = None, address
        self.pub.storage.retry()
        name, *path = address.lower().strip("#/").split("/")
        if name in GAME_IDS:
            name, path = "setup", [name]
        try:
            if name and name not in SCREENS and not (name == "setup" and path):
                raise Refused("There is no such page. Here are the games.")
            module = import_module(f"pubdice_site.screens.{name or 'home'}")
            self.screen = module.SCREEN(self.pub, path)
        except Unplayable as refusal:
            self.pub.go(f"/kept/{refusal.save_id}", replace=True)
        except Refused as refusal:
            self.pub.notice = str(refusal)
            self.pub.go("/", replace=True)
