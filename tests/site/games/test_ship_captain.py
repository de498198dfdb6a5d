from tests.support.tablet import Tablet


def rerolls(tablet):
    return [control.id for control in tablet.controls() if control.id.startswith("reroll")]


def test_every_choice_is_previewed_and_told():
    tablet = Tablet().start("ship-captain")
    tablet.throws(6, 5, 4, 2, 6).tap("main")
    assert rerolls(tablet) == ["reroll-2", "reroll-6", "reroll-2-6"]
    assert "Re-roll the 2 7 to 12 · 67% to improve this roll" in tablet.text
    assert (
        "Re-roll both 2 to 12 · 28% to improve this roll" in tablet.text
        and "Stand on 8" in tablet.text
    )
    tablet.throws(3).tap("reroll-2")
    assert "Ann re-rolls a 2, for a crew of 9." in tablet.text
    tablet.tap("main")
    assert "Ann stands on 9." in tablet.text and "Ann sailed with 9" in tablet.text


def test_a_sunk_ship_stays_and_says_what_it_lacked():
    tablet = Tablet().start("ship-captain")
    tablet.throws(6, 6, 4, 1, 1, 1, 2, 3).tap("main", "main")
    assert "Last roll! Find a 5, or score nothing." in tablet.text
    tablet.throws(6, 6, 6).tap("main")
    assert "Bo’s turn" in tablet.text and "Ann sank: no captain" in tablet.text


def test_the_traditional_rules_say_why_a_die_was_not_kept():
    tablet = Tablet().start("ship-captain", rules={"order": "strict", "crew-reroll": "both"})
    tablet.throws(5, 4, 1, 1, 1).tap("main")
    assert "Ann must find the ship first." in tablet.text
    tablet.throws(6, 5, 4, 1, 2).tap("main")
    assert rerolls(tablet) == ["reroll-1-2"]
