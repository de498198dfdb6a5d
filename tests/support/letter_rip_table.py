"""Letter Rip on a make-believe tablet, with fixed letters and answers that collide."""

from pubdice.advice.names import names_for
from pubdice.games.letter_rip import ALPHABET
from pubdice.protocol import ROLL, Play
from tests.support.tablet import Tablet

COLUMNS = ("EBACUEJMTM", "PSLBGTAMCD")
SHEETS = (
    "Elvis Presley,Bob Seger,Abraham Lincoln,Betty Crocker,,Elizabeth Taylor,John Adams,"
    "Mickey Mouse,Tom Cruise,Matt Damon",
    "elvis presley,Bob Segar,Annie Lennox,Benedict Cumberbatch,Ulysses Grant,Eddie the Eagle,"
    "Jim Abernook,Marilyn Monroe,,Mario Del Monaco",
    "Prince Edward,Bruce Springsteen,Louis Armstrong,Charlie Brown,,Thomas Edison,"
    "Jennifer Aniston,Matthew McConaughey,Timothée Chalamet,Daphne du Maurier",
    "Edgar Allan Poe,Sandra Bullock,Andrew Lloyd Webber,Helena Bonham Carter,Uri Geller,,"
    "Jane Austen,Marilyn Monroe,Tom Cruise,The man who mends the roof at Mrs Dunnock’s",
)


def with_letters(names=2, entry="typed", **details):
    """A game at the point where its leader picks the category."""
    rules = {"entry": entry, **details.pop("rules", {})}
    tablet = Tablet().start("letter-rip", names, rules, **details)
    for column in COLUMNS:
        faces = tuple(ALPHABET.index(letter) + 1 for letter in column)
        tablet.open_game.record(Play(0, ROLL, faces=faces))
    tablet.open_game.store()
    tablet.send("report")
    return tablet


def type_sheet(tablet, seat):
    """Past the fourth seat, sides take their names from the list."""
    if seat < len(SHEETS):
        texts = SHEETS[seat].split(",")
    else:
        texts = [
            names[-seat % len(names)].text for names in map(names_for, tablet.match.state.pairs)
        ]
    for row, text in enumerate(texts):
        tablet.type(f"answer-{row}", text)


def revealed(names=2, **details):
    tablet = with_letters(names, **details)
    tablet.tap("category-movies", "main")
    while tablet.match.state.phase != "review":
        if tablet.match.state.phase == "typing" and 'id="answer-0"' in tablet.html:
            type_sheet(tablet, tablet.match.next_seat)
        tablet.tap("main")
    return tablet


def every_phase(names):
    """One screen of each kind, by name."""
    most = {"rounds": 10, "seconds": 300}
    tablet = Tablet().start("letter-rip", names, {"entry": "in-turn", **most}, real_dice=True)
    screens = {"keying": tablet.tap(*["key-13", "key-23", "key-2"] * 4).html}
    tablet = with_letters(names, "in-turn", rules=most)
    screens["category"] = tablet.html
    tablet.tap("category-history")
    type_sheet(tablet, 0)
    screens["typing"] = tablet.wait(73).html
    screens["cover"] = tablet.tap("main").html
    tablet = with_letters(names, "aloud", rules=most)
    tablet.tap("category-history")
    screens["clock"] = tablet.wait(73).html
    screens["marking"] = tablet.tap("main", "mark-1-1", "mark-2-1", "mark-2-1", "mark-2-4").html
    screens["scores"] = tablet.tap("main").html
    tablet = revealed(names, rules=most)
    screens["near-miss"] = tablet.html
    while "the same person?" in tablet.text:
        tablet.tap("tool-0")
    screens["ideas"] = tablet.tap(f"tool-{int('tool-1' in tablet.html)}").html
    tablet.tap("main", "entry-2-10", "tool-0")
    screens["chosen"] = tablet.tap("entry-2-10").html
    screens["challenge"] = tablet.tap("tool-1").html
    return screens
