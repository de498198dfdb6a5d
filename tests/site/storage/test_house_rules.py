"""Editing Farkl's chart, and saving, sharing and backing up any game's house rules."""

import pytest

from pubdice.advice import prepare
from pubdice_site.backups.file import gather, read_backup, write_backup
from pubdice_site.backups.merging.plan import plan_import
from tests.support.tablet import Tablet


def editing(game_id="farkl"):
    tablet = Tablet()
    tablet.open(f"#/house/{game_id}")
    return tablet


def save_as(tablet, name):
    tablet.type("name", name)
    tablet.tap("save")


def unusual(tablet):
    form = tablet.app.screen.form
    return form.unusual(form.rules)


def test_an_edited_chart_reaches_the_board_the_odds_the_rules_and_the_paper():
    tablet = editing()
    tablet.type("rule-three-1s", "1,000")
    tablet.type("rule-three-pairs", "0")
    tablet.type("rule-straight", "1500")
    tablet.tap("rule-alike-double")
    assert unusual(tablet) == {"alike": "double", "three-1s": 1000, "three-pairs": 0}
    tablet.tap("back", "main")
    assert "Family chart" in tablet.text and "3% 6 dice" in tablet.text
    for address in (tablet.address, "#/rules/farkl", "#/print/farkl"):
        tablet.open(address)
        assert "1,000" in tablet.text and "4× triple" in tablet.text
        assert "Three pairs" not in tablet.text


def test_an_edited_chart_is_solved_while_the_first_board_is_on_show():
    tablet = Tablet().start("farkl", 2, {"straight": 2150}, computers={1: "expert"})
    assert tablet.frame.wake_in < 0.1
    tablet.send("wake")
    assert tablet.frame.wake_in is None and not prepare(tablet.match)


@pytest.mark.parametrize("text", ["", "125", "10050", "lots", "-50", "²", "9" * 5000])
def test_a_figure_that_will_not_do_is_named_and_starts_nothing(text):
    tablet = Tablet()
    tablet.open("#/farkl")
    tablet.type("rule-opening", text)
    tablet.tap("main")
    assert "It takes 0 to 10,000, in 50s." in tablet.text and tablet.address == "#/farkl"
    tablet.type("rule-opening", "350")
    tablet.tap("main")
    assert tablet.match.state.rules.opening == 350


def test_rules_are_saved_and_shared_and_a_link_loses_nothing():
    ours = editing("yacht")
    ours.tap("preset-1")
    families = unusual(ours)
    save_as(ours, "Gran’s <b>Rules & Co")
    ours.tap("share")
    link = ours.effects("share-link")[0]["address"]

    theirs = editing("yacht")
    theirs.tap("rule-straights-classic")
    save_as(theirs, "gran’s <b>rules & co")
    theirs.open(link)
    assert theirs.address == "#/yacht" and unusual(theirs) == families
    assert "<b>Rules" not in theirs.html and "Gran’s <b>Rules & Co 2" in theirs.text
    theirs.tap("take-back")
    assert unusual(theirs) == {"straights": "classic"} and "Co 2" not in theirs.text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("target=501", "cannot be “501”"),
        ("speed=2", "no option “speed”"),
        ("target=500&target=1000", "two different values"),
        ("target=500&name=" + "x" * 31, "too long"),
        ("x" * 3000, "over 2,000 characters"),
    ],
)
def test_a_bad_link_is_explained_and_changes_nothing(query, cause):
    tablet = Tablet()
    tablet.open(f"#/farkl?{query}")
    assert cause in tablet.text and unusual(tablet) == {} and "presets" not in tablet.store


def test_a_link_survives_being_pasted_into_a_message():
    tablet = Tablet()
    tablet.open("#/Farkl/?name=Ours&amp;Target=5000&utm_source=chat.")
    assert unusual(tablet) == {"target": 5000}


def test_a_backup_adds_saved_rules_once_and_deleting_can_be_undone():
    ours, theirs = editing(), editing()
    for tablet, target in ((ours, "5000"), (theirs, "3000")):
        tablet.type("rule-target", target)
        save_as(tablet, "Short")
    backup = read_backup(write_backup(gather(theirs.app.context.storage)).encode())
    storage = ours.app.context.storage
    storage.write_all(plan_import(backup, storage, None, 0).whole().changes)
    assert not plan_import(backup, storage, None, 0).whole().changes
    ours.reload()
    ours.tap("forget-3", "take-back")
    assert ours.app.screen.form.saved.named == {
        "Short": {"target": 5000},
        "Short 2": {"target": 3000},
    }
