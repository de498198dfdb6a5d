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


def frames_of_every_phase(names):
    """One frame of each kind, by name."""
    most = {"rounds": 10, "seconds": 300}
    tablet = Tablet().start("letter-rip", names, {"entry": "in-turn", **most}, real_dice=True)
    frames = {"keying": tablet.tap(*["key-13", "key-23", "key-2"] * 4)}
    tablet = with_letters(names, "in-turn", rules=most)
    frames["category"] = tablet.frame
    tablet.tap("category-history")
    type_sheet(tablet, 0)
    frames["typing"] = tablet.wait(73)
    frames["cover"] = tablet.tap("main")
    tablet = with_letters(names, "aloud", rules=most)
    tablet.tap("category-history")
    frames["clock"] = tablet.wait(73)
    frames["marking"] = tablet.tap("main", "mark-1-1", "mark-2-1", "mark-2-1", "mark-2-4")
    frames["scores"] = tablet.tap("main")
    tablet = revealed(names, rules=most)
    frames["near-miss"] = tablet.frame
    while tablet.match.state.review.near_misses:
        tablet.tap("tool-0")
    frames["ideas"] = tablet.tap(f"tool-{int('tool-1' in tablet.html)}")
    tablet.tap("main", "entry-2-10", "tool-0")
    frames["chosen"] = tablet.tap("entry-2-10")
    frames["challenge"] = tablet.tap("tool-1")
    return frames


def every_phase(names):
    return {phase: frame.html for phase, frame in frames_of_every_phase(names).items()}
