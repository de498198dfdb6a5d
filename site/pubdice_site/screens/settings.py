"""Settings, backups, and what to do about storage. `#/settings/SAVE` leads back to that game."""

from binascii import a2b_base64
from collections import Counter

from pubdice.protocol import Refused
from pubdice_site.device import Action, StorageFault
from pubdice_site.exporting import export
from pubdice_site.screen import Screen
from pubdice_site.stored import kinds
from pubdice_site.stored.backup import LARGEST_BACKUP, Backup, check_size, gather, read_backup
from pubdice_site.stored.merging import merge
from pubdice_site.stored.settings import SETTINGS
from pubdice_site.stored.shelf import FINISHED, PLAYING
from pubdice_site.words import count, listed

OLDEST = "oldest"
FAULTS = {
    "full": "There is not enough room for it. Delete some old games, then try again.",
    "blocked": "This browser is not letting Pub Dice store anything.",
}


def _summary(done: Counter[str]) -> str:
    added = [count(done[f"{one}s"], one) for one in ("game", "night", "player") if done[f"{one}s"]]
    newer = [count(n, one) for one in ("game", "night") if (n := done[f"newer {one}s"])]
    said = [f"Added {listed(added)}."] if added else []
    if newer:
        said.append(f"Brought {listed(newer)} up to date.")
    if done["unreadable"]:
        said.append(f"Kept {count(done['unreadable'], 'item')} that cannot be opened.")
    return " ".join(said) or "Nothing new: this tablet already has all of that backup."


class SettingsScreen(Screen):
    def open(self) -> None:
        self.said = self.fault = self.asked = ""
        self._survey()

    def _survey(self) -> None:
        pub = self.pub
        self.unreadable = [
            (key, kind.name, cause)
            for key, cause in kinds.unreadable(pub.storage).items()
            if (kind := kinds.kind_of(key))
        ]
        finished = [
            save_id for save_id in pub.shelf.ids(FINISHED) if self._opens(FINISHED + save_id)
        ]
        self.games = len(finished) + sum(1 for _ in pub.shelf.saves(PLAYING))
        self.oldest = finished[: len(finished) // 10 or 1]

    def _opens(self, key: str) -> bool:
        return key not in self.pub.storage.unreadable

    def handle(self, action: Action) -> None:
        if action.do != "wake":
            self.said = self.fault = ""
        super().handle(action)

    def on_export(self, _: Action) -> None:
        name = export(self.pub, gather(self.pub.storage))
        self.said = f"Look for {name} in your downloads."

    def on_export_one(self, action: Action) -> None:
        text = self.pub.storage.text(action.arg) or ""
        export(self.pub, Backup(unreadable={action.arg: text}), "unopened")

    def on_import(self, action: Action) -> None:
        try:
            check_size(int(action.arg))
            if int(action.arg) and not action.text:
                raise Refused("The browser could not read it.")
            done = merge(read_backup(a2b_base64(action.text)), self.pub.storage)
        except Refused as refusal:
            self.fault = f"Nothing was imported from that file. {refusal}"
        except StorageFault as fault:
            self.fault = f"Nothing was imported from that file. {FAULTS[str(fault)]}"
        else:
            self.said = _summary(done)
            self._changed()

    def on_ask(self, action: Action) -> None:
        self.asked = action.arg

    def on_delete(self, _: Action) -> None:
        if self.asked == OLDEST:
            for save_id in self.oldest:
                self.pub.discard(save_id)
            self.said = f"Deleted {count(len(self.oldest), 'game')}."
        elif self.asked in self.pub.storage.unreadable:
            self.pub.storage.discard(self.asked)
        self._changed()

    def _changed(self) -> None:
        self.asked = ""
        self.pub.start_over()
        self._survey()

    def show(self) -> str:
        return self.pub.page(
            "screens/settings.html",
            "Settings",
            settings=SETTINGS,
            screen=self,
            stored=listed(
                [count(self.games, "game"), count(len(self.pub.roster.players), "player")]
            ),
            oldest=(OLDEST, count(len(self.oldest), "game")),
            largest=LARGEST_BACKUP,
        )


SCREEN = SettingsScreen
