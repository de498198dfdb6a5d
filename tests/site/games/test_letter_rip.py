"""Letter Rip as the table sees it: what stays secret, and what each tap on the sheet does."""

import re

import pytest

from pubdice.advice.names import names_for
from tests.support.letter_rip_table import (
    SHEETS,
    frames_of_every_phase,
    revealed,
    type_sheet,
    with_letters,
)
from tests.support.pseudo import NAMES, in_english, pseudo_language, unmarked
from tests.support.tablet import Tablet


def shown(tablet):
    return tablet.html + tablet.frame.announcement


def press(tablet, label):
    """Tap the button that starts with these words."""
    return tablet.tap(re.search(rf'<button id="([\w-]+)"[^>]*>\s*<span>{label}', tablet.html)[1])


@pytest.mark.parametrize("entry", ["typed", "in-turn"])
def test_a_sealed_answer_is_on_no_screen_before_the_reveal(entry):
    tablet, seen = with_letters(3, entry), []
    tablet.tap("category-tv", *["main"] * 2 * (entry == "typed"))
    tablet.type("answer-0", "Ezra Pound")
    while tablet.match.state.phase != "sealed":
        press(tablet, "I have none") if "I have none" in tablet.text else tablet.tap("main")
        seen += [shown(tablet), tablet.reload().html, tablet.tap("to-menu").html]
        tablet.tap("back")
        if tablet.open_game.paused:
            tablet.tap("main")
    assert len(seen) == 15 and not any("Ezra" in html for html in seen)
    assert "Ezra Pound" in tablet.tap("main").html


def test_only_the_side_that_holds_the_tablet_sees_the_letters():
    tablet = Tablet().start("letter-rip", 2, {"entry": "in-turn"}, computers={0: "expert"})
    while "Start my clock" not in tablet.text:
        tablet.tap("main")
        letters = set(re.findall(r'class="die [^>]*>(\w)<', tablet.html.split('id="board"')[1]))
        assert not letters and not re.search(r"\b[A-Z] [A-Z],", tablet.frame.announcement)
    pair = tablet.match.state.pairs[0]
    assert f"Row 1: {pair[0]} and {pair[1]}" in tablet.tap("main").html


@pytest.mark.parametrize("entry", ["typed", "in-turn"])
def test_a_second_tap_on_the_cover_seals_nothing_and_undo_loses_nothing(entry):
    tablet = with_letters(2, entry)
    tablet.tap("category-tv", *["main"] * 2 * (entry == "typed"))
    assert tablet.frame.focus == "answer-0" and not tablet.control("main").do
    type_sheet(tablet, 0)
    assert tablet.control("main").do and not tablet.control("undo").do


def test_time_up_is_seen_and_heard():
    tablet = with_letters(2)
    tablet.tap("category-tv")
    tablet.time += 180
    tablet.send("wake")
    assert "alarm" in [effect["name"] for effect in tablet.effects("sound")]
    assert "Pencils down!" in tablet.reload().html


def test_every_ruling_of_the_table_can_be_tapped():
    tablet = revealed(3)
    assert tablet.match.state.points == (8, 6, 9)
    steps = [
        ((), "Same person", (7, 5, 9)),
        (("entry-2-10",), "Allow it", (7, 6, 9)),
        (("entry-2-7",), "Challenge", (7, 6, 9)),
        ((), "Nobody has", (7, 5, 9)),
        (("entry-3-1",), "Challenge", (7, 5, 9)),
        ((), "Bo", (7, 5, 9)),
        (("star-1-7", "star-1-3", "star-1-3", "entry-1-7"), "Dispute", (8, 5, 9)),
        ((), "Nobody agrees", (7, 5, 9)),
        (("entry-1-4",), "Same as", (7, 5, 9)),
        (("entry-3-4",), "Claim 9 bonuses", (10, 7, 11)),
    ]
    for taps, label, points in steps:
        tablet.tap(*taps)
        press(tablet, label)
        assert tablet.match.state.points == points, label
    assert "Cleo takes round 1 with 11 points" in tablet.tap("main").announcement


def test_a_near_miss_that_is_turned_down_is_not_asked_again():
    tablet = revealed(2)
    press(tablet, "Different people")
    tablet.tap("star-1-10")
    assert "same person?" not in tablet.text


def test_the_reveal_runs_once_and_not_again_after_undo():
    tablet = revealed(2)
    assert "rip-revealing" in tablet.html
    assert "rip-revealing" not in tablet.tap("star-1-10", "undo").html + tablet.reload().html


def test_answers_stay_text():
    tablet = with_letters(2, "in-turn")
    tablet.tap("category-tv")
    assert "<b>E" not in tablet.type("answer-0", '<b>E {x} "P').html
    tablet.wait(180)
    tablet.tap("main")
    tablet.wait(180)
    tablet.tap("main", "entry-1-1")
    assert '“<b>E {x} "P”' in press(tablet, "Allow it").announcement
    assert "<b>E" not in tablet.html


def test_a_computer_has_claimed_by_the_reveal_and_vouches_when_asked():
    tablet = revealed(2, computers={1: "expert"})
    assert tablet.match.state.points[1] > 10
    while "same person?" in tablet.text:
        press(tablet, "Different people")
    before = tablet.match.state.points
    tablet.tap("entry-1-4")
    press(tablet, "Challenge")
    tablet.wait(5)
    assert "Score the round" in tablet.text and tablet.match.state.points == before


def test_computers_are_not_offered_when_answers_are_read_aloud():
    tablet = Tablet()
    tablet.open("#/letter-rip")
    assert "Add a computer" in tablet.text and "team" in tablet.text
    assert "Add a computer" not in tablet.tap("rule-entry-aloud").html


def test_an_answer_is_sealed_without_the_spaces_round_it():
    tablet = with_letters(2, "in-turn")
    tablet.tap("category-tv")
    tablet.type("answer-9", " Matt Damon ")
    tablet.tap("main")
    assert tablet.match.state.sealed == (("",) * 9 + ("Matt Damon",),)


def test_an_answer_that_runs_right_to_left_is_isolated_in_sentences():
    tablet, answer = with_letters(2, "in-turn"), "דוד לוי"
    tablet.tap("category-tv")
    tablet.type("answer-0", answer)
    tablet.tap("main", "main", "other-1", "main", "entry-1-1")
    isolated = f"\u2068{answer}\u2069"
    assert f"“{isolated}” (Ann) needs" in tablet.text
    assert f"allows “{isolated}”" in press(tablet, "Allow it").announcement
    assert tablet.control("star-1-1").attributes["aria-label"] == f"TV bonus for {isolated}"


def test_blank_answer_sheets_and_a_score_sheet_can_be_printed():
    tablet = Tablet()
    tablet.open("#/print/letter-rip")
    assert tablet.text.count("Letters A famous name Points 1 2 3 4 5 6 7 8 9 10") == 4
    tablet.tap("choose-layout-table")
    assert "Round 5 Total" in tablet.text and "A famous name" not in tablet.text


def left_in_english(frame):
    """An answer may be quoted in a sentence. On its own, it must be marked as people's text."""
    pairs = with_letters().match.state.pairs
    names = {*",".join(SHEETS).split(","), *(n.text for pair in pairs for n in names_for(pair))}
    answer = re.compile("|".join(map(re.escape, sorted(names - {""}, key=len, reverse=True))))
    return in_english(
        *(text if text in names else answer.sub("", text) for text in unmarked(frame))
    )


@pytest.mark.parametrize("sides", [2, 8])
def test_every_phase_translates(sides):
    with pseudo_language():
        frames = frames_of_every_phase(NAMES[:sides])
    assert {phase: left_in_english(frame) for phase, frame in frames.items()} == {
        phase: [] for phase in frames
    }
    # A field is marked as people's text, which hides its label from the check above.
    labels = re.findall(r'<input [^>]*translate="no"[^>]*aria-label="(.*?)"', frames["typing"].html)
    assert len(labels) == 10 and in_english(*labels) == []


def test_every_ruling_of_the_table_translates():
    steps = (
        *("entry-1-1", "entry-2-7", "tool-1", "main", "entry-2-7"),  # Shared, then unheard of.
        *("star-1-7", "entry-1-7", "tool-1", "main"),  # A dispute.
        *("entry-1-3", "tool-2", "entry-1-4", "entry-1-4"),  # A merge on one sheet.
    )
    with pseudo_language():
        tablet = revealed(NAMES[:3])
        frames = [tablet.tap(step) for step in steps]
    answers = tablet.match.state.review.answers
    assert {a.verdict for a in answers} == {"misfit", "repeated", "shared", "unknown", "unique"}
    assert any(answer.dispute == "lost" for answer in answers)
    assert [text for frame in frames for text in left_in_english(frame)] == []
