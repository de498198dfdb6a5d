"""The app on a make-believe tablet: a dictionary, a clock that tests move, and seeded dice.

It needs neither pytest nor the tools, so it also runs under Pyodide.
"""

import html
import random
import re
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from pubdice.catalog import find_game
from pubdice.saves import Dice, Player
from pubdice_site.device import Action, StorageFault
from pubdice_site.screens.game import GameScreen
from pubdice_site.shell.app import App

NAMES = ("Ann", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
LONG_NAMES = (
    *("Maximiliana-Rose", "Wolfgang Amadeus", "Christabella May", "Muhammad Mahmoud"),
    *("Bartholomew Webb", "Gwendolyn Womack", "Anastasia Romano", "Oluwadamilolawon"),
)
_CONTROL = re.compile(r"<(?:button|a|input|select|textarea)\s([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


class MemoryStore(dict):
    fault = ""
    quota = None

    def set(self, key, text):
        if self.fault:
            raise StorageFault(self.fault)
        if self.quota is not None and self.size(dict([*self.items(), (key, text)])) > max(
            self.quota, self.size()
        ):
            raise StorageFault("full")
        self[key] = text

    def size(self, documents=None):
        return sum(len(key) + len(text) for key, text in (documents or self).items())

    def has_room(self, characters, keys):
        return not self.fault and (self.quota is None or self.size() + characters <= self.quota)

    def hold(self, key, text):
        pass

    def held(self):
        return {}

    def remove(self, key):
        self.pop(key, None)

    def keys(self, prefix=""):
        return [key for key in self if key.startswith(prefix)]


class Control(NamedTuple):
    id: str
    do: str
    arg: str
    attributes: dict


@lru_cache(4096)
def _control(tag):
    given = {key: html.unescape(value) for key, value in _ATTRIBUTE.findall(tag)}
    do = given.get("data-do") or given.get("data-input", "")
    return Control(given.get("id", ""), do, given.get("data-arg", ""), given)


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def choose_tap(controls, rng):
    """What someone who wants to get on with the game taps: (id, do, arg) triples go in."""
    moves = ("play", "face", "enter", "hurry", "resume")
    moving = [control for control in controls if control[1] in moves]
    typing = any(control[1] == "digit" for control in controls)
    drafts = ("digit",) if typing else ("draft",)
    if typing and rng.random() < 0.5:
        # Or the number would only ever grow.
        drafts = ("rub-out",) if any(control[1] == "rub-out" for control in controls) else drafts
    drafting = [
        control for control in controls if control[1] in drafts and control[0] != "all-sheets"
    ]
    # Or sheets would be thrown away as fast as they were handed in.
    drafting = [c for c in drafting if not re.match(r"unseal=\d", c[2]) or rng.random() < 0.02]
    # Or the table would stop a game all too soon.
    drafting = [c for c in drafting if c[2] != "sure=stop" or rng.random() < 0.1]
    main = [control for control in moving if control[0] == "main" and control[1] != "face"]
    if drafting and (not moving or rng.random() < (0.7 if typing else 0.2)):
        return rng.choice(drafting)
    # Otherwise two players could erase each other all too soon.
    if main and rng.random() < 0.5:
        return main[0]
    calm = [c for c in moving if not re.match(r"\derase", c[2]) or rng.random() < 0.05]
    return rng.choice(calm or moving)


class Tablet:
    patient = True
    """It waits through the pause between turns, and `frame` then tells of all that happened."""

    def __init__(self, seed=0, store=None, tables=None, cards=None):
        self.store = MemoryStore() if store is None else store
        self.time = 1_800_000_000.0
        self.rng = random.Random(seed)
        self.words = deque()
        self._tables, self._cards = tables, cards
        self.address = "#/"
        self.app = App(self)

    # What the app asks of a device.

    def now(self):
        return self.time

    def random_word(self):
        return self.words.popleft() if self.words else self.rng.getrandbits(32)

    def strategy_file(self, name):
        if self._tables:
            return self._tables(name)
        from pubdice_tools.solvers import solved_table

        return solved_table(name)

    def cards(self):
        if self._cards is None:
            from pubdice_site.shell import prerender
            from pubdice_tools.lengths import typical_lengths

            self._cards = prerender.files(typical_lengths())["cards.json"]
        return self._cards

    def languages(self):
        if self._tables:
            return {"en": "English"}
        from pubdice_tools import catalogues

        return catalogues.names()

    def catalogue(self, code):
        from pubdice_tools import catalogues

        return catalogues.shipped(code)

    # What people do with it.

    def answer(self, do, arg="", text=""):
        self.time += 0.001
        self.frame = self.app.handle(Action(do, arg, text))
        # As scripts/page/paint.js does.
        for control in self.frame.pointed:
            named = f' id="{control}"'
            self.frame.html = self.frame.html.replace(named, f"{named} data-pointed", 1)
        for effect in self.frame.effects:
            if effect["do"] == "go":
                self.address = "#" + effect["address"]
        return self.frame

    def send(self, do, arg="", text=""):
        first = self.answer(do, arg, text)
        self.seen = [first.html]
        if self.patient and self.lingering:
            then = self.answer("hurry")
            self.seen.append(then.html)
            then.effects = first.effects + then.effects
            then.announcement = f"{first.announcement} {then.announcement}".strip()
        return self.frame

    @property
    def lingering(self):
        screen = self.app.screen
        return isinstance(screen, GameScreen) and screen.live.pacing.lingering

    def open(self, address):
        self.address = address
        return self.send("open", address)

    def reload(self):
        self.app = App(self)
        return self.open(self.address)

    def start(self, game_id, players=2, rules=None, real_dice=False, computers=None, pad=False):
        """Skip set-up. `players` is a number or names; `computers` maps seats to levels."""
        names = NAMES[:players] if isinstance(players, int) else players
        context, computers = self.app.context, computers or {}
        seats = [
            Player(f"{computers[seat]}-{seat}", name, seat, computers[seat])
            if seat in computers
            else context.roster.named(name) or context.roster.add(name)
            for seat, name in enumerate(names)
        ]
        dice = Dice.NONE if pad else Dice.KEYED if real_dice else Dice.APP
        context.start(find_game(game_id), seats, rules or {}, dice)
        self.open("#" + context.destination)
        return self

    def played(self, plays):
        """Put these plays, with their dice, straight into the open game, and show it afresh."""
        self.session.follow(plays)
        self.open(self.address)
        return self

    def throws(self, *faces):
        """Make the next numbered dice show these faces."""
        self.words.extend(face - 1 for face in faces)
        return self

    def wait(self, seconds):
        """Let time pass, with the page's timer firing as it would."""
        end = self.time + seconds
        while self.frame.wake_in is not None:
            due = self.time + self.frame.tumble + self.frame.wake_in
            if due > end:
                break
            self.time = due
            self.send("wake")
        self.time = max(self.time, end)
        return self.send("wake")

    def controls(self):
        return [_control(tag) for tag in _CONTROL.findall(self.html)]

    def control(self, control_id):
        found = [control for control in self.controls() if control.id == control_id]
        assert len(found) == 1, f"{len(found)} controls are called {control_id}"
        return found[0]

    def tap(self, *control_ids):
        for control_id in control_ids:
            control = self.control(control_id)
            if "href" in control.attributes:
                self.open(control.attributes["href"])
            else:
                assert control.do, f"{control_id} is dimmed"
                self.send(control.do, control.arg)
        return self.frame

    def type(self, control_id, text):
        control = self.control(control_id)
        return self.send(control.do, control.arg, text)

    def tap_something(self):
        control = choose_tap(self.controls(), self.rng)
        return self.send(control.do, control.arg)

    def boards(self, most=60):
        """Stops at each board of a game that is tapped at random."""
        for _ in range(most):
            if "/play/" not in self.address:
                return
            yield self.app.screen.live.board
            self.tap_something()

    def finish(self):
        """Play on at random, and open the result."""
        while "/play/" in self.address:
            self.time += 3
            self.tap_something()
        return self

    # What they see.

    @property
    def html(self):
        return self.frame.html

    @property
    def text(self):
        return text_of(self.html)

    @property
    def aftermath(self):
        """The text while the last turn was left on show."""
        lingering, _handed_over = self.seen
        return text_of(lingering)

    @property
    def open_game(self):
        return self.app.screen.open_game

    @property
    def match(self):
        return self.session.match

    @property
    def session(self):
        return self.open_game.session

    def effects(self, do):
        return [effect for effect in self.frame.effects if effect["do"] == do]
