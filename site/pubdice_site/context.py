"""What every screen shares: the device, what is stored, and the frame being put together."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from pubdice.dice import unbiased
from pubdice.protocol import Game, Refused, Value
from pubdice.saves import Dice, Player, Save
from pubdice.saves.log import new_save
from pubdice.session import Session
from pubdice.session.dealt import DealtDice
from pubdice.session.dice import DiceSource, OwnDice, RandomDice
from pubdice_site.board.about import Company
from pubdice_site.board.cards import Card, read_cards
from pubdice_site.board.position import Help
from pubdice_site.board.titles import title_of
from pubdice_site.board.view import View, view_of
from pubdice_site.device import Device, Frame
from pubdice_site.language import _
from pubdice_site.language.choice import Language
from pubdice_site.people.names import tidy
from pubdice_site.play.keeper import Keeper
from pubdice_site.play.open_game import OpenGame
from pubdice_site.storage.attempts import Attempts
from pubdice_site.storage.attendance import Attendance
from pubdice_site.storage.chairs import Chair
from pubdice_site.storage.last_setup import LastSetup
from pubdice_site.storage.nights import Nights
from pubdice_site.storage.roster import Roster
from pubdice_site.storage.saved_games import SavedGames, Unplayable
from pubdice_site.storage.settings import Settings
from pubdice_site.storage.setup_draft import SetupDraft
from pubdice_site.storage.store import Changes, Storage
from pubdice_site.templating import render

if TYPE_CHECKING:
    from pubdice.advice.study import Study


class Undoable(NamedTuple):
    """A deletion that can be taken back until the next tap."""

    words: str
    overwritten: Changes
    address: str
    """Where taking it back leads."""


def _sentences(*texts: str) -> str:
    """A heading gets a full stop, to be heard as one."""
    return " ".join(text if text[-1] in ".!?…”" else f"{text}." for text in texts if text)


class AppContext:
    def __init__(self, device: Device, load_code: Callable[[str], None] | None = None) -> None:
        self.device, self._load_code = device, load_code
        self.early = False
        """Pages are being made by the build, to be shown while Python loads."""
        self.below = unbiased(device.random_word)
        self.storage = Storage(device.store)
        self.language = Language(device.languages(), device.catalogue)
        self.facts: dict[str, str] = {}
        """What the page has reported about the device, such as "offline"."""
        self.frame = Frame()
        self.undoable: Undoable | None = None
        self.news = ""
        """A word about the device, shown quietly."""
        self.history_place = "/history"
        """The page of History that was last looked at, for the way back to it."""
        self.at_table = 0
        """How many home was told there are, or 0. Set-up seats as many."""
        self.just_this_once: dict[str, dict[str, Value]] = {}
        """By game, rules chosen by the way to its set-up, such as the children's shelf."""
        self.on_a_pad = ""
        """The game whose set-up was reached from "our own dice". It holds for that game alone."""
        self.start_over()

    def start_over(self) -> None:
        """Forget all that is not in storage, and read that again."""
        self.saved_games = SavedGames(self.storage)
        self.roster = Roster(self.storage, self.new_id, self.device.now)
        self.last_setup = LastSetup(self.storage)
        self.setup_draft = SetupDraft(self.storage)
        self.nights = Nights(self.storage, self.saved_games, self.roster, self.device.now)
        self.attendance = Attendance(self.last_setup, self.setup_draft, self.nights, self.roster)
        self.settings = Settings(self.storage)
        self.notice = ""
        """A message shown until the next tap."""
        self.destination: str | None = None
        self._open_game: OpenGame | None = None
        self.study: Study | None = None

    def load_the_rest(self) -> None:
        """A first visit starts on a part of the app. This may raise `StillLoading`."""
        if self._load_code:
            self._load_code("app.zst")
            self._load_code = None

    def load_game(self, game_id: str) -> None:
        """That part has no game in it. This may raise `StillLoading`."""
        if self._load_code:
            self._load_code(f"first/{game_id}.zst")

    @cached_property
    def cards(self) -> dict[str, Card]:
        return read_cards(self.device.cards())

    @property
    def has_edges(self) -> bool:
        """Whether the screen is large enough to sit round."""
        return self.facts.get("screen") != "small"

    @property
    def help(self) -> Help:
        level = self.settings["help"]
        return Help(level != "none", level == "coach", self.device.strategy_file)

    @property
    def next_chairs(self) -> list[Chair]:
        """As set-up shows them."""
        return self.setup_draft.chairs or self.attendance.chairs

    def leave_setup(self) -> None:
        """Backing out changes nothing, but names that were typed are kept for another game."""
        self.just_this_once.clear()
        self.on_a_pad = ""
        typed = (
            chair.name
            for chair in self.setup_draft.chairs
            if not chair.computer and chair.name not in self.last_setup.made_up
        )
        if self.nights.tonight() or all(map(self.roster.named, filter(tidy, typed))):
            self.setup_draft.drop()

    def company(self, view: View[Any]) -> Company:
        chairs = self.last_setup.chairs_for(view.game, self.next_chairs)
        computers = sum(bool(chair.computer) for chair in chairs)
        return Company(len(chairs) - computers, computers, self.facts.get("phones") == "ready")

    def house_rules(self, view: View[Any]) -> Mapping[str, Value]:
        """Those of the next game, for whoever is here, shortened if tonight's plan says so."""
        rules = self.last_setup.rules_for(view.game, view.suited_rules(self.company(view)))
        return {**rules, **self.shortening(view), **self.just_this_once.get(view.game.id, {})}

    def shortening(self, view: View[Any]) -> Mapping[str, Value]:
        rules = self.nights.planned_rules(view.game.id)
        return rules if rules in view.about.shorter else {}

    def new_id(self) -> str:
        """Ids sort by the time at which they were made."""
        return f"{int(self.device.now() * 1000):011x}{self.device.random_word() & 0xFFFFF:05x}"

    def open_game(self, save_id: str) -> OpenGame:
        """A saved game, opened. The last one stays open, so its pages share one replay."""
        if not self._open_game or self._open_game.save.id != save_id:
            self._open_game = self._open(self.saved_games.get(save_id))
        return self._open_game

    def _open(self, save: Save) -> OpenGame:
        keeper = Keeper(save, self.saved_games, self.nights, self.attendance, self._notify)
        dice: DiceSource = OwnDice() if save.dice.real else RandomDice(self.below)
        if save.deal:
            dice = DealtDice(save.deal.seed, save)
        drafting = view_of(save).drafting
        try:
            return OpenGame(Session(save, dice, self.device.now, keeper.keep, drafting))
        except Refused as refusal:
            raise Unplayable(save.id, refusal) from None

    def close_game(self) -> None:
        """The open game's save has been changed in storage."""
        self._open_game = None

    def _notify(self, words: str) -> None:
        self.notice = words

    def discard(self, *save_ids: str) -> None:
        self.close_game()
        for save_id in save_ids:
            Attempts(self.saved_games, self.roster).note_deletion(save_id)
            self.saved_games.remove(save_id)
        self.nights.remove_empty()

    def delete(self, save: Save, way_back: str) -> None:
        words = _("Deleted that game of {game}.", game=title_of(save, self.cards))
        with self.offering_undo(words, way_back):
            self.discard(save.id)

    @contextmanager
    def offering_undo(self, words: str, address: str) -> Iterator[None]:
        with self.storage.recording() as overwritten:
            yield
        self.offer_undo(words, overwritten, address)

    def offer_undo(self, words: str, overwritten: Changes, address: str) -> None:
        self.undoable = Undoable(words, overwritten, address)
        self.announce(words)

    def take_back(self, undoable: Undoable) -> None:
        self.storage.restore(undoable.overwritten)
        self.start_over()
        self.go(undoable.address, replace=True)
        self.announce(_("Taken back."))

    def start(
        self,
        game: Game[Any],
        players: Sequence[Player],
        rules: Mapping[str, Value],
        dice: Dice,
        starter: int = 0,
        name: str = "",
    ) -> None:
        """Begin a game and go to it, so that Back leads past the screen that began it."""
        save = new_save(self.new_id(), game, players, rules, dice, int(self.device.now()), starter)
        save.name, self.on_a_pad = name, ""
        self.attendance.begin(save)
        self.saved_games.mark_played(save.id)
        self.saved_games.put(save)
        self._open_game = self._open(save)
        self.go(f"/play/{save.id}", replace=True)

    def go(self, address: str, replace: bool = False) -> None:
        self.destination = address
        self.effect("go", address=address, replace=replace)

    def effect(self, do: str, **details: Any) -> None:
        self.frame.effects.append({"do": do, **details})

    def sound(self, name: str, at_once: bool = False) -> None:
        """Play a sound when the dice land, or at once."""
        if self.settings.on("sound"):
            self.effect("sound", name=name, early=at_once)

    def announce(self, *texts: str) -> None:
        """For the screen reader and the caller."""
        self.frame.announcement = _sentences(self.frame.announcement, *texts)

    def tell_reader(self, *texts: str) -> None:
        """For the screen reader alone."""
        self.frame.for_reader = _sentences(self.frame.for_reader, *texts)

    def page(self, name: str, title: str, /, **variables: Any) -> str:
        """Render a template that extends screens/page.html."""
        self.frame.title = title
        return render(name, context=self, title=title, early=self.early, **variables)
