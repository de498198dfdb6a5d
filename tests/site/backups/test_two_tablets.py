"""Two tablets play, rename, hold nights and exchange backups, in any order."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from pubdice_site.storage.endings import origin
from pubdice_site.storage.saved_games import FINISHED, PLAYING
from tests.support.stores import backup_of, names, remove, rename, saves, take_in, taps, twin
from tests.support.tablet import NAMES, Tablet

SIDE = st.integers(0, 1)
PICK = st.integers(0, 99)
NAME = st.sampled_from(NAMES[:5])


def games(tablet):
    return sorted((origin(save.id), save.log, save.over) for save in saves(tablet))


def counted(tablet):
    return sorted(
        (origin(save.id), save.log) for save in tablet.app.context.saved_games.counted(FINISHED)
    )


def nights(tablet):
    """Each night's finished games."""
    stored = tablet.app.context.nights
    return {
        (night.id, origin(save.id))
        for night in stored.all()
        for save in stored.games(night)
        if save.over
    }


def holds(tablet, game):
    """Whether the tablet has this game, or one that goes on from it."""
    game_id, log, over = game
    return any(
        its_id == game_id and (its_log == log if over else f"{its_log} ".startswith(log))
        for its_id, its_log, _ in games(tablet)
    )


class TwoTablets(RuleBasedStateMachine):
    @initialize(related=st.booleans())
    def two_tablets(self, related):
        first = Tablet().start("drop-dead", 2, {"rounds": 1})
        self.tablets = [first, twin(first) if related else Tablet(1)]

    @rule(side=SIDE, seconds=st.sampled_from([60, 7 * 3600, 365 * 86400, -365 * 86400]))
    def clock_moves(self, side, seconds):
        self.tablets[side].time += seconds

    @rule(side=SIDE, players=st.lists(NAME, min_size=2, max_size=3, unique=True), end=st.booleans())
    def start(self, side, players, end):
        tablet = self.tablets[side].start("drop-dead", players, {"rounds": 1})
        if end:
            tablet.finish()

    @rule(side=SIDE, pick=PICK, end=st.booleans())
    def play_on(self, side, pick, end):
        tablet = self.tablets[side]
        if ids := tablet.app.context.saved_games.ids(PLAYING):
            tablet.open(f"#/play/{ids[pick % len(ids)]}")
            tablet.finish() if end else taps(tablet, 1)

    @rule(side=SIDE, pick=PICK, name=NAME, gone=st.booleans())
    def change_a_player(self, side, pick, name, gone):
        tablet = self.tablets[side]
        if known := names(tablet):
            old = known[pick % len(known)]
            remove(tablet, old) if gone else rename(tablet, old, name)

    @rule(side=SIDE, name=NAME)
    def begin_or_end_a_night(self, side, name):
        tablet = self.tablets[side]
        tablet.open("#/night")
        if tablet.app.screen.begun:
            tablet.send("end-anyway")
        else:
            tablet.type("name", name)
            tablet.tap("main")

    @rule(side=SIDE, pick=PICK)
    def make_a_night_of_a_game(self, side, pick):
        tablet = self.tablets[side]
        if ids := tablet.app.context.saved_games.ids(FINISHED):
            tablet.open(f"#/result/{ids[pick % len(ids)]}")
            tablet.send("begin-night")

    @rule(side=SIDE)
    def take_the_other_s_backup(self, side):
        here, there = self.tablets[side], self.tablets[1 - side]
        had, in_nights = games(here) + games(there), nights(here) | nights(there)
        tonight, backup = here.app.context.nights.tonight(), backup_of(there)
        assert not take_in(here, backup).startswith("Nothing was imported")
        assert all(holds(here, game) for game in had)
        assert nights(here) >= in_nights
        assert not tonight or here.app.context.nights.tonight().id == tonight.id
        assert here.app.context.storage.unreadable == {}

        after = dict(here.store.items())
        assert take_in(here, backup).startswith("Nothing new")
        assert here.store == after

    def teardown(self):
        if hasattr(self, "tablets"):
            for side in (0, 1):
                self.take_the_other_s_backup(side)
            one, other = self.tablets
            assert games(one) == games(other) and counted(one) == counted(other)
            assert nights(one) == nights(other)


TestTwoTablets = TwoTablets.TestCase
TestTwoTablets.settings = settings(
    max_examples=120, stateful_step_count=25, deadline=None, derandomize=True, database=None
)
