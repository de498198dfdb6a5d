from tests.support.tablet import Tablet


def place(tablet, faces, heading):
    tablet.throws(*faces).tap("main", f"column-{heading}")


def test_each_open_column_is_previewed_and_a_beaten_entry_is_struck():
    tablet = Tablet().start("catego")
    for faces, heading in [((3, 3), 12), ((1, 1), 2), ((4, 4), 11), ((1, 2), 3), ((6, 6), 10)]:
        place(tablet, faces, heading)
    tablet.throws(4, 4).tap("main")
    said = {h: tablet.control(f"column-{h}").attributes["aria-label"] for h in (12, 11, 10, 9)}
    assert said == {
        12: "Column 12: 8 wins 12 points",
        11: "Column 11: 8 ties, and a tied column pays nobody",
        10: "Column 10: 8 loses to 12, and Ann wins 10",
        9: "Column 9: 8 leads for 9 points",
    }
    tablet.tap("column-12")
    assert "Bo wins it: 12 points" in tablet.text and "6 beaten" in tablet.text
    assert "taken sky" in tablet.html


def test_the_last_column_is_on_the_brass_button():
    tablet = Tablet().start("catego")
    for heading in range(2, 12):
        place(tablet, (1, 1), heading)
        place(tablet, (1, 1), heading)
    assert "It is tied at 2, so nobody scores" in tablet.text
    tablet.throws(5, 4).tap("main")
    assert "Place 9 in column 12" in tablet.text
    tablet.tap("main")
    assert tablet.match.state.grid[0][-1] == 9
