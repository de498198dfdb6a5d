"""The language is how things are shown, and never part of what is stored."""

import pytest

from pubdice import GAME_IDS
from pubdice_site.device import StillLoading
from pubdice_site.language import _
from pubdice_tools import catalogues
from tests.support.stores import backup_of, take_in
from tests.support.tablet import MemoryStore, Tablet


def tablet_in(code, store=None):
    """One whose browser is set to this language."""
    tablet = Tablet(store=store)
    tablet.send("report", "language", code)
    return tablet


def play_by_set_up(tablet, game_id, taps):
    """With the names that the app makes up."""
    tablet.open(f"#/{game_id}")
    tablet.tap("main")
    for _tap in range(taps):
        if "/play/" in tablet.address:
            tablet.time += 3
            tablet.tap_something()
    return tablet


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_is_stored_alike_in_every_language_and_reads_in_any(game_id):
    english = play_by_set_up(tablet_in("en"), game_id, 12)
    german = play_by_set_up(tablet_in("de"), game_id, 12)
    assert german.store == english.store
    assert "Spieler" in german.text and "Player" not in german.text

    german.send("language", "", "fr")
    assert german.frame.language == "fr"
    french = tablet_in("fr", MemoryStore(english.store))
    french.time = german.time
    french.open(english.address)
    assert german.text == french.text
    assert "Spieler" not in german.text


def test_the_tables_choice_outlasts_a_reload_and_beats_the_browsers():
    tablet = tablet_in("de")
    tablet.open("#/")
    assert tablet.type("language", "es").language == "es"
    assert tablet_in("de", tablet.store).open("#/").language == "es"


def test_a_backup_brings_its_games_and_not_its_language():
    german = Tablet()
    german.send("language", "", "de")
    result = play_by_set_up(german, "chicago", 0).finish().address
    french = tablet_in("fr")
    take_in(french, backup_of(german))
    assert french.reload() and french.send("report", "language", "fr").language == "fr"
    french.open(result)
    assert _("Player {number}", number=1) in french.text and "Spieler" not in french.text


def test_a_language_that_has_not_arrived_is_waited_for(monkeypatch):
    def missing(code):
        raise StillLoading(code)

    tablet = Tablet().start("crag")
    monkeypatch.setattr(tablet, "catalogue", missing)
    tablet.reload()
    assert tablet.send("language", "", "de").language == "en"
    tablet.send("report", "downloads", "failed")
    assert "That language has not downloaded yet" in tablet.text


@pytest.mark.parametrize("code", catalogues.codes())
def test_every_rules_page_and_demonstration_can_be_shown(code):
    tablet = tablet_in(code)
    for game_id in GAME_IDS:
        for page in ("", "rules/", "show/", "print/"):
            tablet.open(f"#/{page}{game_id}")
            assert "{" not in tablet.text and "&lt;" not in tablet.html
