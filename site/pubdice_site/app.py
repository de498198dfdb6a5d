"""The app: an action goes in, a frame comes out."""

from importlib import import_module

from pubdice.catalog import GAME_IDS
from pubdice.protocol import Refused
from pubdice_site.device import Action, Device, Frame
from pubdice_site.pub import Pub
from pubdice_site.screen import Screen

SCREENS = (
    "fair",
    "finale",
    "history",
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

    def handle(self, action: Action) -> Frame:
        pub = self.pub
        frame = pub.frame = Frame()
        if action.do not in ("wake", "report"):
            pub.notice = ""
        if action.do == "open":
            pub.destination = action.arg
        elif action.do == "report":
            pub.facts[action.arg] = action.text
        elif self.screen:
            try:
                self.screen.handle(action)
            except Refused as refusal:
                pub.notice = str(refusal)
        while pub.destination is not None:
            address, pub.destination = pub.destination, None
            self._open(address)
        if self.screen:
            frame.html = self.screen.show()
        frame.pace, frame.audible = pub.settings.pace, pub.settings.on("sound")
        if frame.announcement and frame.playing and pub.settings.on("caller"):
            pub.effect("speak", text=frame.announcement)
        return frame

    def _open(self, address: str) -> None:
        if self.screen:
            self.screen.leave()
            self.pub.frame.focus = "title"
        self.screen = None
        name, *path = address.lower().strip("#/").split("/")
        if name in GAME_IDS:
            name, path = "setup", [name]
        try:
            if name and name not in SCREENS and not (name == "setup" and path):
                raise Refused("There is no such page. Here are the games.")
            module = import_module(f"pubdice_site.screens.{name or 'home'}")
            self.screen = module.SCREEN(self.pub, path)
        except Refused as refusal:
            self.pub.notice = str(refusal)
            self.pub.go("/", replace=True)
