"""A whole evening at one tablet, at random, with checks on what every step means.

`python -m tests.support.evening [EVENINGS]` is the long form: `make test-evenings`.
"""

import json
import random
import sys

from pubdice.catalog import GAME_IDS
from pubdice.pads import find_pad
from pubdice.saves.log import write_play
from pubdice.saves.seats import around
from pubdice_site.night.summary import NightSummary
from tests.support import blank_pad
from tests.support.stores import backup_of, saves, take_in, twin
from tests.support.tablet import NAMES, Tablet, choose_tap

SHORT = {
    "farkl": {"target": 1500, "opening": 500},
    "drop-dead": {"rounds": 1},
    "ship-captain": {"rounds": 2},
    "shut-the-box": {},
    "crag": {},
    "chicago": {},
    "bowling": {},
}
PAGES = (
    "",
    "night",
    "next",
    "history",
    "history/nights",
    "players",
    "settings",
    "fair",
    "farkl",
    "yacht",
    "own-dice",
)
_COUNTERS = ("revision", "updated", "corrections", "reopened", "draft", "touched")
"""What Undo need not put back."""


def meaning(tablet, drafts=False):
    """All that is stored and matters: games, nights with their points, and the next table."""
    context = tablet.app.context
    documents = {
        key: {
            k: v
            for k, v in json.loads(text).items()
            if k not in _COUNTERS or (drafts and k == "draft")
        }
        for key, text in tablet.store.items()
        if key.startswith(("playing/", "finished/", "night/"))
    }
    for document in documents.values():
        # Ticks have no order. That of the chairs is compared below.
        document["here"] = sorted(document.get("here", ()))
    points = {
        night.id: {row.player.name: row.points for row in NightSummary(context, night).rows}
        for night in context.nights.all()
    }
    return documents, points, list(context.attendance.chairs)


class Evening:
    def __init__(self, seed):
        self.rng, self.tablet = random.Random(seed), Tablet(seed)
        self.done = []
        self._counted = {}
        """The night of each game that has been finished in one."""
        self.tablet.open("#/night")
        for name in NAMES[:4]:
            self.tablet.type("name", name)
            self.tablet.tap("add")
        self.tablet.tap("main")

    @property
    def context(self):
        return self.tablet.app.context

    def run(self, steps):
        weights = {
            self.play: 30,
            self.play_and_undo: 12,
            self.start: 3,
            self.start_a_blank_pad: 2,
            self.correct_the_blank_pad: 6,
            self.follow_the_plan: 3,
            self.reopen: 3,
            self.change_seats: 6,
            self.correct: 6,
            self.look: 4,
            self.back_out_of_a_setup: 2,
            self.reload: 4,
            self.mind_the_night: 3,
            self.swap_backups: 1,
        }
        for _ in range(steps):
            (step,) = self.rng.choices(list(weights), weights.values())
            self.tablet.time += 2
            if step():
                self.done.append(step.__name__)
            assert "page-error" not in self.tablet.html
            self._check_nights()
        return self

    def _check_nights(self):
        for save in saves(self.tablet):
            if night := self._counted.get(save.id):
                assert self.context.nights.get(night).holds(save), "A game has left its night"
            elif save.over and save.night:
                self._counted[save.id] = save.night

    def _at_a_board(self, pad=False, over=False):
        if "/play/" not in self.tablet.address:
            return False
        save = self.tablet.open_game.save
        return (over or not save.over) and (not pad or save.dice == "scores")

    def _has(self, control_id):
        return any(
            c.id == control_id and (c.do or "href" in c.attributes) for c in self.tablet.controls()
        )

    def start(self):
        """By way of set-up, which must seat those who are ticked."""
        tablet, game_id = self.tablet, self.rng.choice(list(SHORT))
        tablet.open("#/")
        ticked = list(self.context.attendance.chairs)
        tablet.open(f"#/{game_id}")
        tablet.app.screen.form.choose_preset(SHORT[game_id])
        kinds = ["app", "real", *["scores"] * 2 * bool(find_pad(game_id))]
        has_computer = any(chair.computer for chair in ticked)
        tablet.tap(f"dice-kind-{'app' if has_computer else self.rng.choice(kinds)}", "main")
        if 2 <= len(ticked) <= tablet.match.game.players[-1]:
            assert self._table_order() == [chair.name for chair in ticked]
        if (night := self.context.nights.tonight()) and len(ticked) > 1:
            assert tablet.open_game.save.night == night.id
            assert {p.id for p in tablet.open_game.save.players if not p.computer} <= set(
                night.here
            )
        return True

    def start_a_blank_pad(self):
        """It seats the people who are ticked, in their own order, and nobody leaves the table."""
        tablet, rng = self.tablet, self.rng
        tablet.open("#/")
        ticked = list(self.context.attendance.chairs)
        way = rng.choice([blank_pad.HIGHEST, blank_pad.LOWEST, blank_pad.LIVES])
        blank_pad.begin(tablet, rng.choice(["", "Mäxchen", "MAXCHEN", "<421>"]), way)
        if people := [chair.name for chair in ticked if not chair.computer]:
            assert tablet.open_game.names == people
            assert sorted(self.context.attendance.chairs) == sorted(ticked)
        blank_pad.enter(tablet, (0, rng.randint(-2, 9)))
        return True

    def correct_the_blank_pad(self):
        """As `correct`."""
        tablet = self.tablet
        if not (self._at_a_board(over=True) and tablet.match.game.blank):
            return False
        if not (entries := [int(c.arg) for c in tablet.controls() if c.do == "correct"]):
            return False
        save, number = tablet.open_game.save, self.rng.choice(entries)
        before, was = meaning(tablet), (save.log, save.scores, save.night)
        points, as_entered = tablet.match.plays[number].number, not save.entered
        blank_pad.correct(tablet, number, self.rng.randint(-4, 4))
        if save.night != was[2]:
            return True
        if (luck := self.rng.random()) < 0.4:
            return self._undo(before)
        if luck < 0.8 and as_entered and self._has(f"entry-{number}"):
            blank_pad.correct(tablet, number, points)
            assert (save.log, save.scores, save.night) == was and meaning(tablet)[1] == before[1]
        return True

    def _table_order(self):
        return around(self.tablet.open_game.save, self.tablet.open_game.names)

    def follow_the_plan(self):
        """A card starts whoever is last, in the table's own order. A final keeps its totals."""
        tablet, night = self.tablet, self.context.nights.tonight()
        if not night:
            return False
        summary = NightSummary(self.context, night)
        if summary.sealed:
            pages = (tablet.open(f"#/{page}").html for page in ("", "night", "history/nights"))
            assert all("a secret for now" in page for page in pages)
        played = summary.played
        fresh = [game for game in SHORT if game not in played]
        night.run = [*played, *self.rng.sample(fresh, min(len(fresh), self.rng.randint(1, 2)))]
        self.context.nights.put(night)
        ticked = [chair.name for chair in self.context.attendance.chairs]
        tablet.open("#/next")
        if tablet.address != "#/next":
            return False
        self.reload()
        tablet.app.screen.form.choose_preset(SHORT[tablet.app.screen.view.game.id])
        tablet.tap("main")
        points = {row.player.name: row.line.points for row in summary.rows}
        assert self._table_order() == ticked
        assert points[tablet.open_game.names[0]] == min(points[name] for name in ticked)
        return True

    def reopen(self):
        if not (found := saves(self.tablet)):
            return False
        last = self.context.saved_games.last_played
        self.tablet.open(f"#/play/{self.rng.choice([last, last, self.rng.choice(found).id])}")
        return True

    def _tap(self):
        control = choose_tap(self.tablet.controls(), self.rng)
        self.tablet.send(control.do, control.arg)

    def play(self):
        if not self._at_a_board():
            return self.start() if self.rng.random() < 0.3 else self.reopen()
        for _ in range(self.rng.randint(1, 12)):
            if self._at_a_board():
                self._tap()
        return True

    def _undo(self, before):
        """However the table has looked about meanwhile, Undo restores all and says so."""
        tablet, address = self.tablet, self.tablet.address
        self.rng.choice([self.look, self.reload, lambda: None])()
        tablet.open(address)
        tablet.tap("undo")
        assert tablet.open_game.told and tablet.open_game.told in tablet.frame.announcement
        assert meaning(tablet) == before
        return True

    def play_and_undo(self):
        if not self._at_a_board():
            return False
        tablet, save = self.tablet, self.tablet.open_game.save
        if "correcting" in save.draft or tablet.app.screen.live.pacing.computer is not None:
            return False
        before, made, night = meaning(tablet), len(tablet.match.plays), save.night
        self._tap()
        new = tablet.match.plays[made:]
        thrown = any(play.faces for play in new) and not save.dice.real
        # A game that ends after its night has is told that it does not count.
        if save.night != night:
            assert "does not count" in tablet.seen[0]
        if not new or thrown or save.night != night or tablet.session.undoable.act.name != "PLAY":
            return False
        return self._undo(before)

    def change_seats(self):
        if not self._at_a_board():
            return False
        tablet, save = self.tablet, self.tablet.open_game.save
        if any(save.draft.values()) and save.dice.real:
            return False
        before, night, address = meaning(tablet), save.night, tablet.address
        tablet.tap("to-menu")
        ways = [c.id for c in tablet.controls() if c.id.startswith(("seat-", "deal-in", "last-"))]
        tablet.tap(self.rng.choice([way for way in ways if way != "seat-plan"]))
        if "/seat/" in tablet.address:
            if changes := [c.id for c in tablet.controls() if c.do == "change"]:
                tablet.tap(self.rng.choice(changes))
            if self._has("name"):
                tablet.type("name", self.rng.choice(NAMES))
            tablet.tap("main")
        if tablet.address != address:
            tablet.open(address)
        changed = meaning(tablet) != before and save.night == night
        return self._undo(before) if changed and self.rng.random() < 0.6 else changed

    def _enter(self, first, steps):
        self.tablet.send("correct", str(first))
        for step in steps:
            self.tablet.send("enter", step)

    def correct(self):
        """A correction is taken back by Undo, or by correcting it back, or it stays."""
        if not self._at_a_board(pad=True, over=True) or not self.tablet.session.turns:
            return False
        tablet, save = self.tablet, self.tablet.open_game.save
        if any(save.draft.values()):
            return False
        turn, before, night = self.rng.choice(tablet.session.turns), meaning(tablet), save.night
        was = [save.log.split()[moment.number] for moment in turn.moments]
        log, scores, corrections = save.log, save.scores, save.corrections
        as_entered = not save.entered
        tablet.send("correct", str(turn.first))
        while save.corrections == corrections:
            move = self.rng.choice(tablet.open_game.pad_entry.moves)
            stake = move.stakes[self.rng.randrange(min(30, len(move.stakes)))] if move.stakes else 0
            tablet.send("enter", write_play(tablet.match.game, move.play(stake=stake)))
        if save.night != night:
            return True
        if (luck := self.rng.random()) < 0.4:
            return self._undo(before)
        under_way = turn.moments[-1].number == len(log.split()) - 1
        if luck < 0.8 and as_entered and not under_way:
            self._enter(turn.first, was)
            assert (save.log, save.scores, save.night) == (log, scores, night)
            assert meaning(tablet)[1] == before[1]
        return True

    def look(self):
        tablet, before, address = (
            self.tablet,
            meaning(self.tablet, drafts=True),
            self.tablet.address,
        )
        pages = list(PAGES)
        for save in self.rng.sample(found := saves(tablet), min(1, len(found))):
            pages += [
                f"{page}/{save.id}" for page in ("menu", "result", "story", "replay", "print")
            ]
            pages += [f"rules/{save.game}/{save.id}", f"seat/{save.id}/1", f"show/{save.game}"]
        for page in self.rng.sample(pages, 3):
            tablet.open(f"#/{page}")
        tablet.open(address)
        assert meaning(tablet, drafts=True) == before
        return True

    def back_out_of_a_setup(self):
        tablet, before = self.tablet, meaning(self.tablet)
        tablet.open("#/")
        if self.rng.random() < 0.5:
            tablet.type("how-many", "6")
        tablet.open(f"#/{self.rng.choice(GAME_IDS)}")
        tablet.send("remove", "0")
        tablet.open("#/")
        tablet.type("how-many", "0")
        assert meaning(tablet) == before and self.context.next_chairs == before[2]
        return True

    def reload(self):
        tablet, before = self.tablet, meaning(self.tablet, drafts=True)
        controls = tablet.open(tablet.address) and [c[:3] for c in tablet.controls()]
        tablet.reload()
        assert meaning(tablet, drafts=True) == before
        assert [control[:3] for control in tablet.controls()] == controls
        return True

    def mind_the_night(self):
        tablet = self.tablet
        tablet.open("#/night")
        if not self.context.nights.tonight():
            tablet.tap("main")
        elif self.rng.random() < 0.7:
            tablet.tap(self.rng.choice([c.id for c in tablet.controls() if c.do == "here"]))
        else:
            unfinished = tablet.app.screen.summary.unfinished
            tablet.tap("end")
            if unfinished:
                assert "only finished games count" in tablet.text
                tablet.tap("end-anyway")
                for save in unfinished:
                    self._counted.pop(save.id, None)
            while "/reveal/" in tablet.address:
                self.reload()
                tablet.tap("main")
        return True

    def swap_backups(self):
        """This tablet's own backup adds nothing, and a new tablet gets the same nights from it."""
        before, backup = meaning(self.tablet, drafts=True), backup_of(self.tablet)
        assert take_in(self.tablet, backup).startswith("Nothing new")
        assert meaning(self.tablet, drafts=True) == before
        other = Tablet()
        other.time = self.tablet.time
        take_in(other, backup)
        assert sorted(map(repr, saves(other))) == sorted(map(repr, saves(twin(self.tablet))))
        return True


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 200):
        print(f"Evening {seed}: {len(Evening(seed).run(400).done)} steps", flush=True)
