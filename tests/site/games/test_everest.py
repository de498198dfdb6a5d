import re
from dataclasses import replace

from pubdice.games.everest import Columns
from tests.support.tablet import Tablet


def sets(tablet):
    return [control.id for control in tablet.controls() if control.id.startswith("cross")]


def climbing(columns, *faces):
    tablet = Tablet().start("everest").throws(*faces)
    tablet.match.resume(replace(tablet.match.state, columns=(columns, Columns())))
    tablet.tap("main")
    return tablet


def test_each_set_is_offered_once_and_takes_one_tap():
    tablet = climbing(Columns(), 4, 4, 4)
    assert sets(tablet) == ["cross-4-8", "cross-12", "cross-4", "cross-8"]
    assert not tablet.control("main").do
    tablet.tap("cross-4-8")
    assert "Ann crosses off 4 and 8." in tablet.text and "Roll again" in tablet.text
    assert tablet.html.count("camp latest") == 2


def test_spare_dice_carry_over_the_summit():
    tablet = climbing(Columns(first=(11,)), 2, 5, 6)
    assert "Cross off 11 and 2" in tablet.text
    tablet.tap("main")
    assert "Ann reaches the summit!" in tablet.text
    assert 'id="camp1-2" class="camp latest"' in tablet.html


def test_being_stuck_names_what_was_needed():
    tablet = climbing(Columns(first=(11, 12)), 1, 1, 2)
    assert "Bo’s turn" in tablet.text and not sets(tablet)
    assert "Ann needed 11 or 12 The dice made only 1, 2, 3 and 4" in tablet.text


def test_a_set_can_be_picked_on_the_mountain():
    tablet = climbing(Columns(), 4, 4, 4)
    for number, label in ((12, "12"), (8, "8"), (4, "4 and 8")):
        camp = re.search(rf'id="camp-1-{number}"[^>]*data-arg="([^"]*)"', tablet.html)
        tablet.send("draft", camp[1])
        assert f"<span>Cross off {label}</span>" in tablet.html
    tablet.tap("main")
    assert "Ann crosses off 4 and 8." in tablet.text


def test_sets_that_are_part_of_a_larger_one_come_last_and_stand_back():
    tablet = Tablet().start("everest").throws(1, 2, 4)
    tablet.tap("main")
    partial = ["class" in tablet.control(name).attributes for name in sets(tablet)]
    assert sets(tablet)[:5] == ["cross-1-2-4", "cross-1-6", "cross-2-5", "cross-3-4", "cross-7"]
    assert partial == [False] * 5 + [True] * 9


def test_a_set_is_read_out_with_its_dice():
    tablet = climbing(Columns(), 4, 4, 4)
    assert '"unseen">Cross off 4 from 4, 8 from 4 and 4<' in tablet.html
