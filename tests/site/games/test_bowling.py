from pubdice.games.bowling import BLANK, PIN, SPARE, STRIKE
from tests.support.tablet import Tablet


def bowl(tablet, *faces):
    """Key in these faces, and blanks for the rest of the dice."""
    dice = len(tablet.match.moves[0].dice)
    for face in (*faces, *[BLANK] * dice)[:dice]:
        tablet.send("face", str(face))


def pins(tablet):
    """How many stand, and how many lie on the lane."""
    return tablet.html.count('class="pin "'), tablet.html.count('class="pin down"')


def test_pins_fall_and_the_sheet_waits_for_the_next_balls():
    tablet = Tablet().start("bowling", 1, real_dice=True)
    assert pins(tablet) == (10, 0)
    bowl(tablet, STRIKE, PIN)
    assert pins(tablet) == (0, 10) and "This ball counts twice!" in tablet.text
    assert "Ann bowls a strike! It scores 10 plus the next two balls." in tablet.text
    bowl(tablet, PIN, PIN, PIN, SPARE)
    assert pins(tablet) == (3, 7) and "Ann knocks down 7, leaving 3." in tablet.text
    assert tablet.text.endswith("Ann X 7 0")
    bowl(tablet, PIN, SPARE)
    assert pins(tablet) == (0, 3) and "Ann X 20 7 / 20" in tablet.text


def test_a_perfect_game_has_two_bonus_balls():
    tablet = Tablet().start("bowling", 1)
    notes = []
    while not tablet.match.over:
        notes.append(("Bonus ball" in tablet.text, "counts three times" in tablet.text))
        tablet.throws(*[6] * 10).tap("main")
    assert notes == [(False, False)] * 2 + [(False, True)] * 8 + [(True, False)] * 2
    assert "X 270 X X X 300 300" in tablet.text
