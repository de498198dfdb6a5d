"""A game of each family under Orca, by keys alone. `build/speech/` keeps what was said."""

import itertools
import re

import pytest

from tests.support.tablet import Tablet

STORE = """([documents, address]) => {
  for (const [key, text] of Object.entries(documents)) pubdice.store.set(key, text);
  location.hash = address;
}"""
LATER = """(seconds) => {
  const now = Date.now;
  Date.now = () => now() + seconds * 1000;
}"""
BUSY = "html[data-tumbling], html[data-telling], #page-play [data-do=hurry]"
_seeds = itertools.count()


class Player:
    """Presses a key, and listens until it is their move again."""

    def __init__(self, ear, page):
        self.ear, self.page = ear, page
        self.keys, self.heard = [], ""

    def start(self, game_id, players=2, rules=None, **more):
        tablet = Tablet(next(_seeds)).start(game_id, players, rules, **more)
        self.page.evaluate(STORE, [dict(tablet.store), tablet.address])
        self.heard = self.ear.listen("Choices tool bar")
        return self.heard

    def throws(self, *faces):
        self.page.evaluate("(faces) => (nextFaces = faces)", faces)

    def _is_busy(self):
        return self.page.locator(BUSY).count()

    def press(self, *keys, expected="."):
        said = ""
        for key in keys:
            said += " " + self.ear.press(key, expected, self._is_busy)
        self.keys += keys
        self.heard += said
        return " ".join(said.split())

    def choose(self, words):
        """Go round the choices to the one that is called this."""
        for _ in range(30):
            if re.search(words, self.press("Up")):
                return self.press("Return")
        pytest.fail(f"The arrows never reach {words}")

    def finish(self, move=lambda said: None):
        """Enter is pressed on whatever has the focus, unless `move` has done something else."""
        said = ""
        for _ in range(200):
            if self.page.locator("#page-result").count():
                break
            said = move(said) or self.press("Return")
        self.heard += self.ear.listen("" if "Play again" in self.heard else "Play again")
        assert len(re.findall(r"wins!|It’s a tie!|finishes with", self.heard)) == 1
        assert "heading level" not in self.heard


@pytest.fixture
def player(ear, window):
    # This fetches every game's code, which the stored games need.
    window.evaluate("location.hash = '#/keys'")
    window.wait_for_selector("#page-keys")
    ear.listen()
    ear.transcript.clear()
    return Player(ear, window)


def test_from_home_to_a_game_and_its_keys(ear, window):
    ear.listen("Farkl Bank it")
    assert window.evaluate("document.activeElement.id") == "starter-farkl"
    ear.press("Return", "Farkl heading")
    for _ in range(30):
        if "Start" in ear.press("Tab"):
            break
    assert "Roll 6 dice" in ear.press("Return", "Question mark lists the keys")
    ear.press("question", "Keyboard heading")
    ear.press("Tab", "Back to the game")
    ear.press("Return", "Roll 6 dice")


def test_a_yacht_turn_takes_twelve_keys_and_ninety_words_at_most(player):
    player.start("yacht")
    # Past the offer of the keys, which comes once.
    player.press("s")
    player.keys.clear()
    player.throws(5, 2, 5, 5, 3, 6, 2)
    said = player.press("r", "5", "5", "5", "r", "Down", "Down", "Return")
    print(f"A Yacht turn: {len(player.keys)} keys, {len(said.split())} words")
    assert len(player.keys) <= 12 and len(said.split()) <= 90
    in_order = (
        "Ann rolls 5, 2, 5, 5 and 3.*Keeping 5, 5 and 5: 15 in Fives.*and rolls 6 and 2"
        ".*Score 23 in Three of a Kind.*Score 23 in Chance.*Score 15 in Fives"
        ".*Ann scores 15 in Fives. Ann has 15 points.*Next: Bo.*Bo’s turn"
    )
    assert re.search(in_order, said)
    assert said.count("Chance") == 1

    assert player.press("s") == "Ann has 15 points. Bo has 0 points."
    player.throws(1, 1, 2, 4, 6)
    player.press("r")
    dice = "The dice show 1, 1, 2, 4 and 6. 2 rolls left."
    assert player.press("d") == player.press("d") == dice
    assert player.press("l") == "Bo rolls 1, 1, 2, 4 and 6."


def test_yacht(player):
    player.start("yacht", 1)
    player.finish()
    assert len(re.findall(r"Ann has \d+ points?\.", player.heard)) == 13


def test_farkl(player):
    player.start("farkl", 2, {"target": 2000, "opening": 0})
    player.throws(2, 2, 3, 3, 4, 6)
    assert re.search("Nothing scores.*Ann has 0 points.*Bo’s turn", player.press("r"))
    player.throws(1, 5, 2, 3, 3, 6)
    player.press("r")
    assert "Keeping 1 for 100." in player.press("1")
    assert "Keeping 1 and 5 for 150." in player.press("5")
    assert "Bo opens with 150" in player.choose("Bank 150")
    player.throws(1, 2, 3, 4, 5, 6, 2, 2, 3, 3, 4, 6, 2, 2, 2, 2, 2, 2)
    player.finish(
        lambda said: (
            player.choose(r"Bank \d") if "Nothing" not in said and " rolls " in said else None
        )
    )


def test_shut_the_box(player):
    player.start("shut-the-box")
    player.throws(4, 4)
    assert "You can shut 8, or 7 and 1, or 6 and 2, or 5 and 3." in player.press("r")
    assert "Ann shuts 3 and 5" in player.press("5", "3")
    assert len(player.keys) <= 4
    player.throws(6, 2)
    assert "Tile 8, open" in player.press("r")
    assert "Ann shuts 8" in player.press("Return")
    assert "Open: 1, 2, 4, 6, 7, 9" in player.press("d")

    def shut_the_first_way(said):
        way = re.search(r"You can shut (\d)(?: and (\d))?", said)
        return way and player.press(*filter(None, way.groups()))

    player.finish(shut_the_first_way)


def test_aces_in_the_pot(player):
    player.start("aces-in-the-pot")
    player.throws(1, 3, 1, 1, 1, 2)
    assert re.search("in the pot. Ann has 1 token.*Bo’s turn", player.press("Return"))
    player.finish()


def test_liars_dice(player):
    player.start("liars-dice", 2, {"dice": 2})
    player.throws(5, 3, 6, 2)
    assert "Hold to peek, Ann" in player.press("Return")
    assert not re.search("[53] and [53]", player.heard)
    assert re.search("Ann is peeking.*[53] and [53]", player.press("d", expected="and"))
    assert not re.search("[53] and [53]", player.press("l"))
    player.press("Down")
    assert re.search("Ann bids.*Pass to Bo", player.press("Return"))
    assert player.press("d") == "Pass to Bo."

    def bid_or_call(said):
        if not re.search("Hold to peek|Peek, then|Bid higher|No bid", said):
            return None
        # From the cup, Up is Call if there is a bid, and the highest count if there is none.
        return player.press("Return") if "Call" in player.press("Up") else player.choose("showing")

    player.finish(bid_or_call)
    assert player.heard.count("is peeking") == 1


def test_letter_rip(player):
    ear, page = player.ear, player.page
    player.start("letter-rip", 2, {"rounds": 1, "entry": "in-turn", "seconds": 120})
    player.press("Return")
    player.press("Return", expected="Row 1")
    ear.type("dr s")
    assert "points" not in ear.listen()
    assert re.search("1 minute.*seconds left", ear.press("F2", "left"))
    page.evaluate(LATER, 55)
    ear.listen("(1 minute|5. seconds) left")
    page.evaluate(LATER, 45)
    ear.listen("10 seconds left")
    ear.listen("Time!.*Start my clock")
    # The rest of the answer presses nothing.
    ear.type(" more")
    assert "clock is running" not in ear.listen()
    page.wait_for_timeout(1000)
    player.press("Return", expected="Row 1")
    ear.type("Al Bo")
    ear.listen()
    player.press(*["Return"] * 10)
    player.press("Return", expected="Reveal the answers")
    player.finish()
    assert player.heard.count("Nobody had a name for these letters.") == 9
    assert re.search(r"The standings. \w+ has \d points?. \w+ has \d points?\.", player.heard)
