"""Tablets to freeze, whole or as backups."""

from pubdice.catalog import find_game
from pubdice.games.letter_rip import ALPHABET
from pubdice.protocol import ROLL, Play
from pubdice_site.storage.settings import SETTINGS
from tests.frozen.games import NAMES
from tests.support import nights
from tests.support.letter_rip_table import COLUMNS, code_of
from tests.support.stores import backup_of, rename, take_in, taps, twin, with_a_night
from tests.support.tablet import Tablet


def evening():
    """A roster, a table, settings and a night."""
    tablet = with_a_night(Tablet(100))
    context = tablet.app.context
    context.settings.choose("speed", "fast")
    context.last_setup.choose_rule(find_game("farkl"), "scoring", "common")
    tablet.start("crag", NAMES).finish()
    tablet.start("chicago", ("Bo", "Ace"), computers={1: "novice"}).finish()
    taps(tablet.start("yacht", NAMES, real_dice=True), 8)
    return tablet


def two_tablets():
    """A tablet that has met another: a stand-in, a rename, joined players and another ending."""
    tablet = Tablet(101).start("crag", NAMES)
    address = taps(tablet, 4).address
    other = twin(tablet)
    tablet.session.hand_over(1, "novice")
    taps(tablet, 30).session.hand_over(1, "")
    tablet.finish().start("chicago", ("Dev", "Bo")).finish()
    other.open(address)
    other.finish().start("chicago", ("Dev", "Bo")).finish()
    rename(other, "Cleo", "Cleopatra")
    take_in(tablet, backup_of(other))
    return tablet


def _bring(tablet, link, name, *choices):
    tablet.tap("to-menu", link)
    tablet.type("name", name)
    tablet.tap(*choices, "main")


def _two_nights_of_one_game():
    tablet = two_tablets().start("chicago", ("Dev", "Bo")).finish()
    other = twin(tablet, 7)
    other.open(tablet.address)
    for one in (other, tablet):
        one.tap("begin-night")
    take_in(tablet, backup_of(other))
    tablet.open("#/night/end")
    return tablet


def _a_night_with_comings_and_goings(tablet):
    tablet.time += 600
    tablet.open("#/night")
    nights.tap_name(tablet, "here", "Zoë")
    tablet.type("stake", "Loser does the washing-up")
    tablet.tap("length-60", "main")
    taps(tablet.start("farkl", ("Zoë", "Bo", "Dev"), {"opening": 0}), 30)
    _bring(tablet, "deal-in", "Eli", "start-lowest")
    _bring(taps(tablet, 9), "seat-1", "Fay")
    taps(tablet, 9).tap("to-menu", "seat-0", "change-leave", "main")
    tablet.tap("to-menu", "last-orders")
    tablet.finish()


def _corrected_pads(tablet):
    tablet.start("farkl", ("Dev", "Eli"), {"target": 2500}, pad=True)
    for step in ("0bank:500", "1bank:600", "0bank:200", "1bank:2000", "0farkl"):
        tablet.send("enter", step)
    tablet.send("correct", "0")
    tablet.send("enter", "0farkl")
    # Corrected so that it ends before its latecomer came, and then taken up again.
    tablet.start("farkl", ("Dev", "Eli"), {"target": 2500}, pad=True)
    for step in ("0bank:500", "1bank:600"):
        tablet.send("enter", step)
    _bring(tablet, "deal-in", "Gus")
    tablet.send("correct", "0")
    tablet.send("enter", "0bank:2500")
    tablet.send("digit", "5")
    tablet.start("farkl", ("Dev", "Eli"), {"target": 3000, "hot-dice": "fresh-turn"}, pad=True)
    for step in ("0bank:500", "1bank:500", "0hot-dice:400", "0farkl", "1hot-dice:2500", "0farkl"):
        tablet.send("enter", step)
    for first, step in (("0", "0farkl"), ("1", "1farkl")):
        tablet.send("correct", first)
        tablet.send("enter", step)
    tablet.start("farkl", ("Dev", "Eli"), {"opening": 0}).throws(1, 1, 1, 2, 3, 4)
    tablet.tap("main", "other-0", "to-menu", "seat-0", "change-novice", "main")
    tablet.start("bowling", ("Dev", "Eli"), pad=True)
    for step in ("0pins:3", "0pins:4", "1pins:10"):
        tablet.send("enter", step)
    tablet.send("correct", "0")
    tablet.send("enter", "0pins:5")


def _a_round_by_phones(tablet):
    tablet.start("letter-rip", ("Dev", "Eli", "Fay"), {"entry": "phones"})
    for column in COLUMNS:
        faces = tuple(ALPHABET.index(letter) + 1 for letter in column)
        tablet.open_game.session.follow([Play(0, ROLL, faces=faces)])
    tablet.send("report")
    tablet.tap("category-movies", "main", "main")
    for seat in (0, 2):
        tablet.send("scan", "", code_of(tablet, seat))


def everything():
    """Every key that a tablet stores, with every field that a document has."""
    tablet = _two_nights_of_one_game()
    tablet.open("#/farkl?name=Gran%27s&three-1s=1000&target=5000")
    _a_night_with_comings_and_goings(tablet)
    _corrected_pads(tablet)
    _a_round_by_phones(tablet)
    for key, setting in SETTINGS.items():
        other = next(value for value in setting.values if value != setting.default)
        tablet.app.context.settings.choose(key, other)
    tablet.app.context.settings.choose("help", "coach")
    tablet.start("yacht", ("Dev", "Eli")).tap("main", "hint")
    tablet.open("#/yacht")
    tablet.type("level-1", "regular")
    tablet.tap("between-us-switch-on", "sit-0", "pick-0", "picture-cat", "main")
    _bring(tablet, "seat-0", "Hana")
    tablet.send("language", "", "en")
    tablet.send("report", "storage", "may-be-cleared")
    tablet.open("#/")
    tablet.open(f"#/player/{tablet.app.context.roster.named('Zoë').id}")
    tablet.wait(60)
    tablet.open("#/night/end")
    tablet.tap("end-anyway")
    tablet.start("farkl", ("Dev", "Eli"), {"target": 500}, pad=True)
    _bring(tablet, "deal-in", "Ivy")
    _bring(tablet, "seat-1", "Jo")
    for step in ("0bank:500", "1farkl", "2farkl"):
        tablet.send("enter", step)
    tablet.tap("undo", "digit-5", "entry-1-0")
    tablet.open("#/night")
    tablet.tap("length-30")
    backup_of(tablet)
    tablet.open("#/yacht")
    tablet.tap("dice-kind-scores", "add", "draw", "pick-0", "picture-fish")
    return tablet
